#pragma once

#include "formats/roles/plan.h"

#include <carom/level.h>
#include <carom/progress.h>

#include <QList>
#include <QStringList>

namespace carom {

struct ReadOptions {
    QString map;                 ///< One map of a WAD or LDtk file. Empty: the first.
    QStringList layers;          ///< Empty: all.
    QList<int> values;           ///< The LDtk IntGrid values that are solid. Empty: all.
    QStringList solidTileLayers; ///< Tiled tile layers in which every tile is solid.
    Progress progress;
    /// With one, the whole level is imported by roles, and `values` and `solidTileLayers` are empty.
    std::optional<ImportPlan> plan;
    bool wantsArt = false; ///< Painting a map's tiles takes time.
};

/// What a file offers to choose from.
struct ReadChoices {
    struct Value {
        int value = 0;
        QString name;
    };
    QStringList maps;
    QStringList layers; ///< Of the chosen map.
    /// Of the chosen layers. Once values are chosen too, the list stays whole, with no name for the others.
    QList<Value> values;
    QStringList tileLayers; ///< Those that `solidTileLayers` may name.
};

/// A picture that belongs under the level, and has no file of its own yet.
struct ImportedArt {
    QByteArray bytes;
    QString suffix;
    Vec2 position;
    double scale = 1; ///< Units a pixel.
};

struct Imported {
    Level level;
    QStringList notes; ///< What was skipped or approximated, translated.
    ReadChoices choices;
    QList<RoleSource> sources; ///< This and the next are filled only by an import by roles.
    ImportPlan plan;           ///< As it was followed. What does not apply to the format is absent.
    std::optional<ImportedArt> art;
};

/// Writes the art to `stem` with its suffix, and makes that the level's reference image.
std::optional<Error> keepArt(Imported& imported, const QString& stem);

/// How a PNG or SVG map looks.
struct MapStyle {
    enum class Background { Dark, Light, Clear };
    Background background = Background::Dark;
    /// Pixels a unit. Absent: 1, or whatever keeps the map from being tiny or vast.
    std::optional<double> scale;
    bool labels = true;
};
inline constexpr int largestMapPixels = 16'384; ///< Along either side.

struct WriteOptions {
    bool overlay = false; ///< Pictures only: shade the occupied cells.
    Progress progress;
    MapStyle map;
    QString folder; ///< From which the level's relative paths lead. writeLevelFile sets it.
    QString name;   ///< Of the file, with no folder or extension. writeLevelFile sets it too.
};

/// For file dialogs.
struct FormatInfo {
    QString name;           ///< Translated.
    QStringList extensions; ///< Lower case, with no dot. The first is the usual one.
    bool readable = false;
    bool writable = false;
    bool picture = false;
    bool comesBack = false; ///< What is written is read as the same level.
    bool keepsArt = false;
};
/// Carom's own format comes first.
QList<FormatInfo> knownFormats();

/// Reads any supported file, by its extension.
Result<Imported> readLevelFile(const QString& path, const ReadOptions& options = {});
/// Writes atomically, in the format of the extension. Returns what the format could not carry, translated.
Result<QStringList> writeLevelFile(const Level& level, const QString& path, const WriteOptions& options = {});

} // namespace carom
