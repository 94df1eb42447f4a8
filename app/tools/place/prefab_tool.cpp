#include "edits/merging.h"
#include "edits/prefabs.h"
#include "tools/drag.h"
#include "tools/tool_list.h"

namespace carom::editor {
namespace {

/// Places copies of the prefab that was chosen in the panel.
class PrefabTool : public ClickTool {
public:
    using ClickTool::ClickTool;

    QString hint() const override {
        return context().prefab
                   ? QObject::tr(
                         "Click: place a linked copy · R: turn it · H: mirror it · Ctrl: no snap · Esc: stop")
                   : QObject::tr("Choose a prefab in the Prefabs panel.");
    }

    Feedback feedback(const Pointer& pointer) const override {
        Feedback feedback;
        if (!context().prefab)
            return feedback;
        const Level& prefab = *context().prefab;
        const Transform place = placeAt(pointer);
        for (const Wall& wall : std::span(prefab.walls).first(std::min(prefab.walls.size(), largeSelection)))
            feedback.walls.push_back({place(wall.from), place(wall.to)});
        const Box bounds = boundsOf(prefab);
        feedback.band = Box::spanning(place(bounds.min), place(bounds.max));
        return feedback;
    }

    void click(const Pointer& pointer) override {
        if (!context().prefab)
            return;
        const Transform place = placeAt(pointer);
        const std::optional<Segment> mirror = context().options.mirror;
        const auto add = [&](Draft& draft) {
            Level prefab = *context().prefab;
            keepPrefabsApart(prefab, draft.original());
            const Vec2 middle = place(boundsOf(prefab).centre());
            if (mirror && distance(Transform::mirroring(*mirror)(middle), middle) > 1e-3)
                merge(draft, prefab, place.then(Transform::mirroring(*mirror)), document().activeLayer());
            merge(draft, prefab, place, document().activeLayer());
        };
        document().edit(QObject::tr("Place a Prefab"), add, thingCount(*context().prefab));
    }

    bool wantsKey(int key, const QString& /*text*/) const override {
        return context().prefab && (key == Qt::Key_R || key == Qt::Key_H);
    }
    void key(int key, const QString& /*text*/, const Pointer& /*pointer*/) override {
        turn_ = turn_.then(key == Qt::Key_R ? Transform::rotating({}, -90) : Transform::scaling({}, {-1, 1}));
    }

private:
    /// With its middle near the pointer, and its first corner on the grid.
    Transform placeAt(Pointer pointer) const {
        const Level& prefab = *context().prefab;
        const Vec2 middle = boundsOf(prefab).centre();
        const Vec2 grip = prefab.walls.empty() ? middle : prefab.walls.front().from;
        pointer.position = pointer.position + turn_.turned(grip - middle);
        return {grip, snapBody(context(), pointer).point, turn_.xAxis, turn_.yAxis};
    }

    Transform turn_;
};

} // namespace

std::unique_ptr<Tool> makePrefabTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<PrefabTool>(context, identity);
}

} // namespace carom::editor
