#include "shapes/curves.h"
#include "tools/drawing_tool.h"
#include "tools/tool_list.h"

namespace carom::editor {
namespace {

constexpr double strokeTolerancePixels = 3;
/// A stroke's ends snap, so the points this near to them would only add a hook.
constexpr double hookPixels = 12;

/// Ramer, Douglas and Peucker's method: no dropped point lies farther than `tolerance` from the result.
std::vector<Vec2> simplified(const std::vector<Vec2>& stroke, double tolerance) {
    std::vector<Vec2> kept{stroke.front()};
    std::vector<std::size_t> ends{stroke.size() - 1};
    for (std::size_t start = 0; !ends.empty();) {
        const Segment shortcut{stroke[start], stroke[ends.back()]};
        const auto gap = [&](Vec2 point) { return distance(shortcut, point); };
        const auto farthest =
            std::ranges::max_element(stroke.begin() + start, stroke.begin() + ends.back() + 1, {}, gap);
        if (gap(*farthest) > tolerance) {
            ends.push_back(farthest - stroke.begin());
        } else {
            start = ends.back();
            ends.pop_back();
            kept.push_back(stroke[start]);
        }
    }
    return kept;
}

class FreehandTool : public Tool {
public:
    using Tool::Tool;

    QString hint() const override {
        return QObject::tr(
            "Drag: sketch walls; zoom in for finer ones · End at the start to close · Esc: cancel");
    }

    Feedback feedback(const Pointer& pointer) const override {
        return {.walls = segmentsOf(stroke_), .snap = endAt(pointer)};
    }

    void press(const Pointer& pointer) override {
        if (mayDraw(context()))
            stroke_ = {endAt(pointer).point};
    }

    void move(const Pointer& pointer) override {
        if (isBusy() &&
            (stroke_.size() > 1 || distance(pointer.position, stroke_[0]) > hookPixels * pointer.pixel))
            stroke_.push_back(pointer.position);
    }

    void release(const Pointer& pointer) override {
        const Vec2 end = endAt(pointer).point;
        std::vector<Vec2> stroke = std::exchange(stroke_, {});
        if (stroke.size() < 2)
            return;
        while (stroke.size() > 1 && distance(stroke.back(), end) <= hookPixels * pointer.pixel)
            stroke.pop_back();
        stroke.push_back(end);
        const std::vector<Vec2> anchors = simplified(stroke, strokeTolerancePixels * pointer.pixel);
        const std::vector<Vec2> chain = chainOf(smoothPathThrough(anchors));
        document().edit(stepName(), [&](Draft& draft) {
            drawChain(context(), draft, chain, chain.size() > anchors.size());
        });
    }

    bool isBusy() const override { return !stroke_.empty(); }
    void cancel() override { stroke_.clear(); }

private:
    Snap endAt(const Pointer& pointer) const {
        SnapRules rules = context().rulesFor(pointer);
        rules.grid = 0;
        if (stroke_.size() > 1)
            rules.extraCorners = {stroke_.front()};
        return snapped(document(), pointer.position, rules);
    }

    std::vector<Vec2> stroke_;
};

} // namespace

std::unique_ptr<Tool> makeFreehandTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<FreehandTool>(context, identity);
}

} // namespace carom::editor
