// LDtk's projects and level files.
#include "fuzz/level_checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace footwork;
    const std::string_view bytes = fuzz_text(data, size);
    if (bytes.find("pxWid") == std::string_view::npos) return -1;
    static const Files files = memory_files({{"keep/Tower.ldtkl", R"({"layerInstances": []})"}});
    fuzz_level_file(bytes, "fuzz.ldtk", files);
    return 0;
}
