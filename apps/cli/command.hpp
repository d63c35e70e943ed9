// A subcommand of `footwork`. Each lives in a <name>_command.cpp and registers itself:
//
//     const Registration<InfoCommand> info("info", "Count what a level file holds");
#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace footwork::cli {

/// One flag ("--movers") or positional argument ("MAP"), and the variable that it sets.
struct Flag {
    std::string name{};
    /// A bool is a switch and takes no value. A number's first value is shown in the help as the default.
    std::variant<bool*, int*, std::uint64_t*, double*, std::string*, std::vector<std::string>*> value{};
    std::string help{};
    /// What the help calls the value, such as "FILE" or "X,Y"; "N" for a number.
    std::string value_name{};
    bool required = false;
    /// The range of an int or a double, both ends included.
    int min = std::numeric_limits<int>::min();
    int max = std::numeric_limits<int>::max();
    /// If not null, set to true when the flag is on the command line.
    bool* given = nullptr;
};

class Command {
public:
    virtual ~Command() = default;

    /// The flags, which point at this object's members.
    virtual std::vector<Flag> flags() = 0;
    /// Does the job and returns the exit status. The message of an exception is printed as one line,
    /// "footwork: message", and the status is then 1. A bad flag has status 2.
    virtual int run() = 0;
};

struct NamedCommand {
    std::string name;
    std::string summary;
    std::unique_ptr<Command> command;
};

inline std::vector<NamedCommand>& commands() {
    static std::vector<NamedCommand> all;
    return all;
}

/// The program's name and its arguments, as typed.
inline std::vector<char*>& command_line() {
    static std::vector<char*> words;
    return words;
}

template <class SomeCommand>
struct Registration {
    Registration(std::string name, std::string summary) {
        commands().push_back({std::move(name), std::move(summary), std::make_unique<SomeCommand>()});
    }
};

}  // namespace footwork::cli
