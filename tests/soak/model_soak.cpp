// Compares random moves with the per-pixel model: 100 million, or as many as the argument says.
#include <atomic>
#include <cstdio>
#include <string>
#include <thread>

#include "tests/world/random_play.hpp"

int main(int argc, char** argv) {
    const std::uint64_t wanted = argc > 1 ? std::stoull(argv[1]) : 100'000'000;
    std::atomic<std::uint64_t> next_seed = 1000;
    std::atomic<std::uint64_t> moves = 0;
    std::atomic<bool> failed = false;
    {
        std::vector<std::jthread> threads(std::max(1U, std::thread::hardware_concurrency()));
        for (std::jthread& thread : threads) {
            thread = std::jthread([&] {
                try {
                    while (moves < wanted && !failed) {
                        // One scene in 49 has huge bodies and long moves, which take the model most of its
                        // time.
                        const std::uint64_t seed = next_seed++;
                        footwork::RandomPlay play(seed, seed % 49 == 0 ? 400 : seed % 7 == 0 ? 40 : 12);
                        play.play(3000);
                        play.finish();
                        moves += play.moves();
                    }
                } catch (const std::exception& error) {
                    failed = true;
                    std::puts(error.what());
                }
            });
        }
    }
    std::puts((std::to_string(moves) + " moves agreed with the model").c_str());
    return failed ? 1 : 0;
}
