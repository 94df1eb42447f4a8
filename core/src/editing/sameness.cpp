#include <carom/editing.h>

namespace carom {

const FieldInfo* differingSetting(const Wall& a, const Wall& b, bool sameWay) {
    // One-way walls that face apart differ as if only one of them were one-way.
    if (a.oneWay && !sameWay)
        return firstDifference(a, defaultsOf<Wall>(),
                               [](const FieldInfo& field) { return field.key == "oneWay"; });
    return firstDifference(a, b, [](const FieldInfo& field) {
        return field.role != FieldRole::Id && field.role != FieldRole::Place;
    });
}

bool addsNothingTo(Wall wall, const Wall& keeper) {
    if (wall.properties.empty())
        wall.properties = keeper.properties;
    return !differingSetting(wall, keeper, dot(wall.to - wall.from, keeper.to - keeper.from) >= 0);
}

} // namespace carom
