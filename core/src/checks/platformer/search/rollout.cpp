// The part of Search that plays a choice, and keeps the nodes that it comes to.

#include "checks/platformer/search/run.h"
#include "checks/platformer/search/search.h"

#include <bit>

namespace carom::platformer {
namespace {

constexpr int longestFlight = 20 * stepsPerSecond;
/// Strides between two nodes of a player that stands still, and between two phases of a mover.
constexpr int stridesPerPhase = 3;
/// A press is moved until it has half of this on each side, if it can be.
constexpr int centredWindow = 13;
/// The tiers of a run that goes on after a death, and after a wound.
constexpr int deathTier = 4;
constexpr int woundTier = 3;

std::uint64_t binOf(double value, double width) {
    return static_cast<std::uint64_t>(
        static_cast<std::int64_t>(std::floor(std::clamp(value / width + 0.5, -1e15, 1e15))));
}

} // namespace

/// One choice, from its node to its end.
class Search::Rollout {
public:
    Rollout(Search& search, NodeIndex from, const Choice& choice)
        : search_(search), trial_(search.trial_), keys_(search.keys_), choice_(choice), last_(from),
          firstKeys_(keys_.size()), control_(choice.control), isAirborne_(!node(from).state.isFooted()),
          isReplay_(choice.branches && node(from).kind != SearchNode::Kind::Flying),
          isSteered_(node(from).kind == SearchNode::Kind::Flying), period_(node(from).period) {
        trial_.load(node(from).state);
        control_.jump = control_.jump || choice.keepsJump;
    }

    void play() {
        while (advance() && !search_.found_) {
        }
        // Should it lead nowhere as it is, the player can still change its keys in the air.
        if (takeOff_ != noNode && !choice_.branches)
            search_.enqueue(
                {.node = takeOff_, .choice = {choice_.control, choice_.tier + 1, choice_.keepsJump, true}});
        keys_.resize(firstKeys_);
    }

private:
    using Kind = SearchNode::Kind;

    const SearchNode& node(NodeIndex index) const { return search_.nodes_[index]; }
    bool waits() const { return choice_.control == Control{.button = choice_.control.button}; }

    /// Plays a step. False if it was the last.
    bool advance() {
        const Vec2 from = trial_.position();
        const bool wasAirborne = isAirborne_;
        playKeys();
        isAirborne_ = !trial_.isFooted();
        if (const Aim::Outcome outcome = search_.aim_->judgeStep(trial_, from);
            outcome != Aim::Outcome::None) {
            if (outcome == Aim::Outcome::Met)
                arrive(here(isAirborne_ ? Kind::Fresh : Kind::Landing), true);
            return false;
        }
        const bool isCutOff = trial_.isHurt() || trial_.hasRestarted();
        const bool isOver = trial_.situation().lost || trial_.situation().finished || trial_.hasFallenOut() ||
                            flown_ > longestFlight;
        if (!wasAirborne && (isAirborne_ || isCutOff || isOver) && !choice_.control.jump)
            markBrink();
        if ((isAirborne_ || wasAirborne) && takeOff_ == noNode)
            takeOff_ = last_;
        if (isOver)
            return false;
        if (isCutOff || (wasAirborne && !isAirborne_)) {
            SearchNode next = here(isAirborne_ ? Kind::Fresh : Kind::Landing);
            next.tier = trial_.hasRestarted() ? deathTier : trial_.isHurt() ? woundTier : 0;
            if (!isReplay_)
                arrive(std::move(next), false);
            return false;
        }
        return isAirborne_ ? fly() : isReplay_ ? steps_ <= longestFlight : walk(from);
    }

    void playKeys() {
        Control keys = control_;
        // A button that is down must come up before it can be pressed.
        const bool pauses =
            steps_ == 0 && !choice_.keepsJump &&
            ((keys.jump && trial_.footing().jumpHeld) || (keys.dash && trial_.footing().dashHeld));
        if (pauses)
            keys = Control{.run = node(last_).control.run, .button = keys.button};
        trial_.step(keys);
        keys_.push_back(keys);
        ++steps_;
        control_.dash = control_.dash && pauses;
        control_.jump = control_.jump && (pauses || trial_.footing().rising);
        // Down through one floor, and not through all.
        if (control_.climb > 0 && flown_ > 0 && !trial_.footing().climbing)
            control_.climb = 0;
    }

    SearchNode here(Kind kind) {
        SearchNode made{.state = trial_.save(),
                        .parent = last_,
                        .firstKeys = static_cast<std::uint32_t>(firstKeys_),
                        .endOfKeys = static_cast<std::uint32_t>(keys_.size()),
                        .kind = kind,
                        .control = keys_.back()};
        return made;
    }

    /// The rollout goes on from it. False if the aim forbids that.
    bool keep(SearchNode made, std::uint64_t key) {
        firstKeys_ = made.endOfKeys;
        const TrialState state = made.kind == Kind::Flying ? TrialState{} : made.state;
        const std::uint64_t work = trial_.work();
        last_ = search_.add(std::move(made), key);
        if (trial_.work() != work)
            trial_.load(state);
        return node(last_).tried == 0;
    }

    void arrive(SearchNode made, bool meetsAim) {
        if (!meetsAim && search_.seen_.find(search_.keyOf(made)))
            return;
        const int window = search_.ease(made);
        const std::uint64_t key = search_.keyOf(made);
        if (!meetsAim && search_.seen_.find(key))
            return;
        if (window < search_.options_.wantedWindow) {
            firstKeys_ = made.endOfKeys;
            return search_.reserve_.push_back({window, std::move(made), meetsAim});
        }
        keep(std::move(made), key);
        if (meetsAim)
            search_.found_ = last_;
    }

    /// Makes a node of the step before this one.
    void markBrink() {
        if (isReplay_ || waits() || choice_.control.climb != 0 || choice_.control.dash ||
            keys_.size() < firstKeys_ + 2)
            return;
        const Control keys = keys_.back();
        keys_.pop_back();
        trial_.load(node(last_).state);
        for (const Control earlier : std::span(keys_).subspan(firstKeys_))
            trial_.step(earlier);
        SearchNode made = here(Kind::Brink);
        if (const std::uint64_t key = search_.keyOf(made); !search_.seen_.find(key))
            keep(std::move(made), key);
        trial_.step(keys);
        keys_.push_back(keys);
    }

    bool walk(Vec2 from) {
        const int stride = search_.options_.stride;
        const bool stands = trial_.position() == from;
        if (choice_.control.jump || (stands && choice_.control.climb != 0 && steps_ == 1))
            return control_.jump;
        const bool isBlocked = stands && !waits() && !std::exchange(wasBlocked_, true);
        wasBlocked_ = stands;
        const bool endsWait = waits() && steps_ >= std::max(period_, 2 * stride * stridesPerPhase);
        if (!isBlocked && !endsWait && steps_ % (stands ? stride * stridesPerPhase : stride) != 0)
            return true;
        SearchNode made = here(isBlocked ? Kind::Brink : waits() || stands ? Kind::Waiting : Kind::Walking);
        const std::uint64_t key = search_.keyOf(made);
        if (waits() && choice_.control.button != node(last_).control.button)
            period_ = std::max<int>(period_, made.period);
        const bool mayGoOn = made.period > 0 && (waits() ? !endsWait : steps_ < movedAt_ + made.period);
        movedAt_ = stands ? movedAt_ : steps_;
        if (key == std::exchange(lastKey_, key) || (steps_ <= stride && key == firstKey()))
            return stands || waits() ? mayGoOn : steps_ < longestFlight || steps_ % longestFlight != 0;
        if (search_.seen_.find(key))
            return isBlocked && mayGoOn;
        made.endsWait = endsWait;
        made.tier = stands && !isBlocked ? choice_.tier + int{endsWait} : 0;
        return keep(std::move(made), key) && (mayGoOn || (!stands && !waits()));
    }

    /// Of the node that it has come from, had the player walked there.
    std::uint64_t firstKey() const {
        SearchNode first = node(last_);
        first.kind = Kind::Walking;
        return search_.keyOf(first);
    }

    bool fly() {
        ++flown_;
        const Footing& footing = trial_.footing();
        if (!choice_.branches) {
            if (footing.lateSteps == 1 && !choice_.control.jump && control_.run != 0) {
                SearchNode made = here(Kind::Late);
                if (const std::uint64_t key = search_.keyOf(made); !search_.seen_.find(key))
                    return keep(std::move(made), key);
            }
            return true;
        }
        const bool isAtWall = trial_.player().wallJump && control_.run != 0 &&
                              dot(trial_.position(), trial_.frame().across) == lastAcross_;
        lastAcross_ = dot(trial_.position(), trial_.frame().across);
        const bool isAtTop = std::exchange(wasRising_, fall() < 0) && fall() >= 0;
        if (footing.dashing > 0 ||
            (flown_ % search_.options_.stride != 0 && !isAtTop && !trial_.wasTeleported()))
            return true;
        SearchNode made = here(Kind::Flying);
        made.isAtWall = isAtWall;
        const std::uint64_t key = search_.keyOf(made);
        if (key == std::exchange(lastKey_, key))
            return true;
        if (search_.seen_.find(key))
            return !isSteered_;
        made.tier = choice_.tier;
        made.isOverFloor = control_.run != 0 && isOverNewFloor(made);
        return keep(std::move(made), key);
    }

    double fall() const { return dot(trial_.footing().velocity, trial_.frame().down); }

    bool isOverNewFloor(const SearchNode& made) {
        const Player& player = trial_.player();
        const double radius = boxShapeOf(player).extentAlong(trial_.frame().down);
        const Vec2 drop = trial_.frame().down * (4 * (player.jump + radius));
        const std::optional<Hit> floor = trial_.start().world().castRay(player.position, drop);
        if (!floor)
            return false;
        const std::uint64_t place =
            search_.placeOf(player.position + drop * floor->t - trial_.frame().down * radius, made.standing);
        if (search_.visits_.find(place) > 0 || search_.seen_.find(~place))
            return false;
        search_.seen_.set(~place, true);
        return true;
    }

    Search& search_;
    Trial& trial_;
    Controls& keys_;
    Choice choice_;
    NodeIndex last_;
    std::size_t firstKeys_; ///< Of those since `last_`.
    Control control_;
    bool isAirborne_;
    bool isReplay_;  ///< It has been played before, but for the nodes in the air.
    bool isSteered_; ///< It began in the air.
    int period_;
    NodeIndex takeOff_ = noNode;
    int steps_ = 0;
    int flown_ = 0;
    int movedAt_ = 0;
    std::uint64_t lastKey_ = 0;
    double lastAcross_ = Box::infinity;
    bool wasBlocked_ = false;
    bool wasRising_ = false;
};

void Search::roll(NodeIndex from, const Choice& choice) {
    Rollout(*this, from, choice).play();
}

std::uint64_t Search::placeOf(Vec2 position, const Standing& standing) const {
    return mixed(mixed(standing.stage, binOf(position.x, cell_)), binOf(position.y, cell_));
}

/// Nodes with the same key count as one. It also fills in the node's standing and period.
std::uint64_t Search::keyOf(SearchNode& node) const {
    using enum SearchNode::Kind;
    const Footing& footing = node.state.footing;
    const Player& player = trial_.player();
    node.standing = ledger_.standingOf(node.state);
    const Ledger::Phase phase = ledger_.phaseOf(node.state, options_.stride * stridesPerPhase);
    node.period = static_cast<std::uint16_t>(phase.period);
    std::uint64_t key =
        mixed(mixed(placeOf(node.state.position, node.standing), node.standing.detail), phase.hash);
    key = mixed(key, binOf(footing.run, std::max(player.speed, cell_) * options_.stride / 8));
    if (node.kind == Landing || node.kind == Walking || node.kind == Waiting)
        return mixed(key, node.control.button + 4 * int{footing.climbing});
    key = mixed(key, (1 + static_cast<int>(node.kind)) << 8 | (node.kind == Fresh ? 0 : node.control.code()));
    if (node.kind != Flying)
        return key;
    const double grain =
        std::max(length(trial_.stage().physics.gravity) * stepSeconds * options_.stride, cell_);
    return mixed(mixed(mixed(key, binOf(footing.velocity.x, grain)), binOf(footing.velocity.y, grain)),
                 4 * footing.airJumpsMade + 2 * int{footing.dashSpent} + int{node.isAtWall});
}

NodeIndex Search::add(SearchNode made, std::uint64_t key) {
    const auto index = static_cast<NodeIndex>(nodes_.size());
    SearchNode& node = nodes_.emplace_back(std::move(made));
    seen_.set(key, true);
    const bool flies = node.kind == SearchNode::Kind::Flying;
    const Footing& footing = node.state.footing;
    // The same place at another time, or with other health, is less promising each time.
    std::uint64_t place = placeOf(node.state.position, node.standing);
    if (flies)
        place = mixed(place, 8 * footing.airJumpsMade + 4 * int{footing.dashSpent} + node.control.run + 1);
    else if (node.kind == SearchNode::Kind::Brink || node.kind == SearchNode::Kind::Late ||
             node.kind == SearchNode::Kind::Fresh)
        place = mixed(place, ~static_cast<std::uint64_t>(node.kind));
    if (node.kind != SearchNode::Kind::Waiting || node.tier == 0) {
        const std::uint32_t visits = visits_.find(place);
        visits_.set(place, visits + 1);
        node.isNovel = visits == 0;
        node.tier += flies ? 0 : static_cast<int>(std::bit_width(visits));
    }
    node.target = nodes_[node.parent].target;
    if (!flies)
        node.target = aim_->targetOf(node);
    const Aim::Outcome outcome = flies ? Aim::Outcome::None : aim_->judgeNode(node, index);
    if (outcome == Aim::Outcome::Met)
        found_ = index;
    if (outcome == Aim::Outcome::Spoilt) {
        node.tried = UINT8_MAX;
        return index;
    }
    if (const double rank = rankOf({.node = index}, 0); node.state.isFooted() && rank < bestRank_) {
        bestRank_ = rank;
        farthest_ = index;
        progressAt_ = trial_.work();
    }
    if (node.isNovel && node.state.isFooted())
        noveltyAt_ = trial_.work();
    enqueueNext(index);
    return index;
}

int Search::ease(SearchNode& node) {
    const int widest = std::max(options_.wantedWindow, centredWindow);
    if (options_.wantedWindow <= 1)
        return widest;
    NodeIndex takeOff = node.parent;
    while (takeOff != 0 && !nodes_[takeOff].state.isFooted())
        takeOff = nodes_[takeOff].parent;
    NodeIndex from = takeOff;
    while (from != 0 && nodes_[from].state.step + widest >= nodes_[takeOff].state.step)
        from = nodes_[from].parent;
    Controls keys = keysTo(node.parent, from);
    keys.insert(keys.end(), keys_.begin() + node.firstKeys, keys_.begin() + node.endOfKeys);
    const auto leg = static_cast<int>(nodes_[takeOff].state.step - nodes_[from].state.step);
    if (std::none_of(keys.begin() + leg, keys.end(), [](Control control) { return control.jump; }))
        return widest;
    Run run(trial_, ledger_, nodes_[from].state, std::move(keys));
    int narrowest = widest;
    const std::vector<int> presses = run.presses();
    for (auto index = static_cast<std::size_t>(std::ranges::lower_bound(presses, leg) - presses.begin());
         index < run.presses().size(); ++index) {
        const Run::Window window = run.windowOf(run.presses()[index], widest);
        narrowest = std::min(narrowest, window.width());
        run.centre(run.presses()[index], window);
    }
    node.parent = from;
    node.state = run.states().back();
    node.control = run.controls().back();
    node.firstKeys = static_cast<std::uint32_t>(keys_.size());
    keys_.insert(keys_.end(), run.controls().begin(), run.controls().end());
    node.endOfKeys = static_cast<std::uint32_t>(keys_.size());
    return narrowest;
}

} // namespace carom::platformer
