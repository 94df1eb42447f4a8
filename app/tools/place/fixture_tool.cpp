#include "edits/joining.h"
#include "edits/ready_made/for_balls.h"
#include "shapes/curves.h"
#include "tools/drawing_tool.h"
#include "tools/mirror.h"
#include "tools/tool_list.h"

namespace carom::editor {
namespace {

/// Places a bumper, a hole or a pocket, as its id says. Each is plain walls and a zone, sized for the level's
/// first ball.
class FixtureTool : public ClickTool {
public:
    using ClickTool::ClickTool;

    QString hint() const override {
        return isBumper()
                   ? QObject::tr("Click: a round bumper that kicks balls away, and scores · Ctrl: no snap")
               : isHole()
                   ? QObject::tr("Click: a hole that keeps a ball, and finishes the level · Ctrl: no snap")
                   : QObject::tr(
                         "Click, on a corner or a side too: a pocket. Potting every ball wins · Ctrl: no snap");
    }

    Feedback feedback(const Pointer& pointer) const override {
        const Snap snap = context().snap(pointer);
        return {.walls = segmentsOf(ringOf(snap.point, radius())), .snap = snap};
    }

private:
    bool isBumper() const { return identity().id == "bumper"; }
    bool isHole() const { return identity().id == "hole"; }
    double ballRadius() const {
        const std::vector<Ball>& balls = document().level().balls;
        return balls.empty() || balls[0].radius == 0 ? Ball().radius : balls[0].radius;
    }
    double radius() const { return (isBumper() || isHole() ? 3 : 4) * ballRadius(); }
    /// Its walls face inwards.
    static std::vector<Vec2> ringOf(Vec2 centre, double radius) {
        return chainOf({Curve::Form::Circle, {centre, centre + Vec2{radius, 0}}, {24}});
    }

    void click(const Pointer& pointer) override {
        if (!mayDraw(context()))
            return;
        const Vec2 centre = context().snap(pointer).point;
        document().edit(stepName(), [&](Draft& draft) {
            for (const Vec2 image : mirrorImageOf(context(), {centre})) {
                if (distance(image, centre) > 2 * radius())
                    addFixture(draft, image);
            }
            addFixture(draft, centre);
        });
    }

    void addFixture(Draft& draft, Vec2 centre) const {
        // A ball rolls in through the one-way ring, and then has neither a way out nor any speed left.
        Wall style =
            isBumper() ? Wall{.kick = 400, .smooth = true} : Wall{.bounce = 0, .oneWay = true, .friction = 2};
        style.layer = document().activeLayer();
        std::vector<WallId> walls;
        for (const Segment& side : segmentsOf(ringOf(centre, radius()))) {
            std::tie(style.from, style.to) = std::tie(side.from, side.to);
            std::ranges::copy(addJoined(draft, style, context().options.splitsWalls),
                              std::back_inserter(walls));
        }
        draft.selection = selectionOf<Wall>(walls);
        if (isBumper()) {
            if (!walls.empty() && !document().level().player)
                makeWallsScore(draft, walls);
            return;
        }
        // A ball touches the zone wherever it lies inside the ring, and hardly sooner.
        Zone cup{.name = (isHole() ? QObject::tr("hole") : QObject::tr("pocket")).toStdString(),
                 .points = ringOf(centre, 1.02 * radius() - 2 * ballRadius())};
        cup.points.pop_back();
        cup.exit = isHole();
        cup.layer = style.layer;
        if (!isHole())
            makeZonePocket(draft, cup);
        draft.add(Group{.walls = walls, .zones = {draft.add(std::move(cup))}});
        draft.selection = {};
    }
};

} // namespace

std::unique_ptr<Tool> makeFixtureTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<FixtureTool>(context, identity);
}

} // namespace carom::editor
