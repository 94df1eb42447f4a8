#include "checks/platformer/model/flood.h"

#include "play/stage.h"

#include <carom/level_file.h>

#include <set>

namespace carom::platformer {
namespace {

/// In strips and patches that flights cross.
constexpr std::size_t mostFloodWork = 40'000'000;

} // namespace

Flood::Flood(const Model& model, const Game::State& state, FloodOptions options)
    : model_(model), relief_(model.relief), options_(std::move(options)), situation_(state.situation),
      hopes_(relief_.facts(), model.stage, situation_, options_.withheld), budget_(model.pace, mostFloodWork),
      isBlocking_(relief_.patches().size()), isReached_(relief_.patches().size()) {
    for (int slab = 0; slab < relief_.slabs().count(); ++slab)
        lanes_.push_back(relief_.lanes(slab));
    for (const ThingIndex thing : options_.alsoTouched)
        hopes_.touch(thing);
    hopes_.settle();
    std::vector<bool> isShut(lanes_.size());
    for (PatchIndex index = 0; index < relief_.patches().size(); ++index) {
        if (const Patch& patch = relief_.patches()[index];
            patch.kind == Patch::Kind::Blocker && blocks(patch)) {
            blockers_[patch.thing].push_back(index);
            isBlocking_[index] = isShut[patch.strip.slab] = true;
        }
    }
    for (int slab = 0; slab < relief_.slabs().count(); ++slab) {
        if (isShut[slab])
            shutLanes(slab);
    }
    run(state);
}

void Flood::run(const Game::State& state) {
    const Flier::Visit visitor = [this](const Strip& strip) { visit(strip); };
    Flier flier(relief_.slabs(), lanes_, relief_.slip(), visitor);
    const Footing& footing = state.situation.footing;
    const Vec2 position = state.bodies.player.value_or(Player{}).position;
    const bool stands = footing.grounded || footing.climbing;
    const auto& [strips, falls, boost] = options_.inflow;
    arrive(stands ? Motion{position} : model_.freed(position),
           !stands && footing.velocity != Vec2{} && strips.empty());
    isWhole_ = isWhole_ && std::isfinite(boost);
    if (!strips.empty() && isWhole_) {
        due_.push_back(waves_.size());
        waves_.push_back({strips,
                          falls ? Patch::Kind::Spring : Patch::Kind::Wind,
                          {.up = falls ? 0 : boost, .aside = boost}});
    }
    due_.push_back(waves_.size());
    waves_.push_back({options_.alsoFrom, Patch::Kind::Spring});
    while (heedRules() && !(options_.stopsAtFinish && hopes_.mayFinish())) {
        while (!due_.empty() && !budget_.isExhausted()) {
            for (const std::size_t wave : std::exchange(due_, {})) {
                wave_ = wave;
                waves_[wave].isDue = false;
                if (!budget_.isExhausted())
                    flier.fly(waves_[wave].sources, flightOf(waves_[wave]));
            }
            addWaves();
        }
    }
    isWhole_ = isWhole_ && !budget_.isExhausted();
    if (const std::optional<double> x = flier.escape())
        escape_ = relief_.frame().toLevel({*x, relief_.slabs().bottomOf(relief_.slabs().count() - 1)});
}

bool Flood::isThere(const Patch& patch) const {
    using enum Patch::Kind;
    if ((patch.kind == Wall && !has(Move::WallJump) && !has(Move::WallSlide)) ||
        (patch.kind == Ladder && !has(Move::Climb)) ||
        (patch.kind == Spring && !hopes_.mayLaunch(patch.thing)))
        return false;
    if (patch.thing == noThing)
        return true;
    // A marker that is hidden still has a place that can be got to.
    const Pose pose = hopes_.poseOf(patch.thing);
    return (patch.kind == Sensor || hopes_.mayBeShown(patch.thing)) &&
           (patch.pose == pose || pose == Pose::Anywhere ||
            (patch.kind >= Spring && patch.pose == Pose::Anywhere && pose == Pose::AtEnd));
}

bool Flood::blocks(const Patch& patch) const {
    const RuleBook& book = relief_.facts().book();
    if (hopes_.mayBeHidden(patch.thing))
        return false;
    if (book[patch.thing].kind == Event::Source::Mover)
        return hopes_.poseOf(patch.thing) == patch.pose;
    const auto surelyFires = [&](const BoundRule& rule) {
        const auto holds = [&](const Threshold& condition) {
            return condition.isMetBy(countIn(situation_.keys, book.counterNames()[condition.counter]));
        };
        return rule.cause == Cause::Touch && proof::RuleFacts::isPlayers(rule) && options_.withheld(rule) &&
               !std::ranges::binary_search(situation_.spent, rule.once) &&
               std::ranges::all_of(rule.conditions, holds);
    };
    return options_.withheld && !hopes_.isTouched(patch.thing) &&
           !model_.stage.isGone(situation_, patch.thing) &&
           std::ranges::any_of(book.rulesOf(patch.thing), surelyFires);
}

void Flood::shutLanes(int slab) {
    Intervals shut;
    relief_.forEachPatchAt(slab, {-farAway, farAway}, [&](PatchIndex index) {
        if (isBlocking_[index])
            shut.push_back(relief_.patches()[index].strip.x);
    });
    budget_.spend(shut.size() + relief_.lanes(slab).size());
    unite(shut);
    lanes_[slab] = without(relief_.lanes(slab), shut);
}

void Flood::arrive(const Motion& freed, bool keepsSpeed) {
    const Vec2 at = relief_.frame().of(freed.position);
    const int slab = relief_.slabs().at(at.y);
    const Strip source{slab, Interval{at.x, at.x}.grown(relief_.slabs().play()), at.y, at.y};
    // Where it is stuck, or in a door, only the real game can tell what becomes of it.
    const bool isInDoor =
        overlapping(lanes_[slab], source.x).empty() && !overlapping(relief_.lanes(slab), source.x).empty();
    isWhole_ = isWhole_ && !freed.stuck && !isInDoor;
    due_.push_back(waves_.size());
    waves_.push_back({{source}, keepsSpeed ? Patch::Kind::Wind : Patch::Kind::Spring});
}

void Flood::visit(const Strip& strip) {
    std::size_t work = 1;
    const Interval near = strip.x.grown(relief_.slabs().play());
    relief_.forEachPatchAt(strip.slab, near, [&](PatchIndex index) {
        ++work;
        const Patch& patch = relief_.patches()[index];
        if (isReached_[index] || strip.top > patch.strip.bottom + relief_.slabs().play())
            return;
        if (patch.kind == Patch::Kind::Blocker ? isBlocking_[index] : !isThere(patch)) {
            if (std::vector<std::size_t>& waves = waiting_[patch.thing];
                waves.empty() || waves.back() != wave_)
                waves.push_back(wave_);
        } else if (patch.kind == Patch::Kind::Sensor) {
            isReached_[index] = true;
            hopes_.touch(patch.thing);
        } else if (patch.kind != Patch::Kind::Blocker && patch.strip.x.overlaps(strip.x)) {
            isReached_[index] = true;
            footholds_.push_back(index);
        }
    });
    budget_.spend(work);
}

void Flood::addWaves() {
    const std::size_t first = waves_.size();
    for (; footholdsFlown_ < footholds_.size(); ++footholdsFlown_) {
        const Patch& patch = relief_.patches()[footholds_[footholdsFlown_]];
        const Thrust thrust = patch.kind == Patch::Kind::Spring ? relief_.launchOf(patch.thing)
                              : patch.kind == Patch::Kind::Ride || patch.kind == Patch::Kind::Ladder
                                  ? relief_.carryOf(patch.thing)
                                  : Thrust{};
        const auto isAlike = [&](const Wave& wave) {
            return wave.kind == patch.kind && wave.thrust.up == thrust.up &&
                   wave.thrust.aside == thrust.aside;
        };
        auto wave = std::find_if(waves_.begin() + static_cast<std::ptrdiff_t>(first), waves_.end(), isAlike);
        if (wave == waves_.end()) {
            due_.push_back(waves_.size());
            wave = waves_.insert(wave, {{}, patch.kind, thrust});
        }
        wave->sources.push_back(patch.strip);
    }
}

/// Returns whether any wave is due.
bool Flood::heedRules() {
    hopes_.settle();
    const auto flyAgain = [this](std::size_t wave) {
        if (!std::exchange(waves_[wave].isDue, true))
            due_.push_back(wave);
    };
    std::set<int> opened;
    for (const ThingIndex thing : hopes_.takeChanges()) {
        if (const auto waves = waiting_.extract(thing))
            std::ranges::for_each(waves.mapped(), flyAgain);
        const auto patches = blockers_.find(thing);
        if (patches == blockers_.end() || blocks(relief_.patches()[patches->second.front()]))
            continue;
        for (const PatchIndex index : patches->second) {
            isBlocking_[index] = false;
            opened.insert(relief_.patches()[index].strip.slab);
        }
        blockers_.erase(patches);
    }
    for (const int slab : opened)
        shutLanes(slab);
    for (const Move move : allMoves) {
        if (has(move) || options_.without == move || !hasMove(relief_.level(), move) || !hopes_.mayHave(move))
            continue;
        moves_[static_cast<std::size_t>(move)] = true;
        for (std::size_t wave = 0; wave < waves_.size(); ++wave)
            flyAgain(wave);
    }
    for (; arrivalsFlown_ < hopes_.arrivals().size(); ++arrivalsFlown_) {
        const auto& [position, keepsSpeed, checkpoint] = hopes_.arrivals()[arrivalsFlown_];
        // One that is carried restarts the player wherever it was touched.
        isWhole_ = isWhole_ && (checkpoint == noThing || !relief_.facts().moves(checkpoint));
        const Motion freed = model_.freed(position);
        // It touches what lies there before it is pushed out of a wall.
        if (freed.position != position)
            model_.stage.sensorTree.forEachOver(
                Box::around(position, relief_.slabs().body().outerRadius()),
                [this](int sensor) { hopes_.touch(model_.stage.sensors[sensor]); });
        arrive(freed, keepsSpeed);
    }
    return !due_.empty() && !budget_.isExhausted();
}

/// Bounds the speed that the player can ever have: the most that it can start with, and the work of all
/// forces.
Thrust Flood::windThrust() const {
    const Player& player = relief_.player();
    const double gravity = length(relief_.level().physics.gravity);
    const double jump = std::max(player.jump, player.wallJump.value_or(Vec2{}).y);
    Thrust most = relief_.mostThrust();
    most.up += std::sqrt(2 * gravity * jump);
    for (const Zone& zone : relief_.level().zones) {
        if (zone.force == Vec2{})
            continue;
        const bool moves = relief_.facts().moves(relief_.facts().thingOf(zone));
        const Box bounds = boundsOf(zone.points).grown(relief_.slabs().body().outerRadius());
        const Vec2 force = moves ? Vec2{1, -1} * length(zone.force) : relief_.frame().of(zone.force);
        const double size = moves ? farAway : length(bounds.size());
        const double lift = std::max(-force.y, 0.0);
        // It can run against the wind, and so stay in it until it drifts as fast as it runs.
        if (force.x != 0)
            most.aside +=
                player.speed + std::sqrt(2 * std::abs(force.x) * size) + std::abs(force.x) * stepSeconds;
        most.up = std::sqrt(most.up * most.up + 2 * lift * size) + 2 * lift * stepSeconds;
    }
    return most;
}

Flight Flood::flightOf(const Wave& wave) const {
    using enum Patch::Kind;
    const Player& player = relief_.player();
    const double gravity = length(relief_.level().physics.gravity);
    const Vec2 wallJump = has(Move::WallJump) ? player.wallJump.value_or(Vec2{}) : Vec2{};
    const Thrust wind = wave.kind == Wind ? windThrust() : Thrust{};
    const Thrust thrust{.up = wave.thrust.up + wind.up, .aside = wave.thrust.aside + wind.aside};
    Flight flight{.gravity = gravity,
                  .fallGravity = gravity * player.fallGravity,
                  .maxFall = std::max(player.maxFall.value_or(Box::infinity), tolerance::storage),
                  .speed = std::max(player.speed, wallJump.x) + thrust.aside,
                  .sinking = thrust.up,
                  .airJumps = has(Move::AirJumps) ? static_cast<int>(player.airJumps) : 0,
                  .airJumpHeight = player.jump,
                  .dash = has(Move::Dash) ? player.dash : 0,
                  .dashSpeed = player.dash / player.dashSeconds};
    const bool stands = wave.kind <= Ladder;
    const double jump = stands && has(Move::Jump) ? player.jump : wave.kind == Wall ? wallJump.y : 0;
    const double speed = std::sqrt(2 * gravity * jump) + thrust.up;
    if ((stands || wave.kind == Wind) && has(Move::Jump))
        flight.lateSeconds =
            std::round(std::min(player.coyote, limits::graceSeconds) * stepsPerSecond) * stepSeconds;
    // A late jump from a rising floor starts higher, but has none of that floor's speed.
    flight.height = std::max(speed * speed / (2 * gravity), jump + thrust.up * flight.lateSeconds);
    flight.height *= options_.vigour;
    flight.speed *= options_.vigour;
    flight.lead = flight.speed * stepSeconds + 4 * relief_.slabs().play() + options_.extraWay;
    if (const double body = relief_.slabs().body().outerRadius();
        stands && player.step > 0 && flight.height < player.step + 2 * body) {
        flight.height = std::max(flight.height, player.step + body);
        flight.lead += 2 * (flight.lead + body + player.step);
    }
    flight.height += 4 * relief_.slabs().play() + (stands ? options_.extraHeight : 0);
    return flight;
}

} // namespace carom::platformer
