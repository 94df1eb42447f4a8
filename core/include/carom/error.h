#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace carom {

/// A sentence kept apart from its values, so that a program can translate it.
struct Message {
    const char* pattern = "";           ///< English, with %1 to %9 standing for the arguments.
    std::vector<std::string> arguments; ///< UTF-8.
    std::vector<Message> phrases; ///< Further arguments, numbered after those, which are translated too.
};

enum class ErrorCode {
    CannotRead,
    CannotWrite,
    Syntax,       ///< Not well formed, or cut off.
    Invalid,      ///< Well formed, but against the format's rules.
    Unsupported,  ///< A format or feature that Carom does not handle.
    NewerVersion, ///< Saved by a later Carom.
    OverLimit,
    Cancelled,
};

struct Error {
    ErrorCode code = ErrorCode::Invalid;
    Message message;
    std::string file;     ///< UTF-8. Empty when the input was not a file.
    std::size_t line = 0; ///< From 1. 0 when unknown.
    std::string path;     ///< A place in the data, such as `walls[3].from`. May be empty.
};

/// The message in English.
std::string describe(const Message& message);
/// One English line: the file, the place and the cause.
std::string describe(const Error& error);

/// A value, or the reason why there is none. Test it before you use it.
template <typename T>
class [[nodiscard]] Result {
public:
    Result(T value) : outcome_(std::move(value)) {}
    Result(Error error) : outcome_(std::move(error)) {}

    explicit operator bool() const { return outcome_.index() == 0; }
    T& operator*() { return std::get<0>(outcome_); }
    const T& operator*() const { return std::get<0>(outcome_); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Error& error() const { return std::get<1>(outcome_); }

private:
    std::variant<T, Error> outcome_;
};

} // namespace carom
