// BYOND's maps, classic and TGM.
#include "fuzz/level_checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace footwork;
    const std::string_view bytes = fuzz_text(data, size);
    if (bytes.starts_with("<") || bytes.starts_with("{")) return -1;
    fuzz_level_file(bytes, "fuzz.dmm");
    return 0;
}
