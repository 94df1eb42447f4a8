// Making games, and changing them.

#include "objects.h"

#include <carom/level_file.h>

namespace carom::c {
namespace {

carom_status failForValue(const Error& fault, std::string_view key) {
    return fail(CAROM_BAD_ARGUMENT, std::string(key) + ": " + describe(fault));
}

/// Holds a body to the ranges that a level file has for its numbers.
template <typename Body>
carom_status checkBody(const Body& body) {
    carom_status status = CAROM_OK;
    forEachField<Body>([&]<typename Type>(const FieldInfo& field, Type Body::*member) {
        if constexpr (std::is_same_v<Type, double> || std::is_same_v<Type, Vec2>) {
            if (const std::optional<Error> fault = faultOf(field, body.*member))
                status = failForValue(*fault, field.key);
        }
    });
    return status;
}

/// For a change that is no input.
template <typename Change>
carom_status changeBodies(carom_game game, bool pointersAreSet, Change change) {
    return with<GameObject>(game, pointersAreSet, [&](GameObject& self) -> carom_status {
        return self.run ? fail(CAROM_BAD_ARGUMENT, "A game that records can be changed only by its inputs.")
                        : change(self.game);
    });
}

carom_status failForBody() {
    return fail(CAROM_BAD_ARGUMENT, "The game has no such body.");
}

} // namespace

carom_status checkBox(const carom_box& box) {
    const Vec2 size = fromC(box.size);
    if (!(size.x > 0 && size.y > 0 && limits::allows(size)))
        return fail(CAROM_BAD_ARGUMENT, "size: A box's sides must be above 0, and within a level's limits.");
    if (!(box.corner >= 0 && 2 * box.corner <= std::min(size.x, size.y)))
        return fail(CAROM_BAD_ARGUMENT, "corner: It must be from 0 to half the box's shorter side.");
    return CAROM_OK;
}

extern "C" {

CAROM_API carom_status carom_game_create(carom_level level, uint32_t flags, carom_game* game) {
    const auto add = [&](std::shared_ptr<const LoadedLevel> loaded,
                         std::shared_ptr<const LoadedCampaign> campaign) -> carom_status {
        if (flags > CAROM_RECORD)
            return fail(CAROM_BAD_ARGUMENT, "This release does not have those flags.");
        using SharedGame = std::shared_ptr<const Game>;
        const SharedGame start =
            campaign ? SharedGame(campaign, &campaign->start) : SharedGame(loaded, &loaded->start);
        *game = newHandle(std::make_shared<GameObject>(
            std::move(loaded), std::move(campaign), *start,
            flags == CAROM_RECORD ? std::optional(RecordedRun{start}) : std::nullopt));
        return CAROM_OK;
    };
    if (objectOf<CampaignObject>(level))
        return with<CampaignObject>(level, game, [&](CampaignObject& self) {
            return add(self.loaded()->level(self.loaded()->start.level()), self.loaded());
        });
    return with<LevelObject>(level, game, [&](LevelObject& self) { return add(self.loaded, nullptr); });
}

CAROM_API carom_status carom_game_copy(carom_game game, carom_game* copy) {
    return with<GameObject>(game, copy, [&](GameObject& self) {
        const auto twin = std::make_shared<GameObject>(self.loaded, self.campaign, self.game, self.run);
        twin->next = self.next;
        twin->levelBefore = self.levelBefore;
        *copy = newHandle(twin);
    });
}

CAROM_API carom_status carom_game_restore(carom_game game, carom_game saved) {
    // One at a time, as two threads that each locked both could wait for each other.
    const Game* start = nullptr;
    std::optional<Game::State> state;
    std::optional<RecordedRun> run;
    const carom_status status = with<GameObject>(saved, true, [&](GameObject& self) {
        start = &self.start();
        state = self.game.state();
        run = self.run;
    });
    return status != CAROM_OK ? status : with<GameObject>(game, true, [&](GameObject& self) -> carom_status {
        if (&self.start() != start)
            return fail(CAROM_BAD_ARGUMENT, "The saved game is of another level.");
        self.game.restore(std::move(*state));
        self.followLevel();
        self.run = std::move(run);
        self.next.shot.reset();
        return CAROM_OK;
    });
}

CAROM_API carom_status carom_game_steer(carom_game game, double x, double y, carom_vec2* move) {
    return with<GameObject>(game, move, [&](GameObject& self) {
        const std::optional<Player>& player = self.game.player();
        *move = toC(player ? steer(*player, {x, y}) : Vec2{});
    });
}

CAROM_API carom_status carom_game_hold(carom_game game, const char* button, int32_t held) {
    return with<GameObject>(game, button, [&](GameObject& own) {
        std::vector<std::string>& buttons = own.next.buttons;
        const auto place =
            std::ranges::lower_bound(buttons, std::string_view(button), {},
                                     [](const std::string& name) { return std::string_view(name); });
        const bool wasHeld = place != buttons.end() && *place == button;
        if (held != 0 && !wasHeld)
            buttons.emplace(place, button);
        else if (held == 0 && wasHeld)
            buttons.erase(place);
    });
}

CAROM_API carom_status carom_game_shoot(carom_game game, int32_t ball, double x, double y) {
    return with<GameObject>(game, true, [&](GameObject& self) {
        const bool exists = ball >= 0 && ball < std::ssize(self.game.balls());
        const carom_status status = exists ? checkBody(Ball{.velocity = {x, y}}) : failForBody();
        if (status == CAROM_OK)
            self.next.shot = {ball, {x, y}};
        return status;
    });
}

CAROM_API carom_status carom_game_step(carom_game game, double x, double y) {
    return with<GameObject>(game, true, [&](GameObject& self) -> carom_status {
        if (const std::optional<Error> fault = checkMove({x, y}))
            return failForValue(*fault, "move");
        self.next.move = {x, y};
        self.levelBefore = self.game.level();
        self.game.step(self.next);
        self.followLevel();
        if (self.run)
            self.run->inputs.append(self.next);
        self.next.shot.reset();
        return CAROM_OK;
    });
}

CAROM_API carom_status carom_game_add_ball(carom_game game, const carom_ball* ball, uint64_t* id) {
    return changeBodies(game, ball, [&](Game& own) -> carom_status {
        if (const carom_status status = checkBody(fromC(*ball)); status != CAROM_OK)
            return status;
        const std::uint64_t given = own.addBall(fromC(*ball));
        if (given == 0)
            return fail(
                {ErrorCode::OverLimit, {infoOf(kindOf<Ball>()).tooMany, {std::to_string(limits::balls)}}});
        if (id)
            *id = given;
        return CAROM_OK;
    });
}

CAROM_API carom_status carom_game_remove_ball(carom_game game, uint64_t id) {
    return changeBodies(
        game, true, [&](Game& own) -> carom_status { return own.removeBall(id) ? CAROM_OK : failForBody(); });
}

CAROM_API carom_status carom_game_place(carom_game game, int32_t body, double x, double y) {
    return changeBodies(game, true, [&](Game& own) {
        const bool exists =
            body == playerBody ? own.player().has_value() : body >= 0 && body < std::ssize(own.balls());
        const carom_status status = exists ? checkBody(Ball{{x, y}}) : failForBody();
        if (status == CAROM_OK)
            (body == playerBody ? own.player()->position : own.balls()[body].position) = {x, y};
        return status;
    });
}

CAROM_API carom_status carom_game_recording(carom_game game, const char** text, uint32_t* size) {
    return with<GameObject>(game, text, [&](GameObject& self) -> carom_status {
        if (!self.run)
            return fail(CAROM_BAD_ARGUMENT, "The game was not made to record.");
        const Result<Recording> recording = record(*self.run->origin, self.run->inputs);
        if (!recording)
            return fail(recording.error());
        self.recording = recordingText(*recording);
        *text = self.recording.c_str();
        if (size)
            *size = static_cast<std::uint32_t>(self.recording.size());
        return CAROM_OK;
    });
}

CAROM_API carom_status carom_game_replay(carom_game game, const char* text, uint32_t size) {
    return with<GameObject>(game, text, [&](GameObject& self) -> carom_status {
        const Result<Recording> recording = parseRecording({text, size});
        if (!recording)
            return fail(recording.error());
        if (const std::optional<Difference> difference = replay(self.start(), *recording))
            return fail(CAROM_DIFFERS, describe(difference->message));
        rewindTo(self.game, *recording);
        if (self.run)
            self.run = {std::make_shared<const Game>(self.game), recording->inputs};
        for (std::uint64_t step = 1; const Input* input = recording->inputs.inputOf(step); ++step) {
            self.levelBefore = self.game.level();
            self.game.step(*input);
        }
        self.followLevel();
        self.next.shot.reset();
        return CAROM_OK;
    });
}

CAROM_API carom_status carom_game_walk(carom_game game, const carom_character* character,
                                       carom_motion* motion) {
    return carom_game_walk_box(game, character, nullptr, 0, motion);
}

CAROM_API carom_status carom_game_walk_box(carom_game game, const carom_character* character,
                                           const carom_box* box, double step, carom_motion* motion) {
    return with<GameObject>(game, character && motion, [&](GameObject& self) {
        const auto& [position, velocity, radius, maxSlope, drops, reserved] = *character;
        carom_status status =
            checkBody(Player{.radius = box ? 0 : radius, .maxSlope = maxSlope, .step = step});
        if (status == CAROM_OK && box)
            status = checkBox(*box);
        if (status == CAROM_OK) {
            const Stride stride =
                self.game.walk({fromC(position), fromC(velocity), radius, maxSlope, drops != 0,
                                box ? std::optional(fromC(*box)) : std::nullopt, step});
            *motion = toC({stride.position, stride.velocity, stride.crushed}, stride.floor);
            motion->flags |=
                flagIf(stride.floor.has_value(), CAROM_GROUNDED) | flagIf(stride.blocked, CAROM_BLOCKED);
        }
        return status;
    });
}

CAROM_API carom_status carom_game_fly(carom_game game, const carom_ball* ball, carom_motion* motion) {
    return with<GameObject>(game, ball && motion, [&](GameObject& self) {
        const carom_status status =
            checkBody(Ball{.radius = ball->radius, .mass = ball->mass, .bounce = ball->bounce});
        if (status == CAROM_OK) {
            std::vector<Hit> hits;
            const Motion flight = self.game.fly(fromC(*ball), &hits);
            *motion = toC(flight, firstOf(hits));
        }
        return status;
    });
}

} // extern "C"

} // namespace carom::c
