// probe hashes | save FILE | resume FILE: see scripts/portability.
#include <cstdio>
#include <string_view>

#include "tests/portability/record.hpp"

int main(int argc, char** argv) {
    using namespace footwork;
    const std::string_view verb = argc > 1 ? argv[1] : "";
    if (verb == "hashes") {
        std::fputs(record::final_hashes(scenes::Medley()).c_str(), stdout);
    } else if (verb == "save" && argc == 3) {
        record::halfway().write(argv[2]);
    } else if (verb == "resume" && argc == 3) {
        std::fputs(record::final_hashes(record::resumed(Save::read(argv[2]))).c_str(), stdout);
    } else {
        std::fputs("usage: probe hashes | save FILE | resume FILE\n", stderr);
        return 2;
    }
    return 0;
}
