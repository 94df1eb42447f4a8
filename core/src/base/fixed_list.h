#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <memory>
#include <span>

namespace carom {

/// A short list that allocates nothing, and costs nothing to make: its unused places are not initialised.
template <typename T, std::size_t capacity>
class FixedList {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    FixedList() {} // NOLINT(modernize-use-equals-default): that would be deleted, for the union.

    T* begin() { return items_.data(); }
    T* end() { return begin() + size_; }
    const T* begin() const { return items_.data(); }
    const T* end() const { return begin() + size_; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool isFull() const { return size_ == capacity; }
    const T& operator[](std::size_t index) const {
        assert(index < size_);
        return items_[index];
    }

    void clear() { size_ = 0; }
    /// Does nothing to a full list.
    void append(const T& item) {
        if (!isFull())
            std::construct_at(begin() + size_++, item);
    }
    /// A full list loses its last item, which may be the new one.
    void insert(T* place, const T& item) {
        if (place == begin() + capacity)
            return;
        append(item);
        if (place + 1 != end())
            std::move_backward(place, end() - 1, end());
        *place = item;
    }
    void erase(T* place) { size_ = std::move(place + 1, end(), place) - begin(); }

private:
    union {
        std::array<T, capacity> items_;
    };
    std::size_t size_ = 0;
};

} // namespace carom
