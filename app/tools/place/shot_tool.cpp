#include "tools/select/handle_drags.h"
#include "tools/tool_list.h"

namespace carom::editor {
namespace {

class ShotTool : public Tool {
public:
    using Tool::Tool;

    QString hint() const override {
        return QObject::tr(
            "Release: shoot; a longer drag is faster · Shift: 15° · Ctrl: no snap · Esc: cancel");
    }

    Feedback feedback(const Pointer& pointer) const override {
        if (!ball_ || !pointer.hasLeft(pressed_))
            return {};
        const Ball ball = aimed(*ball_, pointer);
        return {.aimed = ball, .readout = velocityReadout(ball.velocity)};
    }

    void press(const Pointer& pointer) override {
        ball_ = context().ballToShoot(pointer);
        pressed_ = pointer.position;
    }

    void release(const Pointer& pointer) override {
        if (const std::optional<Ball> ball = std::exchange(ball_, std::nullopt);
            ball && pointer.hasLeft(pressed_))
            context().shoot(aimed(*ball, pointer));
    }

    bool isBusy() const override { return ball_.has_value(); }
    void cancel() override { ball_.reset(); }

private:
    Ball aimed(Ball ball, const Pointer& pointer) const {
        ball.velocity = aimedVelocity(context(), {}, ball.position, pointer);
        if (const double fastest = document().level().physics.fastestShot;
            fastest > 0 && length(ball.velocity) > fastest)
            ball.velocity = normalized(ball.velocity) * fastest;
        return ball;
    }

    std::optional<Ball> ball_;
    Vec2 pressed_;
};

} // namespace

std::unique_ptr<Tool> makeShotTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<ShotTool>(context, identity);
}

} // namespace carom::editor
