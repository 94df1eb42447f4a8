#pragma once

#include "formats/reading/level_builder.h"
#include "formats/roles/foreign.h"
#include "formats/svg/scanner.h"

#include <QTransform>

namespace carom::svg {

struct UserSpace {
    QTransform toLevel;
    Vec2 viewport;        ///< What percentages are of.
    double tolerance = 0; ///< In level units, the farthest that a chain strays from its curve.
};

/// Of a path or a basic shape. Any other element has none.
std::vector<ForeignShape> outlinesOf(const Node& element, const UserSpace& space, LevelBuilder& builder);

} // namespace carom::svg
