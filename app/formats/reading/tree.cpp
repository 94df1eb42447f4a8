#include "formats/reading/tree.h"

#include "formats/base/files.h"
#include "formats/base/settings.h"

#include <QDir>
#include <QFileInfo>

#include <charconv>
#include <cmath>

namespace carom {

std::optional<double> parseNumber(std::string_view text) {
    bool valid = false;
    const double value = QByteArrayView(text).toDouble(&valid);
    return valid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

void Tree::open(std::string_view name, Kind kind, std::size_t line) {
    if (open_.size() >= limits::nesting)
        refuseAt(line, failure(ErrorCode::OverLimit,
                               CAROM_TEXT("core", "The file is nested deeper than the limit of %1 levels."),
                               limits::nesting));
    open_.push_back({entries_.size()});
    addLeaf(name, kind, {}, line);
}

void Tree::append(std::string_view text) {
    if (!open_.empty())
        open_.back().text += text;
}

void Tree::close() {
    Entry& entry = entries_[open_.back().entry];
    entry.text = store(open_.back().text);
    entry.end = static_cast<std::uint32_t>(entries_.size());
    open_.pop_back();
}

void Tree::addLeaf(std::string_view name, Kind kind, std::string_view text, std::size_t line) {
    entries_.push_back({store(name), store(text), static_cast<std::uint32_t>(entries_.size() + 1),
                        static_cast<std::uint32_t>(line), kind});
}

Node Tree::root() const {
    return {*this, 0};
}

void Tree::refuseAt(std::size_t line, Error error) const {
    error.line = line;
    throw Refusal(inFile(file_, std::move(error)));
}

Tree::Slice Tree::store(std::string_view text) {
    if (pool_.size() + text.size() > limits::fileBytes)
        refuseAsUnpackingTooFar();
    const Slice slice{static_cast<std::uint32_t>(pool_.size()), static_cast<std::uint32_t>(text.size())};
    pool_ += text;
    return slice;
}

Node Node::operator[](std::string_view name) const {
    if (!present_)
        return *this;
    for (std::uint32_t child = index_ + 1; child < entry().end; child = tree_->entries_[child].end) {
        if (tree_->view(tree_->entries_[child].name) == name)
            return {*tree_, child};
    }
    Node absent = *this;
    absent.present_ = false;
    absent.wanted_ = name;
    return absent;
}

std::vector<Node> Node::children() const {
    std::vector<Node> nodes;
    for (std::uint32_t child = index_ + 1; present_ && child < entry().end;
         child = tree_->entries_[child].end)
        nodes.emplace_back(*tree_, child);
    return nodes;
}

Node Node::required() const {
    if (!present_)
        refuse(ErrorCode::Invalid, CAROM_TEXT("core", "\"%1\" is missing."), wanted_);
    return *this;
}

std::string_view Node::name() const {
    return present_ ? tree_->view(entry().name) : wanted_;
}

std::string_view Node::text() const {
    return present_ ? tree_->view(entry().text) : std::string_view();
}

double Node::number(std::optional<double> fallback) const {
    if (!present_ && fallback)
        return *fallback;
    const std::optional<double> value = parseNumber(required().text());
    if (!value)
        refuse(ErrorCode::Invalid, CAROM_TEXT("core", "\"%1\" must be a number, not \"%2\"."), name(),
               excerpt(text()));
    return *value;
}

double Node::numberIn(double least, double most, std::optional<double> fallback) const {
    const double value = number(fallback);
    if (value < least || value > most)
        refuse(ErrorCode::Invalid, CAROM_TEXT("core", "\"%1\" is %2, which is out of the range %3 to %4."),
               name(), value, least, most);
    return value;
}

std::int64_t Node::integerIn(std::int64_t least, std::int64_t most, std::optional<double> fallback) const {
    const double value = numberIn(static_cast<double>(least), static_cast<double>(most), fallback);
    if (value != std::floor(value))
        refuse(ErrorCode::Invalid, CAROM_TEXT("core", "\"%1\" must be a whole number, not %2."), name(),
               value);
    return static_cast<std::int64_t>(value);
}

bool Node::flag(bool fallback) const {
    if (!present_)
        return fallback;
    if (text() == "true" || text() == "1")
        return true;
    if (text() != "false" && text() != "0")
        refuse(ErrorCode::Invalid, CAROM_TEXT("core", "\"%1\" must be true or false, not \"%2\"."), name(),
               excerpt(text()));
    return false;
}

void Node::forEachInteger(const std::function<void(std::uint64_t)>& visit) const {
    std::string_view rest = text();
    while (!rest.empty()) {
        if (rest.front() == ',' || QChar::isSpace(static_cast<unsigned char>(rest.front()))) {
            rest.remove_prefix(1);
            continue;
        }
        std::uint64_t value = 0;
        const auto [end, problem] = std::from_chars(rest.data(), rest.data() + rest.size(), value);
        if (problem != std::errc())
            refuse(ErrorCode::Invalid,
                   CAROM_TEXT("core", "\"%1\" must hold only whole numbers from 0 up, not \"%2\"."), name(),
                   excerpt(rest));
        visit(value);
        rest.remove_prefix(end - rest.data());
    }
}

QString Node::filePath() const {
    // A map saved on Windows by another tool than its own editor may use backslashes.
    return QFileInfo(tree_->file_).dir().filePath(required().string().replace('\\', '/'));
}

QByteArray Node::readReferredFile() const {
    const Result<QByteArray> bytes = readFile(filePath());
    if (!bytes)
        throw Refusal(unreadable(bytes.error()));
    return *bytes;
}

Error Node::unreadable(const Error& cause) const {
    return placed(failure(cause.code, CAROM_TEXT("core", "This file needs \"%1\". %2"), filePath(),
                          translated(cause.message)));
}

Vec2 Node::pointFrom(const QString& pair) const {
    const std::optional<Vec2> point = pointIn(pair);
    if (!point)
        refuse(ErrorCode::Invalid, CAROM_TEXT("core", "\"%1\" is not a point of the form x,y."),
               pair.left(40));
    return *point;
}

Error Node::placed(Error error) const {
    if (!tree_ || !error.file.empty())
        return error;
    if (index_ < tree_->size()) {
        error.line = entry().line;
        error.path = error.line == 0 ? jsonPath() : "";
    }
    return inFile(tree_->file_, std::move(error));
}

std::string Node::jsonPath() const {
    std::string path;
    for (Node node = tree_->root(); node.index_ != index_;) {
        const std::vector<Node> children = node.children();
        const auto child =
            std::ranges::find_if(children, [this](const Node& other) { return index_ < other.entry().end; });
        if (node.is(Tree::Kind::List))
            path += '[' + std::to_string(child - children.begin()) + ']';
        else
            path += (path.empty() ? "" : ".") + std::string(child->name());
        node = *child;
    }
    return path;
}

} // namespace carom
