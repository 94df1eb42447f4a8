#include "formats/roles/role_importer.h"

#include "formats/base/settings.h"
#include "formats/roles/fitting.h"

namespace carom {
namespace {

/// The first reading, which settles the roles.
ProjectSigns survey(const std::function<void(RoleImporter&)>& read, RoleTable& roles, MapSketch& sketch,
                    Pace& pace, const ProjectSigns& others) {
    LevelBuilder unused(0);
    RoleImporter first(roles, unused, pace, &sketch);
    read(first);
    roles.proposeByNames();
    ProjectSigns signs = proposeWalls(sketch, roles, others);
    if (MapReading(sketch, roles).sideView() + others.sideView > 0)
        proposeLedges(sketch, roles);
    roles.settle();
    signs.sideView = MapReading(sketch, roles).sideView();
    return signs;
}

/// A sort is best known by the source that gives it its role, or else by its class or value, or else by its
/// layer.
std::function<QStringList(Vec2)> finderOfSources(std::shared_ptr<const MapSketch> sketch,
                                                 const RoleTable& roles) {
    QStringList keys;
    for (const MapSketch::Sort& sort : sketch->sorts()) {
        const auto best = std::ranges::max_element(sort.sources, {}, [&](RoleTable::Id id) {
            const RoleSource& source = roles.sourceOf(id);
            return std::tuple(
                source.role != ImportRole::Automatic && source.role == roles.roleOf(sort.sources),
                source.kind != RoleSource::Kind::Property, source.kind != RoleSource::Kind::Layer);
        });
        keys << (best == sort.sources.end() ? QString() : roles.sourceOf(*best).key());
    }
    return [sketch = std::move(sketch), keys](Vec2 point) {
        QStringList found;
        const std::optional<MapSketch::Cell> cell = sketch->cellAt(point);
        for (qsizetype sort = 0; cell && sort < keys.size(); ++sort) {
            if (std::ranges::count(sketch->sorts()[sort].cells, *cell) > 0)
                found.prepend(keys[sort]);
        }
        return found;
    };
}

} // namespace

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

ProjectSigns signsOf(const std::function<void(RoleImporter&)>& read) {
    const ReadOptions plain;
    RoleTable roles(plain);
    MapSketch sketch;
    Pace pace;
    return survey(read, roles, sketch, pace, {});
}

Imported importByRoles(const ReadOptions& options, double firstShare,
                       const std::function<void(RoleImporter&)>& read) {
    constexpr double surveyShare = 0.1;
    /// Nearer to 0, the signs of a side view say too little.
    constexpr double sureSign = 1.5;
    RoleTable roles(options);
    const auto sketch = std::make_shared<MapSketch>();
    Pace surveying(options.progress, firstShare, firstShare + surveyShare);
    const ProjectSigns signs = survey(read, roles, *sketch, surveying, options.project);
    const double sideView = (signs.sideView + options.project.sideView) / std::sqrt(1 + options.project.maps);
    ImportPlan plan = options.plan;
    plan.roles.clear();
    plan.game.reset();
    const bool fallsFreely = plan.character ? plan.character->gravity != Vec2{} : sideView > 0;
    plan.physics = plan.physics.value_or(fallsFreely ? ImportPhysics::SideView : ImportPhysics::TopDown);
    // The edge is on none of the chosen layers.
    if (!options.layers.isEmpty())
        plan.edgeIsWall = plan.edgeIsWall.value_or(false);
    // Its builder and its pace are gone by the time that it fits the doors and the player.
    std::optional<RoleImporter> importer;
    Imported imported =
        buildLevel(options.progress, firstShare + surveyShare, [&](LevelBuilder& builder, Pace& pace) {
            read(importer.emplace(roles, builder, pace));
            importer->finishBuilding(plan, MapReading(*sketch, roles));
        });
    imported.choices.layers = roles.layerNames();
    imported.sources = roles.sources();
    imported.plan = plan;
    imported.area = importer->frame.area;
    imported.art = std::move(importer->art);
    imported.isOwn = importer->frame.isOwn;
    imported.signs = signs;
    imported.sourcesAt = finderOfSources(sketch, roles);
    importer->fit(imported);
    if (imported.level.player && !importer->frame.isDrawing) {
        if (!roles.knowsWalls())
            imported.level.notes.guesses.set("walls");
        if (!options.plan.physics && !plan.character && std::abs(sideView) < sureSign)
            imported.level.notes.guesses.set("physics");
    }
    return imported;
}

} // namespace carom
