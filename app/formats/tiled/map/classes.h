#pragma once

#include "formats/reading/level_builder.h"
#include "formats/reading/tree.h"

#include <carom/pace.h>

#include <deque>

namespace carom::tiled {

/// The classes of the `.tiled-project` that a map belongs to. A map holds only the properties that differ
/// from their class's defaults.
class ProjectClasses {
public:
    ProjectClasses(QString mapPath, LevelBuilder& builder, const Pace& pace)
        : mapPath_(std::move(mapPath)), builder_(builder), pace_(pace) {}

    /// Each is like a property. None for an unknown class. The first call looks for the project.
    const std::vector<Node>& membersOf(std::string_view name);

private:
    void findProject();
    bool readProject(const QString& path, bool besideMap);
    const Tree& parsed(const QByteArray& bytes, const QString& path);

    QString mapPath_;
    LevelBuilder& builder_;
    const Pace& pace_;
    bool searched_ = false;
    std::deque<Tree> trees_;
    std::map<std::string_view, std::vector<Node>> members_;
};

} // namespace carom::tiled
