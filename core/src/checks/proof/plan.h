#pragma once

#include "checks/proof/rule_model.h"

namespace carom::proof {

/// One thing that the player does. It has one of the four members after `area`.
struct PlanStep {
    AreaIndex area = 0; ///< Where it is before.
    const Opening* opening = nullptr;
    const Approach* approach = nullptr;
    std::optional<RemoteCause> remote;
    std::optional<Pending> waitsFor;
    std::optional<std::size_t> landing; ///< Where that puts it.
    bool dies = false;
    bool isRace = false;         ///< It must be done before something that is pending.
    std::uint64_t shutGates = 0; ///< A bit for each of the opening's gates that is in the way then.

    /// The same for steps that do the same.
    using Id = std::tuple<AreaIndex, int, std::uint64_t>;
    Id id() const {
        if (opening)
            return {area, 0, opening->to};
        if (approach)
            return {area, 1, approach->objective};
        if (waitsFor)
            return {area, 3 + static_cast<int>(waitsFor->kind), waitsFor->index};
        return {area, 2, remote ? remote->thing : noThing};
    }
};

/// A step that has failed in the real game. With other gates in its way, it may work.
using Ban = std::pair<PlanStep::Id, std::uint64_t>;
inline Ban banOf(const PlanStep& step) {
    return {step.id(), step.shutGates};
}

struct Plan {
    std::vector<PlanStep> steps;
    AreaIndex end = 0;
};

/// A gate that shuts before the player can get to it.
struct LostRace {
    GateIndex gate = noGate;
    double seconds = 0; ///< By at least this much.
};

} // namespace carom::proof
