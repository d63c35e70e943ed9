#include <footwork/spatial/index_map.hpp>

#include <algorithm>
#include <bit>
#include <utility>

namespace footwork::detail {

void IndexMap::set(std::uint64_t key, std::uint32_t place) {
    if (size() * 2 >= slots_.size()) grow();
    Slot& slot = slots_[probe(key)];
    if (slot.place == absent) ++size_;
    slot = {key, place};
}

void IndexMap::erase(std::uint64_t key) {
    // Later keys of the same run move back, so that no tombstones pile up.
    const std::size_t mask = slots_.size() - 1;
    std::size_t hole = probe(key);
    for (std::size_t at = (hole + 1) & mask; slots_[at].place != absent; at = (at + 1) & mask) {
        if (((at - home(slots_[at].key)) & mask) >= ((at - hole) & mask)) {
            slots_[hole] = slots_[at];
            hole = at;
        }
    }
    slots_[hole] = {};
    --size_;
}

void IndexMap::clear() {
    std::fill(slots_.begin(), slots_.end(), Slot{});
    size_ = 0;
}

void IndexMap::grow() {
    size_ = size();
    const std::size_t capacity = std::max<std::size_t>(16, slots_.size() * 2);
    const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(capacity));
    shift_ = 64 - std::countr_zero(capacity);
    for (const Slot& slot : old) {
        if (slot.place != absent) slots_[probe(slot.key)] = slot;
    }
}

}  // namespace footwork::detail
