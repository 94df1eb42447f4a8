#include "looks/looks.h"

#include "looks/icons.h"

#include <QCoreApplication>
#include <QFile>

namespace carom {
namespace {

/// Each shows on a dark canvas and on a light one.
constexpr std::array<std::pair<const char*, QRgb>, keyColorCount> keyColors{{
    {QT_TRANSLATE_NOOP("keys", "red"), 0xf0524f},
    {QT_TRANSLATE_NOOP("keys", "yellow"), 0xe0b416},
    {QT_TRANSLATE_NOOP("keys", "blue"), 0x4d7cff},
    {QT_TRANSLATE_NOOP("keys", "green"), 0x36b85a},
    {QT_TRANSLATE_NOOP("keys", "purple"), 0xa868f0},
    {QT_TRANSLATE_NOOP("keys", "orange"), 0xf0842a},
    {QT_TRANSLATE_NOOP("keys", "pink"), 0xf06eb4},
    {QT_TRANSLATE_NOOP("keys", "cyan"), 0x1fb8d0},
    {QT_TRANSLATE_NOOP("keys", "gold"), 0xc99a2e},
    {QT_TRANSLATE_NOOP("keys", "silver"), 0x9aa5b5},
}};

/// As in "red key" and "keyRed", but not "sacred".
bool mentions(const QString& name, const QString& word) {
    for (qsizetype place = -1; (place = name.indexOf(word, place + 1, Qt::CaseInsensitive)) >= 0;) {
        if (place == 0 || !name[place - 1].isLower() || name[place].isUpper())
            return true;
    }
    return false;
}

template <typename T>
Appearance withKeyOrExit(Appearance plain, const T& thing, const ThingType* type, const Theme& theme) {
    if (type)
        plain = appearanceOf(*type, theme);
    else if (thing.exit || !thing.gives.empty())
        plain = {thing.exit ? "thing-exit" : "thing-key", theme.earliest};
    if (!thing.gives.empty())
        plain.color = colorOfKey(thing.gives, {type, type ? 1U : 0U});
    return plain;
}

} // namespace

QColor colorOfKey(std::string_view name, std::span<const ThingType> types) {
    if (const auto type = std::ranges::find(types, name, &ThingType::name);
        type != types.end() && type->role == TypeRole::Key && !type->color.empty())
        return {QString::fromStdString(type->color)};
    const QString text = QString::fromUtf8(name);
    for (const auto& [word, color] : keyColors) {
        if (mentions(text, word) || mentions(text, QCoreApplication::translate("keys", word)))
            return color;
    }
    // Names that differ only in their last letter get hues far apart. None is red, the first key's.
    unsigned hue = 0;
    for (const char letter : name)
        hue = (hue * 31 + static_cast<unsigned char>(letter) * 97U) % 251;
    return QColor::fromHsl(50 + static_cast<int>(hue), 170, 140);
}

QString nameOfKeyColor(std::size_t index) {
    return QCoreApplication::translate("keys", keyColors.at(index).first);
}

QString iconOf(const ThingType& type) {
    const bool isPlainName =
        !type.icon.empty() && std::ranges::all_of(type.icon, [](char c) { return c >= 'a' && c <= 'z'; });
    const QString name = "thing-" + QString::fromStdString(type.icon);
    return isPlainName && QFile::exists(":/icons/" + name + ".svg") ? name : "thing-marker";
}

QIcon Appearance::toIcon() const {
    const QPixmap picture = image.isEmpty() ? QPixmap() : imagePixmap(image, 48);
    return picture.isNull() ? iconNamed(icon.isEmpty() ? "zone" : icon, color) : QIcon(picture);
}

Appearance appearanceOf(const ThingType& type, const Theme& theme) {
    return {iconOf(type), type.color.empty() ? theme.marker : QColor(QString::fromStdString(type.color)),
            QString::fromStdString(type.image)};
}

Appearance appearanceOf(const Marker& marker, const ThingType* type, const Theme& theme) {
    return withKeyOrExit(marker.enemy ? Appearance{"thing-enemy", theme.enemy}
                                      : Appearance{"thing-marker", theme.marker},
                         marker, type, theme);
}

Appearance appearanceOf(const Zone& zone, const ThingType* type, const Theme& theme) {
    return withKeyOrExit(zone.teleport  ? Appearance{"teleporter", theme.teleporter}
                         : zone.restart ? Appearance{"restart", theme.enemy}
                         : zone.climb   ? Appearance{"ladder", theme.door}
                                        : Appearance{{}, theme.zone},
                         zone, type, theme);
}

double extentOf(const Marker& marker, const ThingType* type) {
    return marker.enemy ? marker.enemyRadius : type ? type->size / 2 : marker.radius.value_or(0);
}

QColor colorOf(const Ball& ball, const Level& level, const Theme& theme) {
    const bool hasOwn = ball.layer < level.layers.size() && !level.layers[ball.layer].color.empty();
    return hasOwn ? theme.colorOf(level.layers[ball.layer]) : ball.cue ? theme.wall : theme.ball;
}

QColor colorOf(const Mover& mover, const Theme& theme, std::span<const ThingType> types) {
    return !mover.needs.empty()  ? colorOfKey(mover.needs, types)
           : isCalledDoor(mover) ? theme.door
                                 : theme.mover;
}

} // namespace carom
