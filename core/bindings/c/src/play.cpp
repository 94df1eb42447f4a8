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
    return with<HeldGame>(game, pointersAreSet, [&](HeldGame& held) -> carom_status {
        return held.run ? fail(CAROM_BAD_ARGUMENT, "A game that records can be changed only by its inputs.")
                        : change(held.game);
    });
}

carom_status failForBody() {
    return fail(CAROM_BAD_ARGUMENT, "The game has no such body.");
}

} // namespace

extern "C" {

CAROM_API carom_status carom_game_create(carom_level level, uint32_t flags, carom_game* game) {
    return with<HeldLevel>(level, game, [&](HeldLevel& held) -> carom_status {
        if (flags > CAROM_RECORD)
            return fail(CAROM_BAD_ARGUMENT, "This release does not have those flags.");
        const std::shared_ptr<const Game> start(held.loaded, &held.loaded->start);
        *game = hold(std::make_shared<HeldGame>(
            held.loaded, *start, flags == CAROM_RECORD ? std::optional(KeptRun{start}) : std::nullopt));
        return CAROM_OK;
    });
}

CAROM_API carom_status carom_game_copy(carom_game game, carom_game* copy) {
    return with<HeldGame>(game, copy, [&](HeldGame& held) {
        const auto twin = std::make_shared<HeldGame>(held.loaded, held.game, held.run);
        twin->next = held.next;
        *copy = hold(twin);
    });
}

CAROM_API carom_status carom_game_restore(carom_game game, carom_game saved) {
    // One at a time, as two threads that each locked both could wait for each other.
    std::shared_ptr<const LoadedLevel> loaded;
    std::optional<Game::State> state;
    std::optional<KeptRun> run;
    const carom_status status = with<HeldGame>(saved, true, [&](HeldGame& held) {
        loaded = held.loaded;
        state = held.game.state();
        run = held.run;
    });
    return status != CAROM_OK ? status : with<HeldGame>(game, true, [&](HeldGame& held) -> carom_status {
        if (held.loaded != loaded)
            return fail(CAROM_BAD_ARGUMENT, "The saved game is of another level.");
        held.game.restore(std::move(*state));
        held.run = std::move(run);
        held.next.shot.reset();
        return CAROM_OK;
    });
}

CAROM_API carom_status carom_game_steer(carom_game game, double x, double y, carom_vec2* move) {
    return with<HeldGame>(game, move, [&](HeldGame& held) {
        const std::optional<Player>& player = held.game.player();
        *move = toC(player ? steer(*player, {x, y}) : Vec2{});
    });
}

CAROM_API carom_status carom_game_hold(carom_game game, const char* button, int32_t held) {
    return with<HeldGame>(game, button, [&](HeldGame& own) {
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
    return with<HeldGame>(game, true, [&](HeldGame& held) {
        const bool exists = ball >= 0 && ball < std::ssize(held.game.balls());
        const carom_status status = exists ? checkBody(Ball{.velocity = {x, y}}) : failForBody();
        if (status == CAROM_OK)
            held.next.shot = {ball, {x, y}};
        return status;
    });
}

CAROM_API carom_status carom_game_step(carom_game game, double x, double y) {
    return with<HeldGame>(game, true, [&](HeldGame& held) -> carom_status {
        if (const std::optional<Error> fault = checkMove({x, y}))
            return failForValue(*fault, "move");
        held.next.move = {x, y};
        held.game.step(held.next);
        if (held.run)
            held.run->inputs.append(held.next);
        held.next.shot.reset();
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
    return with<HeldGame>(game, text, [&](HeldGame& held) -> carom_status {
        if (!held.run)
            return fail(CAROM_BAD_ARGUMENT, "The game was not made to record.");
        const Result<Recording> recording = record(*held.run->origin, held.run->inputs);
        if (!recording)
            return fail(recording.error());
        held.recording = recordingText(*recording);
        *text = held.recording.c_str();
        if (size)
            *size = static_cast<std::uint32_t>(held.recording.size());
        return CAROM_OK;
    });
}

CAROM_API carom_status carom_game_replay(carom_game game, const char* text, uint32_t size) {
    return with<HeldGame>(game, text, [&](HeldGame& held) -> carom_status {
        const Result<Recording> recording = parseRecording({text, size});
        if (!recording)
            return fail(recording.error());
        if (const std::optional<Difference> difference = replay(held.loaded->start, *recording))
            return fail(CAROM_DIFFERS, describe(difference->message));
        rewindTo(held.game, *recording);
        if (held.run)
            held.run = {std::make_shared<const Game>(held.game), recording->inputs};
        for (std::uint64_t step = 1; const Input* input = recording->inputs.inputOf(step); ++step)
            held.game.step(*input);
        held.next.shot.reset();
        return CAROM_OK;
    });
}

CAROM_API carom_status carom_game_walk(carom_game game, const carom_character* character,
                                       carom_motion* motion) {
    return with<HeldGame>(game, character && motion, [&](HeldGame& held) {
        const auto& [position, velocity, radius, maxSlope, drops, reserved] = *character;
        const carom_status status = checkBody(Player{.radius = radius, .maxSlope = maxSlope});
        if (status == CAROM_OK) {
            const Stride stride =
                held.game.walk({fromC(position), fromC(velocity), radius, maxSlope, drops != 0});
            *motion = toC({stride.position, stride.velocity, stride.crushed}, stride.floor);
            motion->flags |= flagIf(stride.floor.has_value(), CAROM_GROUNDED);
        }
        return status;
    });
}

CAROM_API carom_status carom_game_fly(carom_game game, const carom_ball* ball, carom_motion* motion) {
    return with<HeldGame>(game, ball && motion, [&](HeldGame& held) {
        const carom_status status =
            checkBody(Ball{.radius = ball->radius, .mass = ball->mass, .bounce = ball->bounce});
        if (status == CAROM_OK) {
            std::vector<Hit> hits;
            const Motion flight = held.game.fly(fromC(*ball), &hits);
            *motion = toC(flight, firstOf(hits));
        }
        return status;
    });
}

} // extern "C"

} // namespace carom::c
