#include "document/keys.h"

#include "document/doors.h"
#include "document/movers.h"

#include <QCoreApplication>

#include <set>

namespace carom::editor {
namespace {

/// Each shows on a dark canvas and on a light one.
constexpr std::array<std::pair<const char*, QRgb>, 10> keyColors{{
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
    const qsizetype place = name.indexOf(word, 0, Qt::CaseInsensitive);
    return place == 0 || (place > 0 && (!name[place - 1].isLower() || name[place].isUpper()));
}

std::set<std::string_view> givenKeys(const Level& level) {
    std::set<std::string_view> keys{""};
    for (const Marker& marker : level.markers)
        keys.insert(marker.gives);
    for (const Zone& zone : level.zones)
        keys.insert(zone.gives);
    return keys;
}

std::string unusedKey(const Level& level, bool isSwitch) {
    const QStringList used = keysIn(level);
    for (std::size_t tried = 0;; ++tried) {
        const std::size_t round = isSwitch ? tried : tried / keyColors.size();
        const QString base =
            isSwitch ? QCoreApplication::translate("keys", "switch")
                     : QCoreApplication::translate("keys", keyColors[tried % keyColors.size()].first);
        if (const QString name = round == 0 ? base : base + ' ' + QString::number(round + 1);
            !used.contains(name))
            return name.toStdString();
    }
}

} // namespace

QColor colorOfKey(std::string_view name) {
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

QStringList keysIn(const Level& level) {
    std::set<std::string_view> keys = givenKeys(level);
    for (const Mover& mover : level.movers)
        keys.insert(mover.needs);
    keys.erase("");
    QStringList names;
    for (const std::string_view key : keys)
        names << QString::fromUtf8(key);
    return names;
}

std::string keyForSelectedDoors(Draft& draft, bool isSwitch) {
    const Level& level = draft.original().level();
    std::vector<const Mover*> doors = selectedMovers(draft.original(), draft.selection);
    std::erase_if(doors, [&](const Mover* mover) { return !isDoor(*mover) && !isSwitch; });
    const std::set<std::string_view> given = givenKeys(level);
    const auto lacking = std::ranges::find_if(level.movers, [&](const Mover& mover) {
        return !given.contains(mover.needs) && isSwitch == (mover.when != MoverTrigger::Touch);
    });
    std::string key = !doors.empty()                  ? doors.front()->needs
                      : lacking != level.movers.end() ? lacking->needs
                                                      : "";
    if (key.empty())
        key = unusedKey(level, isSwitch);
    for (const Mover* door : doors) {
        changeMover(draft, *door, [&](Mover& mover) {
            mover.needs = key;
            if (isSwitch && mover.when == MoverTrigger::Touch)
                mover.when = MoverTrigger::Given;
        });
    }
    return key;
}

} // namespace carom::editor
