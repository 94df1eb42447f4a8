#include "window/start/starters.h"

#include <QObject>

namespace carom::editor {

Example firstExample() {
    return {
        ":/examples/field.carom", QObject::tr("Field"),
        QObject::tr(
            "Press L to draw walls, G to see the collision grid, and F5 to play. The wall that will be hit first turns green.")};
}

QList<Example> examples() {
    return {
        {":/examples/dungeon.carom", QObject::tr("Dungeon"),
         QObject::tr(
             "Find the keys, and get out past the guards. F5 plays from above, F6 in first person, and F7 shows a way.")},
        {":/examples/pinball.carom", QObject::tr("Pinball"),
         QObject::tr(
             "Reach the green jackpot with three balls. Press F5: Space launches one, and the left and right arrows work the flippers.")},
        {":/examples/platformer.carom", QObject::tr("Platformer"),
         QObject::tr("Fetch the key, and get to the exit. Press F5: the arrows run, and Space jumps.")},
        {":/examples/golf.carom", QObject::tr("Mini-golf"),
         QObject::tr(
             "Sink the ball in four shots. Press F5, and drag from the ball the way that it should go.")},
        {":/examples/billiards.carom", QObject::tr("Billiards"),
         QObject::tr(
             "Pot the ten yellow balls. Press F5, and drag from the white one the way that it should go.")},
        {":/examples/softlock.carom", QObject::tr("Find the Softlock"),
         QObject::tr(
             "One wrong move makes this level impossible, and Carom has marked the place. Play with F5 to find out why, or press F8 and then F7 to watch.")},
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
             "Paint the ground with the key 1, and place the player with U. Point at a ledge to see the jump from it. Platforms, ladders, spikes and enemies are on the left."),
         32},
        {"new-pinball", QObject::tr("Pinball"), "thing-star", "side-view",
         QObject::tr(
             "Draw the table with L and C, and place a ball with B. Shift+L makes a selected wall a flipper. Bumpers, drop targets and the drain are on the left.")},
        {"new-table", QObject::tr("Mini-golf or Billiards"), "thing-flag", "table",
         QObject::tr(
             "Draw the table with R or L, and place balls with B. Holes, pockets, sand and water are on the left. Then press F5, and drag from a ball to shoot it.")},
    };
}

} // namespace carom::editor
