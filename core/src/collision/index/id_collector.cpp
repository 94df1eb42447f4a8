#include "collision/index/id_collector.h"

#include <algorithm>
#include <bit>

namespace carom {

void IdCollector::finish() {
    if (ids_.size() > firstWord_) {
        listMarkedSlots();
    } else {
        std::sort(ids_.begin() + first_, ids_.end());
        ids_.erase(std::unique(ids_.begin() + first_, ids_.end()), ids_.end());
    }
    const std::span found = std::span(ids_).subspan(first_);
    for (WallId& entry : found)
        entry = solids_[entry].id;
    // Slots are in id order until edits mix them.
    if (!std::ranges::is_sorted(found))
        std::ranges::sort(found);
}

void IdCollector::startMarking() {
    ids_.resize(firstWord_ + words_);
    for (std::size_t i = first_; i < firstWord_; ++i)
        mark(ids_[i]);
}

void IdCollector::listMarkedSlots() {
    std::size_t next = ids_.size();
    std::size_t marked = 0;
    for (const WallId bits : std::span(ids_).subspan(firstWord_))
        marked += std::popcount(bits);
    ids_.resize(next + marked);
    for (std::size_t word = 0; word < words_; ++word) {
        for (WallId bits = ids_[firstWord_ + word]; bits != 0; bits &= bits - 1)
            ids_[next++] = word * wordBits + std::countr_zero(bits);
    }
    ids_.erase(ids_.begin() + first_, ids_.end() - marked);
}

} // namespace carom
