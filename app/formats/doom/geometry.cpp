// The part of GeometryBuilder that makes walls, doors and floors.

#include "formats/doom/geometry_builder.h"

namespace carom::doom {
namespace {

bool isOutdoors(const Sector& sector) {
    return sector.ceilingTexture.startsWith("F_SKY");
}

} // namespace

GeometryBuilder::GeometryBuilder(const DoomMap& map, WadGame game, LevelBuilder& builder, Pace& pace)
    : map_(map), game_(game), builder_(builder), pace_(pace), sectors_(map), locks_(map, game, builder),
      floors_(map, sectors_, pace) {
    std::vector<Wall> solid;
    for (const Linedef& line : map.lines) {
        linesById_[line.id].push_back(&line);
        if (line.backSide < 0)
            solid.push_back({solid.size() + 1, withinLimits(line.from), withinLimits(line.to)});
    }
    solidLines_ = World(solid);
}

void GeometryBuilder::run() {
    for (const Linedef& line : map_.lines)
        noteAction(line, actionOf(line, game_, map_.hexenSpecials));
    floors_.settle();
    for (SectorIndex sector = 0; sector < sectors_.count(); ++sector) {
        if (!doors_.contains(sector) && !floors_.motionOf(sector) &&
            (movesByItself(sectors_[sector], map_.hexenSpecials) ||
             (map_.hasScripts && sectors_[sector].tag != 0)))
            doors_[sector].keys = {""};
    }
    for (const Linedef& line : map_.lines) {
        pace_.reach(&line - map_.lines.data(), map_.lines.size());
        addLine(line);
    }
    for (const auto& [sector, door] : doors_) {
        if (isDoor(sector))
            addDoor(sector);
    }
    addFloors();
    addSectorZones();
    addKeyZones();
    for (const Linedef& line : map_.lines)
        addTrigger(line, actionOf(line, game_, map_.hexenSpecials));
    builder_.level().notes.incomplete = true;
    builder_.addNote(note(
        CAROM_TEXT("core", "Jumps across gaps are missing, so no check will claim that there is no way.")));
}

void GeometryBuilder::noteAction(const Linedef& line, const LineAction& action) {
    using Kind = LineAction::Kind;
    if (action.kind != Kind::Door && !action.lock.keys.empty())
        locks_.countLooseLock();
    if (action.kind == Kind::None || action.kind >= Kind::Teleport)
        return;
    if (action.kind != Kind::Door)
        return floors_.note(line, action);
    const std::string key = locks_.keyFor(action.lock);
    const std::vector<SectorIndex> behind(line.backSide >= 0 ? 1 : 0,
                                          line.backSide >= 0 ? sectors_.ofSide(line.backSide) : 0);
    // A lock on the face of the one door that has its tag is that door's own, and no switch.
    if (action.tag == 0 ||
        (!action.lock.keys.empty() && std::ranges::equal(sectors_.tagged(action.tag), behind))) {
        for (const SectorIndex sector : behind)
            doors_[sector].keys.insert(key);
        return;
    }
    switchKeys_[&line] = key;
    for (const SectorIndex sector :
         switchTags_.insert(action.tag).second ? sectors_.tagged(action.tag) : std::span<const SectorIndex>())
        doors_[sector].hasSwitch = true;
}

bool GeometryBuilder::isDoor(SectorIndex sector) const {
    return doors_.contains(sector) && !floors_.motionOf(sector) &&
           sectors_[sector].ceiling - sectors_[sector].floor < playerHeight;
}

/// That of a door, once it has opened.
double GeometryBuilder::ceilingOf(SectorIndex sector) const {
    constexpr double lintel = 4;
    const Sector& own = sectors_[sector];
    if (!doors_.contains(sector))
        return std::max(own.ceiling, own.floor);
    // The neighbours that are shut may be doors too.
    double lowest = Box::infinity;
    for (const SectorIndex other : sectors_.neighboursOf(sector)) {
        if (sectors_[other].ceiling - lintel >= own.floor + playerHeight)
            lowest = std::min(lowest, sectors_[other].ceiling - lintel);
    }
    return std::max(own.ceiling, lowest == Box::infinity ? own.floor + playerHeight : lowest);
}

/// Of the highest room beside it.
double GeometryBuilder::heightAt(const Linedef& line) const {
    double height = 0;
    for (const int side : {line.frontSide, line.backSide}) {
        if (side >= 0)
            height = std::max(height, sectors_[sectors_.ofSide(side)].ceiling -
                                          sectors_[sectors_.ofSide(side)].floor);
    }
    return height < playerHeight ? Wall().height : std::min(height, limits::coordinate);
}

void GeometryBuilder::addWall(Wall wall, const char* layer, const char* color) {
    // With no id, one of no length is dropped, with a note.
    wall.id = wall.from == wall.to ? 0 : ++lastWall_;
    wall.layer = builder_.addLayer({layer, color});
    builder_.addWall(wall);
}

void GeometryBuilder::addLine(const Linedef& line) {
    Wall wall{.from = line.from, .to = line.to, .height = heightAt(line)};
    if (line.backSide < 0)
        return addWall(wall, "Walls");
    const SectorIndex back = sectors_.ofSide(line.backSide);
    const SectorIndex front = line.frontSide < 0 ? back : sectors_.ofSide(line.frontSide);
    const double opening = std::min(sectors_[front].ceiling, sectors_[back].ceiling) -
                           std::max(sectors_[front].floor, sectors_[back].floor);
    const bool moves =
        doors_.contains(front) || doors_.contains(back) || floors_.motionOf(front) || floors_.motionOf(back);
    const bool isLow = !moves && opening < playerHeight;
    if (line.blocksPlayer) {
        if (opening > 0 || moves)
            wall.passes = isLow ? Names{std::string(passesSight)}
                                : Names{std::string(passesSight), std::string(passesBall)};
        addWall(wall, "Fences");
    } else if (isLow && (isOutdoors(sectors_[front]) || isOutdoors(sectors_[back]))) {
        // The game's sky is a ceiling, and Carom's is none.
        wall.passes = {std::string(passesSight)};
        wall.height = 0;
        addWall(wall, "Low openings", "#b9a58a");
    }
}

void GeometryBuilder::addDoor(SectorIndex sector) {
    const auto& [keys, hasSwitch] = doors_[sector];
    const Sector& own = sectors_[sector];
    const double height = std::min(ceilingOf(sector) - own.floor, limits::coordinate);
    Mover door{.name = "door " + std::to_string(sector),
               .seconds = 0.5,
               .when = MoverTrigger::Touch,
               .wait = 4,
               .rise = height};
    for (const Linedef* line : sectors_.linesOf(sector)) {
        if (line->backSide < 0 || line->frontSide < 0 || line->from == line->to ||
            sectors_.ofSide(line->frontSide) == sectors_.ofSide(line->backSide))
            continue;
        addWall({.from = line->from, .to = line->to, .height = height}, "Doors");
        door.walls.push_back(lastWall_);
    }
    if (door.walls.empty())
        return;
    if (keys.empty()) {
        door.when = MoverTrigger::Given;
        door.wait = 0;
        door.needs = switchOf(own.tag);
    } else if (!keys.contains("")) {
        std::vector<std::string> anyOf(keys.begin(), keys.end());
        if (hasSwitch)
            anyOf.push_back(switchOf(own.tag));
        door.needs = locks_.jointKeyOf(anyOf, false);
    }
    if (hasSwitch && !door.needs.empty())
        switched_.insert(own.tag);
    builder_.addThing(std::move(door));
}

/// A floor has no holes, so the larger ones come first, and those within them cover them.
void GeometryBuilder::addFloors() {
    std::vector<std::tuple<double, SectorIndex, Polygon>> parts;
    for (SectorIndex sector = 0; sector < sectors_.count(); ++sector) {
        pace_.poll();
        for (Polygon& loop : sectors_.loopsOf({&sector, 1})) {
            if (const double area = areaWithin(loop); area > 0)
                parts.emplace_back(area, sector, std::move(loop));
        }
    }
    std::ranges::stable_sort(parts, std::greater(), [](const auto& part) { return std::get<0>(part); });
    const auto colorOf = [this](const QByteArray& flat) {
        const auto found = map_.flatColors.find(flat);
        return found == map_.flatColors.end() ? std::string() : found->second;
    };
    const auto withinRange = [](double height) {
        return std::clamp(height, -limits::coordinate, limits::coordinate);
    };
    std::map<SectorIndex, Mover> lifts;
    for (ThingId id = 0; auto& [area, sector, points] : parts) {
        const Sector& own = sectors_[sector];
        const MovingFloors::Motion* motion = floors_.motionOf(sector);
        builder_.addLayer({"Floors"});
        builder_.addThing(
            Floor{.points = std::move(points),
                  .height = withinRange(motion ? motion->rest : own.floor),
                  .ceiling = isOutdoors(own) ? std::nullopt : std::optional(withinRange(ceilingOf(sector))),
                  .surface = colorOf(own.floorTexture),
                  .ceilingSurface = isOutdoors(own) ? "" : colorOf(own.ceilingTexture),
                  .light = std::round(std::clamp(own.light, 0, 255) / 2.55) / 100,
                  .id = ++id},
            "Floors");
        if (motion)
            lifts.try_emplace(sector, motion->mover).first->second.floors.push_back(id);
    }
    for (auto& [sector, lift] : lifts) {
        lift.id = sector + 1;
        lift.rise = withinRange(lift.rise);
        lift.seconds = std::min(lift.seconds, limits::seconds);
        liftedSectors_.insert(sector);
        builder_.addThing(std::move(lift));
    }
}

void addGeometry(const DoomMap& map, WadGame game, LevelBuilder& builder, Pace& pace) {
    GeometryBuilder(map, game, builder, pace).run();
}

} // namespace carom::doom
