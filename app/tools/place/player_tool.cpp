#include "edits/physics_presets.h"
#include "edits/player_body.h"
#include "tools/drag.h"
#include "tools/tool_list.h"

namespace carom::editor {
namespace {

class PlayerTool : public DragTool {
public:
    using DragTool::DragTool;

    void press(const Pointer& pointer) override {
        const auto place = [this](Draft& draft, const Pointer& now, bool /*dropped*/) {
            Player player = playerAt(now);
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
    Player playerAt(const Pointer& pointer) const {
        Player player = newPlayerFor(document().level());
        player.layer = document().activeLayer();
        player = document().level().player.value_or(player);
        const double grid = context().rulesFor(pointer).grid;
        player.position = isBoxed(player) && grid > 0 ? placeOnGrid(pointer.position, *player.size, grid)
                                                      : snapBody(context(), pointer).point;
        return player;
    }

    QString idleHint() const override {
        return QObject::tr("Click: where the player starts · Ctrl: no snap");
    }
    Feedback idleFeedback(const Pointer& pointer) const override {
        return {.snap = Snap{playerAt(pointer).position}};
    }
};

} // namespace

std::unique_ptr<Tool> makePlayerTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<PlayerTool>(context, identity);
}

} // namespace carom::editor
