#include "canvas/looks.h"

#include "canvas/icons.h"
#include "document/doors.h"
#include "document/keys.h"
#include "document/types.h"

namespace carom::editor {
namespace {

template <typename T>
Appearance withPrize(Appearance plain, const T& thing, const ThingType* type, const Theme& theme) {
    if (type)
        plain = appearanceOf(*type, theme);
    else if (thing.exit || !thing.gives.empty())
        plain = {thing.exit ? "thing-exit" : "thing-key", theme.earliest};
    if (!thing.gives.empty())
        plain.color = colorOfKey(thing.gives);
    return plain;
}

} // namespace

QIcon Appearance::toIcon() const {
    const QPixmap picture = image.isEmpty() ? QPixmap() : imagePixmap(image, 48);
    return picture.isNull() ? iconNamed(icon.isEmpty() ? "zone" : icon, color) : QIcon(picture);
}

Appearance appearanceOf(const ThingType& type, const Theme& theme) {
    return {iconOf(type), type.color.empty() ? theme.marker : QColor(QString::fromStdString(type.color)),
            QString::fromStdString(type.image)};
}

Appearance appearanceOf(const Marker& marker, const ThingType* type, const Theme& theme) {
    return withPrize(marker.enemy ? Appearance{"thing-enemy", theme.enemy}
                                  : Appearance{"thing-marker", theme.marker},
                     marker, type, theme);
}

Appearance appearanceOf(const Zone& zone, const ThingType* type, const Theme& theme) {
    return withPrize(zone.teleport  ? Appearance{"teleporter", theme.teleporter}
                     : zone.restart ? Appearance{"restart", theme.enemy}
                                    : Appearance{{}, theme.zone},
                     zone, type, theme);
}

QColor colorOf(const Mover& mover, const Theme& theme) {
    return !mover.needs.empty() ? colorOfKey(mover.needs) : isDoor(mover) ? theme.door : theme.mover;
}

} // namespace carom::editor
