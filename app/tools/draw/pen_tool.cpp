#include "shapes/curves.h"
#include "tools/drawing_tool.h"
#include "tools/tool_list.h"

namespace carom::editor {
namespace {

class PenTool : public Tool {
public:
    using Tool::Tool;

    QString hint() const override {
        return isBusy()
                   ? QObject::tr(
                         "Click: a corner · Drag: a smooth point · Enter, or the first point: end · Backspace: take back")
                   : QObject::tr("Click: start a curve · Drag: start it in a direction · Ctrl: no snap");
    }

    Feedback feedback(const Pointer& pointer) const override {
        Feedback feedback{.snap = snapOf(pointer)};
        std::vector<Anchor> anchors = anchors_;
        if (isBusy() && !isPulling_)
            anchors.push_back(closesAt(feedback.snap->point) ? anchors.front()
                                                             : Anchor{feedback.snap->point});
        if (isBusy()) {
            feedback.walls = segmentsOf(chainThrough(anchors));
            feedback.guides = {
                {anchors_.back().point - anchors_.back().pull, anchors_.back().point + anchors_.back().pull}};
        }
        return feedback;
    }

    int* segments() override { return &segments_; }

    void press(const Pointer& pointer) override {
        const Vec2 point = snapOf(pointer).point;
        if (!mayDraw(context()) || (isBusy() && point == anchors_.back().point))
            return;
        if (closesAt(point)) {
            anchors_.push_back(anchors_.front());
            return finish();
        }
        anchors_.push_back({point});
        pressed_ = pointer.position;
        isPulling_ = true;
    }

    void move(const Pointer& pointer) override {
        if (isPulling_)
            anchors_.back().pull =
                pointer.hasLeft(pressed_) ? snapOf(pointer).point - anchors_.back().point : Vec2{};
    }

    void release(const Pointer& pointer) override {
        move(pointer);
        isPulling_ = false;
    }

    void doubleClick(const Pointer& /*pointer*/) override { finish(); }

    bool wantsKey(int key, const QString& /*text*/) const override { return isBusy() && isEnter(key); }
    void key(int /*key*/, const QString& /*text*/, const Pointer& /*pointer*/) override { finish(); }

    bool isBusy() const override { return !anchors_.empty(); }

    void cancel() override {
        anchors_.clear();
        isPulling_ = false;
    }

    void takeBack() override {
        anchors_.pop_back();
        isPulling_ = false;
    }

    void finish() override {
        const std::vector<Anchor> anchors = anchors_;
        cancel();
        if (anchors.size() < 2)
            return;
        const std::vector<Vec2> chain = chainThrough(anchors);
        document().edit(stepName(), [&](Draft& draft) {
            drawChain(context(), draft, chain, chain.size() > anchors.size());
        });
    }

private:
    struct Anchor {
        Vec2 point;
        Vec2 pull; ///< From the point to the handle ahead. The handle behind is opposite.
    };

    bool closesAt(Vec2 point) const { return anchors_.size() > 1 && point == anchors_.front().point; }

    Snap snapOf(const Pointer& pointer) const {
        SnapRules rules =
            context().rulesFor(pointer, isBusy() ? std::optional(anchors_.back().point) : std::nullopt);
        rules.toWalls = rules.toWalls && !isPulling_;
        if (anchors_.size() > 1 && !isPulling_)
            rules.extraCorners = {anchors_.front().point};
        return snapped(document(), pointer.position, rules);
    }

    std::vector<Vec2> chainThrough(const std::vector<Anchor>& anchors) const {
        Curve path{.points = {anchors[0].point}, .segments = std::vector(anchors.size() - 1, segments_)};
        for (std::size_t i = 1; i < anchors.size(); ++i)
            path.points.insert(path.points.end(), {anchors[i - 1].point + anchors[i - 1].pull,
                                                   anchors[i].point - anchors[i].pull, anchors[i].point});
        return chainOf(path);
    }

    std::vector<Anchor> anchors_;
    Vec2 pressed_;
    bool isPulling_ = false;
    int segments_ = 12;
};

} // namespace

std::unique_ptr<Tool> makePenTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<PenTool>(context, identity);
}

} // namespace carom::editor
