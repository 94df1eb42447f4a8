#pragma once

#include <QSettings>

namespace carom::editor {

/// Only at the start, before there is a window.
void applyLanguage(const QSettings& settings);
/// What a text that has been shown was translated from. Any other comes back as it is.
QString englishOf(const QString& text);
void applyColors(const QSettings& settings);

} // namespace carom::editor
