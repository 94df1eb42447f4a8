#pragma once

#include <carom/recording.h>

namespace carom::editor {

/// Where a replay leaves its recording, with the body's two paths round that step.
struct Divergence {
    std::int64_t step = 0;
    RoundedBox shape;
    std::vector<Vec2> recorded; ///< Each from the body's last jump before the step, to its first after it.
    std::vector<Vec2> played;
};

/// Nothing if the body is missing.
std::optional<Divergence> divergenceOf(Game game, const Recording& recording, const Difference& difference,
                                       const Progress& progress);
/// The same message, with its coordinates cut to two decimals.
Message withShortNumbers(Message message);

} // namespace carom::editor
