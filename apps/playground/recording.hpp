// Frames as PNG and GIF files.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

struct GifFileType;

namespace footwork::playground {

struct Frame {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels{};  ///< 0xRRGGBB, row by row from the top.
};

/// Fails, naming the file and the cause, if it cannot be written.
void write_png(const Frame& frame, const std::string& path);

/// An animation that loops. Each frame stores only what changed, in a palette of its own.
class GifWriter {
public:
    GifWriter(int width, int height);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;
    ~GifWriter();

    void add(Frame frame, int hundredths_of_a_second);
    /// Ends the animation. Fails as write_png does.
    void write(const std::string& path);

private:
    std::string bytes_;
    GifFileType* gif_;
    Frame last_;
};

}  // namespace footwork::playground
