#include <carom/editing.h>

namespace carom {

const FieldInfo* differingSetting(const Wall& a, const Wall& b, bool sameWay) {
    Wall other = b;
    // One-way walls that face apart differ as if only one of them were one-way.
    if (a.oneWay && !sameWay)
        other.oneWay = false;
    return firstDifference(a, other, [](const FieldInfo& field) {
        return field.role != FieldRole::Id && field.role != FieldRole::Place;
    });
}

bool addsNothingTo(Wall wall, const Wall& keeper) {
    if (wall.properties.empty())
        wall.properties = keeper.properties;
    return !differingSetting(wall, keeper, dot(wall.to - wall.from, keeper.to - keeper.from) >= 0);
}

} // namespace carom
