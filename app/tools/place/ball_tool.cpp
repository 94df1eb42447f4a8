#include "edits/ready_made/for_balls.h"
#include "tools/mirror.h"
#include "tools/select/handle_drags.h"
#include "tools/tool_list.h"

#include <carom/level_file.h>

namespace carom::editor {
namespace {

/// Units a second, for a ball placed with a plain click, unless gravity or a shot is to set it going.
constexpr Vec2 clickVelocity{240, -180};

class BallTool : public Tool {
public:
    using Tool::Tool;

    QString hint() const override {
        return isBusy()
                   ? QObject::tr(
                         "Release: throw; a longer drag is faster · Shift: 15° · Ctrl: no snap · Esc: cancel")
                   : QObject::tr(
                         "Drag: place a ball and aim it · In a playtest it is thrown at once, and not saved");
    }

    Feedback feedback(const Pointer& pointer) const override {
        if (!pressed_)
            return {.snap = snapBody(context(), pointer)};
        const Ball ball = aimed(pointer);
        return {.aimed = ball, .readout = velocityReadout(ball.velocity)};
    }

    void press(const Pointer& pointer) override { pressed_ = pointer; }

    void release(const Pointer& pointer) override {
        if (!pressed_)
            return;
        Ball ball = aimed(pointer);
        pressed_.reset();
        if (limits::allows(ball.position) && context().throwBall(ball))
            return;
        ball.layer = document().activeLayer();
        ball.cue = lacksCueBall(document().level());
        document().edit(QObject::tr("Add a Ball"), [&](Draft& draft) {
            draft.selection = selectionOf<Ball>({draft.add(ball)});
            mirrorPlaced<Ball>(context(), draft);
        });
    }

    bool isBusy() const override { return pressed_.has_value(); }
    void cancel() override { pressed_.reset(); }

private:
    Ball aimed(const Pointer& pointer) const {
        const Vec2 position = snapBody(context(), *pressed_).point;
        const Physics& physics = document().level().physics;
        Ball ball{position, physics.gravity == Vec2{} && physics.drag == 0 ? clickVelocity : Vec2{}};
        if (pointer.hasLeft(pressed_->position))
            ball.velocity = aimedVelocity(context(), {}, pressed_->position, pointer);
        // A ball that lost no speed would never come down to the flippers.
        if (physics.gravity != Vec2{})
            ball.bounce = 0.6;
        return ball;
    }

    std::optional<Pointer> pressed_;
};

} // namespace

std::unique_ptr<Tool> makeBallTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<BallTool>(context, identity);
}

} // namespace carom::editor
