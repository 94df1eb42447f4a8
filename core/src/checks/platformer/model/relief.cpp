#include "checks/platformer/model/relief_builder.h"
#include "play/stage.h"

#include <carom/types.h>

#include <numeric>

namespace carom::platformer {
namespace {

constexpr double mostSlabs = 40'000;
/// In slabs that walls and things lie in.
constexpr std::size_t mostReliefWork = 6'000'000;
/// Each is a flight of its own.
constexpr double mostAirJumps = 8;
/// Degrees. The model stands on slopes up to this, so that none can push the player far aside.
constexpr double leastMaxSlope = 30;

/// Whether something launches the player wherever it is.
bool isLaunchedFromAfar(const RuleBook& book) {
    return std::ranges::any_of(book.rules(), [](const BoundRule& rule) {
        return (rule.by & sorts::player) != 0 && (rule.cause == Cause::Conditions || rule.delay > 0) &&
               std::ranges::count(rule.effects, Op::Launch, &Effect::op) > 0;
    });
}

/// From the highest to the lowest place that matters.
Interval heightsOf(const proof::RuleFacts& facts, const Stage& stage, const Frame& frame) {
    const Level& level = facts.level();
    Box bounds = boundsOf(level);
    bounds.include(boundsOf(facts.destinations()));
    bounds.include(boundsOf(facts.entrances()));
    const MoverSet& movers = stage.movers;
    for (MoverIndex mover = 0; mover < std::ssize(movers.all()); ++mover)
        bounds.include(movers.rangeOf(mover));
    for (const Box& sensor : stage.sensorBoxes)
        bounds.include(sensor);
    const double middle = dot(bounds.centre(), frame.down);
    return Interval{middle, middle}.grown(BoxShape{bounds.size() / 2}.extentAlong(frame.down));
}

} // namespace

std::optional<Relief> Relief::of(const proof::RuleFacts& facts, const Stage& stage, Pace& pace) {
    const Level& level = facts.level();
    if (!level.player)
        return std::nullopt;
    const Player& player = *level.player;
    const Frame frame(level.physics.gravity);
    BoxShape body = boxShapeOf(player);
    const bool isSlanted = body.core != Vec2{} && frame.down.x * frame.down.y != 0;
    const bool hasWind =
        std::ranges::any_of(level.zones, [](const Zone& zone) { return zone.force != Vec2{}; });
    // It could stand on a ball, or gather speed without end between teleporters.
    if (!(length(level.physics.gravity) * player.fallGravity > 0) || isSlanted || body.radius < 0.1 ||
        player.airJumps > mostAirJumps || (level.physics.bodiesCollide && !level.balls.empty()) ||
        (hasWind && !facts.destinations().empty()) || isLaunchedFromAfar(facts.book()))
        return std::nullopt;
    if (frame.down.y == 0)
        std::swap(body.core.x, body.core.y);

    Interval heights = heightsOf(facts, stage, frame);
    // From below that, no air jump brings it back.
    heights = heights.grown(2 * body.outerRadius() + player.jump * std::max(1.0, player.airJumps));
    if (!((heights.right - heights.left) / Slabs::thicknessFor(body) < mostSlabs))
        return std::nullopt;
    std::vector<Segment> walls;
    for (const Wall& wall : level.walls)
        walls.push_back(frame.of(segmentOf(wall)));
    Relief relief(facts, player, Slabs(body, heights, walls));
    proof::Budget budget(pace, mostReliefWork);
    return Builder(relief, budget).build() ? std::optional(std::move(relief)) : std::nullopt;
}

Relief::Relief(const proof::RuleFacts& facts, const Player& player, Slabs slabs)
    : facts_(&facts), player_(&player), frame_(facts.level().physics.gravity), slabs_(std::move(slabs)),
      lanes_(slabs_.count()), slip_(slabs_.body().corner), widestPatch_(32 * slabs_.body().outerRadius()),
      carries_(level().movers.size()), launches_(facts.book().things().size()) {}

Thrust Relief::carryOf(ThingIndex thing) const {
    const RuleBook& book = facts_->book();
    const ThingIndex mover = book[thing].kind == Event::Source::Mover ? thing : book[thing].carrier;
    return mover == noThing ? Thrust{} : carries_[book[mover].index];
}

Relief::Builder::Builder(Relief& relief, proof::Budget& budget)
    : relief_(relief), level_(relief.level()), book_(relief.facts().book()), frame_(relief.frame_),
      slabs_(relief.slabs_), budget_(budget), maxSlope_(std::max(relief.player().maxSlope, leastMaxSlope)),
      usesWalls_(relief.player().wallJump || relief.player().wallSlide), shoulders_(slabs_.count()),
      hazards_(slabs_.count()) {}

bool Relief::Builder::build() {
    HashTable<std::size_t> moverOf;
    for (std::size_t mover = level_.movers.size(); mover > 0; --mover) {
        for (const WallId wall : level_.movers[mover - 1].walls)
            moverOf.set(wall, mover);
    }
    std::vector<std::vector<const Wall*>> wallsOf(level_.movers.size());
    std::vector<std::size_t> still;
    for (const Wall& wall : level_.walls) {
        const std::size_t mover = moverOf.find(wall.id);
        if (wall.passes.has(passesPlayer))
            continue;
        if (mover > 0)
            wallsOf[mover - 1].push_back(&wall);
        if (mover == 0 || !relief_.facts().givesWay(mover - 1))
            still.push_back(&wall - level_.walls.data());
        if (const Vec2 way = frame_.of(wall.to - wall.from); way.x * way.y != 0 || mover > 0)
            relief_.slip_ = std::max(relief_.slip_, 4 * Slabs::thicknessFor(slabs_.body()));
    }
    addStillWalls(still);
    findThrusts();
    for (std::size_t mover = 0; mover < level_.movers.size(); ++mover)
        addMover(mover, wallsOf[mover]);
    const TypeIndex types(level_.types);
    for (const Marker& marker : level_.markers)
        addSensor(relief_.facts().thingOf(marker), {&marker.position, 1},
                  touchRadiusOf(marker, types.find(marker.type)));
    for (const Zone& zone : level_.zones)
        addSensor(relief_.facts().thingOf(zone), zone.points, 0);
    finishPatches();
    return !budget_.isExhausted();
}

void Relief::Builder::cut(const Segment& wall) {
    cuts_.clear();
    if (!budget_.isExhausted())
        slabs_.appendCuts(wall, cuts_);
    budget_.spend(cuts_.size());
}

void Relief::Builder::addStrips(Patch sort) {
    budget_.spend(strips_.size());
    for (const Strip& strip : strips_) {
        sort.strip = strip;
        relief_.patches_.push_back(sort);
    }
    strips_.clear();
}

/// The places at which the player can press on the wall that was last cut.
void Relief::Builder::addSides(Patch sort) {
    for (const auto& [slab, upper, lower] : usesWalls_ ? std::span(cuts_) : std::span<Cut>()) {
        if (upper.isEmpty() || lower.isEmpty())
            continue;
        for (const auto side : {&Interval::left, &Interval::right}) {
            const auto [left, right] = std::minmax(upper.*side, lower.*side);
            strips_.push_back({slab,
                               Interval{left, right}.grown(slabs_.body().corner / 16 + 3 * slabs_.play()),
                               slabs_.topOf(slab), slabs_.bottomOf(slab)});
        }
    }
    sort.kind = Kind::Wall;
    addStrips(sort);
}

void Relief::Builder::addStillWalls(std::span<const std::size_t> walls) {
    // A round outline bulges by this much between the edges of a slab.
    const double bulge = slabs_.body().corner / 16 + 3 * slabs_.play();
    for (const std::size_t index : walls) {
        const Segment wall = frame_.of(segmentOf(level_.walls[index]));
        if (level_.walls[index].oneWay || budget_.isExhausted())
            continue;
        cut(wall);
        for (const Cut& part : cuts_) {
            const auto& [slab, upper, lower] = part;
            if (!part.blocked().isEmpty())
                relief_.lanes_[slab].push_back(part.blocked());
            if (upper.isEmpty())
                shoulders_[slab].push_back(lower.grown(bulge));
            if (!upper.isEmpty() && lower.left < upper.left - slabs_.play() / 8)
                shoulders_[slab].push_back({lower.left - bulge, upper.left + bulge});
            if (!upper.isEmpty() && lower.right > upper.right + slabs_.play() / 8)
                shoulders_[slab].push_back({upper.right - bulge, lower.right + bulge});
        }
        addSides({});
        slabs_.appendStanding(wall, maxSlope_, strips_);
        addStrips({});
    }
    for (int slab = 0; slab < slabs_.count(); ++slab) {
        Intervals& lanes = relief_.lanes_[slab];
        unite(lanes);
        lanes = without({{-farAway, farAway}}, lanes);
        unite(shoulders_[slab]);
    }
    // A lane that closes below is a wedge, in which the player stands however steep its sides are. Where it
    // is wider than any that steep sides make, it has a floor already.
    for (int slab = 0; slab < slabs_.count(); ++slab) {
        for (const Interval& lane : relief_.lanes_[slab]) {
            const std::span<const Interval> cover = overlapping(shoulders_[slab], lane);
            if (cover.size() == 1 && cover[0].left <= lane.left && cover[0].right >= lane.right &&
                lane.right - lane.left < 4 * Slabs::thicknessFor(slabs_.body()) + 4 * bulge)
                strips_.push_back({slab, lane, slabs_.topOf(slab), slabs_.bottomOf(slab)});
        }
    }
    addStrips({});
    for (const std::size_t index : walls) {
        const Segment wall = frame_.of(segmentOf(level_.walls[index]));
        if (level_.walls[index].oneWay)
            addLooseWall(wall, {});
        addFaces(index, wall);
    }
}

void Relief::Builder::addLooseWall(const Segment& wall, Patch sort) {
    cut(wall);
    addSides(sort);
    if (budget_.isExhausted())
        return;
    // With another wall, any side that faces upwards can make a wedge, and so can a still one with this.
    const Vec2 face = upperNormalOf(wall);
    const bool isSteep = -face.y < directionOf(maxSlope_).x;
    slabs_.appendStanding(wall, isSteep && face.y < 0 ? 90 : maxSlope_, strips_);
    for (const auto& [slab, upper, lower] : isSteep ? std::span(cuts_) : std::span<Cut>()) {
        const Interval beside = upper.hullWith(lower).grown(3 * slabs_.play());
        for (const Interval& shoulder : overlapping(shoulders_[slab], beside))
            strips_.push_back({slab, shoulder.within(beside), slabs_.topOf(slab), slabs_.bottomOf(slab)});
    }
    addStrips(sort);
}

void Relief::Builder::addFaces(std::size_t wall, const Segment& segment) {
    const Vec2 normal = upperNormalOf(segment);
    const Wall& drawn = level_.walls[wall];
    const bool isBack = drawn.oneWay && dot(leftOf(drawn.to - drawn.from), frame_.down) > 0;
    if (-normal.y < directionOf(relief_.player().maxSlope).x - tolerance::sameDirection || isBack ||
        segment.from.x == segment.to.x || budget_.isExhausted())
        return;
    const Vec2 offset = slabs_.standOff(normal);
    slabs_.appendLine({segment.from + offset, segment.to + offset}, 0, strips_);
    for (Strip centres : strips_) {
        const Interval whole = centres.x;
        for (const Interval& lane : overlapping(relief_.lanes_[centres.slab], whole)) {
            centres.x = whole.within(lane);
            const auto pointAt = [&](double x) {
                const double share = (x - offset.x - segment.from.x) / (segment.to.x - segment.from.x);
                return frame_.toLevel(segment.from +
                                      (segment.to - segment.from) * std::clamp(share, 0.0, 1.0));
            };
            relief_.faces_.push_back({wall, {pointAt(centres.x.left), pointAt(centres.x.right)}, centres});
        }
    }
    strips_.clear();
}

/// Joins the patches that are alike and overlap, and then cuts them at what may block, so that the player can
/// always get from one end of a patch to the other.
void Relief::Builder::finishPatches() {
    std::vector<Patch> all = std::exchange(relief_.patches_, {});
    const auto sortOf = [](const Patch& patch) {
        return std::tie(patch.strip.slab, patch.kind, patch.thing, patch.pose, patch.strip.top);
    };
    std::ranges::sort(all, [&](const Patch& a, const Patch& b) {
        return std::pair(sortOf(a), a.strip.x.left) < std::pair(sortOf(b), b.strip.x.left);
    });
    std::vector<Patch> joined;
    std::vector<std::vector<double>> borders(slabs_.count());
    for (const Patch& patch : all) {
        const Strip& strip = patch.strip;
        if (patch.kind == Kind::Blocker)
            borders[strip.slab].insert(borders[strip.slab].end(), {strip.x.left, strip.x.right});
        if (joined.empty() || sortOf(joined.back()) != sortOf(patch) ||
            joined.back().strip.x.right < strip.x.left) {
            joined.push_back(patch);
        } else {
            joined.back().strip.x = joined.back().strip.x.hullWith(strip.x);
            joined.back().strip.bottom = std::max(joined.back().strip.bottom, strip.bottom);
        }
    }
    for (int slab = 0; slab < slabs_.count(); ++slab) {
        unite(hazards_[slab]);
        relief_.lanes_[slab] = without(relief_.lanes_[slab], hazards_[slab]);
        std::ranges::sort(borders[slab]);
    }
    for (Patch patch : joined) {
        const Interval whole = patch.strip.x;
        const std::vector<double>& cuts = borders[patch.strip.slab];
        for (const Interval& lane : overlapping(relief_.lanes_[patch.strip.slab], whole)) {
            for (Interval rest = whole.within(lane); !rest.isEmpty() && budget_.spend(1);) {
                const auto border = std::ranges::upper_bound(cuts, rest.left);
                patch.strip.x = {rest.left, std::min(rest.right, rest.left + relief_.widestPatch_)};
                if (patch.kind < Kind::Sensor && border != cuts.end())
                    patch.strip.x.right = std::min(patch.strip.x.right, *border);
                relief_.patches_.push_back(patch);
                rest.left = patch.strip.x.right;
            }
        }
    }
    std::ranges::stable_sort(relief_.patches_, {}, [](const Patch& patch) {
        return std::pair(patch.strip.slab, patch.strip.x.left);
    });
    relief_.firstPatches_.resize(slabs_.count() + 1);
    for (const Patch& patch : relief_.patches_) {
        relief_.lefts_.push_back(patch.strip.x.left);
        ++relief_.firstPatches_[patch.strip.slab + 1];
    }
    std::partial_sum(relief_.firstPatches_.begin(), relief_.firstPatches_.end(),
                     relief_.firstPatches_.begin());
    relief_.widestPatch_ += slabs_.play();
}

} // namespace carom::platformer
