#include "objects.h"

#include <carom/geometry.h>
#include <carom/paths.h>

namespace carom::c {
namespace {

static_assert(CAROM_PATH_GOAL_IN_ZONE == static_cast<int>(Path::Outcome::GoalInZone),
              "Add outcomes only at the end.");

WallFilter filterFor(const Level& level, std::string_view body, std::span<const WallId> ignored) {
    const auto blocks = [body](const Wall& wall) { return !wall.passes.has(body); };
    WallFilter filter = std::ranges::all_of(level.walls, blocks) ? WallFilter() : wallsWhere(level, blocks);
    filter.ignored.assign(ignored.begin(), ignored.end());
    return filter;
}

class QueryObject : public ApiObject {
public:
    static constexpr Kind objectKind = Kind::Query;

    /// `game` may be null.
    QueryObject(std::shared_ptr<const LoadedLevel> loaded, std::shared_ptr<GameObject> game,
                std::string_view body, std::span<const WallId> ignored)
        : ApiObject(objectKind),
          game_(game && (game->campaign || !loaded->movingWalls.empty()) ? std::move(game) : nullptr),
          body_(body), ignored_(ignored.begin(), ignored.end()), isPlayer_(body == passesPlayer) {
        enter(std::move(loaded));
    }

    std::vector<std::size_t> jumps; ///< Of the last path.

    /// With the movers where they are now.
    Query walls() {
        if (game_)
            followMovers();
        const World& world = moved_ ? *moved_ : loaded_->start.world();
        return filter_.accepts || !filter_.ignored.empty() ? Query(world, filter_) : Query(world);
    }

    Path find(Vec2 start, Vec2 goal, double radius) {
        std::optional<std::lock_guard<Mutex>> lock;
        if (game_)
            lock.emplace(game_->mutex);
        if (game_)
            enter(game_->loaded);
        // Only a finder that has a game knows its movers, and the zones that the player must heed.
        if (!finder_ && (game_ || isPlayer_))
            finder_.emplace(game_ ? game_->game : loaded_->start, isPlayer_ ? passesPlayer : "", filter_);
        else if (!finder_)
            finder_.emplace(loaded_->start.world(), "", filter_);
        return finder_->find(start, goal, radius);
    }

    // Kept from call to call, so that none allocates.
    static constexpr std::uint32_t chunk = 128; ///< Of a batch, at a time.
    std::array<Cast, chunk> casts;
    std::array<Ball, chunk> balls;
    std::array<Motion, chunk> motions;
    std::array<std::optional<Hit>, chunk> firstHits;
    std::vector<Hit> hits;
    std::vector<WallId> ids;

private:
    void enter(std::shared_ptr<const LoadedLevel> loaded) {
        if (loaded == loaded_)
            return;
        finder_.reset();
        moved_.reset();
        loaded_ = std::move(loaded);
        filter_ = filterFor(loaded_->level, body_, ignored_);
        if (game_ && !loaded_->movingWalls.empty())
            moved_.emplace(loaded_->level);
        placed_.assign(moved_ ? loaded_->level.movers.size() : 0, 0.0);
    }

    void followMovers() {
        const std::lock_guard lock(game_->mutex);
        enter(game_->loaded);
        const Query drawn(loaded_->start.world());
        for (std::size_t index = 0; index < placed_.size(); ++index) {
            const MoverState& state = game_->game.situation().movers[index];
            const std::optional<double> now =
                state.hidden ? std::nullopt : std::optional(state.wholeProgress());
            if (std::exchange(placed_[index], now) == now)
                continue;
            const Mover& mover = loaded_->level.movers[index];
            const Placement place = placementOf(mover, now.value_or(0));
            for (const WallId id : mover.walls) {
                std::optional<Wall> wall = now ? drawn.wall(id) : std::nullopt;
                if (!wall) {
                    moved_->removeWall(id);
                    continue;
                }
                std::tie(wall->from, wall->to) = std::pair(place(wall->from), place(wall->to));
                if (!moved_->moveWall(id, wall->from, wall->to))
                    moved_->addWall(*wall);
            }
        }
    }

    std::shared_ptr<const LoadedLevel> loaded_;
    std::shared_ptr<GameObject> game_; ///< Null if its walls never change.
    std::string body_;
    std::vector<WallId> ignored_;
    WallFilter filter_;
    bool isPlayer_;
    std::optional<World> moved_;
    std::vector<std::optional<double>> placed_; ///< How far each mover has gone, if `moved_` has its walls.
    std::optional<PathFinder> finder_;
};

Cast castFromC(const carom_sweep& sweep) {
    return {fromC(sweep.start), fromC(sweep.move), sweep.radius};
}

/// Calls `work(self, walls, inputs, results)` for each chunk of a batch.
template <typename In, typename Out, typename Work>
carom_status runBatch(carom_query query, const In* inputs, std::uint32_t count, Out* results, Work work) {
    return with<QueryObject>(query, count == 0 || (inputs && results), [&](QueryObject& self) {
        const Query walls = self.walls();
        for (std::uint32_t done = 0, size = 0; done < count; done += size) {
            size = std::min(QueryObject::chunk, count - done);
            work(self, walls, std::span(inputs + done, size), results + done);
        }
    });
}

std::span<const Cast> castsOf(QueryObject& self, std::span<const carom_sweep> sweeps) {
    std::ranges::transform(sweeps, self.casts.begin(), castFromC);
    return {self.casts.data(), sweeps.size()};
}

void giveMotions(const QueryObject& self, std::size_t count, carom_motion* motions) {
    for (std::size_t i = 0; i < count; ++i)
        motions[i] = toC(self.motions[i], self.firstHits[i]);
}

/// `find(walls, ids)` appends them.
template <typename Find>
carom_status listWalls(carom_query query, OutputList<std::uint64_t> output, std::uint32_t* count, Find find) {
    return listWith<QueryObject>(query, true, output, count, [&](QueryObject& self, auto& out) {
        self.ids.clear();
        find(self.walls(), self.ids);
        for (const WallId id : self.ids)
            out.add(id);
    });
}

} // namespace

extern "C" {

CAROM_API carom_status carom_query_create(carom_handle levelOrGame, const char* body, const uint64_t* ignored,
                                          uint32_t ignoredCount, carom_query* query) {
    return guarded([&]() -> carom_status {
        const auto level = objectOf<LevelObject>(levelOrGame);
        const auto game = objectOf<GameObject>(levelOrGame);
        if (!level && !game)
            return failForHandle();
        if (!query || (!ignored && ignoredCount > 0))
            return failForNull();
        const std::lock_guard lock(level ? level->mutex : game->mutex);
        *query = newHandle(std::make_shared<QueryObject>(level ? level->loaded : game->loaded, game,
                                                         body ? body : "", std::span(ignored, ignoredCount)));
        return CAROM_OK;
    });
}

CAROM_API carom_status carom_cast(carom_query query, const carom_sweep* sweeps, uint32_t count,
                                  carom_hit* hits) {
    return runBatch(query, sweeps, count, hits,
                    [](QueryObject& self, const Query& walls, auto some, carom_hit* out) {
                        walls.castCircles(castsOf(self, some), self.firstHits);
                        for (std::size_t i = 0; i < some.size(); ++i)
                            out[i] = toC(self.firstHits[i]);
                    });
}

CAROM_API carom_status carom_slide(carom_query query, const carom_sweep* sweeps, uint32_t count,
                                   carom_motion* motions) {
    return runBatch(query, sweeps, count, motions,
                    [](QueryObject& self, const Query& walls, auto some, carom_motion* out) {
                        walls.slideCircles(castsOf(self, some), self.motions, self.firstHits);
                        giveMotions(self, some.size(), out);
                    });
}

CAROM_API carom_status carom_push_out(carom_query query, const carom_sweep* sweeps, uint32_t count,
                                      carom_motion* motions) {
    return runBatch(query, sweeps, count, motions,
                    [](QueryObject& self, const Query& walls, auto some, carom_motion* out) {
                        for (const Cast& cast : castsOf(self, some)) {
                            self.hits.clear();
                            const Motion motion =
                                walls.pushOut(cast.start + cast.move, cast.radius, &self.hits);
                            *out++ = toC(motion, firstOf(self.hits));
                        }
                    });
}

CAROM_API carom_status carom_bounce(carom_query query, const carom_ball* balls, uint32_t count,
                                    double seconds, carom_motion* motions) {
    return runBatch(
        query, balls, count, motions,
        [&](QueryObject& self, const Query& walls, auto some, carom_motion* out) {
            std::ranges::transform(some, self.balls.begin(),
                                   [](const carom_ball& ball) { return fromC(ball); });
            walls.bounceBalls({self.balls.data(), some.size()}, seconds, self.motions, self.firstHits);
            giveMotions(self, some.size(), out);
        });
}

CAROM_API carom_status carom_cast_all(carom_query query, const carom_sweep* sweep, carom_hit* hits,
                                      uint32_t capacity, uint32_t* count) {
    return listWith<QueryObject>(
        query, sweep, OutputList(hits, capacity), count, [&](QueryObject& self, auto& out) {
            self.hits.clear();
            self.walls().castCircleAll(fromC(sweep->start), fromC(sweep->move), sweep->radius, self.hits);
            for (const Hit& hit : self.hits)
                out.add(toC(hit));
        });
}

CAROM_API carom_status carom_cast_boxes(carom_query query, const carom_box_sweep* sweeps, uint32_t count,
                                        carom_hit* hits) {
    return with<QueryObject>(query, count == 0 || (sweeps && hits), [&](QueryObject& self) -> carom_status {
        for (const carom_box_sweep& sweep : std::span(sweeps, count)) {
            if (const carom_status status = checkBox(sweep.box); status != CAROM_OK)
                return status;
        }
        const Query walls = self.walls();
        for (const auto& [start, move, box] : std::span(sweeps, count))
            *hits++ = toC(walls.castBox(fromC(start), fromC(move), fromC(box)));
        return CAROM_OK;
    });
}

CAROM_API carom_status carom_cast_box_all(carom_query query, const carom_box_sweep* sweep, carom_hit* hits,
                                          uint32_t capacity, uint32_t* count) {
    return listWith<QueryObject>(query, sweep, OutputList(hits, capacity), count,
                                 [&](QueryObject& self, auto& out) {
                                     const carom_status status = checkBox(sweep->box);
                                     self.hits.clear();
                                     if (status == CAROM_OK)
                                         self.walls().castBoxAll(fromC(sweep->start), fromC(sweep->move),
                                                                 fromC(sweep->box), self.hits);
                                     for (const Hit& hit : self.hits)
                                         out.add(toC(hit));
                                     return status;
                                 });
}

CAROM_API carom_status carom_overlap_circle(carom_query query, double x, double y, double radius,
                                            uint64_t* walls, uint32_t capacity, uint32_t* count) {
    return listWalls(query, {walls, capacity}, count, [&](const Query& all, std::vector<WallId>& ids) {
        all.overlapCircle({x, y}, radius, ids);
    });
}

CAROM_API carom_status carom_overlap_box(carom_query query, double left, double top, double right,
                                         double bottom, uint64_t* walls, uint32_t capacity, uint32_t* count) {
    return listWalls(query, {walls, capacity}, count, [&](const Query& all, std::vector<WallId>& ids) {
        all.overlapBox({left, top}, {right, bottom}, ids);
    });
}

CAROM_API carom_status carom_nearest_wall(carom_query query, double x, double y, double within,
                                          carom_hit* nearest) {
    return with<QueryObject>(query, nearest, [&](QueryObject& self) {
        const NearestWall found =
            self.walls().nearestWall({x, y}, within).value_or(NearestWall{.distance = within});
        *nearest = {found.wall, found.distance, toC(found.point), toC(found.normal)};
    });
}

CAROM_API carom_status carom_find_path(carom_query query, double fromX, double fromY, double toX, double toY,
                                       double radius, carom_vec2* points, uint32_t capacity,
                                       carom_path* path) {
    return listWith<QueryObject>(
        query, path, OutputList(points, capacity), nullptr, [&](QueryObject& self, auto& out) {
            const Path found = self.find({fromX, fromY}, {toX, toY}, radius);
            for (const Vec2 point : found.points)
                out.add(toC(point));
            *path = {static_cast<std::int32_t>(found.outcome), out.count(), found.length, found.wall};
            self.jumps = found.jumps;
        });
}

CAROM_API carom_status carom_path_jumps(carom_query query, uint32_t* jumps, uint32_t capacity,
                                        uint32_t* count) {
    return listWith<QueryObject>(query, true, OutputList(jumps, capacity), count,
                                 [](QueryObject& self, auto& out) {
                                     for (const std::size_t jump : self.jumps)
                                         out.add(static_cast<std::uint32_t>(jump));
                                 });
}

} // extern "C"

} // namespace carom::c
