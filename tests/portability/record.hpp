// The run whose hashes are in hashes.txt, shared by the probe and the tests.
#pragma once

#include <array>
#include <charconv>
#include <footwork/saves.hpp>
#include <string>

#include "scenes/medley.hpp"

namespace footwork::record {

inline void play_until(scenes::Medley& medley, int tick) {
    Pathfinder paths;
    while (medley.ticks < tick) medley.tick(paths);
}

/// A line for each scene: its name and its hash.
inline std::string hashes(const scenes::Medley& medley) {
    std::string lines;
    auto add_line = [&](const std::string& name, const auto& scene) {
        std::array<char, 16> digits{};
        char* end = std::to_chars(digits.data(), digits.data() + digits.size(), state_hash(scene), 16).ptr;
        if (name != "ticks") lines += name + ' ' + std::string(digits.data(), end) + '\n';
    };
    scenes::Medley::fields(medley, add_line);
    return lines;
}

/// The first half of the run, with its hashes as the blob.
inline Save halfway() {
    scenes::Medley medley;
    play_until(medley, 300);
    Save save;
    save.add("medley", medley);
    save.set_blob(hashes(medley));
    return save;
}

/// Restores a save of the first half over a game that began otherwise.
inline scenes::Medley resumed(const Save& save) {
    scenes::Medley medley(99);
    save.restore({{"medley", medley}});
    return medley;
}

inline std::string final_hashes(scenes::Medley medley) {
    play_until(medley, 600);
    return hashes(medley);
}

}  // namespace footwork::record
