#include "window/start/starters.h"

#include <QObject>

namespace carom::editor {

Example firstExample() {
    return {
        ":/examples/field.carom", QObject::tr("Field"),
        QObject::tr(
            "Press L to draw walls, G to see the collision grid, and F5 to play. The earliest hit is green.")};
}

QList<Example> examples() {
    return {
        {":/examples/dungeon.carom", QObject::tr("Dungeon"),
         QObject::tr(
             "Find the keys, and get out past the guards. F5 plays from above, F6 in first person, and F7 shows a way.")},
        {":/examples/pinball.carom", QObject::tr("Pinball"),
         QObject::tr("Press F5. Space launches the ball, and the left and right arrows work the flippers.")},
        {":/examples/platformer.carom", QObject::tr("Platformer"),
         QObject::tr("Fetch the key, and get to the exit. Press F5: the arrows run, and Space jumps.")},
        {":/examples/golf.carom", QObject::tr("Mini-golf"),
         QObject::tr("Press F5, and drag from the ball to putt it. A longer drag is a harder shot.")},
        {":/examples/billiards.carom", QObject::tr("Billiards"),
         QObject::tr("Press F5, and drag from the lone ball to break. The pockets are one-way walls.")},
        {":/examples/softlock.carom", QObject::tr("Find the Softlock"),
         QObject::tr(
             "This level can be finished, but one wrong move makes that impossible. Press F5 to look for it, or F8 and F7 to be shown.")},
        firstExample(),
        {":/examples/earliest-hit.carom", QObject::tr("Earliest Hit"),
         QObject::tr("Press F5. The nearer wall wins, though the other one comes first in the level.")},
        {":/examples/maze.carom", QObject::tr("Maze"),
         QObject::tr("Shift+G shades where the player can go. Delete an outer wall, and see the way out.")},
    };
}

QList<GameKind> gameKinds() {
    return {
        {"new-dungeon", QObject::tr("Dungeon"), "thing-key", "top-down",
         QObject::tr(
             "Draw rooms with R, and join them with Q. U places the player, and E a door. Keys, enemies and the exit are right of the Playtest button.")},
        {"new-platformer", QObject::tr("Platformer"), "thing-person", "side-view",
         QObject::tr(
             "Draw a room with R, and ledges with L. U places the player, and dotted arcs show its jump. Shift+M makes a selected wall a lift.")},
        {"new-pinball", QObject::tr("Pinball"), "thing-star", "side-view",
         QObject::tr(
             "Draw the table with L and C, and place a ball with B. Shift+L makes a selected wall a flipper, and a Kick in the inspector makes a bumper.")},
        {"new-table", QObject::tr("Mini-golf or Billiards"), "thing-flag", "table",
         QObject::tr(
             "Draw the table with R or L, and place balls with B. An exit, from right of the Playtest button, is the hole. In a playtest, drag from a ball to shoot it.")},
    };
}

} // namespace carom::editor
