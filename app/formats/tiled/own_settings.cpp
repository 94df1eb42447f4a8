#include "formats/tiled/own_settings.h"

namespace carom::tiled {

namespace {

void refuseFault(const Node& node, const std::optional<Error>& fault) {
    if (fault)
        throw Refusal(node.placed(*fault));
}

} // namespace

std::vector<std::int64_t> idsIn(const Node& property) {
    std::vector<std::int64_t> ids;
    for (const QString& word : property.string().split(' ', Qt::SkipEmptyParts)) {
        constexpr auto largest = static_cast<std::int64_t>(limits::wallId);
        const std::int64_t id = word.toLongLong();
        if (id == 0 || id < -largest || id > largest)
            return {};
        ids.push_back(id);
    }
    return ids;
}

void SettingReader::read(double& number) const {
    if (!node_)
        return;
    number = node_.numberIn(field_.range.least, field_.range.most);
    refuseFault(node_, faultOf(field_, number));
}

void SettingReader::read(Vec2& point) const {
    const Node x = properties_.own(name_ + 'X');
    const Node y = properties_.own(name_ + 'Y');
    point = {x.number(point.x), y.number(point.y)};
    refuseFault(x.orElse(y), faultOf(field_, point));
}

void SettingReader::read(std::optional<Vec2>& point) const {
    if (properties_.own(name_ + 'X') || properties_.own(name_ + 'Y'))
        read(point.emplace());
}

void SettingReader::read(Names& names) const {
    if (node_)
        names = namesIn(node_.string());
}

void SettingReader::read(std::string& text) const {
    if (!node_)
        return;
    text = node_.text();
    refuseFault(node_, faultOf(field_, text));
}

void SettingReader::read(Rules& rules) const {
    if (!node_)
        return;
    Result<Rules> given = parseRules(node_.text());
    refuseFault(node_, given ? std::nullopt : std::optional(given.error()));
    rules = std::move(*given);
}

void SettingReader::read(RareText& text) const {
    std::string given = text.text();
    read(given);
    text = std::move(given);
}

void SettingReader::read(std::vector<Vec2>& points) const {
    if (!node_)
        return;
    points.clear();
    for (const QString& pair : node_.string().split(' ', Qt::SkipEmptyParts)) {
        const std::optional<Vec2> point = pointIn(pair);
        if (!point)
            node_.refuse(ErrorCode::Invalid, CAROM_TEXT("core", "\"%1\" is not a point such as 64,32."),
                         excerpt(pair.toStdString()));
        points.push_back(*point);
    }
    refuseFault(node_, faultOf(field_, points));
}

void SettingReader::read(std::vector<WallId>& ids) const {
    if (node_)
        ids.clear();
    node_.forEachInteger([&ids](std::uint64_t id) { ids.push_back(id); });
}

std::size_t SettingReader::choiceOr(std::size_t fallback) const {
    if (!node_)
        return fallback;
    QStringList keys;
    for (const FieldChoice& choice : field_.choices)
        keys << QString::fromUtf8(choice.key);
    if (!keys.contains(node_.string()))
        node_.refuse(ErrorCode::Invalid, CAROM_TEXT("core", "\"%1\" cannot be \"%2\". The choices are: %3."),
                     name_, excerpt(node_.text()), keys);
    return keys.indexOf(node_.string());
}

} // namespace carom::tiled
