#pragma once

// Things that come with their rules: spikes, coins, springs, sand and the like. Each one in `readyMades` gets
// a tool, a menu item, a place in the search, and a button in the levels of its kinds of game.

#include "edits/game_style.h"
#include "edits/things.h"

namespace carom::editor {

/// A click or a drag.
struct Placing {
    Vec2 from;
    Vec2 to; ///< The same as `from` for a click.
    std::uint32_t layer = 0;
    ThingRef pressed;  ///< The thing that it began on, if any.
    ThingRef released; ///< The same for its end.

    bool isClick() const { return from == to; }
};

struct ReadyMade {
    /// Its name, its look and the rules that all of them share. The icon's name is the tool's id too.
    ThingType type;
    QString title;
    QString words; ///< What else designers call it.
    QString hint;
    GameStyles games = 0;
    /// Adds one and selects it. The draft's selection is still the designer's.
    void (*make)(Draft& draft, const ThingType& type, const Placing& placing) = nullptr;
    bool snapsToWalls = true;

    QString id() const { return QString::fromStdString(type.icon); }
};

/// In the order of their buttons.
std::vector<ReadyMade> readyMades();
std::vector<ReadyMade> readyMadesForPlayers();
std::vector<ReadyMade> readyMadesForPlatformers();
std::vector<ReadyMade> readyMadesForBalls();

ThingType spikesType();

/// The level's own version of a ready-made type, which it is given if it has none.
ThingType adoptReadyType(Draft& draft, ThingType type);
/// The offered types, but for those that a ready-made thing places.
std::vector<ThingType> paletteTypes(const Level& level);

// These add a thing of the type and select it. One that lies on a moving platform rides on it.
ThingId addReadyMarker(Draft& draft, const ThingType& type, Marker marker);
ThingId addReadyZone(Draft& draft, const ThingType& type, Zone zone);
/// Makes a mover of a new wall along the drag, or of the plain wall that was clicked, and selects it.
void addReadyMover(Draft& draft, const ThingType& type, const Placing& placing, Wall wall, Mover mover);

// Two makers for things whose type says it all.
void makeReadyMarker(Draft& draft, const ThingType& type, const Placing& placing);
void makeReadyZone(Draft& draft, const ThingType& type, const Placing& placing);

/// The rectangle that was dragged. A click or a straight drag gets a usual size, in a side view above it.
std::vector<Vec2> areaOf(const Draft& draft, const Placing& placing);
/// The place itself, or in a side view so far above a floor that is nearer than `radius`.
Vec2 standingPlace(const Draft& draft, Vec2 place, double radius);

} // namespace carom::editor
