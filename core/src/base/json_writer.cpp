#include <carom/text.h>

#include <nlohmann/json.hpp>

namespace carom {

JsonWriter& JsonWriter::beginObject(Layout layout) {
    return begin('{', '}', layout);
}

JsonWriter& JsonWriter::beginArray(Layout layout) {
    return begin('[', ']', layout);
}

JsonWriter& JsonWriter::end() {
    const Bracket closed = open_.back();
    open_.pop_back();
    if (closed.layout == Layout::Lines && !closed.empty)
        breakLine();
    text_ += closed.closer;
    if (open_.empty())
        text_ += '\n';
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    value(name);
    text_ += ':';
    afterKey_ = true;
    return *this;
}

JsonWriter& JsonWriter::null() {
    return token("null");
}

JsonWriter& JsonWriter::value(double number) {
    // JSON has no infinity or NaN. As a string, it at least leaves the text well formed.
    Digits digits{};
    return std::isfinite(number) ? token(spell(number, digits)) : value(numberText(number));
}

JsonWriter& JsonWriter::value(Vec2 point) {
    return beginArray().value(point.x).value(point.y).end();
}

JsonWriter& JsonWriter::value(std::string_view text) {
    const auto plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (!std::ranges::all_of(text, plain))
        return token(nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
    // Most of a large file is keys, for which the library's serialiser costs too much to set up.
    separate();
    text_ += '"';
    text_.append(text) += '"';
    return *this;
}

JsonWriter& JsonWriter::begin(char opener, char closer, Layout layout) {
    separate();
    text_ += opener;
    open_.push_back({closer, layout});
    return *this;
}

JsonWriter& JsonWriter::token(std::string_view text) {
    separate();
    text_ += text;
    return *this;
}

void JsonWriter::separate() {
    if (std::exchange(afterKey_, false)) {
        text_ += ' ';
    } else if (!open_.empty()) {
        const bool first = std::exchange(open_.back().empty, false);
        if (!first)
            text_ += ',';
        if (open_.back().layout == Layout::Lines)
            breakLine();
        else if (!first)
            text_ += ' ';
    }
}

void JsonWriter::breakLine() {
    text_ += '\n';
    text_.append(2 * open_.size(), ' ');
}

} // namespace carom
