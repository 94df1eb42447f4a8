#pragma once

#include "looks/figures.h"
#include "looks/surfaces.h"
#include "raycaster/texture.h"

#include <map>

namespace carom::editor {

/// The textures of walls, floors and sprites. Each is made when it is first seen.
class TextureCache {
public:
    /// An image that cannot be read gives way to the pattern.
    const raycaster::Texture& ofWall(const WallLook& look);
    /// Null if the image cannot be read.
    const raycaster::Texture* ofFloor(const std::string& image);
    const raycaster::Texture& ofSprite(FigureBuild build, const Appearance& look);

    /// The paths of the images that could not be read, since the last call.
    QStringList takeUnreadable() { return std::exchange(unreadable_, {}); }
    /// Frees memory if there are very many. No texture may be in use.
    void trim();
    /// Images will be read again.
    void clear();

private:
    std::map<WallLook, raycaster::Texture> walls_;
    std::map<std::tuple<FigureBuild, QString, QRgb, QString>, raycaster::Texture> sprites_;
    std::map<std::string, std::optional<raycaster::Texture>> floors_;
    QStringList unreadable_;
};

} // namespace carom::editor
