#include "document/enemies.h"
#include "tools/drag.h"
#include "tools/drawing_tool.h"
#include "tools/tool_list.h"

namespace carom::editor {
namespace {

/// Gives the selected enemy, or one that is clicked, a new round to walk.
class PatrolTool : public ClickTool {
public:
    using ClickTool::ClickTool;

    QString hint() const override {
        if (hasBegun())
            return QObject::tr("Click: the next point · Enter, or the enemy: close the patrol · Esc: cancel");
        return selectedEnemy(document())
                   ? QObject::tr(
                         "Click: the first point of this enemy's patrol · Click another enemy: choose it")
                   : QObject::tr("Click an enemy, and then the points of its patrol");
    }

    Feedback feedback(const Pointer& pointer) const override {
        const Marker* enemy = selectedEnemy(document());
        const Pick pointed = enemyAt(pointer);
        if (!enemy || (!hasBegun() && !pointed.isNothing()))
            return {.hovered = pointed};
        const Snap snap = snapNext(pointer);
        if (!hasBegun())
            return {.snap = snap};
        std::vector<Vec2> round = patrolPointsOf({.position = enemy->position, .enemyPatrol = points_});
        round.insert(round.end(), {snap.point, enemy->position});
        return {.walls = segmentsOf(round), .snap = snap};
    }

    void click(const Pointer& pointer) override {
        const Pick pointed = enemyAt(pointer);
        if (!hasBegun() && !pointed.isNothing())
            document().select(pointed.selection());
        else if (!selectedEnemy(document()))
            document().notices().remark(QObject::tr("Click an enemy first."));
        else if (document().selection().has(pointed.thing))
            close();
        else if (const Vec2 point = snapNext(pointer).point; !hasBegun() || point != points_.back())
            points_.push_back(point);
    }

    void doubleClick(const Pointer& /*pointer*/) override { close(); }
    bool wantsKey(int key, const QString& /*text*/) const override { return hasBegun() && isEnter(key); }
    void key(int /*key*/, const QString& /*text*/, const Pointer& /*pointer*/) override { close(); }
    bool isBusy() const override { return hasBegun() || ClickTool::isBusy(); }
    void cancel() override {
        points_.clear();
        ClickTool::cancel();
    }
    void takeBack() override { hasBegun() ? points_.pop_back() : cancel(); }

private:
    void close() {
        const std::vector<Vec2> points = std::exchange(points_, {});
        cancel();
        if (points.empty() || !selectedEnemy(document()))
            return;
        document().edit(stepName(), [&](Draft& draft) {
            changeSelected<Marker>(draft, [&](Marker& marker) { marker.enemyPatrol = points; });
        });
    }

    bool hasBegun() const { return !points_.empty(); }

    Pick enemyAt(const Pointer& pointer) const {
        const Pick pick = pickAt(document(), pointer.position, pointer.pixel);
        const bool isEnemy = pick.thing.kind == kindOf<Marker>() && !pick.isNothing() &&
                             pick.part != Pick::Part::Point &&
                             document().content().find<Marker>(pick.thing.id)->enemy;
        return isEnemy ? pick : Pick();
    }

    Snap snapNext(const Pointer& pointer) const {
        return snapBody(context(), pointer,
                        hasBegun() ? points_.back() : selectedEnemy(document())->position);
    }

    std::vector<Vec2> points_;
};

} // namespace

std::unique_ptr<Tool> makePatrolTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<PatrolTool>(context, identity);
}

} // namespace carom::editor
