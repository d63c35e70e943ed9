// Parses the command line and runs one command. The only file that knows CLI11.
#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <cstdio>
#include <exception>
#include <footwork/geometry/error.hpp>
#include <new>
#include <type_traits>

#include "apps/cli/command.hpp"

namespace footwork::cli {
namespace {

// CLI11's own conversion reads 010 as eight and lets -1 wrap round.
template <class Number>
Number parse_number(const Flag& flag, const std::string& text) {
    constexpr bool is_unsigned = std::is_unsigned_v<Number>;
    const Number min = is_unsigned ? 0 : static_cast<Number>(flag.min);
    const Number max = is_unsigned ? std::numeric_limits<Number>::max() : static_cast<Number>(flag.max);
    Number number{};
    const char* last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, number);
    if (error == std::errc() && end == last && number >= min && number <= max) return number;
    throw CLI::ValidationError(fmt::format("{} takes a {} from {} to {}, not \"{}\"", flag.name,
                                           std::is_integral_v<Number> ? "whole number" : "number", min, max,
                                           text));
}

template <class Value>
CLI::Option* add_typed(CLI::App& app, const Flag& flag, Value* value) {
    if constexpr (std::is_same_v<Value, bool>) {
        return app.add_flag(flag.name, *value, flag.help);
    } else if constexpr (std::is_arithmetic_v<Value>) {
        const auto set = [flag, value](const std::string& text) { *value = parse_number<Value>(flag, text); };
        CLI::Option* option = app.add_option_function<std::string>(flag.name, set, flag.help)->type_name("N");
        return flag.required ? option : option->default_str(fmt::format("{}", *value));
    } else {
        const auto refuse_empty = [](const std::string& text) { return text.empty() ? "is empty" : ""; };
        return app.add_option(flag.name, *value, flag.help)->type_name("")->check(refuse_empty);
    }
}

void add_flag(CLI::App& app, const Flag& flag) {
    CLI::Option* option = std::visit([&](auto* value) { return add_typed(app, flag, value); }, flag.value);
    option->required(flag.required);
    if (flag.name.starts_with('-')) option->allow_extra_args(false);  // a list grows by repeating its flag
    if (!flag.value_name.empty()) option->type_name(flag.value_name);
    if (flag.given != nullptr) option->each([given = flag.given](const std::string&) { *given = true; });
}

int complain(std::string_view message, int status) {
    std::fprintf(stderr, "footwork: %s\n", printable(message).c_str());
    return status;
}

int parse_and_run(int argc, char** argv) {
    command_line().assign(argv, argv + argc);
    CLI::App app("Exact, deterministic 2D movement.", "footwork");
    app.set_version_flag("--version", "footwork " FOOTWORK_VERSION);
    app.require_subcommand(0, 1);
    std::ranges::sort(commands(), {}, &NamedCommand::name);
    for (const NamedCommand& entry : commands()) {
        CLI::App* subcommand = app.add_subcommand(entry.name, entry.summary);
        for (const Flag& flag : entry.command->flags()) add_flag(*subcommand, flag);
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& help_or_version) {
        return app.exit(help_or_version);
    } catch (const CLI::ParseError& error) {
        return complain(fmt::format("{} (see --help)", error.what()), 2);
    }
    for (const NamedCommand& entry : commands()) {
        if (app.got_subcommand(entry.name)) return entry.command->run();
    }
    std::fputs(app.help().c_str(), stderr);
    return 2;
}

}  // namespace
}  // namespace footwork::cli

int main(int argc, char** argv) {
    using footwork::cli::complain;
    try {
        const int status = footwork::cli::parse_and_run(argc, argv);
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
            return complain("cannot write the output", 1);
        return status;
    } catch (const std::bad_alloc&) {
        return complain("out of memory", 1);
    } catch (const std::exception& error) {
        return complain(error.what(), 1);
    }
}
