#pragma once

#include <carom/simulation.h>

#include <memory>

namespace carom {

/// What the one who plays does in a step.
struct Input {
    Vec2 move; ///< That the player wants in this step. `steer` makes one from a stick or keys.
    std::vector<std::string> buttons; ///< The names of those that are held, in any order.
    bool operator==(const Input&) const = default;
};

/// Something that happened in a step.
struct Event {
    /// Later releases add kinds, so pass over any that you do not know.
    enum class Kind {
        Hit,     ///< The body met a wall.
        Freed,   ///< It began the step inside walls, and was moved out.
        Stuck,   ///< It overlaps walls, and there is no room for it.
        Capped,  ///< It met too many walls, and lost the rest of its move.
        Invalid, ///< Its move or one of its own numbers is not finite, so it stayed.
    };

    Kind kind = Kind::Hit;
    BodyIndex body = playerBody; ///< As the bodies were during the step.
    std::uint64_t id = 0;        ///< The body's, which stays the same when others are removed.
    Hit hit;                     ///< For Kind::Hit.
    bool operator==(const Event&) const = default;
};

/// A level being played: its world, and all that changes. The editor's playtest, recordings and carom-cli run
/// this very class. A copy plays on by itself, and shares only the walls that never move.
class Game {
public:
    /// All that changes in play.
    struct State {
        std::uint64_t step = 0; ///< How many have been played.
        Bodies bodies;
        Input input;                  ///< Of the last step.
        std::uint64_t lastBallId = 0; ///< The highest so far: the id of a removed ball is not given again.
        bool operator==(const State&) const = default;
    };

    explicit Game(const Level& level);
    /// For an editor, which has the level's walls in a world already and may change them between steps.
    Game(const Level& level, std::shared_ptr<const World> world);

    /// Plays 1/60 s. The events are the player's and then each ball's, and last until the next step.
    /// Once their list has grown, a step allocates nothing.
    std::span<const Event> step(const Input& input = {});
    std::span<const Event> events() const { return events_; }

    const World& world() const { return *world_; }
    const Bodies& bodies() const { return state_.bodies; }
    bool isHeld(std::string_view button) const;

    const State& state() const { return state_; }
    /// Goes back, or forward, to a state of a game of the same level. The events are cleared.
    void restore(State state);

    /// Between steps the player may be changed, added or removed, and a ball changed but for its id.
    std::optional<Player>& player() { return state_.bodies.player; }
    std::span<Ball> balls() { return state_.bodies.balls; }
    /// Null if there is none.
    Ball* findBall(std::uint64_t id);
    /// Gives the ball a new id and returns it, or 0 if there are as many balls as a level may have.
    std::uint64_t addBall(Ball ball);
    /// False if there is none. The others keep their order.
    bool removeBall(std::uint64_t id);
    /// Replaces all the bodies. Balls whose id is 0 get new ones.
    void setBodies(Bodies bodies);
    /// A copy that has those bodies in place of its own, to try out what they would do.
    Game withBodies(Bodies bodies) const;

private:
    std::shared_ptr<const World> world_;
    State state_;
    std::vector<Event> events_;
};

/// Whether they would move alike. Ids and layers do not count.
bool playsAlike(const Bodies& a, const Bodies& b);

} // namespace carom
