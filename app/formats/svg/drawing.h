#pragma once

#include "formats/reading/level_builder.h"
#include "formats/reading/tree.h"
#include "formats/roles/foreign.h"

#include <carom/pace.h>

namespace carom::svg {

/// An element that has a name, and is or holds a shape.
struct Label {
    QString name;
    bool isGroup = false;
    bool isLayer = false; ///< Inkscape says so, or else it is as far out as the drawing's groups go.
};

/// A path or a basic shape that is not hidden, where a browser draws it.
struct Figure {
    std::vector<ForeignShape> shapes; ///< Those that are filled are closed.
    std::span<const Label> labels;    ///< From the outermost in.
    bool isFilled = false;
    bool isStroked = false;
};

/// Its `viewBox`, or else its width and height. Empty if it has neither. Refuses what is no drawing.
Box pageOf(const Node& root);
void forEachFigure(const Node& root, LevelBuilder& builder, Pace& pace,
                   const std::function<void(Figure)>& visit);

} // namespace carom::svg
