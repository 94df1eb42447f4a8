#include "formats/roles/role_importer.h"

#include "formats/roles/fitting.h"

namespace carom {

/// 0 if the map has no edge.
double RoleImporter::shareOfMap(Vec2 size) const {
    return frame.area.isEmpty() ? 0 : size.x * size.y / (frame.area.size().x * frame.area.size().y);
}

std::vector<ForeignShape> RoleImporter::wallShapesOf(ForeignThing& thing) {
    const std::uint32_t layer = builder.addLayer({thing.layer});
    for (ForeignShape& shape : thing.shapes)
        shape.style.layer = layer;
    return std::move(thing.shapes);
}

void RoleImporter::add(ForeignThing thing, RoleTable::Sources sources) {
    pace.tick();
    const Vec2 size = thing.bounds().size();
    roles.count(sources, 1, shareOfMap(size));
    ImportRole role = roles.roleOf(sources);
    if (role == ImportRole::Automatic)
        role = thing.defaultRole;
    // Where plain shapes are taken for walls, the pictures among them are not.
    else if (thing.isPicture && role == ImportRole::Wall && roles.isLastResort(sources.back()) &&
             roles.roleOf(sources.first(sources.size() - 1)) == ImportRole::Automatic)
        role = ImportRole::Marker;
    if (role == ImportRole::Automatic ||
        ((givesWalls(role) || role == ImportRole::Door) && thing.shapes.empty()))
        role = thing.isPicture || std::max(size.x, size.y) <= frame.cellSize.x ? ImportRole::Marker
                                                                               : ImportRole::Zone;
    addAs(role, std::move(thing));
}

void RoleImporter::addAs(ImportRole role, ForeignThing thing) {
    if (givesWalls(role)) {
        for (ForeignShape& shape : wallShapesOf(thing))
            frame.isDrawing ? walls_.addAsDrawn(std::move(shape), role == ImportRole::OneWay)
                            : walls_.addObject(std::move(shape), role == ImportRole::OneWay);
    } else if (role > ImportRole::Ignored) {
        if (entities_.size() > limits::markers)
            refuse(ErrorCode::OverLimit, infoOf(kindOf<Marker>()).tooMany, limits::markers);
        builder.spend(sizeof(Entity) + thing.name.size() + thing.type.size() +
                      thing.shapes.size() * sizeof(ForeignShape));
        builder.spendOn(thing.properties, 1);
        entities_.add(std::move(thing), role);
    }
}

RoleImporter::TileId RoleImporter::defineTile(ForeignThing tile, RoleTable::Sources sources,
                                              const TileGrid& grid) {
    builder.spend(sizeof(Tile));
    Tile& added = tiles_.emplace_back(Tile{std::move(tile),
                                           {sources.begin(), sources.end()},
                                           grid,
                                           roles.roleOf(sources),
                                           shareOfMap(boundsOf(grid.cell).size())});
    if (givesWalls(added.role))
        added.walls = walls_.defineTile(wallShapesOf(added.thing), added.role == ImportRole::OneWay, grid);
    return tiles_.size() - 1;
}

void RoleImporter::placeTiles(TileId tile, Vec2 anchor, std::size_t count) {
    using enum ImportRole;
    pace.tick();
    const Tile& placed = tiles_[tile];
    const ImportRole role = placed.role;
    roles.count(placed.sources, count, placed.share * static_cast<double>(count));
    if (role <= Ignored)
        return;
    if (givesWalls(role))
        return walls_.placeTiles(placed.walls, anchor, count);
    const std::vector<ForeignShape>& shapes = placed.thing.shapes;
    if ((role == Door || role == Zone || role == Exit) && shapes.size() == 1 &&
        placed.grid.isFilledBy(shapes[0].points))
        return addToArea(placed, anchor, count);
    for (std::size_t index = 0; index < count; ++index) {
        ForeignThing thing = placed.thing;
        const Vec2 shift = anchor + placed.grid.offset + placed.grid.step * static_cast<double>(index);
        for (ForeignShape& shape : thing.shapes)
            std::ranges::for_each(shape.points, [&](Vec2& point) { point = point + shift; });
        addAs(role, std::move(thing));
    }
}

void RoleImporter::addToArea(const Tile& tile, Vec2 anchor, std::size_t count) {
    Box run = boundsOf(tile.grid.cell);
    run.max = run.max + tile.grid.step * static_cast<double>(count - 1);
    Loop loop;
    for (const Vec2 corner : ForeignShape::of(run).points)
        loop.push_back(toFixed(anchor + corner) + toFixed(tile.grid.offset));
    builder.spend(sizeof(ForeignThing));
    const auto [area, isNew] = areas_.try_emplace({tile.role, tile.thing.layer, tile.thing.type});
    if (isNew)
        area->second.thing = tile.thing;
    area->second.outline.addLoop(loop);
}

void RoleImporter::endAreas() {
    for (auto& [sort, area] : areas_) {
        for (const Loop& loop : area.outline.loops()) {
            ForeignThing thing = area.thing;
            std::vector<Vec2>& points = thing.shapes[0].points;
            points.clear();
            std::ranges::transform(loop, std::back_inserter(points), fromFixed);
            // The others are holes.
            if (doubleAreaOf(points) > 0)
                addAs(std::get<ImportRole>(sort), std::move(thing));
        }
    }
}

void RoleImporter::finishBuilding(ImportPlan& plan) {
    endAreas();
    // A player that the file gives with Carom's own settings stays as it is.
    const std::optional<Player> own = builder.level().player;
    if (!own)
        player_ = entities_.takePlayer();
    const double across = own       ? 2 * own->radius
                          : player_ ? std::min(player_->size().x, player_->size().y)
                                    : 0;
    const double cell = std::min(frame.cellSize.x, frame.cellSize.y);
    const double radius = plan.radius.value_or(std::clamp(
        std::floor(100 * (across > 0 ? across / 2 : cell * 3 / 8) + 1e-6) / 100, 0.001, 100'000.0));
    plan.radius = radius;
    plan.physics =
        plan.physics.value_or(roles.suggestsSideView() ? ImportPhysics::SideView : ImportPhysics::TopDown);
    if (own || (frame.isOwn && !player_)) {
        plan.radius.reset();
        plan.physics.reset();
    }
    std::optional<Box> start;
    if (own || player_)
        start = Box::around(own ? own->position : player_->centre(), radius);
    plan.edgeIsWall = walls_.finish(frame, plan.edgeIsWall, start);
    if (frame.area.isEmpty())
        plan.edgeIsWall.reset();
    doors_ = entities_.giveTo(builder, radius, pace);
}

void RoleImporter::fit(Imported& imported) const {
    Level& level = imported.level;
    if (frame.isOwn && doors_.empty() && !player_)
        return;
    if (!std::ranges::is_sorted(level.walls, {}, &Wall::id))
        std::ranges::sort(level.walls, {}, &Wall::id);
    const World walls(level.walls);
    std::optional<Vec2> start = player_ ? std::optional(player_->centre()) : std::nullopt;
    if (const std::optional<double> radius = imported.plan.radius; radius && !start && !level.walls.empty()) {
        start = roomyPlace(level, walls, boundsOf(level.walls), *radius, !frame.isDrawing);
        imported.hasMadeUpStart = true;
        imported.notes << noteOnMadeUpStart();
    }
    addDoors(level, walls, doors_);
    if (start) {
        level.player = Player{withinLimits(*start), *imported.plan.radius};
        fitPhysics(level, *imported.plan.physics, frame.cellSize.y);
    }
    if (!frame.isOwn && !frame.isDrawing && frame.cellSize.x == frame.cellSize.y &&
        tileField.range.holds(frame.cellSize.x))
        level.notes.tile = frame.cellSize.x;
    if (!frame.isOwn)
        freeBodies(level, walls);
}

QString noteOnMadeUpStart() {
    return note(CAROM_TEXT(
        "core", "Nothing has the role of the player, so it starts in a roomy place near the middle."));
}

Imported importByRoles(const ReadOptions& options, double firstShare,
                       const std::function<void(RoleImporter&)>& read) {
    constexpr double surveyShare = 0.1;
    RoleTable roles(options);
    {
        LevelBuilder unused(0);
        Pace pace(options.progress, firstShare, firstShare + surveyShare);
        RoleImporter survey(roles, unused, pace);
        read(survey);
    }
    roles.settle();
    ImportPlan plan;
    // Its builder and its pace are gone by the time that it fits the doors and the player.
    std::optional<RoleImporter> importer;
    Imported imported =
        buildLevel(options.progress, firstShare + surveyShare, [&](LevelBuilder& builder, Pace& pace) {
            plan = {.radius = options.plan.radius,
                    .physics = options.plan.physics,
                    .edgeIsWall = options.plan.edgeIsWall};
            // The edge is on none of the chosen layers.
            if (!options.layers.isEmpty())
                plan.edgeIsWall = plan.edgeIsWall.value_or(false);
            read(importer.emplace(roles, builder, pace));
            importer->finishBuilding(plan);
        });
    imported.choices.layers = roles.layerNames();
    imported.sources = roles.sources();
    imported.plan = plan;
    imported.area = importer->frame.area;
    imported.art = std::move(importer->art);
    imported.isOwn = importer->frame.isOwn;
    importer->fit(imported);
    return imported;
}

} // namespace carom
