#pragma once

#include "collision/geometry/box_shape.h"
#include "motion/movers/mover_set.h"
#include "play/rules/rule_book.h"

#include <carom/game.h>

namespace carom {

/// What a game needs of its level, apart from the world and the bodies. It never changes.
class Stage : public std::enable_shared_from_this<Stage> {
public:
    Stage(const Level& level, const World& world);

    Physics physics;
    std::optional<FloorSet> floors;  ///< Absent with none, and for a platformer.
    std::optional<World> withLedges; ///< The level's walls and the floors', if those have any.
    MoverSet movers;
    RuleBook rules;
    std::vector<Marker> enemies;
    std::vector<Zone> zones;
    std::optional<Vec2> start; ///< The player's.

    /// The zones, and the markers that do something when touched.
    std::vector<ThingIndex> sensors;
    std::vector<Box> sensorBoxes; ///< Each holds all the places that its sensor can be carried to.
    BoxTree sensorTree;
    std::vector<double> markerRadii;   ///< By marker.
    std::vector<Sorts> sortsAtMarkers; ///< By marker: the bodies for which it does something.
    Sorts sortsAtSensors = 0;          ///< The bodies whose paths must be followed.
    bool hasContactRules = false;      ///< Some lift has rules, or another mover or an enemy the designer's.
    bool hasForceZones = false;
    std::vector<ThingIndex> ladders; ///< Among the sensors.
    BoxTree ladderTree;

    std::shared_ptr<const MoverSet> sharedMovers() const { return {shared_from_this(), &movers}; }
    Situation firstSituation() const;
    /// What becomes here of a situation on another stage. Things are known by their ids.
    Situation carriedOver(const Situation& situation, const Stage& from) const;
    /// Makes a situation from a file fit, though the level may have gained or lost things since.
    Situation fitted(Situation situation, const Bodies& bodies) const;

    /// One that has no id is known by its place and name. `noThing` if a game never changes it.
    ThingIndex find(Event::Source kind, ThingId id, Vec2 place = {}, std::string_view name = {}) const;
    bool isLift(ThingIndex thing) const {
        return floors && rules[thing].kind == Event::Source::Mover &&
               !movers.all()[rules[thing].index].floors.empty();
    }
    bool isHidden(const Situation& situation, ThingIndex thing) const;
    void setHidden(Situation& situation, ThingIndex thing, bool hidden) const;
    /// It is hidden, or has gone with its key.
    bool isGone(const Situation& situation, ThingIndex thing) const;
    /// Where the mover that carries it has taken it.
    Placement placementOf(const Situation& situation, ThingIndex thing) const;
    double radiusOf(BodyIndex body, const Bodies& bodies) const;
    /// Whether an enemy that has caught the player is still at it.
    bool isAtPlayer(const Game::State& state, int enemy) const;

private:
    void addSensor(ThingIndex thing, std::span<const Vec2> points, double radius);
    auto identityOf(ThingIndex thing) const;

    std::vector<ThingIndex> changeable_; ///< Sorted by `identityOf`.
};

/// Its circle is a box that is all corners.
inline BoxShape boxShapeOf(const Player& player) {
    return isBoxed(player) ? BoxShape::of(roundedBoxOf(player)) : BoxShape::ofCircle(player.radius);
}

inline bool hasForces(const Zone& zone) {
    return zone.force != Vec2{} || zone.drag != 0;
}

/// Puts it into a sorted list, or takes it out. False if that changes nothing.
template <typename T>
bool setMember(std::vector<T>& sorted, const T& item, bool isMember) {
    const auto place = std::ranges::lower_bound(sorted, item);
    if ((place != sorted.end() && *place == item) == isMember)
        return false;
    isMember ? sorted.insert(place, item) : sorted.erase(place);
    return true;
}

/// A body's part of a list that is sorted by body.
template <typename T>
std::span<const T> ofBody(const std::vector<T>& sorted, BodyIndex body) {
    return {std::ranges::lower_bound(sorted, body, {}, &T::body),
            std::ranges::upper_bound(sorted, body, {}, &T::body)};
}

/// Gives each body the number that `renumber` returns for it, and forgets those that get none.
void renumberBodies(Situation& situation, const std::function<std::optional<BodyIndex>(BodyIndex)>& renumber);
void dropEnemies(Situation& situation);

inline Sorts sortsOf(BodyIndex body, const Bodies& bodies) {
    if (body < 0)
        return body == playerBody ? sorts::player | sorts::hero : sorts::enemy;
    return (bodies.balls[body].cue ? sorts::cueBall : sorts::objectBall) | (bodies.player ? 0 : sorts::hero);
}

/// The body must exist.
inline Vec2 positionIn(const Game::State& state, BodyIndex body) {
    if (isEnemy(body))
        return state.situation.enemies[enemyBody(body)].position;
    return body == playerBody ? state.bodies.player->position : state.bodies.balls[body].position;
}

/// It exists, and is neither pocketed nor hidden.
inline bool isInPlay(const Game::State& state, BodyIndex body) {
    const Situation& situation = state.situation;
    if (isEnemy(body))
        return enemyBody(body) < std::ssize(situation.enemies) && !situation.enemies[enemyBody(body)].hidden;
    return body == playerBody ? state.bodies.player.has_value()
                              : body < std::ssize(state.bodies.balls) &&
                                    !std::ranges::binary_search(situation.pocketed, body);
}

inline std::uint64_t countIn(const Counts& counters, std::string_view name) {
    const auto found = counters.find(name);
    return found == counters.end() ? 0 : found->second;
}

inline bool holds(const Input& input, std::string_view button) {
    return std::ranges::find(input.buttons, button) != input.buttons.end();
}

inline const Stage& stageOf(const Game& game) {
    return *game.stage_;
}

/// The walls that bodies meet: the level's, and the ledges of its floors.
inline const World& solidWorldOf(const Game& game) {
    const std::optional<World>& withLedges = stageOf(game).withLedges;
    return withLedges ? *withLedges : game.world();
}

} // namespace carom
