#pragma once

#include "level/json/shape.h"

#include <carom/game.h>

namespace carom {

inline constexpr const char* tooManyResults =
    CAROM_TEXT("core", "The recording has more results than the limit of %1.");

/// Each coordinate is within ±`most`.
json::Shape pointShape(Vec2& point, double most);

/// "player" or the index of a ball and, with `enemies`, also "enemy 0" and so on.
json::Shape bodyShape(BodyIndex& body, bool enemies = false);
// Of a recording that begins in the middle of a game.
json::Shape situationShape(Situation& situation);
void writeSituation(JsonWriter& out, const Situation& situation);

} // namespace carom
