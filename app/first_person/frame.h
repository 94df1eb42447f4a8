#pragma once

#include "first_person/vista.h"

namespace carom::editor {

/// The walls that stand out.
struct Highlights {
    const Selection& selection;
    std::vector<Hit> earliest;
};

/// Paints all of `image`, which has the lens's size and the format RGB32.
void paintFrame(QImage& image, Vista& vista, const Texture& floor, const Highlights& highlights);

} // namespace carom::editor
