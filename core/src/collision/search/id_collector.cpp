#include "collision/search/id_collector.h"

#include <algorithm>
#include <bit>

namespace carom {

void IdCollector::finish() {
    if (marks_) {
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
    marks_ = &ids_[firstWord_];
    for (std::size_t i = first_; i < firstWord_; ++i)
        mark(ids_[i]);
}

void IdCollector::listMarkedSlots() {
    // They are listed after the bits, and then moved down over them.
    ids_.resize(ids_.size() + marked_);
    auto next = ids_.end() - marked_;
    std::size_t firstSlot = 0;
    for (WallId bits : std::span(ids_).subspan(firstWord_, words_)) {
        for (; bits != 0; bits &= bits - 1)
            *next++ = firstSlot + std::countr_zero(bits);
        firstSlot += wordBits;
    }
    ids_.erase(ids_.begin() + first_, ids_.end() - marked_);
}

} // namespace carom
