#pragma once

#include "formats/roles/plan.h"

#include <QSettings>

namespace carom::editor {

/// Where a level was imported from, and how.
struct ImportSource {
    QString path; ///< Absolute. Empty if the level was not imported.
    QString map;
    ImportPlan plan; ///< Only what the designer chose.

    /// What the settings remember of the level that is saved at `levelPath`.
    static ImportSource of(const QSettings& settings, const QString& levelPath);
    void rememberFor(QSettings& settings, const QString& levelPath) const;
    /// With the choices that were last made for a file of this folder and kind.
    static ImportSource fresh(const QSettings& settings, const QString& path);
    void rememberChoices(QSettings& settings) const;
};

} // namespace carom::editor
