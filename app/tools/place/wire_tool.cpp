#include "document/finding.h"
#include "edits/floors.h"
#include "edits/wiring.h"
#include "tools/tool_list.h"

namespace carom::editor {
namespace {

/// A drag from one thing to another gives the first a rule about the second.
class WireTool : public Tool {
public:
    using Tool::Tool;

    QString hint() const override {
        return isBusy()
                   ? QObject::tr("Release on a door, an enemy, a marker, a zone or a wall · Esc: cancel")
                   : QObject::tr(
                         "Drag from what is touched to what it should act on · From a lift to a thing: carry it");
    }

    Feedback feedback(const Pointer& pointer) const override {
        Feedback feedback{.hovered = wirableAt(pointer)};
        if (source_)
            feedback.guides = {{start_, pointer.position}};
        if (!feedback.hovered.isNothing())
            feedback.readout = nameOf(document().content(), ownerOf(feedback.hovered));
        return feedback;
    }

    void press(const Pointer& pointer) override {
        start_ = pointer.position;
        source_ = wirableAt(pointer);
    }

    void release(const Pointer& pointer) override {
        const std::optional<Pick> source = std::exchange(source_, std::nullopt);
        const Pick target = wirableAt(pointer);
        if (!source || !pointer.hasLeft(start_))
            return;
        if (source->isNothing())
            return document().notices().remark(
                QObject::tr("A wire begins on a marker, a zone, a door or a wall."));
        if (target.isNothing() || ownerOf(target) == ownerOf(*source) ||
            (source->wall() != 0 && wallsOf(target).hasWall(source->wall())))
            return document().notices().remark(QObject::tr("A wire must end on another thing."));
        const auto join = [&](Draft& draft) {
            const ThingRef from = ruledFor(draft, *source);
            wire(draft, from, ruledFor(draft, target));
        };
        if (document().edit(identity().name, join) == Document::Outcome::Unchanged)
            document().notices().remark(QObject::tr("These two are wired already."));
    }

    bool isBusy() const override { return source_.has_value(); }
    void cancel() override { source_.reset(); }

private:
    /// Any point of a zone will do, however large that is.
    Pick wirableAt(const Pointer& pointer) const {
        Pick pick = thingAt(document(), pointer.position, pointer.pixel);
        if (pick.thing.kind == kindOf<Player>() || pick.thing.kind == kindOf<Ball>() ||
            pick.thing.kind == kindOf<Floor>())
            pick = {};
        if (pick.part == Pick::Part::Corner) {
            for (const WallId wall : wallsAt(document(), pick.point))
                pick.thing.id = document().content().moverOf(wall) != 0 ? wall : pick.thing.id;
            pick.part = Pick::Part::Whole;
        }
        // A plate lies along its floor, which is seldom what is meant.
        if (!pick.isNothing() && ownerOf(pick).kind != kindOf<Wall>())
            return pick;
        if (const Floor* floor = floorAt(document().content(), pointer.position); floor && pick.wall() == 0) {
            const Pick lift{{kindOf<Floor>(), floor->id}, Pick::Part::Whole, pointer.position};
            pick = ownerOf(lift).kind == kindOf<Mover>() ? lift : Pick();
        }
        for (const Zone& zone : document().level().zones) {
            if (isOnEditableLayer(document().level(), zone) && encloses(zone.points, pointer.position))
                pick = {{kindOf<Zone>(), zone.id}, Pick::Part::Whole, pointer.position};
        }
        return pick;
    }

    ThingRef ownerOf(const Pick& pick) const {
        if (pick.thing.kind == kindOf<Floor>()) {
            const std::vector<ThingId> lifts = document().content().liftsOf(pick.thing.id);
            return lifts.empty() ? pick.thing : ThingRef{kindOf<Mover>(), lifts.front()};
        }
        const ThingId mover = document().content().moverOf(pick.wall());
        return mover != 0 ? ThingRef{kindOf<Mover>(), mover} : pick.thing;
    }

    /// Those that a click on a plain wall selects, and that have no mover.
    Selection wallsOf(const Pick& pick) const {
        Selection walls = selectionOf<Wall>(wholeOf(document(), pick).walls());
        std::erase_if(walls.walls(), [&](WallId wall) { return document().content().moverOf(wall) != 0; });
        return walls;
    }

    /// Rules can name plain walls only as a mover, which stands still.
    ThingRef ruledFor(Draft& draft, const Pick& pick) const {
        if (const ThingRef owner = ownerOf(pick); owner.kind != kindOf<Wall>())
            return owner;
        return {kindOf<Mover>(), draft.add(Mover{.name = unusedName(document().level().movers,
                                                                    QObject::tr("wall").toStdString()),
                                                 .walls = wallsOf(pick).walls(),
                                                 .when = MoverTrigger::Rule})};
    }

    std::optional<Pick> source_;
    Vec2 start_;
};

} // namespace

std::unique_ptr<Tool> makeWireTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<WireTool>(context, identity);
}

} // namespace carom::editor
