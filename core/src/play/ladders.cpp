#include "play/ladders.h"

#include "collision/geometry/span.h"

namespace carom {
namespace {

/// The ladders as they are at the start of a step.
struct Ladders {
    Placement placementOf(ThingIndex thing, double time) const {
        const ThingIndex carrier = stage.rules[thing].carrier;
        if (carrier == noThing)
            return {};
        return tracks.intervalAt(static_cast<MoverIndex>(stage.rules[carrier].index), time).placementAt(time);
    }

    bool overlaps(ThingIndex thing, Vec2 centre) const {
        const std::vector<Vec2>& points = stage.zones[stage.rules[thing].index].points;
        const Placement now = placementOf(thing, 0);
        for (std::size_t index = 0; index < points.size(); ++index) {
            if (spanWithin({centre, centre}, now(sideOf(points, index)), body, -tolerance::overlap))
                return true;
        }
        return encloses(points, now.inverse()(centre));
    }

    /// The first in the level that the body overlaps there, or `noThing`.
    ThingIndex at(Vec2 centre) const {
        ThingIndex found = noThing;
        stage.ladderTree.forEachOver(body.boundsIn({centre, centre}), [&](int index) {
            const ThingIndex thing = stage.ladders[index];
            if ((found == noThing || thing < found) && !stage.isHidden(situation, thing) &&
                overlaps(thing, centre))
                found = thing;
        });
        return found;
    }

    const Stage& stage;
    const Situation& situation;
    const MoverTracks& tracks;
    BodyShape body;
};

} // namespace

std::optional<Grip> gripOf(const Stage& stage, const Situation& situation, const MoverTracks& tracks,
                           Vec2 centre, BodyShape body, Vec2 down, double move) {
    if (!isComputable({centre, down * move, body.radius, nullptr, body.box}))
        return std::nullopt;
    const Ladders ladders{stage, situation, tracks, body};
    const ThingIndex around = ladders.at(centre);
    const ThingIndex ladder = around != noThing ? around : ladders.at(centre + down * tolerance::storage);
    if (ladder == noThing)
        return std::nullopt;
    // It ends a hair above the top, so that it clears a floor which is level with that, and still holds on.
    const auto isPastTheTop = [&](double rise) {
        return ladders.at(centre + down * (tolerance::storage / 2 - rise)) == noThing;
    };
    double rise = around == noThing ? std::min(-move, 0.0) : -move;
    if (rise > 0 && isPastTheTop(rise)) {
        for (double within = 0; rise - within > tolerance::storage / 8 + rise * tolerance::doubleShare;) {
            const double middle = (within + rise) / 2;
            (isPastTheTop(middle) ? rise : within) = middle;
        }
    }
    const Vec2 carried =
        ladders.placementOf(ladder, stepSeconds)(ladders.placementOf(ladder, 0).inverse()(centre));
    return Grip{(carried - centre) * stepsPerSecond, -rise * stepsPerSecond};
}

} // namespace carom
