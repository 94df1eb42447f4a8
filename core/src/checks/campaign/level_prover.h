#pragma once

#include "checks/campaign/remains.h"
#include "checks/campaign/site.h"
#include "checks/survey.h"

#include <list>

namespace carom::proof {

/// Where and how the player comes into a level.
struct Entry {
    std::size_t entrance = 0;
    Vec2 position;
    Footing footing;
    /// For a platformer that has come to stand since, and so is nowhere else on its edge: where it restarts.
    std::optional<Vec2> checkpoint;
    bool operator==(const Entry&) const = default;
};

/// All that decides what the player can do in one stay in a level.
struct Premise {
    Entry entry;
    Remains remains;
    Counts counters;
    double damage = 0;
    bool operator==(const Premise&) const = default;
};

/// One way in which a stay can end.
struct Departure {
    ThingIndex exit = noThing;
    Remains remains;
    std::map<std::string, std::int64_t> gains;
    double damage = 0; ///< That it has added.
    bool isSure =
        false; ///< It was played, or the strict model has a plan for it. Otherwise it is not ruled out.
    bool isBound = false;                             ///< Its gains are only the most that there can be.
    std::optional<std::pair<Vec2, Footing>> crossing; ///< Of a platformer that was played over an edge.
    std::size_t route = 0;                            ///< The level prover's own number for how it was found.

    bool leavesAs(const Departure& other) const {
        return std::tie(exit, remains, gains, damage) ==
               std::tie(other.exit, other.remains, other.gains, other.damage);
    }
};

/// What can come of a stay.
struct Prospects {
    std::vector<Departure> departures;
    bool isWhole = true; ///< There are no others.
    /// From a strict look: leaks, softlocks and doubts within the level. Their playtests begin with the stay.
    std::vector<Problem> dangers;
    std::optional<bool> leaks = false;
    std::vector<bool> mayTouch; ///< From a lenient look, by marker.
    std::uint64_t work = 0;     ///< That a platformer's strict look has taken, in steps of the game.
};

/// A strict look finds the ways that are to be played. A lenient one allows too much, so that what it does
/// not find cannot be done.
enum class Look { Strict, Lenient };

/// A stay that was played. Its steps count from its own first.
struct StayPlayed {
    InputScript inputs;
    Departure departure; ///< As it came out.
    std::vector<Jump> jumps;
    std::vector<AimedShot> shots;
    std::vector<Problem> problems;
};

/// Answers for one level of a campaign, and remembers its answers.
class LevelProver {
public:
    /// For the site's kind of game. `progress` must outlive it.
    static std::unique_ptr<LevelProver> of(Site site, const Progress& progress);
    LevelProver(const LevelProver&) = delete;
    LevelProver& operator=(const LevelProver&) = delete;
    virtual ~LevelProver() = default;

    const Site& site() const { return site_; }
    const Survey& survey() const { return survey_; }
    /// Those that do not depend on how the level is played.
    const CheckReport& faults();
    /// Adds those that the designer has not dismissed.
    void admit(std::vector<Problem> problems, CheckReport& report) const;

    /// It lasts until `tidy`.
    const Prospects& prospectsOf(Premise premise, Look look);
    /// Null if those have not been worked out.
    const Prospects* knownProspectsOf(Premise premise, Look look);
    /// Plays on from a game of the campaign that has just come in, to one of those departures.
    const std::optional<StayPlayed>& play(const Game& real, Premise premise, const Departure& departure);
    /// As Prospects::dangers, with playtests for that game.
    std::vector<Problem> dangersOf(const Game& real, Premise premise);
    /// Forgets all, if it has come to remember much.
    virtual void tidy();

    /// Whether more of the counter is never worse here, for that look.
    virtual bool isMonotone(CounterIndex counter, Look look) const = 0;

protected:
    LevelProver(Site site, const Progress& progress);

    // The game has just come in, and the premise is reduced.
    virtual Prospects study(const Game& game, const Premise& premise, Look look) = 0;
    virtual std::optional<StayPlayed> playTo(const Game& game, const Premise& premise,
                                             const Departure& departure) = 0;

    const RuleFacts& facts() const { return survey_.playedRules(); }
    const RemainsLayout& layout() const { return layout_; }
    Pace& pace() { return pace_; }
    /// Of a game that has just finished there. `isWhole` is cleared if its remains do not tell all.
    Departure departureOf(Game::State state, ThingIndex exit, const Premise& premise, bool& isWhole) const;
    /// The leg of inputs that finish the level in that game. Nothing if they do not.
    std::optional<StayPlayed> legOf(Game game, InputScript inputs, const Premise& premise) const;
    /// The leak, or the doubt.
    void addLeak(const Answer& leaving, Prospects& prospects) const;
    bool wasTidied() const { return known_.empty(); }

private:
    struct Played {
        Game::State start;
        const Departure* departure = nullptr;
        std::optional<StayPlayed> leg;
    };

    Premise reduced(Premise premise) const;
    Game entered(const Premise& premise) const;
    Game adopted(const Game& real, const Premise& premise) const;

    Site site_;
    Pace pace_;
    Survey survey_;
    RemainsLayout layout_;
    std::optional<CheckReport> faults_;
    std::map<std::tuple<Look, std::size_t, Counts, Remains>, std::list<std::pair<Premise, Prospects>>> known_;
    std::list<Played> played_;
};

std::unique_ptr<LevelProver> walkerProver(Site site, const Progress& progress);
std::unique_ptr<LevelProver> jumperProver(Site site, const Progress& progress);
std::unique_ptr<LevelProver> ballProver(Site site, const Progress& progress);

} // namespace carom::proof
