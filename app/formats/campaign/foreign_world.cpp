#include "formats/campaign/foreign_world.h"

#include "formats/base/errors.h"
#include "formats/campaign/campaign_files.h"
#include "formats/roles/fitting.h"
#include "formats/roles/role_importer.h"

#include <carom/atlas.h>
#include <carom/checks.h>
#include <carom/pace.h>

#include <QFileInfo>

namespace carom {
namespace {

/// From the least to the most of the coordinate that changes along a seam.
using SeamPart = std::pair<double, double>;

/// Absent unless the wall lies along the seam.
std::optional<SeamPart> partOfSeam(const Segment& seam, const Segment& wall) {
    const double Vec2::*along = seam.from.x == seam.to.x ? &Vec2::y : &Vec2::x;
    const double Vec2::*across = seam.from.x == seam.to.x ? &Vec2::x : &Vec2::y;
    const SeamPart part{std::max(std::min(wall.from.*along, wall.to.*along), seam.from.*along),
                        std::min(std::max(wall.from.*along, wall.to.*along), seam.to.*along)};
    const bool liesOnIt = wall.from.*across == seam.from.*across && wall.to.*across == seam.from.*across;
    return liesOnIt && part.first < part.second ? std::optional(part) : std::nullopt;
}

class WorldImporter {
public:
    WorldImporter(const std::vector<ForeignMap>& maps, const ReadOptions& options)
        : maps_(maps), options_(options), levels_(maps.size()) {
        if (maps.size() > limits::levels)
            refuse(ErrorCode::OverLimit, CAROM_TEXT("core", "There are more levels than the limit of %1."),
                   limits::levels);
        if (maps.empty())
            refuse(ErrorCode::Invalid, CAROM_TEXT("core", "The file holds no map."));
    }

    Imported run(const std::map<std::string, ForeignPlace>& places) {
        for (std::size_t map = 0; map < maps_.size(); ++map) {
            const std::string stem = maps_[map].name.isEmpty() ? "level" : maps_[map].name.toStdString();
            std::string name = stem;
            for (int number = 2; !names_.emplace(name, map).second; ++number)
                name = stem + ' ' + std::to_string(number);
            campaign_.levels.push_back({.name = name, .position = maps_[map].position});
            read(map, planOf(map), {}, 0);
        }
        const std::size_t first = firstMap();
        campaign_.start = campaign_.levels[first].name;
        agreeOn(first);
        openSeams();
        for (std::size_t map = 0; map < maps_.size(); ++map) {
            for (std::size_t marker = 0; marker < levels_[map].level.markers.size(); ++marker)
                link<Marker>(map, marker, places);
            for (std::size_t zone = 0; zone < levels_[map].level.zones.size(); ++zone)
                link<Zone>(map, zone, places);
        }
        return finish(first);
    }

private:
    bool hasStart(std::size_t map) const { return levels_[map].level.player && !levels_[map].hasMadeUpStart; }

    /// A chosen start is in the chosen map.
    ImportPlan planOf(std::size_t map) const {
        ImportPlan plan = options_.plan;
        if (options_.map.isEmpty() ? map != 0 : maps_[map].name != options_.map)
            plan.start.reset();
        return plan;
    }

    void read(std::size_t map, const ImportPlan& plan, const ProjectSigns& others, int round) {
        const double share = 0.5 / static_cast<double>(maps_.size());
        ReadOptions own = options_;
        own.plan = plan;
        own.project = others;
        own.map.clear();
        own.asCampaign = own.wantsArt = false;
        const double first = 0.5 * round + share * static_cast<double>(map);
        own.progress = partOfProgress(options_.progress, first, first + share);
        CampaignLevel& entry = campaign_.levels[map];
        try {
            levels_[map] = maps_[map].read(own);
        } catch (const Refusal& refusal) {
            if (refusal.error.code == ErrorCode::Cancelled)
                throw;
            entry.fault = refusal.error;
        }
        if (const Box& area = levels_[map].area; entry.position && !area.isEmpty()) {
            entry.size = area.size();
            entry.corner = area.min;
        }
    }

    std::size_t firstMap() const {
        if (!options_.map.isEmpty()) {
            QStringList names;
            for (const CampaignLevel& entry : campaign_.levels)
                names << QString::fromStdString(entry.name);
            if (!names.contains(options_.map))
                refuseUnknownMap(options_.map, names);
            return names.indexOf(options_.map);
        }
        std::size_t best = 0;
        for (std::size_t map = 0; map < maps_.size(); ++map) {
            if (std::pair(hasStart(map), !campaign_.levels[map].fault) >
                std::pair(hasStart(best), !campaign_.levels[best].fault))
                best = map;
        }
        return best;
    }

    /// Reads each map again, with the signs of all and the size of the first one's player.
    void agreeOn(std::size_t first) {
        const Atlas atlas(campaign_);
        const std::optional<double> radius = levels_[first].plan.radius;
        ProjectSigns all;
        for (const Imported& level : levels_)
            all.add(level.signs);
        for (std::size_t map = 0; map < maps_.size() && maps_.size() > 1; ++map) {
            ImportPlan plan = planOf(map);
            plan.radius = radius;
            if (!atlas.neighboursOf(map).empty())
                plan.edgeIsWall = plan.edgeIsWall.value_or(true);
            ProjectSigns without = levels_[map].signs;
            std::tie(without.sideView, without.maps) = std::pair(-without.sideView, -without.maps);
            for (int& votes : without.walls)
                votes = -votes;
            without.add(all);
            if (!campaign_.levels[map].fault && !levels_[map].isOwn)
                read(map, plan, without, 1);
        }
    }

    /// A map whose edge is a wall has that wall just where it would be open.
    void openSeams() {
        const Atlas atlas(campaign_);
        std::vector<std::vector<std::pair<Segment, SeamPart>>> openings(maps_.size());
        for (std::size_t map = 0; map < maps_.size(); ++map) {
            for (const std::size_t neighbour : atlas.neighboursOf(map)) {
                const Segment seam = atlas.seamOf(map, neighbour);
                const Vec2 shift = atlas.shift(neighbour, map);
                if (levels_[map].plan.edgeIsWall != true || levels_[neighbour].plan.edgeIsWall != true)
                    continue;
                for (const Wall& wall : levels_[neighbour].level.walls) {
                    if (const std::optional<SeamPart> part =
                            partOfSeam(seam, {wall.from + shift, wall.to + shift});
                        part && !wall.oneWay)
                        openings[map].emplace_back(seam, *part);
                }
            }
        }
        for (std::size_t map = 0; map < maps_.size(); ++map) {
            for (const auto& [seam, part] : openings[map])
                cut(levels_[map].level, seam, part);
        }
    }

    static void cut(Level& level, Segment seam, SeamPart part) {
        double Vec2::*along = seam.from.x == seam.to.x ? &Vec2::y : &Vec2::x;
        std::tie(seam.from.*along, seam.to.*along) = part;
        std::erase_if(level.zones, [&](const Zone& zone) {
            return zone.name == pitName && zone.restart && partOfSeam(seam, {zone.points[2], zone.points[3]});
        });
        const auto isMoving = [&](const Wall& wall) {
            return std::ranges::any_of(level.movers, [&](const Mover& mover) {
                return std::ranges::count(mover.walls, wall.id) > 0;
            });
        };
        std::vector<Wall> pieces;
        WallId id = lastWallIdOf(level);
        std::erase_if(level.walls, [&](const Wall& wall) {
            const std::optional<SeamPart> gap = partOfSeam(seam, segmentOf(wall));
            if (!gap || wall.oneWay || isMoving(wall))
                return false;
            for (const auto& [kept, moved] :
                 {std::pair(&Wall::from, &Wall::to), std::pair(&Wall::to, &Wall::from)}) {
                Wall piece = wall;
                (piece.*moved).*along = std::clamp((wall.*kept).*along, gap->first, gap->second);
                if (piece.from != piece.to)
                    pieces.emplace_back(std::move(piece)).id = ++id;
            }
            return true;
        });
        std::ranges::move(pieces, std::back_inserter(level.walls));
    }

    /// The name of a marker there, which is added if need be.
    std::string arrivalAt(const ForeignPlace& place) {
        std::vector<Marker>& markers = levels_[place.map].level.markers;
        auto marker = std::ranges::find(markers, place.position, &Marker::position);
        if (marker == markers.end())
            marker = markers.insert(marker, {.name = place.type, .position = place.position});
        const std::string stem = marker->name;
        for (int number = 2; std::ranges::count(markers, marker->name, &Marker::name) > 1; ++number)
            marker->name = stem + ' ' + std::to_string(number);
        return marker->name;
    }

    template <typename T>
    void link(std::size_t map, std::size_t index, const std::map<std::string, ForeignPlace>& places) {
        T& thing = listOf<T>(levels_[map].level)[index];
        const bool isExit = thing.exit || std::ranges::any_of(thing.rules, [](const Rule& rule) {
                                return std::ranges::count(rule.then, ActionKind::Finish, &Action::kind) > 0;
                            });
        if (!levels_[map].isOwn && !names_.contains(thing.leadsTo))
            thing.leadsTo.clear();
        for (const Property& property : thing.properties) {
            const auto* text = std::get_if<std::string>(&property.value);
            if (!text || text->empty() || !thing.leadsTo.empty())
                continue;
            // A switch that refers to a door elsewhere is no way there.
            if (const auto place = places.find(*text); place != places.end() && place->second.map != map &&
                                                       (isExit || place->second.type == thing.type)) {
                thing.leadsTo = campaign_.levels[place->second.map].name;
                thing.arrivesAt = arrivalAt(place->second);
            }
            const std::string stem =
                QFileInfo(QString::fromStdString(*text)).completeBaseName().toStdString();
            if (const auto named = names_.find(names_.contains(*text) ? *text : stem);
                named != names_.end() && named->second != map && thing.gives.empty())
                thing.leadsTo = named->first;
        }
        if (isExit && thing.leadsTo.empty() && !levels_[map].isOwn && map + 1 < maps_.size() &&
            hasStart(map + 1) && (map + 2 < maps_.size() || hasExit(levels_[map + 1].level)))
            thing.leadsTo = campaign_.levels[map + 1].name;
        thing.exit = thing.exit || (!thing.leadsTo.empty() && thing.rules.empty());
        if (const auto to = names_.find(thing.leadsTo); to != names_.end() && thing.arrivesAt.empty())
            needsStart_.insert(to->second);
    }

    Imported finish(std::size_t first) {
        needsStart_.insert(first);
        const std::optional<Player> character = levels_[first].level.player;
        const Physics physics = levels_[first].level.physics;
        QStringList notes;
        QList<RoleSource> sources;
        for (std::size_t map = 0; map < maps_.size(); ++map) {
            Imported& own = levels_[map];
            if (own.hasMadeUpStart && !needsStart_.contains(map)) {
                own.level.player.reset();
                own.level.notes.guesses.set("start", false);
                own.notes.removeAll(noteOnMadeUpStart());
            }
            if (character && !own.isOwn) {
                own.level.physics = physics;
                own.level.notes.guesses.set("jump", map == first && own.level.notes.guesses.has("jump"));
                if (std::optional<Player>& player = own.level.player) {
                    const Vec2 start = player->position;
                    player = character;
                    player->position = start;
                }
            }
            for (const QString& text : std::as_const(own.notes))
                notes << note(CAROM_TEXT("core", "%1: %2"), campaign_.levels[map].name, text);
            for (const RoleSource& source : std::as_const(own.sources)) {
                const auto known = std::ranges::find(sources, source.key(), &RoleSource::key);
                known == sources.end() ? sources.append(source) : void(known->count += source.count);
            }
            if (!campaign_.levels[map].fault)
                setLevel(campaign_.levels[map], std::move(own.level));
        }
        Imported imported = importedCampaign(std::move(campaign_));
        imported.notes << notes;
        imported.plan = levels_[first].plan;
        imported.sourcesAt = levels_[first].sourcesAt;
        for (const RoleSource& source : std::as_const(sources))
            imported.plan.roles[source.key()] = source.role;
        imported.sources = std::move(sources);
        return imported;
    }

    const std::vector<ForeignMap>& maps_;
    const ReadOptions& options_;
    Campaign campaign_;
    std::vector<Imported> levels_;
    std::map<std::string, std::size_t> names_;
    std::set<std::size_t> needsStart_;
};

} // namespace

Imported importWorld(const std::vector<ForeignMap>& maps, const std::map<std::string, ForeignPlace>& places,
                     const ReadOptions& options) {
    return WorldImporter(maps, options).run(places);
}

} // namespace carom
