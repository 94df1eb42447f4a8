#pragma once

#include <algorithm>
#include <vector>

namespace carom::editor {

/// The one stretch in which two lists differ, so that an edit keeps only what it changed.
template <typename T>
struct Splice {
    std::ptrdiff_t at = 0;
    std::vector<T> before;
    std::vector<T> after;

    static Splice between(const std::vector<T>& from, const std::vector<T>& to) {
        const auto [fromStart, toStart] = std::mismatch(from.begin(), from.end(), to.begin(), to.end());
        const auto [fromEnd, toEnd] = std::mismatch(from.rbegin(), std::make_reverse_iterator(fromStart),
                                                    to.rbegin(), std::make_reverse_iterator(toStart));
        return {fromStart - from.begin(), {fromStart, fromEnd.base()}, {toStart, toEnd.base()}};
    }

    bool isEmpty() const { return before.empty() && after.empty(); }
    void invert() { before.swap(after); }
    void applyTo(std::vector<T>& list) const {
        const auto start = list.begin() + at;
        list.insert(list.erase(start, start + std::ssize(before)), after.begin(), after.end());
    }
};

} // namespace carom::editor
