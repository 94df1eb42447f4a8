#include "handles.h"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace carom::c {
namespace {

struct HandleTable {
    Mutex mutex;
    std::unordered_map<carom_handle, std::shared_ptr<ApiObject>> objects;
    carom_handle last = 0;
};

/// Only a table of the whole process can tell a stale handle from a live one. It is never destroyed, as a
/// host's garbage collector may free handles while the process ends.
HandleTable& handleTable() {
    static auto* const table = new HandleTable;
    return *table;
}

/// Not a string, so that it can tell of having no memory.
thread_local std::array<char, 1024> lastError{};

} // namespace

carom_handle newHandle(std::shared_ptr<ApiObject> object) {
    HandleTable& table = handleTable();
    const std::lock_guard lock(table.mutex);
    return table.objects.emplace(++table.last, std::move(object)).first->first;
}

std::shared_ptr<ApiObject> objectOf(carom_handle handle, ApiObject::Kind kind) {
    HandleTable& table = handleTable();
    const std::lock_guard lock(table.mutex);
    const auto found = table.objects.find(handle);
    return found != table.objects.end() && found->second->kind == kind ? found->second : nullptr;
}

carom_status fail(carom_status status, std::string_view message) noexcept {
    std::size_t size = std::min(message.size(), lastError.size() - 1);
    while (size > 0 && size < message.size() && (message[size] & 0xC0) == 0x80) // Cut between characters.
        --size;
    *std::copy_n(message.begin(), size, lastError.begin()) = '\0';
    return status;
}

carom_status fail(const Error& error) {
    switch (error.code) {
    case ErrorCode::CannotRead:
        return fail(CAROM_CANNOT_READ, describe(error));
    case ErrorCode::Syntax:
        return fail(CAROM_SYNTAX, describe(error));
    case ErrorCode::NewerVersion:
        return fail(CAROM_NEWER_VERSION, describe(error));
    case ErrorCode::OverLimit:
        return fail(CAROM_OVER_LIMIT, describe(error));
    default:
        return fail(CAROM_INVALID, describe(error));
    }
}

carom_status failForHandle() noexcept {
    return fail(CAROM_BAD_HANDLE, "The handle is 0, has been freed, or is of another kind.");
}

carom_status failForNull() noexcept {
    return fail(CAROM_BAD_ARGUMENT, "A pointer is null.");
}

carom_status failForIndex() noexcept {
    return fail(CAROM_BAD_ARGUMENT, "The index is past the end of the list.");
}

carom_status failForKey(std::string_view key) {
    return fail(CAROM_BAD_ARGUMENT, "There is no field \"" + std::string(key) + "\" in this list.");
}

extern "C" {

CAROM_API uint32_t carom_api_version() {
    return CAROM_API_VERSION;
}

CAROM_API const char* carom_last_error() {
    return lastError.data();
}

CAROM_API carom_status carom_free(carom_handle handle) {
    return guarded([&]() -> carom_status {
        HandleTable& table = handleTable();
        decltype(table.objects)::node_type freed; // Destroyed once the table is unlocked.
        const std::lock_guard lock(table.mutex);
        freed = table.objects.extract(handle);
        return freed ? CAROM_OK : failForHandle();
    });
}

} // extern "C"

} // namespace carom::c
