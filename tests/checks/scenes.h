#pragma once

// Levels for the checks' tests, and ways to read a report.

#include "support/generated.h"

#include <carom/checks.h>
#include <carom/geometry.h>

#include <QString>

namespace carom::scenes {

using generated::addChain;
using generated::addRoom;
using generated::Random;

Level withPlayer(Vec2 start = {60, 100}, double radius = 16);
/// 200 by 200: walls 1 to 4, clockwise from the top.
Level room();
/// A room with a hole in the middle of its right side, between walls 1 and 5.
Level roomWithHole(double width, double radius = 16);
/// A room halved by walls 5 and 6, with a door between them, and a marker behind it.
Level roomWithDoor(double width);
/// A room with walls thrown on top of each other in a square 60 wide.
Level roomWithPile(int walls);
/// Corridors `pitch` wide with one way between any two cells, and the far corner's right side open.
Level maze(int cells, double pitch, unsigned seed);
/// Parallel walls 28 apart, each as long as the field is wide, and a player beside them.
Level diagonals(int walls);
/// Long spokes that spread over a quarter turn from `hubRadius` outwards, and a player beside them.
Level fan(int walls, double hubRadius);
/// Regular polygons round the player, 42 apart at their corners.
Level nestedPolygons(int walls, int sides);
/// A ring of walls with gaps near the player's width, and loose walls within and around it.
Level looseRing(Random& random);
/// Walls between points of a lattice of half the player's width: full of exact fits and overlaps.
Level snapped(Random& random);

/// A small room full of doors, one-way walls, teleporters and restart zones, thrown anywhere, with keys of
/// any radius.
Level tangle(Random& random);

Level exampleLevel(const std::string& name);

/// Turned about the origin by `angle` radians, and then shifted.
Level placed(Level level, double angle, Vec2 shift);

/// The game after those inputs, without enemies.
Game played(const Level& level, const InputScript& inputs);
Game played(const Campaign& campaign, const InputScript& inputs);
CheckReport reportOf(const Level& level);
CheckReport reportOf(const Campaign& campaign);
std::vector<Problem> problemsOf(const Level& level, ProblemKind kind);
/// The kinds of its problems, in order.
QString kindsOf(const CheckReport& report);
QString messageOf(const Problem& problem);
/// Whether the report says yes, and the real game agrees.
bool isSolved(const Level& level, const CheckReport& report);
bool isSolved(const Campaign& campaign, const CheckReport& report);
/// Such as "sealed tight-gap crossing": the verdict, and each problem's kind.
QString summaryOf(const Level& level);
/// With all its problems of this kind mended.
Level mended(const Level& level, ProblemKind kind);
Level fixed(const Level& level, std::span<const Problem> problems);
/// Why the core would not let the player walk `path` out of the level. Empty if it would.
QString faultOfRoute(const Level& level, const std::vector<Vec2>& path);

} // namespace carom::scenes
