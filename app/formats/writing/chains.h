#pragma once

#include "formats/base/errors.h"

#include <carom/level.h>
#include <carom/pace.h>
#include <carom/progress.h>

#include <span>

namespace carom {

/// Joined walls that agree in layer, settings and properties, in the order in which one walks them.
struct Chain {
    struct Link {
        const Wall* wall = nullptr;
        bool reversed = false; ///< Never a one-way wall.

        Vec2 start() const { return reversed ? wall->to : wall->from; }
        Vec2 end() const { return reversed ? wall->from : wall->to; }
    };
    std::vector<Link> links;

    bool closed() const { return links.size() >= 3 && links.back().end() == links.front().start(); }
};

/// Puts every wall in exactly one chain.
std::vector<Chain> chainsOf(std::span<const Wall> walls, Pace& pace);

} // namespace carom
