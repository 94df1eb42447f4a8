#include "edits/door_keys.h"

#include "edits/movers.h"
#include "edits/wiring.h"
#include "looks/looks.h"

#include <QCoreApplication>

#include <set>

namespace carom::editor {
namespace {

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
        const std::size_t round = isSwitch ? tried : tried / keyColorCount;
        const QString base =
            isSwitch ? QCoreApplication::translate("keys", "switch") : nameOfKeyColor(tried % keyColorCount);
        if (const QString name = round == 0 ? base : base + ' ' + QString::number(round + 1);
            !used.contains(name))
            return name.toStdString();
    }
}

} // namespace

QStringList keysIn(const Level& level) {
    std::set<std::string> keys = countersIn(level);
    for (const Mover& mover : level.movers)
        keys.insert(mover.needs);
    keys.erase("");
    QStringList names;
    for (const std::string_view key : keys)
        names << QString::fromUtf8(key);
    return names;
}

std::vector<const Mover*> lockableMovers(const EditableLevel& level, const Selection& selection,
                                         bool isSwitch) {
    std::vector<const Mover*> movers = selectedMovers(level, selection);
    const auto hasKeyhole = [&](const Mover& mover) {
        return isCalledDoor(mover) &&
               (mover.walls.empty() || !isSecret(*level.find<Wall>(mover.walls.front())));
    };
    std::erase_if(movers, [&](const Mover* mover) { return !isSwitch && !hasKeyhole(*mover); });
    return movers;
}

std::string keyForSelectedDoors(Draft& draft, bool isSwitch) {
    const Level& level = draft.original().level();
    const std::vector<const Mover*> doors = lockableMovers(draft.original(), draft.selection, isSwitch);
    const std::set<std::string_view> given = givenKeys(level);
    const auto lacking = std::ranges::find_if(level.movers, [&](const Mover& mover) {
        return !given.contains(mover.needs) && isSwitch == (mover.when != MoverTrigger::Touch);
    });
    std::string key = !doors.empty()                  ? doors.front()->needs
                      : lacking != level.movers.end() ? lacking->needs
                                                      : "";
    if (key.empty())
        key = unusedKey(level, isSwitch);
    lockSelectedDoors(draft, key, isSwitch);
    return key;
}

void lockSelectedDoors(Draft& draft, const std::string& key, bool isSwitch) {
    for (const Mover* door : lockableMovers(draft.original(), draft.selection, isSwitch))
        lockDoor(draft, *door, key, isSwitch);
}

void lockDoor(Draft& draft, const Mover& door, const std::string& key, bool isSwitch) {
    changeMover(draft, door, [&](Mover& mover) {
        mover.needs = key;
        if (isSwitch && mover.when == MoverTrigger::Touch)
            mover.when = MoverTrigger::Given;
    });
}

} // namespace carom::editor
