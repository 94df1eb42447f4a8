// A Doom map as a game. Whatever Carom has no like of is left open, so the level allows at least as much
// walking as the map does.

#include "formats/doom/specials.h"

#include <carom/geometry.h>
#include <carom/query.h>

namespace carom::doom {
namespace {

/// Units, as the game has them.
constexpr double playerHeight = 56;
constexpr double playerRadius = 16;
constexpr double highestStep = 24;
constexpr double armsReach = 64;

struct Monster {
    int type;
    const char* name;
    double radius;
    double speed; ///< Units a second.
};
constexpr auto monsters = std::to_array<Monster>({{3004, "zombie", 20, 70},
                                                  {9, "shotgun zombie", 20, 93},
                                                  {65, "minigun zombie", 20, 93},
                                                  {84, "soldier", 20, 93},
                                                  {3001, "imp", 20, 93},
                                                  {3002, "demon", 30, 175},
                                                  {58, "spectre", 30, 175},
                                                  {3006, "lost soul", 16, 47},
                                                  {3005, "cacodemon", 31, 93},
                                                  {69, "knight", 24, 93},
                                                  {3003, "baron", 24, 93},
                                                  {68, "arachnotron", 64, 140},
                                                  {71, "pain elemental", 31, 93},
                                                  {66, "revenant", 20, 175},
                                                  {67, "mancubus", 48, 70},
                                                  {64, "arch-vile", 20, 262},
                                                  {7, "spider boss", 128, 140},
                                                  {16, "cyberdemon", 40, 187}});

const char* keyOf(int type) {
    return type == 5 || type == 40    ? "blue"
           : type == 6 || type == 39  ? "yellow"
           : type == 13 || type == 38 ? "red"
                                      : nullptr;
}

/// A strip along a line, from `near` to `far` in front of it. Doom's front is on the right, so on screen too.
std::vector<Vec2> stripBy(const Linedef& line, double near, double far, double inset) {
    const Vec2 along = normalized(line.to - line.from);
    const Vec2 shortening = along * std::min(inset, distance(line.from, line.to) / 2 - 0.5);
    const auto [from, to, front] = std::tuple(line.from + shortening, line.to - shortening, -leftOf(along));
    return {from + front * near, to + front * near, to + front * far, from + front * far};
}

class GameBuilder {
public:
    GameBuilder(const DoomMap& map, LevelBuilder& builder, Pace& pace)
        : map_(map), builder_(builder), pace_(pace), rooms_(map.sectors.size()) {
        for (std::size_t index = 0; index < rooms_.size(); ++index) {
            const Sector& sector = map.sectors[index];
            if (sector.tag != 0)
                tagged_[sector.tag].push_back(index);
            // Bosses' deaths, timers and scripts move these.
            rooms_[index].moves = sector.tag == 666 || sector.tag == 667 || sector.special == 10 ||
                                  sector.special == 14 || (map.hexenSpecials && sector.tag != 0);
        }
        std::vector<Wall> lines;
        for (const Linedef& line : map.lines) {
            lines.push_back({lines.size() + 1, withinLimits(line.from), withinLimits(line.to)});
            for (const int side : {line.frontSide, line.backSide}) {
                if (side >= 0)
                    rooms_[sectorOf(side)].lines.push_back(&line);
            }
        }
        lines_ = World(lines);
    }

    void run() {
        builder_.addLayer({"Walls"});
        for (const MapThing& thing : map_.things)
            addThing(thing);
        for (const Linedef& line : map_.lines)
            noteAction(line, actionOf(line, map_.hexenSpecials));
        for (const Linedef& line : map_.lines) {
            pace_.reach(&line - map_.lines.data(), map_.lines.size());
            addLine(line);
        }
        for (std::size_t index = 0; index < rooms_.size(); ++index) {
            if (isDoor(index))
                addDoor(index);
        }
        for (const Linedef& line : map_.lines)
            addTrigger(line, actionOf(line, map_.hexenSpecials));
        for (auto& [name, type] : types_)
            builder_.level().types.push_back(std::move(type));
        builder_.level().notes.incomplete = true;
        builder_.addNote(note(
            CAROM_TEXT(
                "core",
                "Lifts, moving floors and whatever scripts move are left open, in %1 sectors. Jumps across gaps "
                "are missing, so no check will claim that there is no way."),
            std::ranges::count(rooms_, true, &Room::moves)));
    }

private:
    /// What becomes of a sector.
    struct Room {
        std::vector<const Linedef*> lines;
        bool moves = false;         ///< In a way that Carom has no like of.
        std::set<std::string> keys; ///< That open it at a touch. Empty text is none.
        bool hasSwitch = false;
    };

    std::size_t sectorOf(int side) const {
        const int sector = side < std::ssize(map_.sectorOfSide) ? map_.sectorOfSide[side] : -1;
        if (sector < 0 || sector >= std::ssize(map_.sectors))
            refuse(ErrorCode::Invalid,
                   CAROM_TEXT("core", "Sidedef %1 is missing, or names a sector that is."), side);
        return sector;
    }

    std::span<const std::size_t> sectorsTagged(int tag) const {
        const auto found = tagged_.find(tag);
        return found == tagged_.end() ? std::span<const std::size_t>() : found->second;
    }

    void noteAction(const Linedef& line, const LineAction& action) {
        using enum LineAction::Kind;
        if (action.kind == None || action.kind == Teleport || action.kind == Exit)
            return;
        // The lines of one tag and kind all do the same.
        if (action.tag != 0 && !noted_.emplace(action.kind, action.tag, action.key).second)
            return;
        const std::vector<std::size_t> behind(line.backSide >= 0 ? 1 : 0,
                                              line.backSide >= 0 ? sectorOf(line.backSide) : 0);
        for (const std::size_t sector : action.tag == 0 ? std::span(behind) : sectorsTagged(action.tag)) {
            if (action.kind != Door)
                spreadFrom(sector, action.kind);
            else if (action.tag == 0 || *action.key != 0)
                rooms_[sector].keys.insert(keys_.contains(action.key) ? action.key : "");
            else
                rooms_[sector].hasSwitch = true;
        }
    }

    /// Stairs go on through the fronts of lines to floors of the same texture, and a donut takes its ring
    /// along.
    void spreadFrom(std::size_t first, LineAction::Kind kind) {
        std::set<std::size_t> seen{first};
        for (std::vector<std::size_t> open{first}; !open.empty();) {
            const std::size_t sector = open.back();
            open.pop_back();
            rooms_[sector].moves = true;
            for (const Linedef* line :
                 kind == LineAction::Kind::Other ? std::span<const Linedef*>() : rooms_[sector].lines) {
                pace_.tick();
                if (line->backSide < 0 || line->frontSide < 0)
                    continue;
                const std::size_t back = sectorOf(line->backSide);
                if (kind == LineAction::Kind::Donut)
                    rooms_[back].moves = rooms_[sectorOf(line->frontSide)].moves = true;
                else if (map_.sectors[back].floorTexture == map_.sectors[first].floorTexture &&
                         seen.insert(back).second)
                    open.push_back(back);
            }
        }
    }

    bool opens(std::size_t sector) const { return rooms_[sector].hasSwitch || !rooms_[sector].keys.empty(); }
    bool isDoor(std::size_t sector) const {
        return opens(sector) && !rooms_[sector].moves &&
               map_.sectors[sector].ceiling - map_.sectors[sector].floor < playerHeight;
    }

    /// Of the highest room beside it.
    double heightAt(const Linedef& line) const {
        double height = 0;
        for (const int side : {line.frontSide, line.backSide}) {
            if (side >= 0)
                height = std::max(height,
                                  map_.sectors[sectorOf(side)].ceiling - map_.sectors[sectorOf(side)].floor);
        }
        return height < playerHeight ? Wall().height : std::min(height, limits::coordinate);
    }

    void addWall(Wall wall, const char* layer, const char* color = "") {
        if (wall.from == wall.to)
            return;
        wall.id = ++lastWall_;
        wall.layer = builder_.addLayer({layer, color});
        builder_.addWall(wall);
    }

    /// Whether the drop in front of a ledge is a crack, which the player strides over to a floor as high.
    bool isBridged(const Wall& ledge, double top) const {
        const Vec2 stride = leftOf(normalized(ledge.to - ledge.from)) * (2 * playerRadius - 0.01);
        std::vector<Hit> hits;
        Query(lines_).castRayAll((ledge.from + ledge.to) / 2, stride, hits);
        for (const Hit& hit : hits) {
            const Linedef& line = map_.lines[hit.wall - 1];
            if (line.blocksPlayer || line.frontSide < 0 || line.backSide < 0)
                return false;
            const bool fromFront = dot(leftOf(line.to - line.from), stride) > 0;
            if (const std::size_t beyond = sectorOf(fromFront ? line.backSide : line.frontSide);
                rooms_[beyond].moves || map_.sectors[beyond].floor >= top - highestStep)
                return true;
        }
        return false;
    }

    void addLine(const Linedef& line) {
        Wall wall{.from = line.from, .to = line.to, .height = heightAt(line)};
        if (line.backSide < 0 || line.frontSide < 0)
            return addWall(wall, "Walls");
        const auto [front, back] = std::pair(sectorOf(line.frontSide), sectorOf(line.backSide));
        const bool moves = rooms_[front].moves || rooms_[back].moves;
        const auto ceilingOf = [&](std::size_t sector) {
            return opens(sector) ? Box::infinity : map_.sectors[sector].ceiling;
        };
        const double step = map_.sectors[back].floor - map_.sectors[front].floor;
        const double opening = std::min(ceilingOf(front), ceilingOf(back)) -
                               std::max(map_.sectors[front].floor, map_.sectors[back].floor);
        const bool isLow = !moves && opening < playerHeight;
        if (isLow || line.blocksPlayer) {
            if (opening > 0 || moves)
                wall.passes = isLow ? Names{std::string(passesSight)}
                                    : Names{std::string(passesSight), std::string(passesBall)};
            addWall(wall, isLow ? "Low openings" : "Fences", isLow ? "#b9a58a" : "#8a919c");
        } else if (!moves && std::abs(step) > highestStep) {
            // It stops those who come from below. A wall's front is on its left.
            if (step > 0)
                std::swap(wall.from, wall.to);
            wall.oneWay = true;
            wall.height = std::min(std::abs(step), limits::coordinate);
            if (!isBridged(wall, std::max(map_.sectors[front].floor, map_.sectors[back].floor)))
                addWall(wall, "Ledges", "#7fa88f");
        }
    }

    void addDoor(std::size_t sector) {
        const Room& room = rooms_[sector];
        Mover door{
            .name = "door " + std::to_string(sector), .seconds = 0.5, .when = MoverTrigger::Touch, .wait = 4};
        std::vector<Vec2> corners;
        Vec2 longest;
        for (const Linedef* line : room.lines) {
            if (line->backSide < 0 || line->frontSide < 0 || line->from == line->to ||
                sectorOf(line->frontSide) == sectorOf(line->backSide))
                continue;
            addWall({.from = line->from, .to = line->to, .height = heightAt(*line)}, "Doors");
            door.walls.push_back(lastWall_);
            corners.insert(corners.end(), {line->from, line->to});
            longest = length(line->to - line->from) > length(longest) ? line->to - line->from : longest;
        }
        if (corners.empty())
            return;
        const auto along = [&](Vec2 corner) { return dot(corner, normalized(longest)); };
        const auto [first, last] = std::ranges::minmax(corners, {}, along);
        door.slide = withinLimits(normalized(longest) * (along(last) - along(first)));
        if (room.keys.empty()) {
            door.when = MoverTrigger::Given;
            door.wait = 0;
            door.needs = switchOf(map_.sectors[sector].tag);
            switched_.insert(map_.sectors[sector].tag);
        } else if (room.keys.size() == 1 && !room.hasSwitch) {
            door.needs = *room.keys.begin();
        }
        builder_.addThing(std::move(door));
    }

    static std::string switchOf(int tag) { return "switch " + std::to_string(tag); }

    std::optional<Vec2> destinationOf(const LineAction& action) {
        const auto [known, isNew] = destinations_.try_emplace({action.tag, action.thingId});
        for (const MapThing* spot : isNew ? std::span(spots_) : std::span<const MapThing*>()) {
            const auto holdsSpot = [&](std::size_t sector) {
                bool isInside = false;
                for (const Linedef* line : rooms_[sector].lines) {
                    pace_.tick();
                    if ((line->from.y > spot->position.y) != (line->to.y > spot->position.y))
                        isInside ^= (cross(line->to - line->from, spot->position - line->from) > 0) ==
                                    (line->to.y > line->from.y);
                }
                return isInside;
            };
            if (action.thingId != 0 ? spot->id == action.thingId
                                    : std::ranges::any_of(sectorsTagged(action.tag), holdsSpot))
                return known->second = spot->position;
        }
        return known->second;
    }

    void addTrigger(const Linedef& line, const LineAction& action) {
        using enum LineAction::Kind;
        if (distance(line.from, line.to) < 1)
            return;
        const auto add = [&](Zone zone, const char* layer) {
            builder_.addLayer({layer});
            builder_.addThing(std::move(zone), layer);
        };
        const std::vector<Vec2> reach =
            action.isWalked ? stripBy(line, -1, 1, 1) : stripBy(line, 1, armsReach - playerRadius, 0);
        if (action.kind == Exit) {
            add({.name = "exit", .points = reach, .exit = true}, "Exits");
        } else if (action.kind == Door && *action.key == 0 && switched_.contains(action.tag)) {
            add({.name = switchOf(action.tag), .points = reach, .gives = switchOf(action.tag)}, "Switches");
        } else if (const std::optional<Vec2> destination =
                       action.kind == Teleport ? destinationOf(action) : std::nullopt) {
            // The player's rim is here when its middle crosses the line from the front.
            add({.name = "teleporter",
                 .points = stripBy(line, 1 - playerRadius, -1 - playerRadius, playerRadius),
                 .teleport = withinLimits(*destination)},
                "Teleporters");
        }
    }

    void addThing(const MapThing& thing) {
        constexpr int teleportSpot = 14;
        const auto add = [&](Marker marker, const ThingType& type, const char* layer) {
            marker.position = thing.position;
            marker.type = types_.try_emplace(type.name, type).first->first;
            builder_.addLayer({layer});
            builder_.addThing(std::move(marker), layer);
        };
        const auto monster = std::ranges::find(monsters, thing.type, &Monster::type);
        if (thing.type == teleportSpot) {
            spots_.push_back(&thing);
        } else if (const char* key = keyOf(thing.type); key && thing.isInGame) {
            add({.name = key + std::string(" key"), .gives = *keys_.insert(key).first},
                {.name = "key", .icon = "key", .size = 40, .role = TypeRole::Key}, "Keys");
        } else if (monster != monsters.end() && thing.isInGame) {
            add({.name = monster->name,
                 .enemy = true,
                 .enemyRadius = monster->radius,
                 .enemySpeed = monster->speed,
                 .facing = std::remainder(thing.angle, 360) + 0.0},
                {.name = monster->name,
                 .color = "#f2545b",
                 .icon = "enemy",
                 .size = 2 * monster->radius,
                 .faces = true,
                 .role = TypeRole::Enemy,
                 .speed = monster->speed},
                "Monsters");
        }
    }

    const DoomMap& map_;
    LevelBuilder& builder_;
    Pace& pace_;
    std::vector<Room> rooms_;
    World lines_; ///< Each has its number, from 1.
    std::map<int, std::vector<std::size_t>> tagged_;
    std::set<std::tuple<LineAction::Kind, int, std::string>> noted_;
    std::set<int> switched_; ///< The tags of doors that wait for a switch.
    std::set<std::string> keys_;
    std::vector<const MapThing*> spots_;
    std::map<std::pair<int, int>, std::optional<Vec2>> destinations_;
    std::map<std::string, ThingType> types_;
    WallId lastWall_ = 0;
};

} // namespace

void addGame(const DoomMap& map, LevelBuilder& builder, Pace& pace) {
    GameBuilder(map, builder, pace).run();
}

} // namespace carom::doom
