// The built-in curves for t strictly between 0 and 1. They have no branch, table or call, so that a loop
// over one of them becomes vector code; that is why they do not use geometry's general sine and exp2.
#pragma once

#include <footwork/tween/ease.hpp>

#include <array>
#include <cmath>
#include <cstddef>
#include <utility>

namespace footwork::tween {

/// In the order of the curves' ids: after linear, each has an in, an out and an in-out form.
enum class Family { sine, quad, cubic, quart, quint, expo, circ, back, elastic, bounce };

/// The Taylor series of `Terms` terms whose k-th is the one before it times x / divisor(k).
template <std::size_t Terms, class Divisor>
constexpr std::array<double, Terms> series(Divisor divisor) {
    std::array<double, Terms> terms{1};
    for (std::size_t k = 1; k < Terms; ++k) terms[k] = terms[k - 1] / divisor(static_cast<double>(k));
    return terms;
}

/// Estrin's scheme: the even and odd terms are summed apart, so the multiplications do not wait in one line.
template <std::size_t From = 0, std::size_t Stride = 1, std::size_t Terms>
inline double polynomial(const std::array<double, Terms>& terms, double x) {
    if constexpr (From + Stride >= Terms) {
        return terms[From];
    } else {
        return polynomial<From, 2 * Stride>(terms, x * x) +
               x * polynomial<From + Stride, 2 * Stride>(terms, x * x);
    }
}

/// The cosine of x quarter turns, for x from -1 to 1, to 1e-12.
inline double cos_quarters(double x) {
    static constexpr double quarter = 1.5707963267948966;
    static constexpr auto terms =
        series<9>([](double k) { return -2 * k * (2 * k - 1) / (quarter * quarter); });
    return polynomial(terms, x * x);
}

/// The cosine of any modest number of whole turns.
inline double cos_turns(double turns) {
    constexpr double rounder = 0x1.8p52;  // adding it drops the fraction
    const double half = cos_quarters(2 * (turns - ((turns + rounder) - rounder)));
    return 2 * half * half - 1;
}

/// 2 to the power 10t - 10, as the 16th power of a short series about t = 1/2.
inline double tenfold_rise(double t) {
    static constexpr auto terms = series<10>([](double k) { return k / (0.6931471805599453 * 10 / 16); });
    double power = polynomial(terms, t - 0.5);
    power *= power;
    power *= power;
    power *= power;
    return power * power / 32;
}

/// The lowest of the four arcs of a ball that is dropped at t = 0.
inline double bounce_out(double t) {
    const auto arc = [t](double middle, double low) { return 7.5625 * (t - middle) * (t - middle) + low; };
    const auto lower = [](double a, double b) { return a < b ? a : b; };
    return lower(lower(arc(0, 0), arc(1.5 / 2.75, 0.75)),
                 lower(arc(2.25 / 2.75, 0.9375), arc(2.625 / 2.75, 0.984375)));
}

/// A family's in form. Back and Elastic have other constants as half of an in-out.
template <Family Which, bool Halved>
inline double rise(double t) {
    const double square = t * t;
    constexpr double overshoot = Halved ? 1.70158 * 1.525 : 1.70158;
    constexpr double turns = Halved ? 1 / 0.45 : 1 / 0.3;
    switch (Which) {
        case Family::sine: return 1 - cos_quarters(t);
        case Family::quad: return square;
        case Family::cubic: return square * t;
        case Family::quart: return square * square;
        case Family::quint: return square * square * t;
        case Family::expo: return tenfold_rise(t);
        case Family::circ: return 1 - std::sqrt(std::fabs(1 - square));
        case Family::back: return square * ((overshoot + 1) * t - overshoot);
        case Family::elastic: return tenfold_rise(t) * cos_turns((1 - t) * turns);
        case Family::bounce: return 1 - bounce_out(1 - t);
    }
    return t;
}

template <int Id>
inline double curve_at(double t) {
    constexpr auto family = static_cast<Family>((Id - 1) / 3);
    if constexpr (Id == 0) {
        return t;
    } else if constexpr (Id % 3 == 1) {
        return rise<family, false>(t);
    } else if constexpr (Id % 3 == 2) {
        return 1 - rise<family, false>(1 - t);
    } else {
        const double side = std::copysign(0.5, t - 0.5);
        return (0.5 + side) - side * rise<family, true>(1 - std::fabs(2 * t - 1));
    }
}

/// Replaces each of `count` times by the curve's value there.
void apply_curve(ease::Curve curve, double* times, std::size_t count);

}  // namespace footwork::tween
