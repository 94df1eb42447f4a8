#pragma once

#include <carom/checks.h>
#include <carom/geometry.h>

#include <map>

namespace carom {

/// Gathers the changes that mend several problems, which may concern the same walls, into one Fix.
class Draft {
public:
    /// It refers to `level`.
    Draft(const Level& level, std::span<const Problem> problems);

    const Level& level() const { return level_; }
    /// False if a wall that the problem names is no longer in the level.
    bool knows(const Problem& problem) const;
    /// As it is in the level. Only the walls that the problems name are known.
    const Wall& wall(WallId id) const { return *walls_.at(id); }
    /// Of the level as it is.
    const World& world();

    /// Moves an end, which is at `from` in the level. Ends that go to `from` then follow it.
    void moveEnd(WallId id, Vec2 from, Vec2 to);
    /// Puts a corner into the wall, unless it has one there. Returns that corner.
    Vec2 split(WallId id, Vec2 point);
    void remove(WallId id) { fix_.removed.push_back(id); }
    void replace(const Wall& wall) { changed_[wall.id] = wall; }
    /// Adds a wall across the problem's gap, joined to the two walls that it names.
    void closeGap(const Problem& problem);
    void moveStart(BodyIndex body, Vec2 to) { fix_.movedStarts.emplace_back(body, to); }

    Fix finish();

private:
    Wall& edit(WallId id) { return changed_.try_emplace(id, wall(id)).first->second; }
    Vec2 destinationOf(Vec2 point) const;

    const Level& level_;
    std::map<WallId, const Wall*> walls_;
    std::optional<World> world_;
    std::map<WallId, Wall> changed_;
    std::map<WallId, std::vector<Vec2>> splits_;
    std::vector<Vec2> newCorners_;
    std::map<Vec2, Vec2, PointOrder> movedEnds_;
    Fix fix_;
};

} // namespace carom
