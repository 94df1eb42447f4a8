#pragma once

#include <carom/fields.h>

namespace carom {

/// Gives the error its place in the file, such as "walls[3].layer".
inline Error placedAt(std::string_view list, std::optional<std::size_t> index, const char* key, Error error) {
    error.path = std::string(list) + (index ? '[' + std::to_string(*index) + "]." : ".") + key;
    return error;
}

template <typename T>
Error placedAt(std::size_t index, const char* key, Error error) {
    const KindInfo& kind = infoOf(kindOf<T>());
    return placedAt(kind.key, kind.most > 1 ? std::optional(index) : std::nullopt, key, std::move(error));
}

} // namespace carom
