#include "first_person/document_scene.h"

namespace carom::editor {

void DocumentScene::showHits(std::vector<Hit> hits, double reach) {
    hits_ = std::move(hits);
    hitReach_ = reach;
}

Heights DocumentScene::heightsOf(FloorIndex floor) const {
    if (isPlaying_)
        return game_.heightsOf(floor);
    const Floor* own = rest_.floorOf(floor);
    return own ? Heights{own->height, own->ceiling.value_or(Box::infinity)} : Heights{};
}

bool DocumentScene::isSolidAt(Vec2 point) {
    return document_.rooms().latest().groundAt(point) == Ground::Solid;
}

DocumentScene::WallMaterial DocumentScene::wallMaterial(WallId id) {
    const EditableLevel& content = document_.content();
    const Wall* own = content.find<Wall>(id);
    const Wall& wall = own ? *own : neighboursWalls_[id] = Query(game_.world()).wall(id).value_or(Wall{});
    const WallLook look = lookOf(wall, level(), content.find<Mover>(content.moverOf(id)));
    return {&wall, &textures_.ofWall(look), look.isContinuous()};
}

const raycaster::Texture* DocumentScene::ballTexture(std::size_t index) {
    return &textures_.ofSprite(FigureBuild::Ball,
                               {{}, colorOf(game_.bodies().balls[index], level(), theme_)});
}

DocumentScene::MarkerMaterial DocumentScene::markerMaterial(std::size_t index) {
    const Marker& marker = level().markers[index];
    const Appearance look = appearanceOf(marker, types_.find(marker.type), theme_);
    return {&textures_.ofSprite(marker.enemy ? FigureBuild::Enemy : FigureBuild::Token, look),
            !look.image.isEmpty()};
}

double DocumentScene::markerRadius(std::size_t index) const {
    const Marker& marker = level().markers[index];
    return extentOf(marker, types_.find(marker.type));
}

std::optional<raycaster::Argb> DocumentScene::zoneColor(std::size_t index) const {
    const Zone& zone = level().zones[index];
    return appearanceOf(zone, types_.find(zone.type), theme_).color.rgb();
}

const raycaster::Texture* DocumentScene::floorImage(FloorIndex floor, bool ofCeiling) {
    const Floor& own = *floorOf(floor);
    return textures_.ofFloor((ofCeiling ? own.ceilingSurface : own.surface).text());
}

std::optional<raycaster::Lighting> DocumentScene::floorHighlight(FloorIndex floor) const {
    if (isPlaying_ || !document_.selection().has({kindOf<Floor>(), floorOf(floor)->id}))
        return std::nullopt;
    return raycaster::Lighting().tinted(theme_.selected.rgb(), 0.14);
}

raycaster::Lighting DocumentScene::highlighted(raycaster::Lighting shade, const Hit& point) const {
    if (!isPlaying_ && document_.selection().hasWall(point.wall))
        shade = shade.tinted(theme_.selected.rgb(), 0.45);
    if (const auto hit = std::ranges::find(hits_, point.wall, &Hit::wall); hit != hits_.end())
        shade = shade.tinted(theme_.earliest.rgb(),
                             0.3 + 0.35 / (1 + distance(hit->point, point.point) / hitReach_));
    return shade;
}

} // namespace carom::editor
