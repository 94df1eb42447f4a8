#pragma once

#include "checks/platformer/frame.h"
#include "checks/platformer/model/slabs.h"
#include "checks/proof/budget.h"
#include "checks/proof/rule_facts.h"

namespace carom::platformer {

/// Where a mover may be.
enum class Pose : std::uint8_t { AtRest, AtEnd, Anywhere };

/// A strip in which something can happen to the player.
struct Patch {
    /// From each kind up to Wind, a flight can begin.
    enum class Kind : std::uint8_t {
        Floor,
        Ride, ///< A mover may carry or push it here.
        Ladder,
        Wall,
        Spring,
        Wind,
        Sensor,  ///< It may touch the thing.
        Blocker, ///< The thing is surely in its way, unless it has moved or gone.
    };

    Strip strip;
    Kind kind = Kind::Floor;
    ThingIndex thing = noThing;
    Pose pose = Pose::AtRest; ///< In which a mover has this patch.
};
using PatchIndex = std::uint32_t;

/// The most speed that something adds to the player's own.
struct Thrust {
    double up = 0;
    double aside = 0;

    void include(Thrust other) { *this = {std::max(up, other.up), std::max(aside, other.aside)}; }
};

/// A level as the model sees it: where the player's centre has room, and what it finds there.
class Relief {
public:
    /// The part of a still wall that the player can stand on within one slab.
    struct Face {
        std::size_t wall = 0;
        Segment part;  ///< In the level's coordinates.
        Strip centres; ///< Of the player that stands there.
    };

    /// Nothing if the model cannot allow for all that helps this player, or the level is past its limit. The
    /// facts and their level must outlive it.
    static std::optional<Relief> of(const proof::RuleFacts& facts, const Stage& stage, Pace& pace);

    const proof::RuleFacts& facts() const { return *facts_; }
    const Level& level() const { return facts_->level(); }
    const Player& player() const { return *player_; }
    const Frame& frame() const { return frame_; }
    const Slabs& slabs() const { return slabs_; }

    /// What the still walls and the sure hazards leave free.
    const Intervals& lanes(int slab) const { return lanes_[slab]; }
    /// How far a slanted wall or a round corner can push the player aside within a slab.
    double slip() const { return slip_; }
    const std::vector<Patch>& patches() const { return patches_; }
    const std::vector<Face>& faces() const { return faces_; }
    /// Of a mover, or of what it carries.
    Thrust carryOf(ThingIndex thing) const;
    Thrust launchOf(ThingIndex thing) const { return launches_[thing]; }
    /// What all launches, movers and forces together could give.
    Thrust mostThrust() const { return mostThrust_; }

    /// Calls `visit(index)` for each patch of the slab that overlaps `x` or meets it.
    template <typename Visit>
    void forEachPatchAt(int slab, Interval x, Visit visit) const {
        const auto end = lefts_.begin() + firstPatches_[slab + 1];
        for (auto left = std::lower_bound(lefts_.begin() + firstPatches_[slab], end, x.left - widestPatch_);
             left != end && *left <= x.right; ++left) {
            const auto index = static_cast<PatchIndex>(left - lefts_.begin());
            if (patches_[index].strip.x.right >= x.left)
                visit(index);
        }
    }
    /// The same for each floor on which a player may stand whose centre is at that point of the level.
    template <typename Visit>
    void forEachFloorAt(Vec2 position, Visit visit) const {
        const Vec2 at = frame_.of(position);
        forEachPatchAt(slabs_.at(at.y), {at.x, at.x}, [&](PatchIndex index) {
            if (patches_[index].kind == Patch::Kind::Floor)
                visit(index);
        });
    }

private:
    class Builder;
    Relief(const proof::RuleFacts& facts, const Player& player, Slabs slabs);

    const proof::RuleFacts* facts_;
    const Player* player_;
    Frame frame_;
    Slabs slabs_;
    std::vector<Intervals> lanes_;
    double slip_ = 0;
    double widestPatch_;
    std::vector<Patch> patches_;           ///< By slab, and then from the left.
    std::vector<double> lefts_;            ///< Of the patches, for searching.
    std::vector<PatchIndex> firstPatches_; ///< By slab, and one more.
    std::vector<Face> faces_;
    std::vector<Thrust> carries_;  ///< By mover.
    std::vector<Thrust> launches_; ///< By thing.
    Thrust mostThrust_;
};

} // namespace carom::platformer
