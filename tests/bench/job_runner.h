#pragma once

#include "bench/editor_rig.h"

namespace carom::editor {

/// Works the window by a script, whose steps are parted by "; ". Points are in units from the player's start.
///
///     ID                     runs that command
///     hover X Y              and likewise `press`, `release` and `click`
///     drag X Y X Y           and `box`, which selects all in the area
///     enter [TEXT]           types into whatever has the focus, and presses Enter
///     fill FIELD TEXT        the same for a panel's field
///     tick N                 plays so many steps of the playtest
///     tab N                  goes to that tab, counted from 0
///     prefab                 chooses the selection for the prefab tool
///     rest                   waits for what is worked out in the background
class JobRunner {
public:
    explicit JobRunner(EditorRig& rig)
        : rig_(rig), editor_(rig.editor), tab_(editor_.tab()),
          origin_(tab_.document.level().player.value_or(Player{}).position) {}

    /// What the script costs the designer: the processor time until the window has been painted, whichever
    /// thread does the work, and then what the interface's thread does in the next frame. `before` is not
    /// timed. Both are undone afterwards. Absent if the script made more or fewer undo steps than `edits`.
    std::optional<double> measure(const QString& before, const QString& script, int edits);

private:
    void run(const QString& script);
    void runStep(const QStringList& words);
    void enter(const QString& text);
    void rest();

    EditorRig& rig_;
    Editor& editor_;
    LevelTab& tab_;
    Vec2 origin_;
};

} // namespace carom::editor
