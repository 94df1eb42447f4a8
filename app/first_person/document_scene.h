#pragma once

#include "document/document.h"
#include "first_person/texture_cache.h"
#include "raycaster/scene.h"

#include <carom/types.h>

namespace carom::editor {

/// A document as the renderer sees it, for one frame. Selected walls are orange, and the earliest hits green.
class DocumentScene : public raycaster::Scene {
public:
    /// The references must outlive it.
    DocumentScene(const Document& document, const Game& game, TextureCache& textures, double tallestWall)
        : document_(document), game_(game), textures_(textures), tallestWall_(tallestWall),
          types_(document.level().types) {}

    /// The green fades over about `reach` from the point of a hit.
    void showHits(std::vector<Hit> hits, double reach);

    const Level& level() const override { return document_.level(); }
    const Game& game() const override { return game_; }
    double tallestWall() const override { return tallestWall_; }
    bool isSolidAt(Vec2 point) override;
    WallMaterial wallMaterial(WallId id) override;
    const raycaster::Texture* ballTexture(std::size_t index) override;
    MarkerMaterial markerMaterial(std::size_t index) override;
    double markerRadius(std::size_t index) const override;
    std::optional<raycaster::Argb> zoneColor(std::size_t index) const override;
    raycaster::Lighting highlighted(raycaster::Lighting shade, const Hit& point) const override;

private:
    const Document& document_;
    const Game& game_;
    TextureCache& textures_;
    double tallestWall_;
    TypeIndex types_;
    Theme theme_;
    std::vector<Hit> hits_;
    double hitReach_ = 1;
};

} // namespace carom::editor
