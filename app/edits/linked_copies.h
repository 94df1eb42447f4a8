#pragma once

#include "edits/transforming.h"

namespace carom::editor {

/// From the prefab's own coordinates to the level's.
inline Transform transformOf(const Group& copy) {
    return {{}, copy.origin, copy.xAxis, copy.yAxis};
}

/// Does to the other copies of each prefab what the draft has done to one. The last step of every edit.
void followLinks(Draft& draft);
/// Does to the draft's copies what was done to these in another level. Each comes before those inside it.
void followCopies(Draft& draft, const EditableLevel& before, const EditableLevel& after,
                  const std::vector<ThingId>& edited);

} // namespace carom::editor
