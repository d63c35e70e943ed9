// Any bytes, as a save of every scene, are refused with an Error or give a game that can be played on.
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cstring>
#include <string>

#include "tests/portability/record.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace footwork;
    static const scenes::Medley start;
    std::string bytes(data, data + size);
    if (size > sizeof(std::uint64_t)) {  // a right checksum, or nothing would get past it
        const std::uint64_t checksum = XXH3_64bits(data, size - sizeof checksum);
        std::memcpy(&bytes[size - sizeof checksum], &checksum, sizeof checksum);
    }
    try {
        const Save save = Save::from_bytes(bytes);
        scenes::Medley medley = start;
        save.restore({{"medley", medley}});
        Pathfinder paths;
        medley.tick(paths);
        state_hash(medley);
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
