#include "raycaster/patches.h"

namespace carom::raycaster {
namespace {

constexpr std::size_t mostCrossings = 96;
constexpr int mostClearWalls = 16;

} // namespace

PatchCaster::PatchCaster(Scene& scene, const Perspective& view)
    : scene_(scene), view_(view), finder_(scene, view), walls_(scene), horizon_(view.horizon() + 0.5),
      altitude_(view.eye.altitude()), rows_(view.rows), largestScale_(view.scaleAt(view.nearest())) {}

std::span<const ColumnPatch> PatchCaster::cast(int column, std::span<const Sprite* const> sprites) {
    const double highest = std::max(scene_.relief().highest, altitude_);
    finder_.beginColumn(column);
    column_ = column;
    here_ = finder_.start();
    scale_ = std::numeric_limits<float>::max();
    crossedAhead_ = 0;
    clearWalls_ = 0;
    open_.assign(1, {0, view_.rows});
    patches_.clear();
    auto next = sprites.rbegin();
    const auto addSpritesBefore = [&](double scale) {
        for (; next != sprites.rend() && view_.scaleAt(1) > scale * (*next)->depth; ++next) {
            const Sprite& sprite = **next;
            advanceTo(view_.scaleAt(sprite.depth));
            add({.kind = ColumnPatch::Kind::Sprite,
                 .rows = {rowOf(std::min(sprite.head, here_.heights.ceiling), scale_),
                          rowOf(sprite.foot, scale_)},
                 .sprite = &sprite},
                false);
        }
    };
    for (std::size_t index = 0; index < mostCrossings && !open_.empty() &&
                                (index == 0 || open_.back().bottom > rowOf(highest, scale_));
         ++index) {
        const std::optional<EdgeCrossing> crossing = finder_.at(index);
        if (!crossing)
            break;
        addSpritesBefore(crossing->scale);
        if (crossing->isWall)
            crossWall(index, *crossing);
        else if (index == 0 || index != crossedAhead_)
            crossBorder(*crossing);
    }
    addSpritesBefore(0);
    advanceTo(0);
    return patches_;
}

void PatchCaster::add(ColumnPatch patch, bool isOpaque) {
    const RowRange wanted = patch.rows;
    for (std::size_t index = open_.size(); index-- > 0;) {
        const RowRange open = open_[index];
        patch.rows = {std::max(wanted.top, open.top), std::min(wanted.bottom, open.bottom)};
        if (patch.rows.isEmpty())
            continue;
        patches_.push_back(patch);
        if (!isOpaque)
            continue;
        const RowRange above{open.top, patch.rows.top};
        const RowRange below{patch.rows.bottom, open.bottom};
        const auto place = open_.begin() + static_cast<std::ptrdiff_t>(index);
        *place = above.isEmpty() ? below : above;
        if (place->isEmpty())
            open_.erase(place);
        else if (!above.isEmpty() && !below.isEmpty())
            open_.insert(place + 1, below);
    }
}

/// Adds the floor and the ceiling up to there.
void PatchCaster::advanceTo(double scale) {
    const double from = std::exchange(scale_, std::min({scale, scale_, largestScale_}));
    const auto addPlane = [&](ColumnPatch::Kind kind, double height, RowRange rows) {
        if (mayShow(rows))
            add({kind, here_.floor, here_.floor, rows, height});
    };
    const auto [floor, ceiling] = here_.heights;
    if (ceiling < altitude_ && !view_.eye.seesThroughRoofs)
        addPlane(ColumnPatch::Kind::Ceiling, ceiling, {rowOf(ceiling, scale_), rowOf(ceiling, from)});
    else if (ceiling > altitude_ && ceiling < Box::infinity)
        addPlane(ColumnPatch::Kind::Ceiling, ceiling, {rowOf(ceiling, from), rowOf(ceiling, scale_)});
    if (floor < altitude_)
        addPlane(ColumnPatch::Kind::Floor, floor, {rowOf(floor, scale_), rowOf(floor, from)});
}

void PatchCaster::crossBorder(const EdgeCrossing& crossing) {
    SeenEdge& edge = finder_.edgeOf(crossing);
    here_ = edge.before;
    advanceTo(crossing.scale);
    here_ = edge.behind;
    const auto addFace = [&](ColumnPatch::Kind kind, FloorIndex floor, double foot, double head,
                             double base) {
        if (const RowRange rows{rowOf(head, scale_), rowOf(foot, scale_)}; mayShow(rows))
            add({kind, floor, edge.before.floor, rows, base, scale_, edge.normal});
    };
    const Heights before = edge.before.heights;
    const Heights behind = edge.behind.heights;
    if (behind.floor > before.floor)
        addFace(ColumnPatch::Kind::Riser, edge.behind.floor, before.floor, behind.floor, behind.floor);
    if (behind.ceiling == before.ceiling)
        return;
    const FloorBeside& low = behind.ceiling < before.ceiling ? edge.behind : edge.before;
    Heights high = behind.ceiling < before.ceiling ? before : behind;
    if (high.ceiling == Box::infinity) {
        if (!edge.eaves)
            edge.eaves = eavesOf(
                edge.border->segment, low.heights.ceiling, scene_.game().world(),
                [this](WallId id) -> const Wall& { return *walls_[id].wall; },
                [this](Vec2 point) { return scene_.floorBeside(point); });
        high.ceiling = *edge.eaves;
    }
    addFace(ColumnPatch::Kind::Lintel, low.floor, low.heights.ceiling, high.ceiling, 0);
}

void PatchCaster::crossWall(std::size_t index, const EdgeCrossing& crossing) {
    SeenEdge& edge = finder_.edgeOf(crossing);
    if (!edge.placed)
        edge.placed = &walls_[edge.wall];
    const PlacedWall& placed = *edge.placed;
    if (!placed.texture)
        return;
    advanceTo(crossing.scale);
    const bool isOpaque = placed.texture->isOpaque();
    const bool fillsOpening = placed.isMoving || !isOpaque;
    ColumnPatch patch{.litBy = here_.floor, .scale = scale_, .normal = edge.normal, .wall = &placed};
    std::array sides{here_, here_};
    const std::optional<std::size_t> under = finder_.borderUnder(index);
    if (const std::optional<EdgeCrossing> border =
            under && under != crossedAhead_ ? finder_.at(*under) : std::nullopt) {
        sides[1] = finder_.edgeOf(*border).behind;
        if (fillsOpening)
            crossBorder(*border);
        here_ = sides[1];
        crossedAhead_ = under.value_or(0);
    }
    const Heights opening{std::max(sides[0].heights.floor, sides[1].heights.floor),
                          std::min(sides[0].heights.ceiling, sides[1].heights.ceiling)};
    // A wall that rises with a lift must not rise twice.
    for (FloorBeside& side : sides) {
        if (const Floor* floor = placed.rise != 0 ? scene_.floorOf(side.floor) : nullptr)
            side.heights.floor = floor->height;
    }
    auto [foot, base, head] = wallHeightsOf(*placed.wall, sides[0], sides[1], fillsOpening);
    if (placed.rise != 0) {
        base += placed.rise;
        foot = std::max(base, opening.floor);
        head = std::min(head + placed.rise, opening.ceiling);
    }
    const auto addPart = [&](ColumnPatch::Kind kind, double from, double to, double textureBase) {
        patch.kind = kind;
        patch.rows = {rowOf(to, patch.scale), rowOf(from, patch.scale)};
        patch.height = textureBase;
        add(patch, kind != ColumnPatch::Kind::ClearWall);
    };
    if (isOpaque) {
        addPart(ColumnPatch::Kind::Wall, foot, head, placed.isContinuous && !placed.isMoving ? 0 : base);
        if (head < altitude_ && head > foot && mayShow({rowOf(head, 0), patch.rows.top}))
            addBlockTop(index, patch, head);
        return;
    }
    const double sill = std::min(base + placed.wall->sill, head);
    addPart(ColumnPatch::Kind::Sill, foot, sill, placed.rise);
    if (clearWalls_++ < mostClearWalls)
        addPart(ColumnPatch::Kind::ClearWall, std::max(sill, foot), head, sill);
}

/// If the wall is the side of a block, that block's top shows as far as the next wall.
void PatchCaster::addBlockTop(std::size_t index, ColumnPatch side, double head) {
    constexpr std::size_t mostBordersInside = 4;
    for (std::size_t ahead = 1; ahead <= mostBordersInside + 1; ++ahead) {
        const std::optional<EdgeCrossing> next = finder_.at(index + ahead);
        if (!next)
            return;
        if (!next->isWall)
            continue;
        const double depth = view_.scaleAt(1) * (1 / side.scale + 1 / next->scale) / 2;
        side.kind = ColumnPatch::Kind::BlockTop;
        side.rows = {rowOf(head, next->scale), side.rows.top};
        if (mayShow(side.rows) && scene_.isSolidAt(view_.eye.position + view_.rayOf(column_) * depth))
            add(side);
        return;
    }
}

} // namespace carom::raycaster
