#pragma once

#include <carom/simulation.h>

#include <QObject>

namespace carom::editor {

/// Balls count from 0, as in carom-cli's output.
inline QString nameOfBody(BodyIndex body) {
    return body == playerBody ? QObject::tr("Player") : QObject::tr("Ball %1").arg(body);
}

inline QString nameOfMode(PlayerMode mode) {
    return mode == PlayerMode::Slide ? QObject::tr("Slide") : QObject::tr("Push out");
}

} // namespace carom::editor
