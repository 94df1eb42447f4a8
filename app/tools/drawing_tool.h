#pragma once

#include "shapes/carving.h"
#include "tools/tool.h"

namespace carom::editor {

/// One or two numbers typed while drawing, such as `128`, `128<45` or `256x192`.
struct TypedMeasure {
    double first = 0;
    std::optional<double> second;
};

/// A tool whose shape comes from points, each clicked, dragged to or typed.
class DrawingTool : public Tool {
public:
    using Tool::Tool;

    Feedback feedback(const Pointer& pointer) const override;
    void press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool wantsKey(int key, const QString& text) const override;
    void key(int key, const QString& text, const Pointer& pointer) override;
    bool isBusy() const override { return !points_.empty(); }
    void cancel() override;
    void takeBack() override;

protected:
    using Points = std::vector<Vec2>;

    /// The chain that two or more points give.
    virtual Points outline(const Points& points) const = 0;
    virtual bool isComplete(const Points& points) const { return points.size() == 2; }
    /// The text beside the cursor. By default it is the last segment's length and angle.
    virtual QString readout(const Points& points) const;
    virtual Snap snapNext(const Pointer& pointer) const;
    /// The point that typed numbers mean. By default they are a length, and an angle or else the way to
    /// `aim`.
    virtual Vec2 typedPoint(const TypedMeasure& typed, Vec2 aim) const;
    /// Whether the next point snaps to the first, even where snapping to walls is switched off.
    virtual bool mayClose(const Pointer& /*pointer*/) const { return false; }
    /// Whether its walls stand for a curve.
    virtual bool isCurve() const { return false; }
    virtual bool needsOpenLayer() const { return true; }
    virtual void pointsChanged() {}
    /// The second point came from a press, a drag and a release.
    virtual void draggedOut() {}
    /// Called on Enter, with nothing typed.
    virtual void confirm(const Pointer& pointer) { place(next(pointer).point); }
    /// Takes the finished outline. By default it becomes walls.
    virtual void take(const Points& chain);

    const Points& points() const { return points_; }
    /// The button that placed the first point is still down.
    bool isDraggingOut() const { return firstPress_.has_value(); }
    /// Hands the outline of the placed points to `take`.
    void commit();

private:
    Snap next(const Pointer& pointer) const;
    void place(Vec2 point);

    Points points_;
    QString typed_;
    std::optional<Vec2> firstPress_; ///< While the button that placed the first point is down.
};

/// A drawing tool for an open or closed line with any number of points.
class PolylineTool : public DrawingTool {
public:
    using DrawingTool::DrawingTool;
    void doubleClick(const Pointer& /*pointer*/) override {
        if (points().size() > 1)
            commit();
    }
    void finish() override { points().size() > 1 ? commit() : cancel(); }

private:
    Points outline(const Points& points) const override { return points; }
    void draggedOut() override { commit(); }
    void confirm(const Pointer& /*pointer*/) override { finish(); }
};

/// The walls from each point to the next.
std::vector<Segment> segmentsOf(const std::vector<Vec2>& chain);
/// Whether the active layer is open to new walls. If not, the designer is told.
bool mayDraw(const ToolContext& context);
/// Adds a chain on the active layer as the options say. A smooth one is selected, ready for its handles.
void drawChain(const ToolContext& context, Draft& draft, const std::vector<Vec2>& chain, bool smooth = false);
/// Carves a shape with walls on the active layer. It sets `carving.model` itself.
void drawArea(const ToolContext& context, Draft& draft, const RoomMap& rooms, Carving carving,
              bool smooth = false);

} // namespace carom::editor
