// Memory that is shared between copies, or set aside so that a change cannot fail halfway.
#pragma once

#include <memory>
#include <utility>
#include <vector>

namespace footwork::detail {

// Makes a value that copies of a world may share safe to change, by copying it if they do.
template <class T>
T& unshared(std::shared_ptr<T>& value) {
    if (value.use_count() != 1) {
        value = std::make_shared<T>(*value);
    } else {
        // Touching the count orders this thread after one that has just let go of the value.
        static_cast<void>(std::shared_ptr<T>(value));
    }
    return *value;
}

// Makes the next push_back unable to fail.
template <class T>
void reserve_one_more(std::vector<T>& values) {
    if (values.size() == values.capacity()) values.reserve(values.size() + values.size() / 4 + 8);
}

// Makes the assignment of `other` unable to fail.
template <class T>
void reserve_as(std::vector<T>& values, const std::vector<T>& other) {
    if (values.capacity() < other.size()) values.reserve(other.capacity());
}

}  // namespace footwork::detail
