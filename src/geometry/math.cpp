// Power series over small ranges. Of the C library they use only what IEEE 754 defines exactly:
// fmod, round, frexp and ldexp.
#include <footwork/geometry/math.hpp>

#include <array>
#include <cmath>
#include <limits>

namespace footwork::math {
namespace {

constexpr double radians_per_degree = pi / 180;
constexpr double ln2 = 0.6931471805599453;
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

// 1/first!, 1/(first + stride)!, and so on.
template <std::size_t Count>
constexpr std::array<double, Count> inverse_factorials(int first, int stride) {
    std::array<double, Count> terms{};
    for (std::size_t i = 0; i < Count; ++i) {
        double factorial = 1;
        for (int n = 2; n <= first + static_cast<int>(i) * stride; ++n) factorial *= n;
        terms[i] = 1 / factorial;
    }
    return terms;
}

constexpr auto sine_terms = inverse_factorials<9>(1, 2);
constexpr auto cosine_terms = inverse_factorials<9>(0, 2);
constexpr auto exp_terms = inverse_factorials<14>(0, 1);
// 1, 1/3, 1/5, ...: the series of both atan and atanh.
constexpr auto odd_terms = [] {
    std::array<double, 19> terms{};
    for (std::size_t i = 0; i < terms.size(); ++i) terms[i] = 1 / static_cast<double>(2 * i + 1);
    return terms;
}();

template <std::size_t Count>
double series(const std::array<double, Count>& terms, double x) {
    double sum = 0;
    for (std::size_t i = Count; i-- > 0;) sum = sum * x + terms[i];
    return sum;
}

// The sine of `degrees` plus so many quarter turns.
double sine_from_quarter(double degrees, int quarters) {
    if (!std::isfinite(degrees)) return not_a_number;
    if (std::abs(degrees) > 360) degrees = std::fmod(degrees, 360);
    const int nearest = static_cast<int>(degrees / 90 + std::copysign(0.5, degrees));
    const double x = (degrees - nearest * 90) * radians_per_degree;
    const int quadrant = (nearest + quarters) & 3;
    const double value = quadrant % 2 == 0 ? x * series(sine_terms, -x * x) : series(cosine_terms, -x * x);
    return (quadrant < 2 ? value : -value) + 0.0;  // adding 0 turns -0 into 0
}

// For a ratio from 0 to 1.
double atan_degrees(double ratio) {
    const bool upper = ratio > 0.41421356237309503;  // tan 22.5 degrees
    const double x = upper ? (ratio - 1) / (ratio + 1) : ratio;
    return (upper ? 45 : 0) + x * series(odd_terms, -x * x) / radians_per_degree;
}

}  // namespace

double sin_degrees(double degrees) { return sine_from_quarter(degrees, 0); }
double cos_degrees(double degrees) { return sine_from_quarter(degrees, 1); }

double atan2_degrees(double y, double x) {
    if (x == 0 && y == 0) return 0;
    const double run = std::abs(x);
    const double rise = std::abs(y);
    double angle = 45;
    if (rise != run) angle = rise < run ? atan_degrees(rise / run) : 90 - atan_degrees(run / rise);
    if (x < 0) angle = 180 - angle;
    return y < 0 && angle != 180 ? -angle : angle;
}

double wrap_degrees(double degrees) {
    const double rest = std::fmod(degrees, 360) + 0.0;
    if (!(rest < 0)) return rest;
    return rest + 360 < 360 ? rest + 360 : 0;
}

double sin(double radians) { return sin_degrees(radians / pi * 180); }
double cos(double radians) { return cos_degrees(radians / pi * 180); }
double atan2(double y, double x) { return atan2_degrees(y, x) / 180 * pi; }

double exp2(double x) {
    if (std::isnan(x)) return x;
    if (std::abs(x) > 1100) return x > 0 ? std::numeric_limits<double>::infinity() : 0;
    const double whole = std::round(x);
    return std::ldexp(series(exp_terms, (x - whole) * ln2), static_cast<int>(whole));
}

double log2(double x) {
    if (x == 0) return -std::numeric_limits<double>::infinity();
    if (x < 0) return not_a_number;
    if (!std::isfinite(x)) return x;
    int exponent = 0;
    double mantissa = std::frexp(x, &exponent);
    if (mantissa < 0.7071067811865476) {
        mantissa *= 2;
        --exponent;
    }
    const double s = (mantissa - 1) / (mantissa + 1);
    return exponent + 2 * s * series(odd_terms, s * s) / ln2;
}

double pow(double base, double exponent) {
    if (exponent == std::round(exponent) && std::abs(exponent) <= 64) {
        double power = 1;
        for (auto bits = static_cast<unsigned>(std::abs(exponent)); bits != 0; bits >>= 1U, base *= base) {
            if ((bits & 1U) != 0) power *= base;
        }
        return exponent < 0 ? 1 / power : power;
    }
    if (base == 1) return 1;
    if (base < 0 && exponent != std::round(exponent)) return not_a_number;
    const double size = exp2(exponent * log2(std::abs(base)));
    return base < 0 && std::abs(std::fmod(exponent, 2)) == 1 ? -size : size;
}

}  // namespace footwork::math
