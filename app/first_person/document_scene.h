#pragma once

#include "document/document.h"
#include "first_person/level_at_rest.h"
#include "first_person/texture_cache.h"
#include "raycaster/scene.h"

#include <carom/types.h>

namespace carom::editor {

/// A document as the renderer sees it, for one frame. Selected walls and floors are orange, and the earliest
/// hits green.
class DocumentScene : public raycaster::Scene {
public:
    /// The arguments must outlive it. `playing` is null while no playtest runs.
    DocumentScene(const Document& document, const LevelAtRest& rest, const Game* playing,
                  TextureCache& textures)
        : document_(document), rest_(rest), isPlaying_(playing != nullptr),
          game_(playing ? *playing : rest.game()), textures_(textures), types_(document.level().types) {}

    /// The green fades over about `reach` from the point of a hit.
    void showHits(std::vector<Hit> hits, double reach);

    const Level& level() const override { return document_.level(); }
    const Game& game() const override { return game_; }
    const raycaster::LevelRelief& relief() const override { return rest_.relief(); }
    const FloorMap* floors() const override { return isPlaying_ ? game_.floors() : rest_.floors(); }
    const Floor* floorOf(FloorIndex floor) const override {
        return isPlaying_ ? Scene::floorOf(floor) : rest_.floorOf(floor);
    }
    Heights heightsOf(FloorIndex floor) const override;
    bool isSolidAt(Vec2 point) override;
    WallMaterial wallMaterial(WallId id) override;
    const raycaster::Texture* ballTexture(std::size_t index) override;
    MarkerMaterial markerMaterial(std::size_t index) override;
    double markerRadius(std::size_t index) const override;
    std::optional<raycaster::Argb> zoneColor(std::size_t index) const override;
    const raycaster::Texture* floorImage(FloorIndex floor, bool ofCeiling) override;
    std::optional<raycaster::Lighting> floorHighlight(FloorIndex floor) const override;
    raycaster::Lighting highlighted(raycaster::Lighting shade, const Hit& point) const override;

private:
    const Document& document_;
    const LevelAtRest& rest_;
    bool isPlaying_;
    const Game& game_;
    TextureCache& textures_;
    TypeIndex types_;
    Theme theme_;
    std::vector<Hit> hits_;
    double hitReach_ = 1;
    std::map<WallId, Wall> neighboursWalls_; ///< Those along the edge that a campaign adds to the game.
};

} // namespace carom::editor
