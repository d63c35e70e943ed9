#include "apps/playground/recording.hpp"

#include <fmt/core.h>
#include <gif_lib.h>
#include <stb_image_write.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <footwork/geometry.hpp>
#include <fstream>
#include <new>
#include <unordered_map>
#include <utility>

namespace footwork::playground {
namespace {

void write_bytes(const std::string& path, const std::string& bytes) {
    std::ofstream file(path, std::ios::binary);
    file << bytes;
    file.close();
    if (!file) fail(ErrorCode::io, fmt::format("cannot write {}: {}", path, std::strerror(errno)));
}

GifColorType channels_of(std::uint32_t rgb) {
    return {static_cast<GifByteType>(rgb >> 16U), static_cast<GifByteType>(rgb >> 8U),
            static_cast<GifByteType>(rgb)};
}

int colour_distance(GifColorType a, GifColorType b) {
    const auto square = [](int difference) { return difference * difference; };
    return square(a.Red - b.Red) + square(a.Green - b.Green) + square(a.Blue - b.Blue);
}

// Entry 0 is kept for "unchanged". The colour whose pixels are worst served joins the palette, again and
// again, so flat colours stay exact. Each colour's count is then replaced by its nearest entry.
std::vector<GifColorType> choose_palette(std::unordered_map<std::uint32_t, int>& counts, std::size_t size) {
    struct Candidate {
        std::uint32_t rgb = 0;
        std::int64_t pixels = 0;
        int distance = 1 << 20;
        int entry = 0;
    };
    std::vector<Candidate> candidates;
    candidates.reserve(counts.size());
    for (const auto& [rgb, pixels] : counts) candidates.push_back({rgb, pixels});
    std::ranges::sort(candidates, {}, &Candidate::rgb);
    std::vector<GifColorType> colours(size);
    for (std::size_t entry = 1; entry < size && entry <= candidates.size(); ++entry) {
        const auto harm = [](const Candidate& candidate) { return candidate.pixels * candidate.distance; };
        colours[entry] = channels_of(std::ranges::max(candidates, {}, harm).rgb);
        for (Candidate& candidate : candidates) {
            const int distance = colour_distance(channels_of(candidate.rgb), colours[entry]);
            if (distance < candidate.distance)
                candidate = {candidate.rgb, candidate.pixels, distance, static_cast<int>(entry)};
        }
    }
    for (const Candidate& candidate : candidates) counts[candidate.rgb] = candidate.entry;
    return colours;
}

// The bytes go to memory, so that is all that can run out.
void require_gif(bool written) {
    if (!written) throw std::bad_alloc();
}

}  // namespace

void write_png(const Frame& frame, const std::string& path) {
    std::vector<GifColorType> rgb(frame.pixels.size());
    std::ranges::transform(frame.pixels, rgb.begin(), channels_of);
    std::string bytes;
    const auto append = [](void* text, void* data, int size) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
    };
    if (stbi_write_png_to_func(append, &bytes, frame.width, frame.height, 3, rgb.data(), 0) == 0)
        throw std::bad_alloc();
    write_bytes(path, bytes);
}

GifWriter::GifWriter(int width, int height) {
    const auto append = [](GifFileType* gif, const GifByteType* data, int size) {
        static_cast<std::string*>(gif->UserData)->append(reinterpret_cast<const char*>(data), size);
        return size;
    };
    gif_ = EGifOpen(&bytes_, append, nullptr);
    require_gif(gif_ != nullptr);
    EGifSetGifVersion(gif_, true);
    EGifPutScreenDesc(gif_, width, height, 8, 0, nullptr);
    constexpr std::array<GifByteType, 3> loop_for_ever{1, 0, 0};
    EGifPutExtensionLeader(gif_, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(gif_, 11, "NETSCAPE2.0");
    EGifPutExtensionBlock(gif_, loop_for_ever.size(), loop_for_ever.data());
    EGifPutExtensionTrailer(gif_);
}

GifWriter::~GifWriter() {
    if (gif_ != nullptr) EGifCloseFile(gif_, nullptr);
}

void GifWriter::add(Frame frame, int hundredths_of_a_second) {
    const auto index = [&](int x, int y) { return static_cast<std::size_t>(y) * frame.width + x; };
    const auto has_changed = [&](std::size_t at) {
        return last_.pixels.empty() || frame.pixels[at] != last_.pixels[at];
    };
    std::unordered_map<std::uint32_t, int> colours;
    Box changed{0, 0, 1, 1};
    std::size_t changes = 0;
    for (int y = 0; y < frame.height; ++y) {
        for (int x = 0; x < frame.width; ++x) {
            if (!has_changed(index(x, y))) continue;
            changed = changes++ == 0 ? Box{x, y, 1, 1} : hull(changed, {x, y, 1, 1});
            ++colours[frame.pixels[index(x, y)]];
        }
    }
    constexpr std::size_t few_changes = 20'000;
    std::vector<GifColorType> entries = choose_palette(colours, changes < few_changes ? 64 : 256);
    const auto size = static_cast<int>(entries.size());
    const ColorMapObject table{size, GifBitSize(size), false, entries.data()};

    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths_of_a_second, 0};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    EGifPutExtension(gif_, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data());
    require_gif(EGifPutImageDesc(gif_, changed.x, changed.y, changed.width, changed.height, false, &table) ==
                GIF_OK);
    std::vector<GifPixelType> line(static_cast<std::size_t>(changed.width));
    for (int y = changed.y; y < changed.top(); ++y) {
        for (int x = 0; x < changed.width; ++x) {
            const std::size_t at = index(changed.x + x, y);
            line[x] = static_cast<GifPixelType>(has_changed(at) ? colours[frame.pixels[at]] : 0);
        }
        require_gif(EGifPutLine(gif_, line.data(), changed.width) == GIF_OK);
    }
    last_ = std::move(frame);
}

void GifWriter::write(const std::string& path) {
    EGifCloseFile(std::exchange(gif_, nullptr), nullptr);
    write_bytes(path, bytes_);
}

}  // namespace footwork::playground
