#pragma once

// A shape says what a JSON value must look like and where it goes. A file's shapes are built once, and
// the reader checks each value as it streams past, so no tree of the document is ever held.

#include <carom/text.h>

#include <cmath>
#include <functional>
#include <memory>

namespace carom::json {

/// Why a value was refused, if it was. The reader adds the place.
using Fault = std::optional<Error>;
/// No refusal. Given `{}`, GCC would clear a whole Error for each value read.
inline constexpr std::nullopt_t accepted = std::nullopt;
Error invalid(const char* pattern, std::vector<std::string> arguments = {});
Error overLimit(const char* pattern, std::vector<std::string> arguments);

/// A kind of file: an object that names its `format` and `version`.
struct FileKind {
    std::string_view name;
    int version = 1; ///< The newest that can be read.
};

/// `number`, if it is a whole one that fits.
inline std::optional<std::int64_t> wholeOf(double number) {
    if (number >= -0x1p63 && number < 0x1p63 && number == std::floor(number))
        return static_cast<std::int64_t>(number);
    return std::nullopt;
}

/// A value that has just been read. Arrays and objects carry only their key.
struct Token {
    enum class Type { Null, Flag, Number, Text, Array, Object };
    Type type = Type::Null;
    bool flag = false;
    double number = 0;
    std::optional<std::int64_t> whole; ///< The number, if it is a whole one that fits.
    bool lostDigits = false; ///< The number is a whole one that neither `whole` nor `number` can hold.
    std::string_view text;
    std::string_view key; ///< Under which it stands in an object.
};

struct Shape {
    enum class Kind {
        Flag,
        Number,
        Text,
        Scalar, ///< Any of the three above.
        Pair,   ///< An array of exactly its two parts.
        List,   ///< An array of any number of its one part.
        Record, ///< An object whose keys are those of its parts.
        Map,    ///< An object with any keys, and values like its one part.
    };
    Kind kind = Kind::Scalar;
    std::vector<Shape> parts;
    std::function<Fault(const Token&)> take; ///< Called when the value is complete. May be empty.
    std::string_view key;                    ///< As a part of a record.
    bool required = false;
    std::uint32_t requiredParts = 0; ///< Of a record, one bit for each.
    /// Writes the keys that a JSON Schema needs for what `take` checks. May be empty.
    std::function<void(JsonWriter&)> rules;
};

Shape flag(bool& target);
Shape text(std::string& target);
Shape wholeNumber(std::uint64_t& target, std::uint64_t least, std::uint64_t most);
Shape record(std::vector<Shape> members);
Shape member(std::string_view key, Shape shape);
Shape requiredMember(std::string_view key, Shape shape);

/// Also runs `action` once the value is complete and accepted.
Shape then(Shape shape, std::function<Fault()> action);

/// Runs `fill` at the end of each record that lacks the key.
Shape whenAbsent(Shape record, std::string_view key, std::function<void()> fill);

/// Adds to its `rules`.
Shape withRules(Shape shape, std::function<void(JsonWriter&)> more);

/// Reads into `target`, which stays empty if the file has no such value. `shapeOf` takes a `T&`.
template <typename T, typename ShapeOf>
Shape optional(std::optional<T>& target, ShapeOf shapeOf) {
    auto scratch = std::make_shared<T>();
    return then(shapeOf(*scratch), [&target, scratch]() -> Fault {
        target = std::move(*scratch);
        return accepted;
    });
}

/// How long a list may be.
struct CountLimit {
    std::size_t most = static_cast<std::size_t>(-1);
    const char* refusal = ""; ///< A message pattern, with %1 for `most`.
};

/// A list of `item`s. `append` keeps the one just read, and returns how many there are then.
Shape appendingList(Shape item, std::function<std::size_t()> append, CountLimit limit);

template <typename T>
std::function<std::size_t()> appender(std::vector<T>& target, const std::shared_ptr<T>& scratch) {
    return [&target, scratch] {
        target.push_back(std::exchange(*scratch, T{}));
        return target.size();
    };
}

/// Appends each item to `target`. `shapeOf` takes a `T&`.
template <typename T, typename ShapeOf>
Shape list(std::vector<T>& target, ShapeOf shapeOf, CountLimit limit = {}) {
    const auto scratch = std::make_shared<T>();
    return appendingList(shapeOf(*scratch), appender(target, scratch), limit);
}

/// The shape of a whole file, whose other keys are `members`.
Shape wholeFile(const FileKind& kind, std::vector<Shape> members);

/// Describes a shape as a JSON Schema.
std::string schemaOf(const Shape& root);

} // namespace carom::json
