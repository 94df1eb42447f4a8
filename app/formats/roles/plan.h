#pragma once

// What an import makes of a foreign file's layers, classes and values.

#include <carom/error.h>

#include <QMap>
#include <QString>

namespace carom {

enum class ImportRole {
    Automatic, ///< A thing's other sources decide.
    Ignored,
    Wall,
    OneWay,
    Door,
    Zone,
    Marker,
    Key,
    Exit,
    Enemy,
    Player
};
inline constexpr int importRoleCount = 11;
/// Translated.
QString titleOf(ImportRole role);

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
    /// Translated.
    QString kindTitle() const;
};

enum class ImportPhysics { TopDown, SideView, Table };

/// The designer's choices. Carom proposes whatever is absent.
struct ImportPlan {
    QMap<QString, ImportRole> roles; ///< By the sources' keys.
    std::optional<double> radius;    ///< The player's.
    std::optional<ImportPhysics> physics;
    std::optional<bool> edgeIsWall;
    bool operator==(const ImportPlan&) const = default;
};

/// JSON, as docs/importing.md describes it.
QByteArray planText(const ImportPlan& plan);
/// `file` is named in errors.
Result<ImportPlan> parsePlan(const QByteArray& text, const QString& file = {});
Result<ImportPlan> readPlanFile(const QString& path);
/// It keeps the roles of `given` that this level had no use for, so that one file can gather a project's.
std::optional<Error> writePlanFile(const QString& path, ImportPlan followed, const ImportPlan& given);

} // namespace carom
