#pragma once

#include "first_person/texture.h"
#include "looks/figures.h"
#include "looks/surfaces.h"

#include <map>

namespace carom::editor {

/// The textures of walls and of what stands among them. Each is made when it is first seen.
class Wardrobe {
public:
    /// An image that cannot be read gives way to the pattern.
    const Texture& ofWall(const WallLook& look);
    const Texture& ofFigure(FigureBuild build, const Appearance& look);

    /// The paths of the walls' images that could not be read, since the last call.
    QStringList takeUnreadable() { return std::exchange(unreadable_, {}); }
    /// Frees memory if there are very many. No texture may be in use.
    void tidy();
    /// Images will be read again.
    void clear();

private:
    std::map<WallLook, Texture> walls_;
    std::map<std::tuple<FigureBuild, QString, QRgb, QString>, Texture> figures_;
    QStringList unreadable_;
};

} // namespace carom::editor
