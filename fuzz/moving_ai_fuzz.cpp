// Moving AI's maps and scenarios.
#include "fuzz/level_checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace footwork;
    const std::string_view bytes = fuzz_text(data, size);
    if (bytes.find_first_of("<{\"") < 4) return -1;
    fuzz_level_file(bytes, "fuzz.map");
    fuzz_level_file(bytes, "fuzz.scen");
    return 0;
}
