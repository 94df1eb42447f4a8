#include "checks/campaign/site.h"

#include "collision/geometry/span.h"
#include "paths/navigator.h"
#include "play/stage.h"

#include <carom/text.h>

#include <set>

namespace carom::proof {
namespace {

/// Units. How far inside its frame the proof puts a player that has crossed an edge.
constexpr double entranceDepth = 0.5;
/// Units. Between a player and what it is only just clear of.
constexpr double hairline = 0.01;

/// A bound on what the level's springs, movers and winds add to the player's own speed.
double boostOf(const Level& level) {
    double launch = 0;
    const auto note = [&launch](const Rules& rules) {
        for (const Rule& rule : rules) {
            for (const Action& action : rule.then)
                launch =
                    action.kind == ActionKind::Launch ? std::max(launch, length(action.velocity)) : launch;
        }
    };
    note(level.rules);
    const auto noteAll = [&](const auto&... lists) {
        (std::ranges::for_each(lists, [&](const auto& owner) { note(owner.rules); }), ...);
    };
    noteAll(level.types, level.markers, level.zones, level.movers);
    double carry = 0;
    for (const Mover& mover : level.movers) {
        std::vector<Vec2> route{{}};
        route.insert(route.end(), mover.stops.begin(), mover.stops.end());
        route.push_back(mover.slide);
        carry = std::max(carry, mover.turn != 0 ? Box::infinity : lengthAlong(route) / mover.seconds);
    }
    const bool hasWind =
        std::ranges::any_of(level.zones, [](const Zone& zone) { return zone.force != Vec2{}; });
    return hasWind ? Box::infinity : launch + carry;
}

class Surveyor {
public:
    Surveyor(const Atlas& atlas, Pace& pace) : atlas_(atlas), pace_(pace) {}

    Chart draw() {
        chart_.doorways.resize(atlas_.size());
        for (std::size_t level = 0; level < atlas_.size(); ++level)
            addSite(level);
        if (const std::optional<Player>& player = chart_.sites[atlas_.start()].level.player)
            chart_.firstEntrance = entranceOf(atlas_.start(), {player->position});
        else
            chart_.firstEntrance = entranceOf(atlas_.start(), {});
        for (std::size_t level = 0; level < atlas_.size(); ++level) {
            pace_.poll();
            addExits(level);
            addEdges(level);
        }
        for (Site& site : chart_.sites) {
            for (const Entrance& entrance : site.entrances)
                site.abroad.entrances.push_back(entrance.point);
            if (!site.hasOwnStart && site.level.player && !site.entrances.empty())
                site.level.player->position = site.entrances.front().point;
        }
        return std::move(chart_);
    }

private:
    void addSite(std::size_t level) {
        const CampaignLevel& entry = atlas_[level];
        Site& site = chart_.sites.emplace_back(Site{atlas_.played(level)});
        std::set<WallId>& moving = moving_.emplace_back();
        for (const Mover& mover : site.level.movers)
            moving.insert(mover.walls.begin(), mover.walls.end());
        if (entry.level) {
            site.lastOwnWall = lastWallIdOf(*entry.level);
            site.hasOwnStart = entry.level->player.has_value();
            return;
        }
        chart_.problems.push_back({.kind = ProblemKind::MissingLevel,
                                   .message = {CAROM_TEXT("core", "The level “%1” could not be read. %2"),
                                               {excerpt(entry.name)},
                                               {entry.fault.value_or(Error{}).message}},
                                   .level = entry.name});
    }

    std::size_t entranceOf(std::size_t level, const Entrance& entrance) {
        std::vector<Entrance>& entrances = chart_.sites[level].entrances;
        const auto place =
            static_cast<std::size_t>(std::ranges::find(entrances, entrance) - entrances.begin());
        if (place == entrances.size())
            entrances.push_back(entrance);
        return place;
    }

    void addExits(std::size_t level) {
        const Level& own = chart_.sites[level].level;
        ThingIndex thing = 0;
        const auto add = [&](const auto& exit, Vec2 position) {
            if (exit.leadsTo.empty())
                return;
            if (const Result<Destination> to = atlas_.destinationOf(exit.leadsTo, exit.arrivesAt)) {
                chart_.doorways[level][thing] = {to->level,
                                                 entranceOf(to->level, {to->position.value_or(Vec2{})})};
            } else {
                chart_.doorways[level][thing] = {};
                chart_.problems.push_back(
                    {.kind = ProblemKind::BrokenExit,
                     .position = position,
                     .message = {CAROM_TEXT("core", "This exit leads nowhere. %1"), {}, {to.error().message}},
                     .level = atlas_[level].name});
            }
        };
        for (const Marker& marker : own.markers) {
            add(marker, marker.position);
            ++thing;
        }
        for (const Zone& zone : own.zones) {
            add(zone, boundsOf(zone.points).centre());
            ++thing;
        }
    }

    /// The parts of a seam on which the player's centre has room.
    std::vector<Segment> stretchesOf(std::size_t level, const Segment& seam, const BoxShape& body) const {
        const Box near = boundsOf(seam).grown(body.outerRadius());
        std::vector<Span> blocked;
        for (const Wall& wall : chart_.sites[level].level.walls) {
            if (!near.overlaps(boundsOf(segmentOf(wall))) || wall.oneWay || wall.passes.has(passesPlayer) ||
                moving_[level].contains(wall.id))
                continue;
            if (const std::optional<Span> span = spanWithin(seam, segmentOf(wall), body, -tolerance::touch))
                blocked.push_back(*span);
        }
        std::vector<Segment> stretches;
        for (const auto& [first, last] : gapsBetween(std::move(blocked)))
            stretches.push_back(
                {seam.from + (seam.to - seam.from) * first, seam.from + (seam.to - seam.from) * last});
        return stretches;
    }

    bool isBarred(std::size_t level, const Segment& stretch) const {
        const Level& own = chart_.sites[level].level;
        const BoxShape body = boxShapeOf(own.player.value_or(Player{}));
        return !moving_[level].empty() && std::ranges::any_of(own.walls, [&](const Wall& wall) {
            return moving_[level].contains(wall.id) && spanWithin(stretch, segmentOf(wall), body, 0);
        });
    }

    Entrance entranceOver(std::size_t level, Segment stretch, Vec2 inward, double boost) const {
        const Level& own = chart_.sites[level].level;
        const Player player = own.player.value_or(Player{});
        const bool barred = isBarred(level, stretch);
        const Vec2 offset =
            inward * (barred ? -boxShapeOf(player).extentAlong(inward) - hairline : entranceDepth);
        stretch = {stretch.from + offset, stretch.to + offset};
        const double descent =
            player.mode == PlayerMode::Platformer ? dot(stretch.to - stretch.from, own.physics.gravity) : 0;
        return {descent > 0   ? stretch.to
                : descent < 0 ? stretch.from
                              : (stretch.from + stretch.to) / 2,
                stretch, inward, player.mode == PlayerMode::Platformer ? boost : 0, barred};
    }

    void addEdges(std::size_t level) {
        Site& site = chart_.sites[level];
        if (!site.level.player || atlas_.neighboursOf(level).empty())
            return;
        const BoxShape body = boxShapeOf(*site.level.player);
        const double boost = boostOf(site.level);
        std::vector<Wall> lids;
        for (const std::size_t neighbour : atlas_.neighboursOf(level)) {
            const Segment seam = atlas_.seamOf(level, neighbour);
            if (seam.from == seam.to)
                continue;
            const Vec2 side = leftOf(normalized(seam.to - seam.from));
            const Vec2 shift = atlas_.shift(level, neighbour);
            const Vec2 outward =
                dot(side, atlas_.frameOf(neighbour).centre() - shift - seam.from) > 0 ? side : -side;
            for (const Segment& stretch : stretchesOf(level, seam, body)) {
                const auto thing =
                    static_cast<ThingIndex>(site.level.markers.size() + site.level.zones.size());
                addExitBeyond(level, {stretch, outward}, atlas_[neighbour].name, lids);
                site.edges[thing] = outward;
                chart_.doorways[level][thing] =
                    atlas_.playerOf(neighbour)
                        ? Doorway{neighbour, entranceOf(neighbour, entranceOver(neighbour,
                                                                                {stretch.from + shift,
                                                                                 stretch.to + shift},
                                                                                outward, boost))}
                        : Doorway{};
            }
        }
        for (WallId id = lastWallIdOf(site.level); Wall & lid : lids)
            site.level.walls.emplace_back(std::move(lid)).id = ++id;
    }

    /// The player touches the exit as its centre crosses the edge, or once it is clear of a mover that stands
    /// there. Walls behind the exit keep the model from going on outside.
    void addExitBeyond(std::size_t index, const std::pair<Segment, Vec2>& edge, const std::string& name,
                       std::vector<Wall>& lids) {
        const auto& [stretch, outward] = edge;
        Level& level = chart_.sites[index].level;
        const BoxShape body = boxShapeOf(level.player.value_or(Player{}));
        const Vec2 side =
            dot(leftOf(outward), stretch.to - stretch.from) < 0 ? -leftOf(outward) : leftOf(outward);
        const double extent = body.extentAlong(outward);
        const bool barred = isBarred(index, stretch);
        const Vec2 near = outward * (barred ? 2 * (extent + hairline) : extent);
        const Vec2 far = outward * (barred ? 2 * extent + 1 : 1.5 * extent);
        const Vec2 first = stretch.from - side * hairline;
        const Vec2 last = stretch.to + side * hairline;
        const ThingId id =
            level.zones.empty() ? 1 : std::ranges::max_element(level.zones, {}, &Zone::id)->id + 1;
        level.zones.push_back({.name = name,
                               .points = {first + near, last + near, last + far, first + far},
                               .exit = true,
                               .id = id,
                               .leadsTo = name});
        const Vec2 wing = side * body.extentAlong(side);
        lids.push_back({.from = first - wing + far, .to = last + wing + far});
        for (const Vec2 end : barred ? std::vector{first - wing, last + wing} : std::vector<Vec2>())
            lids.push_back({.from = end, .to = end + far});
    }

    const Atlas& atlas_;
    Pace& pace_;
    Chart chart_;
    std::vector<std::set<WallId>> moving_; ///< By level: the walls of its movers.
};

} // namespace

Chart chartOf(const Atlas& atlas, Pace& pace) {
    Chart chart = Surveyor(atlas, pace).draw();
    shareCounters(atlas, chart, pace);
    return chart;
}

} // namespace carom::proof
