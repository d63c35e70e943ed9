#pragma once

#include <gmock/gmock.h>

#include <footwork/geometry/error.hpp>
#include <string>

namespace footwork {

/// Matches a call that fails with `code` and a message that holds `words`.
inline auto fails_with(ErrorCode code, const std::string& words) {
    using testing::Property;
    return testing::Throws<Error>(
        testing::AllOf(Property(&Error::code, code), Property(&Error::what, testing::HasSubstr(words))));
}

}  // namespace footwork
