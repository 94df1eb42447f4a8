#include "tools/drag.h"
#include "tools/tool_list.h"

namespace carom::editor {
namespace {

class PlayerTool : public DragTool {
public:
    explicit PlayerTool(ToolContext& context)
        : DragTool(context, {"player", QObject::tr("Player Start"), Qt::Key_U}) {}

    void press(const Pointer& pointer) override {
        const auto place = [this](Draft& draft, const Pointer& now, bool /*dropped*/) {
            draft.player = draft.player.value_or(Player{});
            draft.player->position = snapBody(context(), now).point;
            draft.selection = {.player = true};
            return Feedback{};
        };
        begin({QObject::tr("Place the Player"), idleHint(), place}, pointer);
    }

private:
    QString idleHint() const override {
        return QObject::tr("Click: where the player starts · Ctrl: no snap");
    }
    Feedback idleFeedback(const Pointer& pointer) const override {
        return {.snap = snapBody(context(), pointer)};
    }
};

} // namespace

std::unique_ptr<Tool> makePlayerTool(ToolContext& context) {
    return std::make_unique<PlayerTool>(context);
}

} // namespace carom::editor
