// The renderer's side of page/first_person.js. It is compiled only to WebAssembly, beside the C API.

#include "objects.h"
#include "raycaster/eased_feet.h"
#include "raycaster/renderer.h"

#include <carom/rooms.h>

namespace carom {
namespace {

using raycaster::Argb;

/// A canvas keeps its pixels as 0xAABBGGRR.
Argb withRedAndBlueSwapped(Argb color) {
    return (color & 0xff00ff00U) | ((color >> 16U) & 0xffU) | ((color & 0xffU) << 16U);
}

} // namespace

/// The page fills the lists in the level's order, before the first frame.
class PageScene : public raycaster::Scene {
public:
    explicit PageScene(std::shared_ptr<const c::GameObject> game)
        : game_(std::move(game)), loaded_(game_->loaded), relief_(raycaster::reliefOf(loaded_->level)) {}

    const Level& level() const override { return loaded_->level; }
    const Game& game() const override { return game_->game; }
    const raycaster::LevelRelief& relief() const override { return relief_; }
    bool isSolidAt(Vec2 point) override {
        if (!rooms_)
            rooms_.emplace(level());
        return rooms_->groundAt(point) == Ground::Solid;
    }
    WallMaterial wallMaterial(WallId id) override { return walls.at(id); }
    const raycaster::Texture* ballTexture(std::size_t index) override { return balls[index]; }
    MarkerMaterial markerMaterial(std::size_t index) override { return markers[index].first; }
    double markerRadius(std::size_t index) const override { return markers[index].second; }
    std::optional<Argb> zoneColor(std::size_t index) const override { return zones[index]; }
    const raycaster::Texture* floorImage(FloorIndex floor, bool ofCeiling) override {
        return ofCeiling ? floorImages[floor].second : floorImages[floor].first;
    }

    std::unordered_map<WallId, WallMaterial> walls;
    std::vector<const raycaster::Texture*> balls;
    std::vector<std::pair<MarkerMaterial, double>> markers;
    std::vector<std::optional<Argb>> zones;
    std::unordered_map<FloorIndex, std::pair<const raycaster::Texture*, const raycaster::Texture*>>
        floorImages;
    raycaster::EasedFeet feet;
    raycaster::Renderer renderer;

private:
    std::shared_ptr<const c::GameObject> game_;
    std::shared_ptr<const c::LoadedLevel> loaded_; ///< The scene is drawn only while the game is in it.
    raycaster::LevelRelief relief_;
    std::optional<RoomMap> rooms_;
};

// What these make lasts as long as the page. A hidden thing has a null texture, or a colour of 0.
extern "C" {

CAROM_API int page_texture_side(int pixels) {
    return raycaster::Texture::sideFor(pixels);
}

/// From a canvas's pixels, which it changes.
CAROM_API raycaster::Texture* page_texture(Argb* pixels, int width, int height, double aspect) {
    const std::span all(pixels, width * height);
    for (Argb& pixel : all) {
        const Argb opacity = pixel >> 24U;
        pixel =
            (opacity << 24U) | raycaster::scaledColor(withRedAndBlueSwapped(pixel) & 0xffffffU, opacity + 1);
    }
    return new raycaster::Texture(all, width, aspect);
}

CAROM_API PageScene* page_scene(carom_game game) {
    return new PageScene(c::objectOf<c::GameObject>(game));
}

CAROM_API void page_add_wall(PageScene* scene, const raycaster::Texture* texture, bool isContinuous) {
    const Wall& wall = scene->level().walls[scene->walls.size()];
    scene->walls[wall.id] = {&wall, texture, isContinuous};
}

CAROM_API void page_add_ball(PageScene* scene, const raycaster::Texture* texture) {
    scene->balls.push_back(texture);
}

CAROM_API void page_add_marker(PageScene* scene, const raycaster::Texture* texture, bool isOwnImage,
                               double radius) {
    scene->markers.push_back({{texture, isOwnImage}, radius});
}

CAROM_API void page_add_zone(PageScene* scene, Argb color) {
    scene->zones.push_back(color != 0 ? std::optional(color) : std::nullopt);
}

CAROM_API void page_set_floor_images(PageScene* scene, FloorIndex floor, const raycaster::Texture* image,
                                     const raycaster::Texture* ceilingImage) {
    scene->floorImages[floor] = {image, ceilingImage};
}

/// As a canvas's pixels. The game has a player.
CAROM_API void page_draw(PageScene* scene, Argb* pixels, int width, int height, double heading) {
    const std::span all(pixels, width * height);
    scene->feet.follow(scene->game());
    scene->renderer.draw(*scene, {scene->feet.eyeIn(scene->game(), heading), width, height}, all);
    std::ranges::transform(all, all.begin(), withRedAndBlueSwapped);
}

} // extern "C"

} // namespace carom
