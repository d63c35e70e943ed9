#pragma once

namespace footwork::detail {

/// Starts loading the cache line at an address. It is forced inline, and so are its callers, because GCC
/// drops a call to a function that does nothing else.
[[gnu::always_inline]] inline void prefetch_line([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

}  // namespace footwork::detail
