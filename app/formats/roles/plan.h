#pragma once

// What an import makes of a foreign file's layers, classes and values.

#include <carom/character_file.h>
#include <carom/error.h>
#include <carom/text.h>

#include <QMap>
#include <QStringList>

namespace carom {

enum class ImportRole {
    Automatic, ///< A thing's other sources decide.
    Ignored,
    Wall,
    Solid, ///< The same, but each tile fills its cell, and of a layer nothing else counts.
    OneWay,
    Door,
    Zone,
    Marker,
    Key,
    Exit,
    Enemy,
    Player,
    Hazard,
    Checkpoint,
    Spring,
    Ladder,
    Coin,
    Platform, ///< One that moves.
    Portal,
};
inline constexpr int importRoleCount = 19;
inline bool givesWalls(ImportRole role) {
    return role >= ImportRole::Wall && role <= ImportRole::OneWay;
}
/// Translated.
QString titleOf(ImportRole role);

// The properties that Carom itself finds in a file.
inline constexpr const char* collisionShapesSource = CAROM_TEXT("core", "collision shapes");
inline constexpr const char* unpaintedSource = CAROM_TEXT("core", "no fill or stroke");
inline constexpr const char* backgroundSource = CAROM_TEXT("core", "fills the page");

/// Something that a file has, and that can be given a role.
struct RoleSource {
    enum class Kind { Layer, Class, Entity, Property, Tag, Value };

    Kind kind = Kind::Layer;
    QString name;
    std::size_t count = 0; ///< Of the tiles, objects or lines that have it.
    ImportRole proposed = ImportRole::Automatic;
    ImportRole role = ImportRole::Automatic;
    bool isFixed = false; ///< It is what was proposed, or else ignored.

    /// Such as "layer:Collision".
    QString key() const;
    /// Its name, translated if it is one of those that Carom gives.
    QString title() const;
    /// Translated.
    QString kindTitle() const;
};

enum class ImportPhysics { TopDown, SideView, Table };

/// The games that keep their maps in WADs. Each has its own numbers for things and lines.
enum class WadGame { Doom, Heretic, Hexen, Strife };
/// In that order, as the games are called.
QStringList wadGameNames();

/// The designer's choices. Carom proposes whatever is absent.
struct ImportPlan {
    QMap<QString, ImportRole> roles; ///< By the sources' keys.
    std::optional<double> radius;    ///< The player's.
    std::optional<ImportPhysics> physics;
    std::optional<bool> edgeIsWall;
    std::optional<WadGame> game;
    std::optional<Vec2> start;               ///< The player's, in place of any that the map has.
    std::optional<SavedCharacter> character; ///< It is fitted to the map's cells.
    bool operator==(const ImportPlan&) const = default;
};

/// What the maps of one project say about how it is to be read. Those of several add up.
struct ProjectSigns {
    double sideView = 0; ///< Above 0 for a side view, and below for one from above.
    int maps = 0;
    QMap<QString, int>
        walls; ///< By the sources' keys: the maps in which it looks solid, less those in which it does not.

    void add(const ProjectSigns& other);
};

/// JSON, as docs/importing.md describes it.
QByteArray planText(const ImportPlan& plan);
/// `file` is named in errors.
Result<ImportPlan> parsePlan(const QByteArray& text, const QString& file = {});
Result<ImportPlan> readPlanFile(const QString& path);
/// It keeps the roles of `given` that this level had no use for, so that one file can gather a project's.
std::optional<Error> writePlanFile(const QString& path, ImportPlan followed, const ImportPlan& given);

} // namespace carom
