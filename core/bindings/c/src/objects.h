#pragma once

// What the handles stand for, and the core's values as carom.h has them.

#include "handles.h"

#include <carom/campaign.h>
#include <carom/fields.h>
#include <carom/recording.h>

#include <set>
#include <unordered_map>

namespace carom::c {

/// A level that never changes, with what all its games and queries share.
struct LoadedLevel {
    /// Its things are numbered.
    explicit LoadedLevel(std::shared_ptr<const Level> numbered);

    std::shared_ptr<const Level> shared;
    const Level& level = *shared;
    Game start;
    std::vector<std::string> buttons;
    std::vector<const Wall*> movingWalls;
    std::vector<const Marker*> enemies;
    std::unordered_map<ThingId, std::uint32_t> markerIndexes, zoneIndexes, moverIndexes;
};

struct LevelObject : ApiObject {
    static constexpr Kind objectKind = Kind::Level;
    explicit LevelObject(std::shared_ptr<const LoadedLevel> own)
        : ApiObject(objectKind), loaded(std::move(own)) {}

    const std::shared_ptr<const LoadedLevel> loaded;
};

/// A campaign that never changes. Its levels are made ready when they are first asked for.
class LoadedCampaign {
public:
    LoadedCampaign(Campaign own, std::vector<std::shared_ptr<const LoadedLevel>> ready)
        : campaign(std::move(own)), start(campaign), levels_(std::move(ready)) {}

    /// An empty one for a level that the campaign lacks.
    std::shared_ptr<const LoadedLevel> level(std::size_t index) const;

    const Campaign campaign;
    const Game start;

private:
    mutable Mutex mutex_;
    mutable std::vector<std::shared_ptr<const LoadedLevel>> levels_;
};

struct CampaignObject : ApiObject {
    static constexpr Kind objectKind = Kind::Campaign;
    explicit CampaignObject(Campaign own)
        : ApiObject(objectKind), campaign(std::move(own)), levels(campaign.levels.size()) {}

    /// As it is now.
    const std::shared_ptr<const LoadedCampaign>& loaded();

    Campaign campaign;
    std::vector<std::shared_ptr<const LoadedLevel>> levels; ///< Those that have had a handle.
    std::shared_ptr<const LoadedCampaign> known;
    std::set<std::string> faults; ///< Each text that has been handed out.
};

/// How a game that records has come to where it is.
struct RecordedRun {
    std::shared_ptr<const Game> origin;
    InputScript inputs;
};

struct GameObject : ApiObject {
    static constexpr Kind objectKind = Kind::Game;
    /// `whole` is null for a level that is played alone.
    GameObject(std::shared_ptr<const LoadedLevel> own, std::shared_ptr<const LoadedCampaign> whole,
               Game first, std::optional<RecordedRun> kept)
        : ApiObject(objectKind), loaded(std::move(own)), campaign(std::move(whole)), game(std::move(first)),
          run(std::move(kept)) {}

    const Game& start() const { return campaign ? campaign->start : loaded->start; }
    /// After each change that may have taken the game to another level.
    void followLevel() {
        if (campaign)
            loaded = campaign->level(game.level());
    }

    std::shared_ptr<const LoadedLevel> loaded; ///< The level that it is in.
    const std::shared_ptr<const LoadedCampaign> campaign;
    Game game;
    std::size_t levelBefore = 0; ///< In which the last step began.
    std::optional<RecordedRun> run;
    Input next;
    std::string recording;
    /// Every name that has been handed out. The game's own go when a state is restored.
    std::set<std::string, std::less<>> keyNames;
};

inline Vec2 fromC(carom_vec2 point) {
    return {point.x, point.y};
}
inline Ball fromC(const carom_ball& ball) {
    return {.position = fromC(ball.position),
            .velocity = fromC(ball.velocity),
            .radius = ball.radius,
            .mass = ball.mass,
            .bounce = ball.bounce};
}

inline RoundedBox fromC(const carom_box& box) {
    return {fromC(box.size), box.corner};
}
/// Refuses one that a level's player could not have.
carom_status checkBox(const carom_box& box);

inline carom_vec2 toC(Vec2 point) {
    return {point.x, point.y};
}
inline carom_hit toC(const Hit& hit) {
    return {hit.wall, hit.t, toC(hit.point), toC(hit.normal)};
}
inline carom_hit toC(const std::optional<Hit>& hit) {
    return toC(hit.value_or(Hit{.t = 1}));
}
inline std::uint32_t flagIf(bool isSet, std::uint32_t flag) {
    return isSet ? flag : 0;
}
inline carom_motion toC(const Motion& motion, const std::optional<Hit>& first) {
    return {toC(motion.position), toC(motion.velocity), toC(first),
            flagIf(motion.stuck, CAROM_STUCK) | flagIf(motion.capped, CAROM_CAPPED) |
                flagIf(motion.freed, CAROM_FREED) | flagIf(motion.invalid, CAROM_NOT_FINITE)};
}
inline std::optional<Hit> firstOf(const std::vector<Hit>& hits) {
    return hits.empty() ? std::nullopt : std::optional(hits.front());
}

inline carom_value valueOf(bool flag) {
    return {.type = CAROM_VALUE_FLAG, .whole = flag ? 1 : 0, .text = "", .name = ""};
}
inline carom_value valueOf(std::int64_t whole) {
    return {.type = CAROM_VALUE_WHOLE,
            .whole = whole,
            .number = static_cast<double>(whole),
            .text = "",
            .name = ""};
}
inline carom_value valueOf(std::uint64_t id) {
    return valueOf(static_cast<std::int64_t>(id));
}
inline carom_value valueOf(double number) {
    return {.type = CAROM_VALUE_NUMBER, .number = number, .text = "", .name = ""};
}
inline carom_value valueOf(Vec2 point) {
    return {.type = CAROM_VALUE_POINT, .point = toC(point), .text = "", .name = ""};
}
/// The text is followed by a zero.
inline carom_value valueOf(std::string_view text) {
    return {.type = CAROM_VALUE_TEXT,
            .text_size = static_cast<std::uint32_t>(text.size()),
            .text = text.data(),
            .name = ""};
}
/// It points into the texts.
carom_value namedValue(const Property::Value& value, const std::string& name);

} // namespace carom::c
