#include "edits/movers.h"

#include "edits/merging.h"
#include "edits/transforming.h"

#include <QObject>

namespace carom::editor {
namespace {

/// A flipper's hinge. Of the two outermost corners, the one that is joined to another wall, or else the
/// higher one, or else the one that is farther from the middle of the level.
Vec2 hingeOf(const Draft& draft, Vec2 left, Vec2 right) {
    const Vec2 middle = boundsOf(draft.original().level().walls).centre();
    const auto rank = [&](Vec2 corner) {
        const auto isOther = [&](const Wall& wall) { return !draft.selection.hasWall(wall.id); };
        return std::tuple(std::ranges::any_of(editableWallsAt(draft, corner), isOther), -corner.y,
                          std::abs(corner.x - middle.x));
    };
    return rank(right) > rank(left) ? right : left;
}

Mover flipperOf(const Draft& draft) {
    const std::vector<Vec2> corners = cornersOf(draft.original(), selectionOf<Wall>(draft.selection.walls()));
    const Vec2 hinge = hingeOf(draft, corners.front(), corners.back());
    const bool isLeft = hinge == corners.front();
    return {.name = QObject::tr("flipper").toStdString(),
            .pivot = hinge,
            .turn = isLeft ? 60.0 : -60.0,
            .seconds = 0.08,
            .when = MoverTrigger::Button,
            .button = isLeft ? "left" : "right"};
}

} // namespace

Selection partsOf(const Mover& mover) {
    return unionOf({selectionOf<Wall>(mover.walls), selectionOf<Floor>(mover.floors)});
}

std::vector<const Mover*> selectedMovers(const EditableLevel& level, const Selection& selection) {
    std::vector<const Mover*> movers;
    if (level.level().movers.empty())
        return movers;
    for (const WallId wall : selection.walls()) {
        if (const Mover* mover = level.find<Mover>(level.moverOf(wall));
            mover && (movers.empty() || movers.back() != mover))
            movers.push_back(mover);
    }
    for (const ThingId floor : selection.of(kindOf<Floor>())) {
        for (const ThingId lift : level.liftsOf(floor))
            movers.push_back(level.find<Mover>(lift));
    }
    std::ranges::sort(movers);
    movers.erase(std::unique(movers.begin(), movers.end()), movers.end());
    return movers;
}

void changeMover(Draft& draft, const Mover& old, const std::function<void(Mover&)>& change) {
    Mover mover = old;
    change(mover);
    if (mover.when != old.when) {
        if (mover.wait == defaultsFor(old).wait)
            mover.wait = defaultsFor(mover).wait;
        if (mover.when == MoverTrigger::Button && mover.button.empty())
            mover.button = "action";
        if (mover.when == MoverTrigger::Loop && mover.turn == 0)
            mover.turn = 360;
    }
    if (mover.turn != 0 && mover.pivot == old.pivot)
        mover.pivot = frameOf(draft.original(), old).pivot;
    draft.set(std::move(mover));
}

void changeSelectedMovers(Draft& draft, const std::function<void(Mover&)>& change) {
    for (const Mover* mover : selectedMovers(draft.original(), draft.selection))
        changeMover(draft, *mover, change);
}

void makeMover(Draft& draft, MoverModel model) {
    if (draft.selection.walls().empty())
        return;
    const Vec2 middle =
        selectionBounds(draft.original(), selectionOf<Wall>(draft.selection.walls())).centre();
    Mover mover{.name = QObject::tr("lift").toStdString(),
                .slide = {0, -128},
                .pivot = middle,
                .seconds = 2,
                .wait = 0.5};
    if (model == MoverModel::Flipper)
        mover = flipperOf(draft);
    else if (model == MoverModel::Spinner)
        mover = {.name = QObject::tr("spinner").toStdString(),
                 .pivot = middle,
                 .turn = 360,
                 .seconds = 4,
                 .when = MoverTrigger::Loop};
    mover.name = unusedName(draft.original().level().movers, mover.name);
    mover.walls = draft.selection.walls();
    draft.add(std::move(mover));
    // The corners of a box selection would drag still walls along.
    draft.selection = selectionOf<Wall>(std::move(draft.selection.walls()));
}

void makeStill(Draft& draft) {
    for (const Mover* old : selectedMovers(draft.original(), draft.selection)) {
        Mover mover = *old;
        std::erase_if(mover.walls, [&](WallId wall) { return draft.selection.hasWall(wall); });
        std::erase_if(mover.floors, [&](ThingId floor) {
            return draft.selection.has({kindOf<Floor>(), floor});
        });
        mover.walls.empty() && mover.floors.empty() ? draft.remove<Mover>(mover.id) : draft.set(mover);
    }
}

std::vector<Vec2> routeOf(const Mover& mover) {
    std::vector<Vec2> route{{}};
    route.insert(route.end(), mover.stops.begin(), mover.stops.end());
    route.push_back(mover.slide);
    return route;
}

void addStop(Draft& draft) {
    changeSelectedMovers(draft, [](Mover& mover) {
        const Vec2 lastLeg = mover.slide - routeOf(mover).end()[-2];
        if (mover.when == MoverTrigger::Loop || mover.walls.empty())
            return;
        if (lastLeg != Vec2{})
            mover.stops.push_back(mover.slide);
        mover.slide = mover.slide + (lastLeg == Vec2{} ? Vec2{0, -128} : -leftOf(lastLeg));
    });
}

const Wall& longestOf(const std::vector<Wall>& walls) {
    return *std::ranges::max_element(walls, {},
                                     [](const Wall& wall) { return distance(wall.from, wall.to); });
}

Segment spanOf(const std::vector<Wall>& walls, const Wall& guide) {
    const Vec2 along = normalized(guide.to - guide.from);
    Segment span = segmentOf(guide);
    for (const Wall& wall : walls) {
        for (const Vec2 corner : {wall.from, wall.to}) {
            span.from = span.from + along * std::min(0.0, dot(corner - span.from, along));
            span.to = span.to + along * std::max(0.0, dot(corner - span.to, along));
        }
    }
    return span;
}

MoverFrame frameOf(const EditableLevel& level, const Mover& mover) {
    MoverFrame frame;
    for (const WallId id : mover.walls)
        frame.bounds.include(boundsOf(segmentOf(*level.find<Wall>(id))));
    frame.pivot = mover.turn == 0 && mover.pivot == Vec2{} && !frame.bounds.isEmpty() ? frame.bounds.centre()
                                                                                      : mover.pivot;
    frame.anchor = mover.turn == 0 && !frame.bounds.isEmpty() ? frame.bounds.centre() : frame.pivot;
    frame.tip = frame.pivot;
    for (const WallId id : mover.walls) {
        for (const Vec2 end : {level.find<Wall>(id)->to, level.find<Wall>(id)->from})
            frame.tip = distance(end, frame.pivot) > distance(frame.tip, frame.pivot) ? end : frame.tip;
    }
    return frame;
}

} // namespace carom::editor
