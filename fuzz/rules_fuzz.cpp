// Files of collision rules, applied to a small map.
#include "fuzz/level_checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace footwork;
    const std::string_view bytes = fuzz_text(data, size);
    static const Map map =
        parse_map(R"("a" = (/obj/door{dir = 4; name = "A b"; on = -1},/turf/wall) (1,1,1) = {"a"})", "a");
    try {
        const Rules rules = parse_rules(bytes);
        for (const Rule& rule : rules) {
            if (parse_rules(to_string(rule)) != Rules{rule}) std::abort();
        }
        check_map(map, rules);
    } catch (const Error& error) {
        check_message(error);
    }
    return 0;
}
