#pragma once

#include "formats/roles/plan.h"

#include <carom/campaign.h>
#include <carom/geometry.h>
#include <carom/progress.h>

#include <QList>
#include <QStringList>

namespace carom {

struct ReadOptions {
    QString map; ///< One map of a file that has several. Empty: the first.
    // These three are short ways to choose roles, and count before `plan`.
    QStringList layers;          ///< All others are ignored. Empty: none is.
    QList<int> values;           ///< The only LDtk IntGrid values that are walls. Empty: as proposed.
    QStringList solidTileLayers; ///< Tiled tile layers in which every tile is solid.
    Progress progress;
    ImportPlan plan;
    bool wantsArt = false; ///< Painting a map's tiles takes time.
    /// The choices can still be changed, so Imported::obstacle is no error.
    bool isPreview = false;
    /// All levels of an LDtk project, or the maps of the episode that `map` is in. A campaign's own file and
    /// a Tiled world are always read so, unless `map` picks one level.
    bool asCampaign = false;
    ProjectSigns project; ///< Of its other maps.

    bool takesLayer(const QString& name) const { return layers.isEmpty() || layers.contains(name); }
};

/// What a file offers to choose from.
struct ReadChoices {
    struct Value {
        int value = 0;
        QString name;
    };
    QStringList maps;
    QStringList layers;     ///< Of the chosen map.
    QList<Value> values;    ///< Of the chosen layers.
    QStringList tileLayers; ///< Those that `solidTileLayers` may name.
    bool hasGames = false;  ///< ImportPlan::game applies.
};

/// A picture that belongs under the level, and has no file of its own yet.
struct ImportedArt {
    QByteArray bytes;
    QString suffix;
    Vec2 position;
    double scale = 1; ///< Units a pixel.

    /// For when its bytes are in the file at `path`.
    EditorNotes::ReferenceImage referenceAt(const QString& path) const {
        return {path.toStdString(), position, scale, 0.6};
    }
};

struct Imported {
    Level level;
    QStringList notes; ///< What was skipped or approximated, translated.
    ReadChoices choices;
    QList<RoleSource> sources;
    ImportPlan plan; ///< As it was followed. What does not apply to the format is absent.
    std::optional<ImportedArt> art;
    bool isOwn = false;            ///< Carom wrote the file.
    std::optional<Error> obstacle; ///< Why the level is of no use until something is chosen.
    Box area;                      ///< Of the map, if it has an edge.
    bool hasMadeUpStart = false;   ///< Nothing in the file has the role of the player.
    ProjectSigns signs;            ///< Of this map alone.
    /// The keys of the sources that best stand for what lies at a point, from the top down. May be empty.
    std::function<QStringList(Vec2)> sourcesAt;
    /// If the file was read as one. `level` is then its first, and the paths of its levels' images are
    /// absolute.
    std::optional<Campaign> campaign;
};

/// The most that a picture may take once it is decoded, in mebibytes: 16,384 pixels square.
inline constexpr int largestImageMebibytes = 1024;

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
    double grid = 0; ///< Units. The step that the designer snaps to, if that is known.
    const ImportedArt* art =
        nullptr;                ///< For a format that embeds its image, in place of the reference image.
    QString folder;             ///< From which the level's relative paths lead. writeLevelFile sets it.
    QString name;               ///< Of the file, with no folder or extension. writeLevelFile sets it too.
    bool hasNeighbours = false; ///< In a campaign, so that it can be entered from outside.
    /// For a format that holds one, in place of the level. The paths of its levels' images are absolute.
    const Campaign* campaign = nullptr;
};

/// Where a format keeps the reference image.
enum class ArtPlace { Nowhere, OwnFile, Embedded };

/// For file dialogs.
struct FormatInfo {
    QString name;           ///< Translated.
    QStringList extensions; ///< Lower case, with no dot. The first is the usual one.
    bool readable = false;
    bool writable = false;
    bool picture = false;
    bool comesBack = false; ///< What is written is read as the same level.
    ArtPlace art = ArtPlace::Nowhere;
    bool holdsCampaigns = false; ///< It writes all of a campaign, and not only one level.
};
/// Carom's own format comes first.
QList<FormatInfo> knownFormats();

/// Reads any supported file, by its extension.
Result<Imported> readLevelFile(const QString& path, const ReadOptions& options = {});
/// Writes atomically, in the format of the extension. Returns what the format could not carry, translated.
Result<QStringList> writeLevelFile(const Level& level, const QString& path, const WriteOptions& options = {});

} // namespace carom
