#include "first_person/vista.h"

#include <carom/fields.h>
#include <carom/types.h>

namespace carom::editor {

Vista::Vista(const Document& document, const Game& game, const Lens& lens, Wardrobe& wardrobe, double tallest)
    : document_(document), game_(game), lens_(lens), wardrobe_(wardrobe), tallest_(tallest) {}

void Vista::castColumn(int column, std::vector<Slice>& slices) {
    constexpr std::size_t mostWallsInAColumn = 16;
    const Vec2 ray = lens_.rayOf(column);
    int openRows = lens_.size.height();
    slices.clear();
    for (double depth = 0; slices.size() < mostWallsInAColumn;) {
        const double left = lens_.farthest() - depth;
        const std::optional<Hit> hit = game_.cast(lens_.eye.position + ray * depth, ray * left);
        if (!hit)
            return;
        depth = std::max(depth + hit->t * left, lens_.nearest());
        const Dress& dress = dressOf(hit->wall);
        Slice slice{hit->wall,  depth,       dress.height, dress.alongAt(*hit),
                    hit->point, hit->normal, dress.texture};
        slice.top = std::min(lens_.pixelRowOf(dress.height, depth), openRows);
        slice.bottom = std::min(lens_.pixelRowOf(0, depth), openRows);
        slice.openRows = openRows = dress.texture->isOpaque() ? slice.top : openRows;
        slices.push_back(slice);
        if (openRows <= lens_.pixelRowOf(std::max(tallest_, lens_.eye.height), depth))
            return;
        depth += lens_.nearest() / 16;
    }
}

bool Vista::hasLid(const Slice& slice, const Slice& next) const {
    return slice.height < lens_.eye.height && slice.texture->isOpaque() &&
           document_.floors().shown().groundAt((slice.point + next.point) / 2) == Ground::Solid;
}

double Vista::Dress::alongAt(const Hit& hit) const {
    const Vec2 rightwards = -leftOf(hit.normal);
    // The pieces of a curve take their pattern from the nearer axis, and so share it.
    if (isCurved)
        return std::abs(rightwards.x) > std::abs(rightwards.y)
                   ? std::copysign(1.0, rightwards.x) * hit.point.x
                   : std::copysign(1.0, rightwards.y) * hit.point.y;
    return dot(hit.point, rightwards) -
           (runsOn ? 0 : std::min(dot(place.from, rightwards), dot(place.to, rightwards)));
}

const Vista::Dress& Vista::dressOf(WallId id) {
    Dress& dress = dresses_[id];
    if (dress.texture)
        return dress;
    const EditableLevel& content = document_.content();
    const Wall& wall = document_.wall(id);
    const Mover* mover = content.find<Mover>(content.moverOf(id));
    const WallLook look = lookOf(wall, layerAt(content.level().layers, wall.layer), mover);
    return dress = {&wardrobe_.ofWall(look), wall.height, game_.placementOf(id)(segmentOf(wall)),
                    !mover && wall.smooth,
                    !mover && look.image.empty() && look.pattern == WallLook::Pattern::Bricks};
}

std::vector<Vista::Figure> Vista::figures() {
    constexpr std::size_t mostFigures = 300;
    struct Seen {
        Figure figure;
        const Marker* marker = nullptr;
        const Ball* ball = nullptr;
    };
    std::vector<Seen> seen;
    const auto add = [&](Vec2 position, double radius, const Marker* marker, const Ball* ball = nullptr) {
        const double depth = lens_.depthOf(position);
        if (depth < radius / 2 || depth > lens_.farthest())
            return;
        const double column = lens_.columnOf(position);
        const double reach = 2 * radius * lens_.scaleAt(depth);
        if (column + reach > 0 && column - reach < lens_.size.width())
            seen.push_back({{depth, column, radius}, marker, ball});
    };
    const Level& level = document_.level();
    const TypeIndex types(level.types);
    const double smallest = lens_.eye.height / 24;
    for (const Ball& ball : game_.bodies().balls)
        add(ball.position, std::max(ball.radius, smallest), nullptr, &ball);
    auto enemy = game_.situation().enemies.begin();
    for (const Marker& marker : level.markers) {
        if (marker.enemy && enemy != game_.situation().enemies.end())
            add(enemy++->position, std::max(marker.enemyRadius, smallest), &marker);
        else if (marker.exit || !game_.isTaken(marker.id))
            add(marker.position, std::max(extentOf(marker, types.find(marker.type)), 5 * smallest), &marker);
    }
    const auto kept = seen.begin() + static_cast<std::ptrdiff_t>(std::min(seen.size(), mostFigures));
    std::ranges::partial_sort(seen, kept, {}, [](const auto& one) { return one.figure.depth; });
    seen.erase(kept, seen.end());
    std::ranges::reverse(seen);

    const Theme theme;
    std::vector<Figure> figures;
    for (auto [figure, marker, ball] : seen) {
        using enum FigureBuild;
        const FigureBuild build = !marker ? Ball : marker->enemy ? Enemy : Token;
        const Appearance look = marker ? appearanceOf(*marker, types.find(marker->type), theme)
                                       : Appearance{{}, colorOf(*ball, level, theme)};
        figure.texture = &wardrobe_.ofFigure(build, look);
        figure.head =
            figure.radius * (build == Enemy && look.image.isEmpty() ? 3.2 : 2) / figure.texture->aspect();
        if (build == Token && look.image.isEmpty()) {
            // It floats, and bobs about once in two seconds.
            figure.foot =
                lens_.eye.height * (0.3 + 0.04 * std::sin(static_cast<double>(game_.state().step) / 20));
            figure.head += figure.foot;
        }
        figures.push_back(figure);
    }
    return figures;
}

std::vector<Vista::Patch> Vista::patches() const {
    constexpr std::size_t mostSides = 400;
    std::vector<std::pair<double, const Zone*>> near;
    for (const Zone& zone : document_.level().zones) {
        const auto isAhead = [&](Vec2 point) { return lens_.depthOf(point) > 0; };
        if (std::ranges::any_of(zone.points, isAhead) && (zone.exit || !game_.isZoneTaken(zone.id)))
            near.emplace_back(distance(closestPoint(zone, lens_.eye.position), lens_.eye.position), &zone);
    }
    std::ranges::sort(near);
    const TypeIndex types(document_.level().types);
    std::vector<Patch> patches;
    std::size_t sides = 0;
    for (const auto& [gap, zone] : near) {
        if (sides + zone->points.size() > mostSides)
            continue;
        sides += zone->points.size();
        patches.push_back({zone->points, appearanceOf(*zone, types.find(zone->type), Theme()).color.rgb()});
    }
    return patches;
}

} // namespace carom::editor
