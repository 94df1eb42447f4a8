#pragma once

#include "shapes/polygons.h"

#include <carom/rooms.h>

namespace carom::editor {

/// Where a level is solid: a room map, and the areas that have been painted or erased since it was made. A
/// large level's map takes a moment, and the next stroke does not wait for it.
class SolidMap {
public:
    explicit SolidMap(std::shared_ptr<const RoomMap> rooms) : rooms_(std::move(rooms)) {}

    bool isSolidAt(Vec2 point) const {
        const auto latest = std::find_if(patches_.rbegin(), patches_.rend(),
                                         [&](const Patch& patch) { return patch.area->covers(point); });
        return latest != patches_.rend() ? latest->isSolid : rooms_->isSolidAt(point);
    }

    void paint(std::shared_ptr<const AreaTest> area, bool isSolid) {
        patches_.push_back({std::move(area), isSolid});
    }

private:
    struct Patch {
        std::shared_ptr<const AreaTest> area;
        bool isSolid = false;
    };

    std::shared_ptr<const RoomMap> rooms_;
    std::vector<Patch> patches_;
};

} // namespace carom::editor
