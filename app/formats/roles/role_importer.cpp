#include "formats/roles/role_importer.h"

#include "formats/base/settings.h"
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
    if (sketch_) {
        sketch_->begin(frame);
        sketch_->addObject(thing, sources);
    }
    ImportRole role = roles.roleOf(sources);
    if (role == ImportRole::Automatic)
        role = thing.defaultRole;
    // Where plain shapes are taken for walls, the pictures among them are not.
    else if (thing.isPicture && role == ImportRole::Wall && roles.isLastResort(sources.back()) &&
             roles.roleOf(sources.first(sources.size() - 1)) == ImportRole::Automatic)
        role = ImportRole::Marker;
    if (role == ImportRole::Automatic ||
        ((givesWalls(role) || role == ImportRole::Door || role == ImportRole::Platform) &&
         thing.shapes.empty()))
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
    if (sketch_) {
        sketch_->begin(frame);
        added.sort = sketch_->sortOf(sources, true);
    }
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
    if (sketch_) {
        const Vec2 corner = anchor + placed.grid.offset;
        const Box cell = boundsOf(placed.grid.cell);
        sketch_->addTiles(
            placed.sort,
            {cell.min + corner, cell.max + corner + placed.grid.step * static_cast<double>(count - 1)});
    }
    if (role <= Ignored)
        return;
    if (givesWalls(role))
        return walls_.placeTiles(placed.walls, anchor, count);
    const std::vector<ForeignShape>& shapes = placed.thing.shapes;
    if ((role == Door || role == Platform || takesAnArea(role)) && shapes.size() == 1 &&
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

void RoleImporter::offerStart(const Properties& properties) {
    std::array<std::optional<double>, 2> numbers;
    for (const auto& [name, value] : properties) {
        const QString text = QString::fromStdString(name);
        const QStringList words = wordsOf(text);
        if (meaningOf(text).role == ImportRole::Player && (words.last() == "x" || words.last() == "y"))
            numbers.at(words.last() == "y" ? 1 : 0) = QString::fromStdString(plainText(value)).toDouble();
    }
    if (!namedStart_ && numbers[0] && numbers[1])
        namedStart_ = {numbers[0].value_or(0), numbers[1].value_or(0)};
}

void RoleImporter::findStart(const ImportPlan& plan, const MapReading& reading) {
    player_ = entities_.takePlayer();
    std::optional<Vec2> place = plan.start;
    if (!place && !player_ && !frame.area.isEmpty()) {
        isStartGuessed_ = true;
        if (namedStart_) {
            const Vec2 inCells{namedStart_->x * frame.cellSize.x, namedStart_->y * frame.cellSize.y};
            const Vec2 down = frame.area.contains(inCells) ? inCells : *namedStart_;
            const Vec2 up{down.x, frame.area.max.y - down.y};
            place = reading.isFree(frame.countsUp ? up : down) == frame.countsUp ? up : down;
        }
        place = place ? place : reading.likelyStart(plan.physics == ImportPhysics::SideView);
    }
    const Vec2 half = player_ ? player_->size() / 2 : Vec2{};
    if (place)
        player_ = {*place - half, *place + half};
}

void RoleImporter::finishBuilding(ImportPlan& plan, const MapReading& reading) {
    endAreas();
    // A player that the file gives with Carom's own settings stays as it is.
    const std::optional<Player> own = builder.level().player;
    if (!own)
        findStart(plan, reading);
    const double across = own       ? 2 * own->radius
                          : player_ ? std::min(player_->size().x, player_->size().y)
                                    : 0;
    const double cell = std::min(frame.cellSize.x, frame.cellSize.y);
    const double fitting =
        std::clamp(std::floor(100 * (across > 0 ? across / 2 : cell * 3 / 8) + 1e-6) / 100, 0.001, 100'000.0);
    const double radius = plan.radius.value_or(fitting);
    plan.radius = radius;
    keepsItsBox_ =
        across > 0 && radius == fitting && plan.physics == ImportPhysics::SideView && !frame.isDrawing;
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
    movers_ = entities_.giveTo(builder, radius, plan.physics == ImportPhysics::SideView, pace);
}

void RoleImporter::fit(Imported& imported) const {
    Level& level = imported.level;
    if (frame.isOwn && movers_.empty() && !player_)
        return;
    if (!std::ranges::is_sorted(level.walls, {}, &Wall::id))
        std::ranges::sort(level.walls, {}, &Wall::id);
    const World walls(level.walls);
    std::optional<Vec2> start = player_ ? std::optional(player_->centre()) : std::nullopt;
    if (const std::optional<double> radius = imported.plan.radius; radius && !start && !level.walls.empty()) {
        start = roomyPlace(level, walls, boundsOf(level.walls), *radius, !frame.isDrawing);
        imported.hasMadeUpStart = true;
    }
    imported.hasMadeUpStart |= start && isStartGuessed_ && !namedStart_;
    if (imported.hasMadeUpStart)
        imported.notes << noteOnMadeUpStart();
    if (start && !frame.isDrawing && (imported.hasMadeUpStart || isStartGuessed_))
        level.notes.guesses.set("start");
    addMovers(level, walls, movers_);
    if (start) {
        level.player = Player{withinLimits(*start), *imported.plan.radius};
        fitPhysics(level, *imported.plan.physics, frame.cellSize.y);
        if (keepsItsBox_ && player_)
            level.player->size = boxFor(level, player_->size());
        if (const std::optional<SavedCharacter>& character = imported.plan.character)
            fitCharacter(level, *character, frame.cellSize.y);
        else if (level.player->mode == PlayerMode::Platformer && !frame.isOwn)
            level.notes.guesses.set("moves");
        fitSprings(level);
        if (imported.plan.edgeIsWall == true && !frame.isDrawing)
            addPits(level, walls, frame);
    }
    if (!frame.isOwn && !frame.isDrawing && frame.cellSize.x == frame.cellSize.y &&
        tileField.range.holds(frame.cellSize.x))
        level.notes.tile = frame.cellSize.x;
    if (!frame.isOwn)
        freeBodies(level, walls);
    if (level.notes.guesses.has("moves") && imported.plan.physics == ImportPhysics::SideView &&
        !imported.plan.character)
        raiseJump(level, frame.cellSize.y);
}

QString noteOnMadeUpStart() {
    return note(CAROM_TEXT("core", "Nothing has the role of the player, so it starts in a likely place."));
}

} // namespace carom
