// Runs the `footwork` command, for the tests in tests/cli and tests/corpus.
#pragma once

#include <sys/wait.h>

#include <cstdlib>
#include <string>
#include <vector>

#include "tests/support/scratch.hpp"

namespace footwork {

struct CommandResult {
    /// The exit status, or 128 and more after a crash.
    int status = 0;
    std::string out{};
    std::string err{};
};

inline CommandResult run_footwork(const std::vector<std::string>& arguments, const std::string& input = "") {
    const auto quoted = [](const std::string& word) {
        std::string text = " '";
        for (const char letter : word) text += letter == '\'' ? "'\\''" : std::string(1, letter);
        return text + '\'';
    };
    const ScratchFolder folder;
    std::string line = quoted(FOOTWORK_COMMAND);
    for (const std::string& argument : arguments) line += quoted(argument);
    line += " <" + quoted(folder.write("in", input)) + " >" + quoted(folder.path("out")) + " 2>" +
            quoted(folder.path("err"));
    const int status = std::system(line.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), contents_of(folder.path("out")),
            contents_of(folder.path("err"))};
}

}  // namespace footwork
