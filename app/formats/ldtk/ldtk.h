#pragma once

// One level of an LDtk project.

#include "formats/formats.h"
#include "formats/reading/tree.h"

namespace carom {

/// Whether parsed JSON is a project or a level of LDtk's.
bool isLdtk(const Tree& tree);
Imported importLdtk(const Tree& tree, const QString& path, const ReadOptions& options);
Box boundsOfEntity(const Node& entity, const Node& layer);
/// `project` is the level itself, if that has been taken from its project.
Imported importLdtkLevel(const Node& project, const Node& level, const ReadOptions& options,
                         double firstShare);
ProjectSigns signsOfLdtkLevel(const Node& project, const Node& level);

} // namespace carom
