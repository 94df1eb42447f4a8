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
        {":/examples/keep.carom", QObject::tr("The Keep"),
         QObject::tr(
             "Press F6, climb the stairs for the key, dodge the ambush and ride the lift to the exit.")},
        {":/examples/platformer.carom", QObject::tr("Platformer"),
         QObject::tr("Fetch the key, and get to the exit. Press F5: the arrows run, and Space jumps.")},
        {":/examples/metroidvania/metroidvania.campaign", QObject::tr("Metroidvania"),
         QObject::tr(
             "Find the boots in the shrine, and double-jump your way to the summit. F5 plays, and a double click opens a level.")},
        {":/examples/jackpot.carom", QObject::tr("Pinball"),
         QObject::tr(
             "Score 5,000 on the bumpers and drop targets with three balls, then hit the jackpot. Press F5: Space launches a ball, and the arrows work the flippers.")},
        {":/examples/golf/golf.campaign", QObject::tr("Mini-golf"),
         QObject::tr(
             "Play three holes past sand, water and a slope in eight shots. Press F5, and drag from the ball the way that it should go.")},
        {":/examples/billiards.carom", QObject::tr("Billiards"),
         QObject::tr(
             "Pot the ten yellow balls. Press F5, and drag from the white one the way that it should go.")},
        {":/examples/softlock.carom", QObject::tr("Find the Softlock"),
         QObject::tr(
             "One wrong move makes this level impossible, and Carom has marked the place. Play with F5 to find out why, or press F8 and then F7 to watch.")},
        {":/examples/trap.carom", QObject::tr("Mend the Trap"),
         QObject::tr(
             "One pit has no way out and one jump is too tight: mend them with a spring and one more tile.")},
        firstExample(),
        {":/examples/earliest-hit.carom", QObject::tr("Earliest Hit"),
         QObject::tr("Press F5. The nearer wall wins, though the other one comes first in the level.")},
        {":/examples/maze.carom", QObject::tr("Maze"),
         QObject::tr("Shift+G shades where the player can go. Delete an outer wall, and see the way out.")},
    };
}

QList<GameKind> gameKinds() {
    return {
        {"new-dungeon", QObject::tr("Dungeon"), "thing-key", "top-down", topDownGames,
         QObject::tr(
             "Draw rooms with R, and join them with Q. U places the player, and E a door. Floors, stairs and lifts are on the left, and keys, enemies and the exit right of the Playtest button.")},
        {"new-platformer", QObject::tr("Platformer"), "thing-person", "side-view", platformGames,
         QObject::tr(
             "Paint the ground with the key 1, and place the player with U. Point at a ledge to see the jump from it. Platforms, ladders, spikes and enemies are on the left."),
         32},
        {"new-pinball", QObject::tr("Pinball"), "thing-star", "side-view", pinballGames,
         QObject::tr(
             "Draw the table with L and C, and place a ball with B. Shift+L makes a selected wall a flipper. Bumpers, drop targets and the drain are on the left.")},
        {"new-table", QObject::tr("Mini-golf or Billiards"), "thing-flag", "table", tableGames,
         QObject::tr(
             "Draw the table with R or L, and place balls with B. Holes, pockets, sand and water are on the left. Then press F5, and drag from a ball to shoot it.")},
    };
}

} // namespace carom::editor
