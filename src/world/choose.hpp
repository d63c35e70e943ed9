#pragma once

namespace footwork::detail {

// `condition ? yes : no` by arithmetic. Compilers make branches of these, which random movers defeat.
template <class Integer>
constexpr Integer choose(bool condition, Integer yes, Integer no) {
    return no ^ ((yes ^ no) & (Integer{0} - Integer{condition}));
}

}  // namespace footwork::detail
