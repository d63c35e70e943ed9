// Between a BodyDef and the records that hold it.
#pragma once

#include "world/state.hpp"

namespace footwork::detail {

// Checks all of a definition but its place and its owner.
void require_properties(const Contents& contents, const BodyDef& def);
// Allocates what `set_properties` needs, and changes nothing visible.
void prepare_properties(Contents& contents, std::uint32_t index, const BodyDef& def);
// Gives a body that is out of the index its properties. The caller releases its old profile.
void set_properties(Contents& contents, std::uint32_t index, const BodyDef& def);
BodyDef definition_of(const Contents& contents, std::uint32_t index);

}  // namespace footwork::detail
