#include "raycaster/visibility.h"

namespace carom::raycaster {

std::span<const WallSlice> ColumnCaster::cast(int column) {
    constexpr int mostWallsInAColumn = 16;
    const Game& game = scene_.game();
    const double highest = std::max(scene_.relief().highest, view_.eye.altitude());
    const Vec2 ray = view_.rayOf(column);
    RowRange window{0, view_.rows};
    double depth = 0;
    slices_.clear();
    for (int count = 0; count < mostWallsInAColumn; ++count, depth += view_.nearest() / 16) {
        const double left = view_.farthest() - depth;
        const std::optional<Hit> hit = game.cast(view_.eye.position + ray * depth, ray * left);
        if (!hit)
            break;
        depth = std::max(depth + hit->t * left, view_.nearest());
        const PlacedWall& wall = walls_[hit->wall];
        if (!wall.texture)
            continue;
        const RowRange rows = view_.rowsOf(0, wall.wall->height, depth).clippedTo(window);
        if (wall.texture->isOpaque())
            window.bottom = rows.top;
        slices_.push_back({*hit, depth, wall.wall->height, wall.alongAt(*hit), wall.texture, rows, window});
        if (window.bottom <= view_.pixelRowOf(highest, depth))
            break;
    }
    return slices_;
}

double PlacedWall::alongAt(const Hit& hit) const {
    const Vec2 rightwards = -leftOf(hit.normal);
    // The pieces of a curve take their pattern from the nearer axis, and so share it.
    if (wall->smooth && !isMoving)
        return std::abs(rightwards.x) > std::abs(rightwards.y)
                   ? std::copysign(1.0, rightwards.x) * hit.point.x
                   : std::copysign(1.0, rightwards.y) * hit.point.y;
    const double start = std::min(dot(place.from, rightwards), dot(place.to, rightwards));
    return dot(hit.point, rightwards) - (isContinuous && !isMoving ? 0 : start);
}

const PlacedWall& PlacedWalls::operator[](WallId id) {
    PlacedWall& known = walls_[id];
    if (!known.wall) {
        const Scene::WallMaterial material = scene_.wallMaterial(id);
        const Game& game = scene_.game();
        known = {material, game.placementOf(id)(segmentOf(*material.wall)), game.isMoving(id),
                 game.riseOf(id)};
    }
    return known;
}

namespace {

/// A sprite that has no texture yet. Most never need one.
struct SpriteCandidate {
    enum class Kind { Ball, Enemy, Token };
    Sprite sprite;
    Kind kind = Kind::Ball;
    std::size_t index = 0;
    Vec2 position;
};

std::vector<SpriteCandidate> candidatesInView(const Scene& scene, const Perspective& view) {
    using Kind = SpriteCandidate::Kind;
    std::vector<SpriteCandidate> candidates;
    const auto add = [&](Kind kind, std::size_t index, Vec2 position, double radius) {
        radius = std::max(radius, (kind == Kind::Token ? 5 : 1) * view.eye.height / 24);
        const double depth = view.depthOf(position);
        if (depth < radius / 2 || depth > view.farthest())
            return;
        const double column = view.columnOf(position);
        const double reach = 2 * radius * view.scaleAt(depth);
        if (column + reach > 0 && column - reach < view.columns)
            candidates.push_back({{depth, column, radius}, kind, index, position});
    };
    const Game& game = scene.game();
    for (std::size_t index = 0; index < game.bodies().balls.size(); ++index) {
        if (const Ball& ball = game.bodies().balls[index]; game.isInPlay(static_cast<BodyIndex>(index)))
            add(Kind::Ball, index, ball.position, ball.radius);
    }
    const std::vector<Marker>& markers = scene.level().markers;
    auto enemy = game.situation().enemies.begin();
    for (std::size_t index = 0; index < markers.size(); ++index) {
        const Marker& marker = markers[index];
        if (marker.enemy && enemy != game.situation().enemies.end()) {
            if (const EnemyState& state = *enemy++; !state.hidden)
                add(Kind::Enemy, index, state.position, marker.enemyRadius);
        } else if (game.isShown(marker)) {
            add(Kind::Token, index, game.placementOf(marker)(marker.position), scene.markerRadius(index));
        }
    }
    return candidates;
}

} // namespace

std::vector<Sprite> visibleSprites(Scene& scene, const Perspective& view) {
    using Kind = SpriteCandidate::Kind;
    constexpr std::ptrdiff_t mostSprites = 300;
    std::vector<SpriteCandidate> candidates = candidatesInView(scene, view);
    const auto kept = candidates.begin() + std::min(std::ssize(candidates), mostSprites);
    std::ranges::partial_sort(candidates, kept, {}, [](const auto& one) { return one.sprite.depth; });
    candidates.erase(kept, candidates.end());
    std::ranges::reverse(candidates);

    // A token floats, and bobs about once in two seconds.
    const double bob = std::sin(static_cast<double>(scene.game().state().step) / 20);
    std::vector<Sprite> sprites;
    for (auto [sprite, kind, index, position] : candidates) {
        const auto [texture, isOwnImage] = kind == Kind::Ball
                                               ? Scene::MarkerMaterial{scene.ballTexture(index)}
                                               : scene.markerMaterial(index);
        if (!texture)
            continue;
        const double radiiHigh = (kind == Kind::Enemy && !isOwnImage ? 3.2 : 2) / texture->aspect();
        sprite.texture = texture;
        sprite.foot = kind == Kind::Token && !isOwnImage ? view.eye.height * (0.3 + 0.04 * bob) : 0;
        sprite.foot += scene.heightUnder(position, kind == Kind::Token ? 0 : sprite.radius);
        if (const Floor* floor = scene.floorOf(scene.floorAt(position)))
            sprite.light = floor->light;
        sprite.head = sprite.foot + sprite.radius * radiiHigh;
        sprites.push_back(sprite);
    }
    return sprites;
}

std::vector<Decal> visibleDecals(const Scene& scene, const Perspective& view) {
    constexpr std::size_t mostSides = 400;
    const std::vector<Zone>& zones = scene.level().zones;
    std::vector<std::pair<double, std::size_t>> byDistance;
    for (std::size_t index = 0; index < zones.size(); ++index) {
        const Zone& zone = zones[index];
        const Placement placement = scene.game().placementOf(zone);
        const auto isAhead = [&](Vec2 point) { return view.depthOf(placement(point)) > 0; };
        const Vec2 eye = placement.inverse()(view.eye.position);
        if (std::ranges::any_of(zone.points, isAhead) && scene.game().isShown(zone))
            byDistance.emplace_back(distance(closestPoint(zone, eye), eye), index);
    }
    std::ranges::sort(byDistance);
    std::vector<Decal> decals;
    std::size_t sides = 0;
    for (const auto& [gap, index] : byDistance) {
        const std::span points(zones[index].points);
        if (const auto color = sides + points.size() <= mostSides ? scene.zoneColor(index) : std::nullopt) {
            sides += points.size();
            decals.push_back({points, *color, scene.game().placementOf(zones[index])});
        }
    }
    return decals;
}

} // namespace carom::raycaster
