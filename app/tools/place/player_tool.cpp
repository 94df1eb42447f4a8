#include "edits/physics_presets.h"
#include "tools/drag.h"
#include "tools/tool_list.h"

namespace carom::editor {
namespace {

class PlayerTool : public DragTool {
public:
    using DragTool::DragTool;

    void press(const Pointer& pointer) override {
        const auto place = [this](Draft& draft, const Pointer& now, bool /*dropped*/) {
            Player player = newPlayerFor(document().level().physics);
            player.layer = document().activeLayer();
            player = document().level().player.value_or(player);
            player.position = snapBody(context(), now).point;
            if (document().level().player)
                draft.set(player);
            else
                player.id = draft.add(player);
            draft.selection = selectionOf<Player>({player.id});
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

std::unique_ptr<Tool> makePlayerTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<PlayerTool>(context, identity);
}

} // namespace carom::editor
