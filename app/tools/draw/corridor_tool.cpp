#include "tools/drawing_tool.h"
#include "tools/tool_list.h"

#include <carom/level_file.h>

namespace carom::editor {
namespace {

/// Draws a band along its points: of floor for a corridor, and solid for a thick wall.
class BandTool : public PolylineTool {
public:
    BandTool(ToolContext& context, Identity identity, Ground ground, double width)
        : PolylineTool(context, std::move(identity)), ground_(ground), width_(width) {}

    QString hint() const override {
        if (isBusy())
            return QObject::tr(
                "Click: next point · Type 128 or 128<45 · Enter or double click: end · Shift: 15° · Ctrl: no snap");
        return ground_ == Ground::Floor
                   ? QObject::tr(
                         "Drag from room to room, or click point by point: a corridor · Page Up, Page Down: width")
                   : QObject::tr("Drag, or click point by point: a thick wall · Page Up, Page Down: width");
    }

    Feedback feedback(const Pointer& pointer) const override {
        Feedback feedback = DrawingTool::feedback(pointer);
        feedback.guides = std::exchange(feedback.walls, {});
        Points line = points();
        line.push_back(feedback.snap->point);
        for (const Ring& ring :
             isBusy() && limits::allows(line.back()) ? bandAlong({line}, width_) : Rings()) {
            for (std::size_t i = 0; i < ring.size(); ++i)
                feedback.walls.push_back(sideOf(ring, i));
        }
        return feedback;
    }

    double* width() override { return &width_; }

private:
    bool isComplete(const Points& points) const override {
        return points.size() > 3 && points.front() == points.back();
    }

    void take(const Points& line) override {
        const auto draw = [&](Draft& draft, const RoomMap& rooms) {
            Carving carving{.ground = ground_};
            const Points reaching = ground_ == Ground::Floor ? reachingIntoRooms(rooms, line, width_) : line;
            carving.shape = bandAlong({reaching}, width_);
            if (ground_ == Ground::Floor)
                carving.spared = roomsAtEndsOf(draft.original(), rooms, reaching);
            drawArea(context(), draft, rooms, std::move(carving));
        };
        if (document().editRooms(stepName(), draw) == Document::Outcome::Unchanged)
            document().notices().remark(QObject::tr("The shape adds nothing to what is there."));
    }

    Ground ground_;
    double width_;
};

} // namespace

std::unique_ptr<Tool> makeCorridorTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<BandTool>(context, identity, Ground::Floor, 64);
}

std::unique_ptr<Tool> makeThickWallTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<BandTool>(context, identity, Ground::Solid, 16);
}

} // namespace carom::editor
