#pragma once

#include "formats/roles/plan.h"

#include <QSettings>

namespace carom::editor {

/// Where a level was imported from, and how.
struct ImportSource {
    QString path; ///< Absolute. Empty if the level was not imported.
    QString map;
    ImportPlan plan; ///< Only what the designer chose.

    /// Of a level that is saved at `levelPath`. Release 1.1 kept the link in the settings.
    static ImportSource of(const Level& level, const QSettings& settings, const QString& levelPath);
    /// As a level keeps it.
    EditorNotes::Source link(bool all = false) const;
    /// With the choices that were last made for a file of this folder and kind.
    static ImportSource fresh(const QSettings& settings, const QString& path);
    void rememberChoices(QSettings& settings) const;
};

} // namespace carom::editor
