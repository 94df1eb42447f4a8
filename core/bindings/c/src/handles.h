#pragma once

// What stands between a host and the core: handles, locks, and failures as values.

#include <carom.h>
#include <carom/error.h>

#include <memory>
#include <mutex>

namespace carom::c {

struct Mutex {
#ifdef __wasi__ // It has one thread.
    void lock() {}
    void unlock() {}
#else
    void lock() {
        real.lock();
    }
    void unlock() {
        real.unlock();
    }
    std::mutex real;
#endif
};

/// What a handle stands for.
struct ApiObject {
    enum class Kind { Level, Campaign, Game, Query, Report };

    explicit ApiObject(Kind ownKind) : kind(ownKind) {}
    virtual ~ApiObject() = default;

    const Kind kind;
    Mutex mutex;
};

carom_handle newHandle(std::shared_ptr<ApiObject> object);
/// Null unless the handle is a live one of that kind.
std::shared_ptr<ApiObject> objectOf(carom_handle handle, ApiObject::Kind kind);
template <typename T>
std::shared_ptr<T> objectOf(carom_handle handle) {
    return std::static_pointer_cast<T>(objectOf(handle, T::objectKind));
}

// These keep the message for carom_last_error, and return the status.
carom_status fail(carom_status status, std::string_view message) noexcept;
carom_status fail(const Error& error);
carom_status failForHandle() noexcept;
carom_status failForNull() noexcept;
carom_status failForIndex() noexcept;
carom_status failForKey(std::string_view key);

/// Lets no exception out of `work`.
template <typename Work>
carom_status guarded(Work work) noexcept {
#ifdef __wasi__
    return work();
#else
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return fail(CAROM_OUT_OF_MEMORY, "Out of memory.");
    } catch (const std::exception& exception) {
        return fail(CAROM_FAILED, exception.what());
    }
#endif
}

/// Calls `work(object)` while no other thread can use or destroy that. `pointersAreSet` is the caller's
/// check.
template <typename T, typename Work>
carom_status with(carom_handle handle, bool pointersAreSet, Work work) noexcept {
    return guarded([&]() -> carom_status {
        const std::shared_ptr<T> object = objectOf<T>(handle);
        if (!object)
            return failForHandle();
        if (!pointersAreSet)
            return failForNull();
        const std::lock_guard lock(object->mutex);
        if constexpr (std::is_void_v<decltype(work(*object))>) {
            work(*object);
            return CAROM_OK;
        } else {
            return work(*object);
        }
    });
}

/// The caller's `items, capacity, count`.
template <typename Item>
class OutputList {
public:
    OutputList(Item* items, std::uint32_t capacity) : items_(items), capacity_(capacity) {}

    bool isSet() const { return items_ || capacity_ == 0; }
    void add(const Item& item) {
        if (count_ < capacity_)
            items_[count_] = item;
        ++count_;
    }
    std::uint32_t count() const { return count_; }

private:
    Item* items_;
    std::uint32_t capacity_;
    std::uint32_t count_ = 0;
};

/// As `with`, for `work(object, output)` that gives a list.
template <typename T, typename Item, typename Work>
carom_status listWith(carom_handle handle, bool pointersAreSet, OutputList<Item> output, std::uint32_t* count,
                      Work work) noexcept {
    const carom_status status =
        with<T>(handle, pointersAreSet && output.isSet(), [&](T& object) { return work(object, output); });
    if (status == CAROM_OK && count)
        *count = output.count();
    return status;
}

} // namespace carom::c
