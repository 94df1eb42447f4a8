#include "formats/roles/furnisher.h"

#include "formats/merging/outline.h"
#include "formats/roles/fitting.h"

namespace carom {
namespace {

constexpr const char* edgeLayerName = "Map edge";

/// 0 if the map has no edge.
double shareOfMap(Vec2 size, const Box& map) {
    return map.isEmpty() ? 0 : size.x * size.y / (map.size().x * map.size().y);
}

} // namespace

Wall Furnisher::styleOf(const ForeignThing& thing, ImportRole role) {
    return {.oneWay = role == ImportRole::OneWay,
            .layer = builder.addLayer({thing.layer}),
            .properties = thing.properties};
}

void Furnisher::add(ForeignThing thing, Sources sources) {
    pace.tick();
    const Vec2 size = thing.bounds().size();
    for (const RoleBook::Id id : sources)
        book.count(id, 1, shareOfMap(size, frame.area));
    ImportRole role = book.roleOf(sources);
    const bool isWall = role == ImportRole::Wall || role == ImportRole::OneWay;
    if ((role == ImportRole::Automatic && (!thing.isPicture || !thing.name.empty() || !thing.type.empty())) ||
        ((isWall || role == ImportRole::Door) && thing.shapes.empty()))
        role = thing.isPicture || std::max(size.x, size.y) <= frame.cellSize.x ? ImportRole::Marker
                                                                               : ImportRole::Zone;
    addAs(role, std::move(thing));
}

void Furnisher::addAs(ImportRole role, ForeignThing thing) {
    if (role == ImportRole::Wall || role == ImportRole::OneWay) {
        for (const ForeignShape& shape : thing.shapes)
            frame.isDrawing ? masonry_.addAsDrawn(shape, styleOf(thing, role))
                            : masonry_.add(shape, styleOf(thing, role));
    } else if (role > ImportRole::Ignored) {
        if (cast_.size() > limits::markers)
            refuse(ErrorCode::OverLimit, infoOf(kindOf<Marker>()).tooMany, limits::markers);
        builder.spend(sizeof(ForeignThing) + thing.name.size() + thing.type.size());
        builder.spendOn(thing.properties, 1);
        cast_.add(std::move(thing), role);
    }
}

void Furnisher::addCells(const Box& cells, std::size_t count, const ForeignThing& what, Sources sources) {
    pace.tick();
    const double share = shareOfMap(cells.size(), frame.area);
    for (const RoleBook::Id id : sources)
        book.count(id, count, share);
    const ImportRole role = book.roleOf(sources);
    if (role == ImportRole::Wall || role == ImportRole::OneWay) {
        masonry_.addCells(cells,
                          {.oneWay = role == ImportRole::OneWay, .layer = builder.addLayer({what.layer})});
    } else if (role == ImportRole::Door || role == ImportRole::Zone || role == ImportRole::Exit) {
        Loop loop;
        std::ranges::transform(ForeignShape::of(cells).points, std::back_inserter(loop), toFixed);
        builder.spend(sizeof(ForeignThing));
        patches_.try_emplace({role, what.layer, what.type}, Patch{what}).first->second.outline.addLoop(loop);
    } else if (role > ImportRole::Ignored) {
        const Vec2 size{cells.size().x / static_cast<double>(count), cells.size().y};
        for (std::size_t index = 0; index < count; ++index) {
            ForeignThing thing = what;
            const Vec2 corner = cells.min + Vec2{size.x * static_cast<double>(index), 0};
            thing.shapes = {ForeignShape::of({corner, corner + size})};
            addAs(role, std::move(thing));
        }
    }
}

void Furnisher::endPatches() {
    for (auto& [sort, patch] : patches_) {
        for (const Loop& loop : patch.outline.loops()) {
            ForeignThing thing = patch.what;
            thing.shapes.assign(1, {});
            std::ranges::transform(loop, std::back_inserter(thing.shapes[0].points), fromFixed);
            // The others are holes.
            if (doubleAreaOf(thing.shapes[0].points) > 0)
                addAs(std::get<ImportRole>(sort), std::move(thing));
        }
    }
}

void Furnisher::finishBuilding(ImportPlan& plan) {
    endPatches();
    player_ = cast_.takePlayer();
    const double across = player_ ? std::min(player_->size().x, player_->size().y) : 0;
    const double cell = std::min(frame.cellSize.x, frame.cellSize.y);
    plan.radius = plan.radius.value_or(std::clamp(
        std::floor(100 * (across > 0 ? across / 2 : cell * 3 / 8) + 1e-6) / 100, 0.001, 100'000.0));
    plan.physics =
        plan.physics.value_or(book.suggestsSideView() ? ImportPhysics::SideView : ImportPhysics::TopDown);
    if (frame.area.isEmpty())
        plan.edgeIsWall.reset();
    else
        plan.edgeIsWall = plan.edgeIsWall.value_or(!frame.isDrawing && masonry_.hasWalls());
    if (plan.edgeIsWall == true && frame.isDrawing)
        masonry_.addAsDrawn(ForeignShape::of(frame.area), {.layer = builder.addLayer({edgeLayerName})});
    else if (plan.edgeIsWall == true)
        masonry_.enclose(frame.area, cell, {.layer = builder.addLayer({edgeLayerName})});
    masonry_.finish(frame.cellSize);
    doors_ = cast_.giveTo(builder, *plan.radius, pace);
}

void Furnisher::fit(Imported& imported) const {
    Level& level = imported.level;
    const World walls(level.walls);
    const double radius = *imported.plan.radius;
    Vec2 start = player_ ? player_->centre() : Vec2{};
    const bool needsStart = !player_ && !level.walls.empty() && makesUpStart;
    if (needsStart) {
        start = roomyPlace(level, walls, boundsOf(level.walls), radius, !frame.isDrawing);
        imported.notes << note(CAROM_TEXT(
            "core", "Nothing has the role of the player, so it starts in a roomy place near the middle."));
    }
    hangDoors(level, walls, doors_);
    if (player_ || needsStart) {
        level.player = Player{withinLimits(start), radius};
        fitPhysics(level, *imported.plan.physics, frame.cellSize.y);
    }
    freeBodies(level, walls);
}

Imported importByRoles(const ReadOptions& options, double firstShare,
                       const std::function<void(Furnisher&)>& read) {
    constexpr double surveyShare = 0.1;
    RoleBook book;
    {
        LevelBuilder unused(0);
        Pace pace(options.progress, firstShare, firstShare + surveyShare);
        Furnisher survey(book, unused, pace);
        read(survey);
    }
    ImportPlan plan = *options.plan;
    book.settle(plan);
    // Its builder and its pace are gone by the time that it fits the doors and the player.
    std::optional<Furnisher> furnisher;
    Imported imported =
        buildLevel(options.progress, firstShare + surveyShare, [&](LevelBuilder& builder, Pace& pace) {
            read(furnisher.emplace(book, builder, pace));
            furnisher->finishBuilding(plan);
        });
    imported.sources = book.sources();
    imported.plan = plan;
    imported.art = std::move(furnisher->art);
    furnisher->fit(imported);
    return imported;
}

} // namespace carom
