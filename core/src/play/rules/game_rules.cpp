#include "play/rules/game_rules.h"

namespace carom {

GameRules::GameRules(const Stage& stage, Game::State& state, Workspace& workspace, std::vector<Event>& events)
    : stage_(stage), book_(stage.rules), state_(state), situation_(state.situation), workspace_(workspace),
      events_(events), runner_(book_, *this), wasOver_(situation_.finished || situation_.lost) {}

void GameRules::finishStep(const Colliders& walls, WallId floor) {
    // What happened before the bodies moved has cut no path.
    cutAt_.clear();
    std::erase_if(arrivals_, [](const Cut& cut) { return cut.kind != Cut::Kind::Exit; });
    for (RuleTimer& timer : situation_.timers)
        timer.steps -= timer.steps > 0 ? 1 : 0;
    const std::size_t earlier = events_.size();
    for (const Touch& touch : workspace_.touches) {
        if (!cutAt_.contains(touch.body))
            follow(touch);
    }
    const bool addedEvents = events_.size() > earlier;
    std::erase_if(events_, [this](const Event& event) {
        const auto isAfterCut = [&](BodyIndex body) {
            const auto cut = cutAt_.find(body);
            return cut != cutAt_.end() && event.hit.t > cut->second;
        };
        return isAfterCut(event.body) || (event.kind == Event::Kind::Catch && isAfterCut(playerBody));
    });
    followArrivals(walls);
    if (addedEvents)
        std::ranges::stable_sort(events_, {}, [](const Event& event) { return event.hit.t; });
    now_ = {.t = 1};
    pressDoors(cutAt_.contains(playerBody) ? 0 : floor);
    expireTimers();
    followArrivals(walls);
}

void GameRules::leave() {
    isBetweenLevels_ = isArriving_ = true;
    std::vector<Touch> touches;
    appendLeavingAll(stage_, state_, playerBody, stepSeconds, touches);
    for (Touch& touch : touches) {
        touch.t = 1;
        follow(touch);
    }
    now_ = {.t = 1};
    for (RuleTimer& timer : situation_.timers)
        timer.steps = timer.undoes == 0 ? timer.steps : 0;
    expireTimers();
}

void GameRules::enter(const Counts& counters, const Colliders& walls) {
    isBetweenLevels_ = true;
    now_ = {.t = 1};
    const Counts before = std::exchange(situation_.keys, counters);
    if (situation_.begun) {
        runner_.catchUp([&](CounterIndex counter) { return countIn(before, book_.counterNames()[counter]); });
    } else if (!book_.conditionRules().empty()) {
        situation_.begun = true;
        runner_.begin();
    }
    if (state_.bodies.player)
        arrivals_.push_back({playerBody, 1, Cut::Kind::Teleport});
    followArrivals(walls);
}

void GameRules::follow(const Touch& touch) {
    const RuleThing& thing = book_[touch.thing];
    // A rule may have hidden it earlier in this step.
    if (touch.enters &&
        (thing.kind == Event::Source::Zone ? isOn(Switch::Hidden, touch.thing) : runner_.isGone(touch.thing)))
        return;
    now_ = touch;
    if (thing.kind != Event::Source::Zone)
        setMember(situation_.touchings, {touch.body, touch.thing, touch.bodily}, touch.enters);
    else if (setMember(situation_.stays, {touch.body, thing.index}, touch.enters))
        addEvent(touch.enters ? Event::Kind::Enter : Event::Kind::Leave, touch.thing, touch.body);
    if (thing.kind == Event::Source::Zone && touch.body >= 0 && touch.body < std::ssize(state_.cache.rests) &&
        hasForces(stage_.zones[thing.index]))
        state_.cache.rests[touch.body] = {};
    const Cause cause = touch.bodily ? (touch.enters ? Cause::Catch : Cause::Release)
                                     : (touch.enters ? Cause::Touch : Cause::Leave);
    runner_.fire(touch.thing, cause, touch.body, sortsOf(touch.body, state_.bodies));
    if (touch.enters && touch.body == playerBody && stage_.isLift(touch.thing))
        runner_.fire(touch.thing, Cause::Press, playerBody, sorts::player);
}

/// A body that was teleported is in what lies at its destination. One that has died finds that out in the
/// next step, so that a checkpoint among spikes costs one death a step, and no more.
void GameRules::followArrivals(const Colliders& walls) {
    isArriving_ = true;
    std::vector<Touch> touches;
    while (!arrivals_.empty()) {
        for (const Cut& cut : std::exchange(arrivals_, {})) {
            touches.clear();
            const double time = std::min(cut.t / stepsPerSecond, stepSeconds);
            if (cut.kind == Cut::Kind::Exit)
                appendLeavingAll(stage_, state_, cut.body, time, touches);
            else
                workspace_.touchFinder.appendArrival(stage_, state_, walls, cut.body, time, touches);
            const auto hasLeftAgain = [&] { return std::ranges::count(arrivals_, cut.body, &Cut::body) > 0; };
            for (Touch& touch : touches) {
                touch.t = cut.t;
                if (!hasLeftAgain())
                    follow(touch);
            }
        }
    }
    isArriving_ = false;
}

void GameRules::pressDoors(WallId floor) {
    const auto press = [this](WallId wall) {
        const MoverIndex mover = stage_.movers.ownerOf(wall);
        // A lift goes on its way, though its rider leans on the shaft.
        if (mover != noMover &&
            (!stage_.isLift(book_.thingOfMover(mover)) || situation_.movers[mover].progress == 0))
            runner_.fire(book_.thingOfMover(mover), Cause::Press, playerBody, sorts::player);
    };
    // NOLINTNEXTLINE(modernize-loop-convert): a rule may add to the list
    for (std::size_t index = 0; index < events_.size(); ++index) {
        if (events_[index].kind == Event::Kind::Hit && events_[index].body == playerBody)
            press(events_[index].hit.wall);
    }
    press(floor);
}

void GameRules::expireTimers() {
    std::vector<RuleTimer>& timers = situation_.timers;
    const auto running = std::stable_partition(timers.begin(), timers.end(),
                                               [](const RuleTimer& timer) { return timer.steps == 0; });
    const std::vector<RuleTimer> due(timers.begin(), running);
    timers.erase(timers.begin(), running);
    // What is undone comes first, so that it cannot undo what a rule does now.
    for (const bool undoing : {true, false}) {
        for (const RuleTimer& timer : due) {
            if ((timer.undoes != 0) == undoing && (undoing || admits(book_.rules()[timer.rule])))
                runner_.expire(timer);
        }
    }
}

std::uint64_t GameRules::count(CounterIndex counter) const {
    return countIn(situation_.keys, book_.counterNames()[counter]);
}

void GameRules::setCount(CounterIndex counter, std::uint64_t count) {
    if (count == 0)
        situation_.keys.erase(book_.counterNames()[counter]);
    else
        situation_.keys[book_.counterNames()[counter]] = count;
}

bool GameRules::isOn(Switch kind, std::uint32_t index) const {
    if (kind == Switch::Spent)
        return std::ranges::binary_search(situation_.spent, index);
    if (kind == Switch::Hidden)
        return stage_.isHidden(situation_, index);
    if (book_[index].kind != Event::Source::Mover)
        return false;
    const MoverState& mover = situation_.movers[book_[index].index];
    return kind == Switch::Opened ? mover.opened : mover.unlocked;
}

void GameRules::turn(Switch kind, std::uint32_t index, bool on) {
    if (kind == Switch::Spent) {
        setMember<std::uint64_t>(situation_.spent, index, on);
        return;
    }
    const RuleThing& thing = book_[index];
    if (kind == Switch::Hidden) {
        stage_.setHidden(situation_, index, on);
        if (thing.kind == Event::Source::Mover) {
            workspace_.tracks.setHidden(static_cast<MoverIndex>(thing.index), on);
            workspace_.clearings.clear();
            state_.cache.rests.clear();
        }
    } else if (thing.kind == Event::Source::Mover) {
        MoverState& mover = situation_.movers[thing.index];
        (kind == Switch::Opened ? mover.opened : mover.unlocked) = on;
        if (kind == Switch::Opened && !on) {
            mover.outward = false;
            mover.waiting = 0;
        }
    }
}

void GameRules::startTimer(const RuleTimer& timer) {
    // Delayed rules can set each other off ever more often.
    if (situation_.timers.size() < 10'000 + 2 * book_.rules().size())
        situation_.timers.push_back(timer);
    else if (events_.empty() || events_.back().kind != Event::Kind::Runaway)
        report(Event::Kind::Runaway, book_.rules()[timer.rule], timer.body, std::nullopt);
}

void GameRules::stopTimers(const std::function<bool(const RuleTimer&)>& isStopped) {
    std::erase_if(situation_.timers, isStopped);
}

void GameRules::perform(const BoundRule& rule, const Effect& effect, BodyIndex body) {
    const RuleThing& target = book_[rule.targetOf(effect)];
    switch (effect.op) {
    case Op::Finish:
    case Op::Lose:
        if (situation_.finished || situation_.lost ||
            (effect.op == Op::Finish && isBetweenLevels_ && book_[rule.thing].leadsOn))
            return;
        workspace_.endedBy = rule.thing;
        (effect.op == Op::Finish ? situation_.finished : situation_.lost) = true;
        return report(effect.op == Op::Finish ? Event::Kind::Finish : Event::Kind::Lose, rule, body,
                      std::nullopt);
    case Op::Checkpoint:
        if (const Vec2 place = stage_.placementOf(situation_, rule.targetOf(effect))(target.place);
            std::exchange(situation_.checkpoint, place) != place)
            addEvent(Event::Kind::Checkpoint, rule.thing, body, rule.number).hit.point = place;
        return;
    case Op::Wake:
        if (target.enemy >= 0 && !situation_.withoutEnemies) {
            EnemyState& enemy = situation_.enemies[target.enemy];
            enemy.hasPlan = enemy.hasPlan && enemy.chasing;
            enemy.chasing = true;
        }
        return;
    case Op::Push: {
        MoverState& door = situation_.movers[target.index];
        door.outward = door.progress < 1;
        door.waiting = door.outward ? 0 : stage_.movers.all()[target.index].wait;
        return;
    }
    default:
        return moveBody(rule, effect, body);
    }
}

void GameRules::report(Event::Kind kind, const BoundRule& rule, BodyIndex body,
                       std::optional<CounterIndex> counter) {
    Event& event = addEvent(kind, rule.thing, body, rule.number);
    if (counter)
        event.key = book_.counterNames()[*counter];
}

Event& GameRules::addEvent(Event::Kind kind, ThingIndex index, BodyIndex body, int rule) {
    const RuleThing& thing = book_[index];
    const bool isAtItsPlace =
        thing.kind == Event::Source::Marker ? thing.enemy < 0 || !now_.bodily : index != now_.thing;
    return events_.emplace_back(Event{
        .kind = kind,
        .body = body,
        .hit = {.t = now_.t,
                .point = isAtItsPlace ? stage_.placementOf(situation_, index)(thing.place) : now_.centre},
        .name = thing.name,
        .source = thing.kind,
        .sourceId = thing.id,
        .rule = rule});
}

} // namespace carom
