// The part of GameRules that launches, teleports, restarts and pockets bodies.

#include "play/platformer.h"
#include "play/rules/game_rules.h"

namespace carom {

void GameRules::moveBody(const BoundRule& rule, const Effect& effect, BodyIndex body) {
    const auto move = [&](BodyIndex one) {
        if (!isInPlay(state_, one))
            return;
        if (effect.op == Op::Launch) {
            launch(one, effect.point.value_or(Vec2{}));
        } else if (effect.op == Op::Teleport) {
            teleport(rule, one, effect.point);
        } else if (effect.op == Op::Pocket && one >= 0) {
            Ball& ball = state_.bodies.balls[one];
            place(one, isOnItsWay(one) ? now_.centre : ball.position, Cut::Kind::Exit);
            ball.velocity = {};
            setMember(situation_.pocketed, one, true);
        } else if (effect.op == Op::Hurt) {
            const Vec2 checkpoint = restartPlace().value_or(state_.bodies.player->position);
            addEvent(Event::Kind::Die, rule.thing, playerBody, rule.number).hit.point = checkpoint;
            restartPlayer(checkpoint, Cut::Kind::Exit);
        }
    };
    if (rule.cause != Cause::Conditions || effect.op == Op::Hurt)
        return move(body);
    // No body has touched the level, so its rule is for all that it heeds.
    for (BodyIndex one = enemyBody(static_cast<int>(situation_.enemies.size()) - 1);
         one < std::ssize(state_.bodies.balls); ++one) {
        if ((sortsOf(one, state_.bodies) & rule.by) != 0)
            move(one);
    }
}

/// Whether the rule acts at a point of the body's path, which the body has gone on from since.
bool GameRules::isOnItsWay(BodyIndex body) const {
    return now_.isOnPath && now_.body == body && !cutAt_.contains(body);
}

/// A player that slides, and an enemy, have no velocity of their own.
void GameRules::launch(BodyIndex body, Vec2 velocity) {
    if (isEnemy(body) || (body == playerBody && state_.bodies.player->mode != PlayerMode::Platformer))
        return;
    if (isOnItsWay(body))
        place(body, now_.justBeyond, Cut::Kind::Launch);
    if (body == playerBody)
        situation_.footing = thrownFooting(situation_.footing, velocity);
    else
        state_.bodies.balls[body].velocity = velocity;
}

void GameRules::teleport(const BoundRule& rule, BodyIndex body, const std::optional<Vec2>& to) {
    std::optional<Vec2> destination = to;
    if (!to && body == playerBody)
        destination = restartPlace();
    else if (!to && body < std::ssize(situation_.lies))
        destination =
            isEnemy(body) ? stage_.enemies[enemyBody(body)].position : situation_.lies[body].position;
    // A body that is put into a teleporter, or starts in it, is teleported only once it has left and comes
    // again.
    const bool startsInIt =
        body == playerBody && now_.isOnPath && now_.startsPath && now_.centre == restartPlace();
    if (!destination || isArriving_ || startsInIt)
        return;
    addEvent(Event::Kind::Teleport, rule.thing, body, rule.number).hit.point = *destination;
    if (body == playerBody && !to)
        return restartPlayer(*destination, Cut::Kind::Teleport);
    if (body == playerBody)
        situation_.footing = thrownFooting(situation_.footing, situation_.footing.velocity);
    else if (body >= 0 && (!to || isOnItsWay(body)))
        state_.bodies.balls[body].velocity = to ? now_.velocity : situation_.lies[body].velocity;
    place(body, *destination, Cut::Kind::Teleport);
}

void GameRules::restartPlayer(Vec2 position, Cut::Kind kind) {
    situation_.footing = freshFooting(situation_.footing);
    place(playerBody, position, kind);
}

void GameRules::place(BodyIndex body, Vec2 position, Cut::Kind kind) {
    if (body == playerBody) {
        state_.bodies.player->position = position;
    } else if (isEnemy(body)) {
        situation_.enemies[enemyBody(body)].position = position;
        situation_.enemies[enemyBody(body)].hasPlan = false;
        situation_.enemies[enemyBody(body)].velocity = {};
    } else {
        state_.bodies.balls[body].position = position;
        state_.cache.mayOverlap = true;
        // Others may have rested on it.
        state_.cache.rests.clear();
    }
    cutAt_.try_emplace(body, now_.t);
    if (kind != Cut::Kind::Launch)
        arrivals_.push_back({body, now_.t, kind});
}

} // namespace carom
