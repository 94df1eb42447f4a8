// The ways in which the designer changes a running playtest.

#include "playtest/playtest.h"

#include <carom/level_file.h>

namespace carom::editor {
namespace {

/// Gives `live` each setting in which `after` differs from `before`.
void followPlayer(const Player& before, const Player& after, Player& live) {
    const auto follow = [&](auto member) {
        if (before.*member != after.*member)
            live.*member = after.*member;
    };
    follow(&Player::position);
    follow(&Player::radius);
    follow(&Player::speed);
    follow(&Player::mode);
}

/// `live` begins with a ball for each of `before`, and is made to begin with one for each of `after`.
/// A ball whose start is in both flies on.
void followBalls(const std::vector<Ball>& before, const std::vector<Ball>& after, std::vector<Ball>& live) {
    const auto keyOf = [](const Ball& ball) {
        return std::array{ball.position.x, ball.position.y, ball.velocity.x, ball.velocity.y, ball.radius};
    };
    std::map<std::array<double, 5>, Ball> flying;
    for (std::size_t i = 0; i < before.size(); ++i)
        flying.emplace(keyOf(before[i]), live[i]);
    std::vector<Ball> balls = after;
    for (Ball& ball : balls) {
        if (const auto same = flying.extract(keyOf(ball)))
            ball = same.mapped();
    }
    balls.insert(balls.end(), live.begin() + std::ssize(before), live.end());
    live = std::move(balls);
}

} // namespace

bool Playtest::throwBall(const Ball& ball) {
    if (active_ && now_.bodies.balls.size() < limits::balls) {
        amend([&] {
            // Balls thrown in a future that was rewound are gone.
            starts_.balls.resize(now_.bodies.balls.size());
            chosen_ = static_cast<BodyIndex>(now_.bodies.balls.size());
            now_.bodies.balls.push_back(ball);
            starts_.balls.push_back(ball);
        });
    }
    return active_;
}

void Playtest::setMode(PlayerMode mode) {
    if (active_ && now_.bodies.player && now_.bodies.player->mode != mode) {
        amend([&] {
            now_.bodies.player->mode = mode;
            placeGhost();
        });
    }
}

void Playtest::setGhostShown(bool shown) {
    ghostShown_ = shown;
    if (active_)
        amend([this] { placeGhost(); });
}

std::vector<BodyIndex> Playtest::strays() const {
    if (!active_ || document_.level().walls.empty())
        return {};
    std::vector<BodyIndex> outside = bodies();
    std::erase_if(outside, [this](BodyIndex body) {
        Box home = document_.extent();
        home.include(body == playerBody ? starts_.player->position : starts_.balls[body].position);
        return home.grown(radiusOf(body)).contains(positionOf(body));
    });
    return outside;
}

void Playtest::sendBack(const std::vector<BodyIndex>& chosen) {
    amend([&] {
        for (const BodyIndex body : chosen) {
            if (body == playerBody) {
                now_.bodies.player->position = starts_.player->position;
                placeGhost();
            } else {
                now_.bodies.balls[body] = starts_.balls[body];
            }
        }
    });
}

void Playtest::amend(const std::function<void()>& change) {
    const Bodies before = now_.bodies;
    change();
    history_.truncate(step_);
    history_.amend(now_, now_.bodies != before);
    announce();
}

void Playtest::placeGhost() {
    now_.ghost = ghostShown_ ? now_.bodies.player : std::nullopt;
    if (now_.ghost)
        now_.ghost->mode = now_.ghost->mode == PlayerMode::Slide ? PlayerMode::PushOut : PlayerMode::Slide;
}

void Playtest::follow(const Change& change) {
    if (change.cause == Change::Cause::Opening)
        stop();
    if (!active_ || (!change.collisions && !change.starts))
        return;
    if (change.starts)
        followStarts();
    // The earlier steps happened in another level, and could not be run again in this one.
    history_.restart(step_, now_);
    before_.reset();
    report_ = {};
    announce();
}

/// A body whose start is edited begins again from there.
void Playtest::followStarts() {
    const Level& level = document_.level();
    if (level.player && level.player != levelStarts_.player && now_.bodies.player) {
        const Player before = levelStarts_.player.value_or(*now_.bodies.player);
        followPlayer(before, *level.player, *now_.bodies.player);
        followPlayer(before, *level.player, *starts_.player);
        placeGhost();
    }
    if (usesLevelBalls_) {
        followBalls(levelStarts_.balls, level.balls, now_.bodies.balls);
        followBalls(levelStarts_.balls, level.balls, starts_.balls);
    }
    levelStarts_ = {level.player, level.balls};
}

} // namespace carom::editor
