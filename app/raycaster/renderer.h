#pragma once

#include "raycaster/planes.h"
#include "raycaster/scene.h"

namespace carom::raycaster {

/// Draws a scene in first person, on the processor: one ray for each column of pixels.
class Renderer {
public:
    /// `pixels` is row by row, and has the view's size. All come out opaque.
    void draw(Scene& scene, const Perspective& view, std::span<Argb> pixels) const;

private:
    Texture floor_ = flagstoneTexture();
};

} // namespace carom::raycaster
