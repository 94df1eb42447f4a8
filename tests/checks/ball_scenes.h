#pragma once

// Levels for the tests of games of balls.

#include "scenes.h"

#include <carom/level_file.h>

namespace carom::scenes {

inline Zone zoneOver(const Box& box, Rules rules = {}) {
    return {.points = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}},
            .rules = std::move(rules)};
}

inline Zone holeAt(Vec2 place, double reach = 10) {
    Zone hole = zoneOver(Box::around(place, reach));
    hole.exit = true;
    return hole;
}

inline Rules onBall(std::vector<Action> actions) {
    return {{.on = RuleTrigger::Touch, .by = Toucher::Ball, .then = std::move(actions)}};
}

inline Level exampleLevel(const std::string& name) {
    return *loadLevel(CAROM_SOURCE_DIR "/resources/examples/" + name + ".carom");
}

/// The kinds of its problems, in order.
inline QString kindsOf(const CheckReport& report) {
    QString kinds;
    for (const Problem& problem : report.problems)
        kinds += (kinds.isEmpty() ? "" : " ") + QString(infoOf(problem.kind).id);
    return kinds;
}

inline QString messageOf(const Problem& problem) {
    return QString::fromStdString(describe(problem.message));
}

/// Whether the report says yes, and the real game agrees.
inline bool isSolved(const Level& level, const CheckReport& report) {
    return report.finishable == true && report.solution &&
           played(level, *report.solution).situation().finished;
}

} // namespace carom::scenes
