#include <footwork/geometry/error.hpp>

#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace footwork {
namespace {

// The length of the printable UTF-8 character that starts the text, or 0.
std::size_t printable_length(std::string_view text) {
    const unsigned lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80) return lead >= 0x20 && lead != 0x7F ? 1 : 0;
    if (lead < 0xC2 || lead > 0xF4) return 0;
    const std::size_t length = 2 + std::size_t{lead >= 0xE0} + std::size_t{lead >= 0xF0};
    if (text.size() < length) return 0;
    unsigned code = lead & 0x7FU >> length;
    for (const char byte : text.substr(1, length - 1)) {
        const unsigned bits = static_cast<unsigned char>(byte);
        if ((bits & 0xC0U) != 0x80) return 0;
        code = code << 6U | (bits & 0x3FU);
    }
    // Below these lie overlong forms and, for two bytes, the C1 control codes.
    constexpr unsigned least[] = {0xA0, 0x800, 0x10000};
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= least[length - 2] && code <= 0x10FFFF && !surrogate ? length : 0;
}

}  // namespace

void fail([[maybe_unused]] ErrorCode code, std::string_view message) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    throw Error(code, std::string(message));
#else
    std::fprintf(stderr, "footwork: %s\n", printable(message).c_str());
    std::abort();
#endif
}

void require_finite(double value, std::string_view argument) {
    if (std::isfinite(value)) return;
    fail(ErrorCode::invalid_argument,
         std::string(argument) + (std::isnan(value) ? " is NaN" : " is infinite"));
}

std::string printable(std::string_view text) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string safe;
    safe.reserve(text.size());
    while (!text.empty()) {
        if (const std::size_t length = printable_length(text)) {
            safe += text.substr(0, length);
            text.remove_prefix(length);
        } else {
            const unsigned byte = static_cast<unsigned char>(text[0]);
            safe += {'\\', 'x', digits[byte >> 4U], digits[byte & 15U]};
            text.remove_prefix(1);
        }
    }
    return safe;
}

}  // namespace footwork
