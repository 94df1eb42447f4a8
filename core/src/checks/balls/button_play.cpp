// Buttons count only while a ball is at their movers. So each new way in which a ball comes to one is kept,
// and play goes on from those moments, and not only from the start.

#include "checks/balls/button_play.h"

#include "checks/survey.h"
#include "play/stage.h"
#include "play/touches.h"

#include <deque>
#include <set>

namespace carom::balls {
namespace {

/// Play is in rounds of this much work. Only the first is played if it leaves nothing to look for.
constexpr std::size_t roundWork = 5'000'000;
constexpr int mostRounds = 4;
/// A round also ends after so many rallies in a row that bring no new moment.
constexpr std::size_t mostStaleRallies = 200;

/// A rally ends when a ball next comes to a button's mover after the first of these, or else at the second.
constexpr std::uint64_t shortestRally = 3 * stepsPerSecond;
constexpr std::uint64_t longestRally = 40 * stepsPerSecond;

struct Moment {
    const Moment* before = nullptr;
    InputScript inputs; ///< Since then.
    Game::State state;
};

/// What works a button.
struct Finger {
    std::string button;
    Box range;                ///< Of its movers.
    bool hasBall = false;     ///< In that range.
    std::size_t patience = 1; ///< The steps that it then waits, on average.
    std::uint64_t holding = 0;
};

class ButtonPlay {
public:
    ButtonPlay(const Survey& survey, const BallReach& reach, const Errands& errands)
        : survey_(survey), reach_(reach), errands_(errands), book_(survey.rules().book()),
          budget_(survey.pace(), 0), game_(survey.game()), watch_(survey, budget_),
          bounds_(boundsOf(survey.level())), press_(longestPressOf(survey.level())) {
        addFingers();
        for (ThingIndex thing = 0; thing < book_.things().size(); ++thing) {
            if (heedsBalls(book_, thing))
                result_.unreached.push_back(thing);
        }
        records_.push_back(&moments_.emplace_back(Moment{.state = game_.state()}));
    }

    PlayResult run() {
        const bool mayFinish = hasExit(survey_.level()) && reach_.mayFinish();
        const auto mayTouch = [this](ThingIndex thing) { return reach_.mayTouch(thing); };
        for (int round = 0; round < mostRounds; ++round) {
            budget_.renew(workIn(survey_.level(), roundWork));
            for (std::size_t stale = 0; stale < mostStaleRallies && !budget_.isExhausted();) {
                const std::size_t known = moments_.size();
                playRally(nextMoment());
                stale = moments_.size() > known ? 0 : stale + 1;
            }
            if (result_.finishes == mayFinish && std::ranges::none_of(result_.unreached, mayTouch))
                break;
        }
        result_.traps = watch_.traps();
        return std::move(result_);
    }

private:
    void addFingers() {
        const std::vector<Mover>& movers = survey_.level().movers;
        std::map<std::string_view, Box> ranges;
        for (MoverIndex mover = 0; mover < std::ssize(movers); ++mover) {
            if (movers[mover].when == MoverTrigger::Button && !movers[mover].button.empty())
                ranges[movers[mover].button].include(stageOf(game_).movers.rangeOf(mover));
        }
        for (const auto& [button, range] : ranges)
            fingers_.push_back({std::string(button), range});
    }

    const Moment& nextMoment() {
        const std::size_t choice = dice_.below(8);
        if (choice == 0)
            return moments_.front();
        if (choice < 4 && !result_.finishes && records_.size() > 1) {
            // The latest record may be a ball that is already lost.
            std::size_t back = 0;
            while (back + 1 < records_.size() && dice_.below(4) != 0)
                ++back;
            return *records_[records_.size() - 1 - back];
        }
        return moments_[dice_.below(moments_.size())];
    }

    void playRally(const Moment& start) {
        game_.restore(start.state);
        watch_.restart(game_);
        from_ = &start;
        inputs_ = {};
        for (Finger& finger : fingers_)
            finger.holding = 0;
        noteArrivals(true);
        const bool fidgets = dice_.below(4) == 0;
        const bool seeksTraps = game_.physics().gravity != Vec2{};
        const std::function<InputScript()> inputs = [this] { return allInputs(); };
        const auto isOut = [this](const Ball& ball) { return isGone(ball, bounds_, game_.physics()); };
        for (std::uint64_t step = 0; step < longestRally; ++step) {
            const Input input = nextInput(fidgets);
            inputs_.append(input);
            ++result_.steps;
            if (!playCharged(game_, input, budget_))
                return;
            noteTouches();
            noteNearness();
            if (isOver(game_.situation()) || std::ranges::all_of(game_.bodies().balls, isOut) ||
                (seeksTraps && !watch_.follow(game_, inputs)) ||
                (noteArrivals(false) && step >= shortestRally))
                return;
        }
    }

    Input nextInput(bool fidgets) {
        Input input;
        for (Finger& finger : fingers_) {
            if (finger.holding > 0) {
                --finger.holding;
            } else if (finger.hasBall ? dice_.below(finger.patience) == 0
                                      : fidgets && dice_.below(stepsPerSecond) == 0) {
                // A tap, a whole stroke, or long enough to cradle a ball.
                const std::array<std::uint64_t, 4> longest{4, press_ / 2 + 8, press_ + 8, press_ + 150};
                finger.holding = 1 + dice_.below(longest.at(dice_.below(longest.size())));
            }
            if (finger.holding > 0)
                input.buttons.push_back(finger.button);
        }
        return input;
    }

    /// Whether a ball has come to a button's mover. At the start of a rally, that is no news.
    bool noteArrivals(bool isStart) {
        const std::vector<Ball>& balls = game_.bodies().balls;
        const Ball* arrived = nullptr;
        budget_.spend(fingers_.size() * balls.size() / 4);
        for (Finger& finger : fingers_) {
            const auto ball = std::ranges::find_if(balls, [&](const Ball& one) {
                return finger.range.grown(2 * one.radius + length(one.velocity) / 30).contains(one.position);
            });
            const bool hadBall = std::exchange(finger.hasBall, ball != balls.end());
            if (finger.hasBall && (isStart || !hadBall)) {
                finger.patience = std::size_t{4} << dice_.below(5);
                arrived = &*ball;
            }
        }
        if (arrived && !isStart)
            keepMoment(*arrived);
        return arrived != nullptr;
    }

    void keepMoment(const Ball& ball) {
        const double progress = errands_.progressOf(game_);
        const Vec2 cell = ball.position / (2 * std::max(ball.radius, 1.0));
        const double speed = length(ball.velocity);
        const Vec2 course = speed > 0 ? ball.velocity / std::sqrt(speed) / 4 : Vec2{};
        const bool isNew = seen_
                               .insert({std::floor(cell.x), std::floor(cell.y), std::floor(course.x),
                                        std::floor(course.y), std::floor(progress * 16)})
                               .second;
        budget_.spend(errands_.size() + game_.situation().movers.size());
        if (!isNew && progress <= record_)
            return;
        from_ = &moments_.emplace_back(Moment{from_, std::exchange(inputs_, {}), game_.state()});
        if (progress > record_)
            records_.push_back(from_);
        record_ = std::max(record_, progress);
    }

    InputScript allInputs() {
        std::vector<const InputScript*> parts{&inputs_};
        for (const Moment* moment = from_; moment; moment = moment->before)
            parts.push_back(&moment->inputs);
        std::ranges::reverse(parts);
        InputScript all;
        for (const InputScript* part : parts) {
            budget_.spend(1 + part->runs().size());
            for (const auto& [steps, input] : part->runs())
                all.append(input, steps);
        }
        return all;
    }

    /// Keeps the run if it finishes sooner than any before or, until one does, comes nearer to that.
    void noteNearness() {
        if (game_.situation().finished) {
            if (!result_.finishes || game_.state().step < result_.run.inputs.stepCount())
                result_.run = {allInputs()};
            result_.finishes = true;
        }
        if (result_.finishes || game_.state().step % 4 != 0)
            return;
        const std::vector<Ball>& balls = game_.bodies().balls;
        const std::vector<ThingIndex> exits = errands_.goalsOf(game_, sorts::ball, true);
        budget_.spend(errands_.size() + exits.size() * balls.size());
        std::pair nearness{1 - errands_.progressOf(game_), Box::infinity};
        BodyIndex nearest = 0;
        for (const ThingIndex exit : exits) {
            for (BodyIndex ball = 0; ball < std::ssize(balls); ++ball) {
                if (const double far = distance(balls[ball].position, book_[exit].place);
                    far < nearness.second)
                    std::tie(nearness.second, nearest) = std::pair(far, ball);
            }
        }
        if (nearness < nearness_) {
            nearness_ = nearness;
            result_.run = {allInputs(), nearest};
        }
    }

    /// Things need not have ids, so each is also known by its place.
    bool isTouchOf(const Event& event, ThingIndex index) const {
        const RuleThing& thing = book_[index];
        const Stage& stage = stageOf(game_);
        if (thing.kind == Event::Source::Mover)
            return event.kind == Event::Kind::Hit &&
                   stage.movers.ownerOf(event.hit.wall) == static_cast<MoverIndex>(thing.index);
        if (event.source != thing.kind || event.sourceId != thing.id || event.name != thing.name)
            return false;
        if (thing.carrier != noThing)
            return true;
        return thing.kind == Event::Source::Marker
                   ? event.hit.point == thing.place
                   : event.kind == Event::Kind::Enter && isInZone(stage.zones[thing.index], event.hit.point,
                                                                  game_.radiusOf(event.body) + 1e-3);
    }

    void noteTouches() {
        const std::vector<Touching>& touchings = game_.situation().touchings;
        if (game_.events().empty() && touchings.empty())
            return;
        budget_.spend(result_.unreached.size() * (game_.events().size() + touchings.size()) / 4);
        std::erase_if(result_.unreached, [&](ThingIndex thing) {
            return std::ranges::count(touchings, thing, &Touching::thing) > 0 ||
                   std::ranges::any_of(game_.events(),
                                       [&](const Event& event) { return isTouchOf(event, thing); });
        });
    }

    const Survey& survey_;
    const BallReach& reach_;
    const Errands& errands_;
    const RuleBook& book_;
    proof::Budget budget_;
    Game game_;
    TrapWatch watch_;
    Box bounds_;
    std::uint64_t press_;
    Dice dice_;
    std::vector<Finger> fingers_;
    std::deque<Moment> moments_;
    std::set<std::array<double, 5>> seen_;
    std::vector<const Moment*> records_; ///< Each had done more of the errands than any before.
    double record_ = 0;
    const Moment* from_ = nullptr;
    InputScript inputs_; ///< Since `from_`.
    std::pair<double, double> nearness_{Box::infinity, 0};
    PlayResult result_;
};

} // namespace

PlayResult playWithButtons(const Survey& survey, const BallReach& reach, const Errands& errands) {
    return ButtonPlay(survey, reach, errands).run();
}

} // namespace carom::balls
