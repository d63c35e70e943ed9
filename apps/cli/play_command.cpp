// footwork play: hands over to footwork-playground, which alone needs SDL.
#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>

#include "apps/cli/play_options.hpp"

namespace footwork::cli {
namespace {

class PlayLauncher final : public Command {
public:
    std::vector<Flag> flags() override { return options_.flags(); }

    int run() override {
        std::vector<char*> words = command_line();
        std::error_code no_proc;
        std::filesystem::path self = std::filesystem::read_symlink("/proc/self/exe", no_proc);
        if (no_proc) self = words.front();
        const std::string program = self.replace_filename("footwork-playground").string();
        words.push_back(nullptr);
        execvp(program.c_str(), words.data());
        fail(ErrorCode::io, fmt::format("cannot start {}: {}. Build it with ./run play, or with CMake's "
                                        "-DFOOTWORK_PLAYGROUND=ON",
                                        program, std::strerror(errno)));
    }

private:
    PlayOptions options_;
};

const Registration<PlayLauncher> play_launcher("play", PlayOptions::summary);

}  // namespace
}  // namespace footwork::cli
