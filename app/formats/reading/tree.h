#pragma once

#include "formats/base/errors.h"

#include <carom/level.h>

#include <cstdint>
#include <functional>
#include <optional>

namespace carom {

class Node;

/// A parsed XML, JSON or UDMF file in one shape, so that Tiled's two forms need one reader. An XML attribute
/// is a child like any other. Entries lie in one array, each followed by its descendants.
class Tree {
public:
    enum class Kind : std::uint8_t { Record, List, Text, Number, Boolean };

    /// `file` is named in errors.
    explicit Tree(QString file) : file_(std::move(file)) {}

    /// Starts a child of the innermost open entry. `line` is 0 when unknown.
    void open(std::string_view name, Kind kind, std::size_t line = 0);
    /// Adds to the text of the innermost open entry.
    void append(std::string_view text);
    void close();
    void addLeaf(std::string_view name, Kind kind, std::string_view text, std::size_t line = 0);
    bool isOpen() const { return !open_.empty(); }
    bool inList() const { return !open_.empty() && entries_[open_.back().entry].kind == Kind::List; }

    /// Nodes point to the tree, which must stay where it is while they are in use.
    Node root() const;
    std::size_t size() const { return entries_.size(); }
    [[noreturn]] void refuseAt(std::size_t line, Error error) const;

private:
    friend class Node;
    /// A part of `pool_`. 32 bits are enough for a file within the size limit.
    struct Slice {
        std::uint32_t start = 0;
        std::uint32_t size = 0;
    };
    struct Entry {
        Slice name;
        Slice text;
        std::uint32_t end = 0; ///< The entry after its last descendant.
        std::uint32_t line = 0;
        Kind kind = Kind::Record;
    };
    struct Open {
        std::size_t entry = 0;
        std::string text;
    };

    Slice store(std::string_view text);
    std::string_view view(Slice slice) const { return {pool_.data() + slice.start, slice.size}; }

    QString file_;
    std::vector<Entry> entries_;
    std::vector<Open> open_;
    std::string pool_;
};

/// An entry of a tree, or a child that was asked for and is absent. A value that has the wrong type, or is
/// absent with no fallback, is refused with its file and place.
class Node {
public:
    Node() = default;
    Node(const Tree& tree, std::uint32_t index)
        : tree_(&tree), index_(index), present_(index < tree.size()) {}

    explicit operator bool() const { return present_; }
    /// The first child of that name. The name must outlive the result.
    Node operator[](std::string_view name) const;
    std::vector<Node> children() const;
    /// This node if it is present, else `other`.
    Node orElse(const Node& other) const { return present_ ? *this : other; }
    Node required() const;

    /// Empty for an item of a list.
    std::string_view name() const;
    /// Empty when absent.
    std::string_view text() const;
    QString string() const { return QString::fromUtf8(text()); }
    bool is(Tree::Kind kind) const { return present_ && entry().kind == kind; }
    /// Always finite.
    double number(std::optional<double> fallback = {}) const;
    double numberIn(double least, double most, std::optional<double> fallback = {}) const;
    /// The range must lie within ±2^53.
    std::int64_t integerIn(std::int64_t least, std::int64_t most, std::optional<double> fallback = {}) const;
    bool flag(bool fallback = false) const;
    /// Reads a JSON array of numbers, or text with commas or spaces between them.
    void forEachInteger(const std::function<void(std::uint64_t)>& visit) const;

    /// Reads `text()` as a path from this file's folder.
    QString filePath() const;
    /// The bytes of that file. An error names both files.
    QByteArray readReferredFile() const;
    /// The error for when that file cannot be read.
    Error unreadable(const Error& cause) const;
    [[noreturn]] void refuse(ErrorCode code, const char* pattern, const auto&... arguments) const {
        throw Refusal(placed(failure(code, pattern, arguments...)));
    }
    /// Gives this node's file and place to an error that names no file yet.
    Error placed(Error error) const;
    /// The same for whatever `work` refuses.
    auto blaming(const auto& work) const try { return work(); } catch (Refusal& refusal) {
        refusal.error = placed(refusal.error);
        throw;
    }
    /// Reads "x,y", which is a part of this node's text.
    Vec2 pointFrom(const QString& pair) const;

private:
    const Tree::Entry& entry() const { return tree_->entries_[index_]; }
    std::string jsonPath() const;

    const Tree* tree_ = nullptr;
    std::uint32_t index_ = 0; ///< When absent, that of the nearest ancestor that is present.
    bool present_ = false;
    std::string_view wanted_; ///< The name asked for, when absent.
};

/// Empty unless the text is one finite number. The locale plays no part.
std::optional<double> parseNumber(std::string_view text);

} // namespace carom
