#pragma once

#include <carom/atlas.h>

namespace carom::editor {

/// Where a campaign's levels lie on its map. Those that have no position stand in rows under the others.
class MapLayout {
public:
    explicit MapLayout(const Atlas& atlas);

    std::size_t size() const { return origins_.size(); }
    Vec2 originOf(std::size_t level) const { return origins_[level]; }
    /// Its frame, or a stand-in for an empty one.
    Box cardOf(std::size_t level) const {
        return {frames_[level].min + origins_[level], frames_[level].max + origins_[level]};
    }
    Box bounds() const;
    std::optional<std::size_t> levelAt(Vec2 point) const;
    /// The campaign with each level at the place where it is shown, so that none jumps when one is moved.
    Campaign pinned(Campaign campaign) const;

    /// To the nearest edges of the others that are within `reach`, so that frames come to touch.
    void move(std::size_t level, Vec2 origin, double reach);
    /// The same for its bottom right corner.
    void resize(std::size_t level, Vec2 corner, double reach);

private:
    /// Trims a stand-in.
    void keepOffOthers(std::size_t level);
    /// The least shift along each axis that takes a side of `moving` onto one of another level. Absent if
    /// none is near.
    std::array<std::optional<double>, 2> pullOn(std::size_t level, const Box& moving, double reach) const;

    std::vector<Box> frames_;
    std::vector<Vec2> origins_;
};

} // namespace carom::editor
