#pragma once

#include "formats/base/translate.h"

#include <carom/fields.h>
#include <carom/game.h>

#include <QObject>

namespace carom::editor {

/// Balls count from 0, as in carom-cli's output.
inline QString nameOfBody(BodyIndex body) {
    if (isEnemy(body))
        return QObject::tr("Enemy %1").arg(enemyBody(body));
    return body == playerBody ? QObject::tr("Player") : QObject::tr("Ball %1").arg(body);
}

inline QString nameOfMode(PlayerMode mode) {
    const auto fields = fieldsOf<Player>();
    const auto field =
        std::ranges::find(fields, decltype(Field<Player>::member)(&Player::mode), &Field<Player>::member);
    return translated(field->info.choices[static_cast<std::size_t>(mode)].label);
}

} // namespace carom::editor
