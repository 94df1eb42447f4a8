// The lines and sectors of a Doom map. Whatever Carom cannot express is left open, so the level allows at
// least as much walking as the map does.

#include "formats/doom/games.h"
#include "formats/doom/specials.h"
#include "formats/gltf/trapezoids.h"
#include "formats/merging/outline.h"

#include <carom/geometry.h>
#include <carom/pace.h>
#include <carom/query.h>

namespace carom::doom {
namespace {

/// Units, as the game has them.
constexpr double playerHeight = 56;
constexpr double playerRadius = 16;
constexpr double highestStep = 24;
constexpr double armsReach = 64;

/// A strip along a line, from `near` to `far` in front of it. Doom's front is on the right, so on screen too.
std::vector<Vec2> stripBy(const Linedef& line, double near, double far, double inset) {
    const Vec2 along = normalized(line.to - line.from);
    const Vec2 shortening = along * std::min(inset, distance(line.from, line.to) / 2 - 0.5);
    const auto [from, to, front] = std::tuple(line.from + shortening, line.to - shortening, -leftOf(along));
    return {from + front * near, to + front * near, to + front * far, from + front * far};
}

class GeometryBuilder {
public:
    GeometryBuilder(const DoomMap& map, WadGame game, LevelBuilder& builder, Pace& pace)
        : map_(map), game_(game), builder_(builder), pace_(pace), states_(map.sectors.size()) {
        for (std::size_t index = 0; index < states_.size(); ++index) {
            const Sector& sector = map.sectors[index];
            if (sector.tag != 0)
                tagged_[sector.tag].push_back(index);
            states_[index].moves = movesByItself(sector, map.hexenSpecials);
        }
        std::vector<Wall> lines;
        for (const Linedef& line : map.lines) {
            linesById_[line.id].push_back(&line);
            lines.push_back({lines.size() + 1, withinLimits(line.from), withinLimits(line.to)});
            for (const int side : {line.frontSide, line.backSide}) {
                if (side >= 0)
                    states_[sectorOf(side)].lines.push_back(&line);
            }
        }
        lines_ = World(lines);
        const Numbers teleportSpots("14 9043 9044");
        for (const MapThing& thing : map.things) {
            const ThingSort* sort = sortOf(game, thing.type);
            if (teleportSpots.has(thing.type))
                spots_.push_back(&thing);
            else if (sort && sort->kind == ThingSort::Kind::Key && thing.isInGame)
                keys_[sort->name].insert(thing.type);
        }
    }

    void run() {
        for (const Linedef& line : map_.lines)
            noteAction(line, actionOf(line, game_, map_.hexenSpecials));
        // A script can move any sector that has a tag.
        for (std::size_t index = 0; map_.hasScripts && index < states_.size(); ++index)
            states_[index].moves |= map_.sectors[index].tag != 0 && !opens(index);
        for (const Linedef& line : map_.lines) {
            pace_.reach(&line - map_.lines.data(), map_.lines.size());
            addLine(line);
        }
        for (std::size_t index = 0; index < states_.size(); ++index) {
            if (isDoor(index))
                addDoor(index);
            if (endsMap(map_.sectors[index], game_, map_.hexenSpecials))
                addExit(index);
        }
        for (const Linedef& line : map_.lines)
            addTrigger(line, actionOf(line, game_, map_.hexenSpecials));
        builder_.level().notes.incomplete = true;
        builder_.addNote(note(
            CAROM_TEXT(
                "core",
                "Lifts, moving floors and whatever scripts move are left open, in %1 sectors. Jumps across gaps "
                "are missing, so no check will claim that there is no way."),
            std::ranges::count(states_, true, &SectorState::moves)));
    }

private:
    /// What becomes of a sector.
    struct SectorState {
        std::vector<const Linedef*> lines;
        bool moves = false;         ///< In a way that Carom cannot express.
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

    /// A key that the level's rules give once the player has any one of these, or else all of them.
    std::string jointKeyOf(const std::vector<std::string>& keys, bool needsAll) {
        std::string joint;
        for (const std::string& key : keys)
            joint += (joint.empty() ? "" : needsAll ? " and " : " or ") + key;
        if (keys.size() < 2 || !jointKeys_.insert(joint).second)
            return joint;
        Rules& rules = builder_.level().rules;
        for (const std::string& key : keys) {
            if (!needsAll || key == keys.front())
                rules.push_back({.then = {{.kind = ActionKind::Set, .counter = joint}}});
            rules.back().atLeast[key] = 1;
        }
        return joint;
    }

    /// The one key that a door with this lock needs. Empty for none.
    std::string keyFor(const Lock& lock) {
        std::vector<std::string> present;
        std::ranges::copy_if(lock.keys, std::back_inserter(present), [&](const std::string& key) {
            return keys_.contains(key) && (lock.onlyThing == 0 || keys_[key].contains(lock.onlyThing));
        });
        if (lock.keys.empty() || (present.size() == 1 && (lock.keys.size() == 1 || !lock.needsAll)))
            return lock.keys.empty() ? "" : present[0];
        // Only in the games that have hubs can a key come from another map.
        const bool keysTravel = game_ == WadGame::Hexen || game_ == WadGame::Strife;
        const auto missing = std::ranges::find_if(
            lock.keys, [&](const std::string& key) { return std::ranges::count(present, key) == 0; });
        if (!keysTravel && missing != lock.keys.end() && (present.empty() || lock.needsAll)) {
            const std::string key = *missing + (!keys_.contains(*missing) ? ""
                                                : lock.onlyThing < 38     ? " card"
                                                                          : " skull");
            builder_.mention(CAROM_TEXT("core", "Keys that doors need, and that are not in this map: %1."),
                             key);
            return key;
        }
        if (missing != lock.keys.end() && keysTravel)
            countLooseLock();
        return lock.needsAll || missing == lock.keys.end() || !keysTravel ? jointKeyOf(present, lock.needsAll)
                                                                          : "";
    }

    void countLooseLock() {
        builder_.count(CAROM_TEXT("core",
                                  "Locks that open more easily than in the game, since they are on no "
                                  "plain door or their keys may come from another map: %1."));
    }

    void noteAction(const Linedef& line, const LineAction& action) {
        using enum LineAction::Kind;
        if (action.kind != Door && !action.lock.keys.empty())
            countLooseLock();
        if (action.kind == None || action.kind >= Teleport)
            return;
        const std::string key = action.kind == Door ? keyFor(action.lock) : "";
        const std::vector<std::size_t> behind(line.backSide >= 0 ? 1 : 0,
                                              line.backSide >= 0 ? sectorOf(line.backSide) : 0);
        // A lock on the face of the one door that has its tag is that door's own, and no switch.
        const bool isOwn = action.tag == 0 || (action.kind == Door && !action.lock.keys.empty() &&
                                               std::ranges::equal(sectorsTagged(action.tag), behind));
        if (action.kind == Door && !isOwn)
            switchKeys_[&line] = key;
        // The lines of one tag and kind all do the same.
        if (!isOwn && !noted_.emplace(action.kind, action.tag).second)
            return;
        for (const std::size_t sector : isOwn ? std::span(behind) : sectorsTagged(action.tag)) {
            if (action.kind != Door)
                spreadFrom(sector, action.kind);
            else if (isOwn)
                states_[sector].keys.insert(key);
            else
                states_[sector].hasSwitch = true;
        }
    }

    /// Stairs go on through the fronts of lines to floors of the same texture, and a donut takes its ring
    /// along.
    void spreadFrom(std::size_t first, LineAction::Kind kind) {
        std::set<std::size_t> seen{first};
        for (std::vector<std::size_t> open{first}; !open.empty();) {
            const std::size_t sector = open.back();
            open.pop_back();
            states_[sector].moves = true;
            for (const Linedef* line :
                 kind == LineAction::Kind::Move ? std::span<const Linedef*>() : states_[sector].lines) {
                pace_.tick();
                if (line->backSide < 0 || line->frontSide < 0)
                    continue;
                const std::size_t back = sectorOf(line->backSide);
                if (kind == LineAction::Kind::Donut)
                    states_[back].moves = states_[sectorOf(line->frontSide)].moves = true;
                else if (map_.sectors[back].floorTexture == map_.sectors[first].floorTexture &&
                         seen.insert(back).second)
                    open.push_back(back);
            }
        }
    }

    bool opens(std::size_t sector) const {
        return states_[sector].hasSwitch || !states_[sector].keys.empty();
    }
    bool isDoor(std::size_t sector) const {
        return opens(sector) && !states_[sector].moves &&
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
        // With no id, one of no length is dropped, with a note.
        wall.id = wall.from == wall.to ? 0 : ++lastWall_;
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
                states_[beyond].moves || map_.sectors[beyond].floor >= top - highestStep)
                return true;
        }
        return false;
    }

    void addLine(const Linedef& line) {
        Wall wall{.from = line.from, .to = line.to, .height = heightAt(line)};
        if (line.backSide < 0)
            return addWall(wall, "Walls");
        const std::size_t back = sectorOf(line.backSide);
        const std::size_t front = line.frontSide < 0 ? back : sectorOf(line.frontSide);
        const bool moves = states_[front].moves || states_[back].moves;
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
            line.blocksPlayer ? addWall(wall, "Fences") : addWall(wall, "Low openings", "#b9a58a");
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
        const SectorState& state = states_[sector];
        Mover door{
            .name = "door " + std::to_string(sector), .seconds = 0.5, .when = MoverTrigger::Touch, .wait = 4};
        std::vector<Vec2> corners;
        Vec2 longest;
        for (const Linedef* line : state.lines) {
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
        if (state.keys.empty()) {
            door.when = MoverTrigger::Given;
            door.wait = 0;
            door.needs = switchOf(map_.sectors[sector].tag);
        } else if (!state.keys.contains("")) {
            std::vector<std::string> keys(state.keys.begin(), state.keys.end());
            if (state.hasSwitch)
                keys.push_back(switchOf(map_.sectors[sector].tag));
            door.needs = jointKeyOf(keys, false);
        }
        if (state.hasSwitch && !door.needs.empty())
            switched_.insert(map_.sectors[sector].tag);
        builder_.addThing(std::move(door));
    }

    void addZone(Zone zone, const char* layer) {
        builder_.addLayer({layer});
        builder_.addThing(std::move(zone), layer);
    }

    /// A zone has no holes, so a sector with several outlines is cut up.
    void addExit(std::size_t sector) {
        Outline outline;
        for (const Linedef* line : states_[sector].lines) {
            if (line->frontSide >= 0 && sectorOf(line->frontSide) == sector)
                outline.addEdge(toFixed(line->from), toFixed(line->to));
            if (line->backSide >= 0 && sectorOf(line->backSide) == sector)
                outline.addEdge(toFixed(line->to), toFixed(line->from));
        }
        std::vector<std::vector<Vec2>> areas;
        for (const Loop& loop : outline.loops())
            std::ranges::transform(loop, std::back_inserter(areas.emplace_back()), fromFixed);
        std::erase_if(areas, [](const std::vector<Vec2>& area) { return area.size() < 3; });
        if (areas.size() > 1) {
            for (const FloorQuad& piece : trapezoidsOf(std::exchange(areas, {}), pace_))
                areas.emplace_back(piece.begin(), piece.end());
        }
        for (std::vector<Vec2>& area : areas)
            addZone({.name = "exit", .points = std::move(area), .exit = true}, "Exits");
    }

    static std::string switchOf(int tag) { return "switch " + std::to_string(tag); }

    /// By the middle of the other line, and clear of that one's own teleporter.
    std::optional<Vec2> lineDestinationOf(const Linedef& line, const LineAction& action) {
        for (const Linedef* other : linesById_[action.tag]) {
            pace_.tick();
            if (other != &line && other->backSide >= 0 && other->from != other->to)
                return (other->from + other->to) / 2 + leftOf(normalized(other->to - other->from)) *
                                                           (action.isReversed ? 2 * playerRadius + 2 : -2);
        }
        return {};
    }

    std::optional<Vec2> destinationOf(const LineAction& action) {
        const auto [known, isNew] = destinations_.try_emplace({action.tag, action.thingId});
        for (const MapThing* spot : isNew ? std::span(spots_) : std::span<const MapThing*>()) {
            const auto holdsSpot = [&](std::size_t sector) {
                bool isInside = false;
                for (const Linedef* line : states_[sector].lines) {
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
        const std::vector<Vec2> reach =
            action.isWalked ? stripBy(line, -1, 1, 1) : stripBy(line, 1, armsReach - playerRadius, 0);
        const std::optional<Vec2> destination = action.kind == Teleport ? destinationOf(action)
                                                : action.kind == LineTeleport
                                                    ? lineDestinationOf(line, action)
                                                    : std::nullopt;
        if (action.kind == Exit) {
            addZone({.name = "exit", .points = reach, .exit = true}, "Exits");
        } else if (switchKeys_.contains(&line) && switched_.contains(action.tag)) {
            Zone zone{.name = switchOf(action.tag), .points = reach};
            if (const std::string& key = switchKeys_[&line]; key.empty())
                zone.gives = zone.name;
            else
                zone.rules = {{.on = RuleTrigger::Touch,
                               .atLeast = {{key, 1}},
                               .then = {{.kind = ActionKind::Set, .counter = zone.name}}}};
            addZone(std::move(zone), "Switches");
        } else if (destination) {
            // The player's rim is in the first strip when its middle crosses the line from the front. It must
            // press against a switch, so that it can also walk by.
            addZone({.name = "teleporter",
                     .points = action.isWalked
                                   ? stripBy(line, 1 - playerRadius, -1 - playerRadius, playerRadius)
                                   : stripBy(line, 0, 2, 1),
                     .teleport = withinLimits(*destination)},
                    "Teleporters");
        }
    }

    const DoomMap& map_;
    WadGame game_;
    LevelBuilder& builder_;
    Pace& pace_;
    std::vector<SectorState> states_;
    World lines_; ///< Each has its number, from 1.
    std::map<int, std::vector<std::size_t>> tagged_;
    std::set<std::pair<LineAction::Kind, int>> noted_;
    std::map<const Linedef*, std::string>
        switchKeys_; ///< That each switch of a door needs, or an empty text.
    std::set<std::string> jointKeys_;
    std::set<int> switched_; ///< The tags of doors that wait for a switch.
    std::map<int, std::vector<const Linedef*>> linesById_;
    std::map<std::string, std::set<int>> keys_; ///< Those in the map, each with the numbers of its things.
    std::vector<const MapThing*> spots_;
    std::map<std::pair<int, int>, std::optional<Vec2>> destinations_;
    WallId lastWall_ = 0;
};

} // namespace

void addGeometry(const DoomMap& map, WadGame game, LevelBuilder& builder, Pace& pace) {
    GeometryBuilder(map, game, builder, pace).run();
}

} // namespace carom::doom
