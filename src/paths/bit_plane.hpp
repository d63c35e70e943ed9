#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

namespace footwork::paths {

/// Lines of bits with a margin of zeros all round: one line, and 64 bits at each end of a line.
class BitPlane {
public:
    static_assert(std::endian::native == std::endian::little, "windows are unaligned loads");
    /// A window holds this many bits past its first.
    static constexpr int reach = 56;

    void reset(int length, int lines) {
        stride_ = (length + 63) / 64 + 2;
        words_.assign(static_cast<std::size_t>(stride_ * (lines + 2)), 0);
    }

    std::uint64_t& word(int index, int line) { return words_[(line + 1) * stride_ + index + 1]; }
    std::uint64_t word(int index, int line) const { return words_[(line + 1) * stride_ + index + 1]; }
    bool get(int at, int line) const { return (word(at >> 6, line) >> (at & 63) & 1) != 0; }
    void flip(int at, int line) { word(at >> 6, line) ^= std::uint64_t{1} << (at & 63); }

    /// Bit `at` of a line as the lowest bit, with those after it above; or, when Step is -1, as the highest,
    /// with those before it below.
    template <int Step>
    std::uint64_t window(int at, int line) const {
        const auto* bytes = reinterpret_cast<const unsigned char*>(&words_[(line + 1) * stride_ + 1]);
        std::uint64_t bits = 0;
        std::memcpy(&bits, bytes + (at >> 3) - (Step > 0 ? 0 : 7), sizeof bits);
        return Step > 0 ? bits >> (at & 7) : bits << (7 - (at & 7));
    }

    std::size_t bytes() const { return words_.capacity() * sizeof(std::uint64_t); }

private:
    std::ptrdiff_t stride_ = 0;  // words
    std::vector<std::uint64_t> words_;
};

/// The bytes that a vector holds.
template <class T>
std::size_t bytes_of(const std::vector<T>& values) {
    return values.capacity() * sizeof(T);
}

}  // namespace footwork::paths
