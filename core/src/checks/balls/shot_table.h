#pragma once

#include "checks/balls/ball_play.h"
#include "checks/balls/compass.h"

namespace carom::balls {

/// How the one who plays waits before a shot.
struct Stance {
    std::uint64_t steps = 0;
    bool holdsButtons = false; ///< All of them, until the balls rest again.
};

/// The balls at rest, or the run at its end, and how that came about.
struct Layout {
    std::shared_ptr<const Layout> before; ///< Null before the first shot.
    Stance stance;
    Shot shot;
    Game::State state;
    Prospect prospect;
    std::uint64_t shots = 0;                 ///< As the level counts them, with penalties.
    std::size_t hits = 0;                    ///< Of this shot.
    double progress = 0;                     ///< Of the errands.
    bool isSteady = true;                    ///< As far as is known, each shot so far forgives half a degree.
    mutable std::optional<double> tolerance; ///< Once it is measured.

    bool isFinished() const { return state.situation.finished; }
};
using SharedLayout = std::shared_ptr<const Layout>;

/// How near a ball came to its goal as it rolled.
struct Flyby {
    const Bearing* bearing = nullptr;
    double distance = Box::infinity;
    double speed = 0; ///< That it had there.
};

/// Plays shots in the real game.
class ShotTable {
public:
    /// All must outlive it.
    ShotTable(const Survey& survey, const Errands& errands, proof::Budget& budget);

    double topSpeed() const { return topSpeed_; }
    /// As the last call left it.
    const Game& game() const { return game_; }

    /// The level's start, once its balls have come to rest, if they ever do.
    Layout opening();
    /// Enough to catch each mover at different places.
    const std::vector<Stance>& stances() const { return stances_; }
    /// Waits. False if a ball is set going meanwhile, or the run ends.
    bool address(const Layout& layout, Stance stance);
    /// From a state that `address` led to. Nothing unless the level is finished or the balls come to rest.
    std::optional<Layout> strike(const Game::State& ready, Stance stance, const Shot& shot,
                                 Flyby* flyby = nullptr);

    /// Whether the shot that led here does as well with its aim off by so many degrees, to each side.
    bool forgives(const Layout& layout, double degrees);
    /// The most, of a ladder of angles, up to which it forgives all.
    double toleranceOf(const Layout& layout);
    /// A shot that finishes, turned to the middle of the angles at which it does.
    Layout centred(const Layout& layout);

    /// All that was done on the way there.
    InputScript inputsTo(const Layout& layout) const;

private:
    Input inputOf(Stance stance) const;
    bool rollOut(Input input, std::size_t& hits, Flyby* flyby);
    std::optional<Layout> turnedTwin(const Layout& layout, const Game::State& ready, double degrees);
    double leewayOf(const Layout& layout, const Game::State& ready, double side, double most);

    const Errands& errands_;
    proof::Budget& budget_;
    const Game& start_;
    Game game_;
    Box bounds_;
    double topSpeed_;
    std::uint64_t longestRoll_;
    std::vector<std::string> buttons_;
    std::vector<Stance> stances_;
};

/// The layouts after the shots on the way there, the first first.
std::vector<const Layout*> routeTo(const Layout& layout);

} // namespace carom::balls
