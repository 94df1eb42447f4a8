#include "formats/merging/shape_merger.h"

#include <carom/level_file.h>

#include <cmath>

namespace carom {

namespace {

/// The corner of the first window. It lies past the limit, so that a large enough window holds everything.
/// Its odd digits keep the seams off every fixed point, and their crossings off the lines that people draw.
constexpr Vec2 windowOrigin{-2 * limits::coordinate - 0.3183095, -2 * limits::coordinate - 0.5772155};

/// In units. Two windows may round the ends of one slanted edge differently, which moves its seam point.
constexpr double seamSlack = 0.01;
constexpr std::size_t noPiece = std::numeric_limits<std::size_t>::max();

/// The shares of a segment between which it lies in a box, and whether a level side of the box sets each.
struct SideCrossing {
    double enter = 0;
    double leave = 1;
    bool entersLevel = false;
    bool leavesLevel = false;
};

SideCrossing passageOf(const Segment& segment, const Box& box) {
    SideCrossing passage;
    for (double Vec2::*axis : {&Vec2::x, &Vec2::y}) {
        const double start = segment.from.*axis;
        const double change = segment.to.*axis - start;
        if (change == 0) {
            if (start < box.min.*axis || start > box.max.*axis)
                return {1, 0};
            continue;
        }
        const double enter = ((change > 0 ? box.min : box.max).*axis - start) / change;
        const double leave = ((change > 0 ? box.max : box.min).*axis - start) / change;
        if (enter > passage.enter)
            std::tie(passage.enter, passage.entersLevel) = std::pair(enter, axis == &Vec2::y);
        if (leave < passage.leave)
            std::tie(passage.leave, passage.leavesLevel) = std::pair(leave, axis == &Vec2::y);
    }
    return passage;
}

} // namespace

ShapeMerger::ShapeMerger(Vec2 window, LevelBuilder& builder, Pace& pace, StyleBlend blend)
    : window_{std::ceil(window.x), std::ceil(window.y)}, builder_(builder), pace_(pace),
      blend_(std::move(blend)) {}

void ShapeMerger::add(std::span<const FixedPoint> points, FixedPoint offset, std::uint32_t style,
                      std::uint32_t grid) {
    Box bounds;
    for (const FixedPoint point : points)
        bounds.include(fromFixed(point + offset));
    const auto windowAt = [this](Vec2 point) {
        const Vec2 place = withinLimits(point) - windowOrigin;
        return WindowIndex(place.y / window_.y, place.x / window_.x);
    };
    const auto [top, left] = windowAt(bounds.min);
    const auto [bottom, right] = windowAt(bounds.max);
    for (std::int64_t row = top; row <= bottom; ++row) {
        for (std::int64_t column = left; column <= right; ++column) {
            pace_.tick();
            piles_[{row, column}].add(points, offset, style, grid, bounds);
        }
    }
}

void ShapeMerger::mergeAbove(double y) {
    for (; !piles_.empty() && boundsOf(piles_.begin()->first).max.y < y; piles_.erase(piles_.begin()))
        merge(piles_.begin()->first, piles_.begin()->second);
}

Box ShapeMerger::boundsOf(WindowIndex window) const {
    const auto cornerOf = [this](std::int64_t row, std::int64_t column) {
        return windowOrigin +
               Vec2{static_cast<double>(column) * window_.x, static_cast<double>(row) * window_.y};
    };
    return {cornerOf(window.first, window.second), cornerOf(window.first + 1, window.second + 1)};
}

void ShapeMerger::merge(WindowIndex window, const ShapePile& pile) {
    const Box bounds = boundsOf(window);
    std::size_t starts = 0;
    for (const StyledEdge& edge : pile.outline(blend_, pace_)) {
        const Segment segment{fromFixed(edge.from), fromFixed(edge.to)};
        const SideCrossing passage = passageOf(segment, bounds);
        if (passage.enter >= passage.leave)
            continue;
        const Vec2 run = segment.to - segment.from;
        const auto cut = [&](std::vector<SeamPoint>& points, double share, bool level, bool leaving) {
            const Vec2 point = segment.from + run * share;
            const bool rising = (level ? run.y : run.x) > 0;
            const std::int64_t seam = (level ? window.first : window.second) + (rising == leaving ? 1 : 0);
            points.push_back({level, rising, seam, level ? point.x : point.y, pieces_.size()});
            return toFixed(point);
        };
        StyledEdge piece = edge;
        if (passage.enter > 0)
            piece.from = cut(entries_, passage.enter, passage.entersLevel, false);
        else
            ++starts;
        if (passage.leave < 1)
            piece.to = cut(exits_, passage.leave, passage.leavesLevel, true);
        pieces_.push_back(piece);
    }
    if (!builder_.expectWalls(starts)) {
        pieces_.clear();
        entries_.clear();
        exits_.clear();
    }
}

/// For each piece, the one that carries its edge on past a seam.
std::vector<std::size_t> ShapeMerger::successors() {
    const auto order = [](const SeamPoint& point) { return std::pair(point.side(), point.along); };
    std::ranges::sort(entries_, {}, order);
    std::ranges::sort(exits_, {}, order);
    std::vector<std::size_t> next(pieces_.size(), noPiece);
    auto entry = entries_.begin();
    for (const SeamPoint& exit : exits_) {
        while (entry != entries_.end() && order(*entry) < std::pair(exit.side(), exit.along - seamSlack))
            ++entry;
        if (entry != entries_.end() && order(*entry) <= std::pair(exit.side(), exit.along + seamSlack))
            next[exit.piece] = entry++->piece;
    }
    return next;
}

std::vector<StyledEdge> ShapeMerger::finish() {
    mergeAbove(Box::infinity);
    if (!builder_.expectWalls(0))
        return {};

    const std::vector<std::size_t> next = successors();
    std::vector<bool> carriesOn(pieces_.size());
    for (const std::size_t piece : next) {
        if (piece != noPiece)
            carriesOn[piece] = true;
    }
    std::vector<std::pair<FixedLine, StyledEdge>> joined;
    joined.reserve(std::ranges::count(carriesOn, false));
    for (std::size_t first = 0; first < pieces_.size(); ++first) {
        pace_.tick();
        if (carriesOn[first])
            continue;
        StyledEdge edge = pieces_[first];
        for (std::size_t piece = next[first]; piece != noPiece; piece = next[piece]) {
            edge.to = pieces_[piece].to;
            if (edge.style != pieces_[piece].style)
                edge.style = blend_(edge.style, pieces_[piece].style).value_or(edge.style);
        }
        if (edge.from != edge.to)
            joined.emplace_back(FixedLine(edge.from, edge.to), edge);
    }
    pieces_.clear();

    std::ranges::sort(joined, [this](const auto& a, const auto& b) {
        pace_.tick();
        const auto startOf = [](const StyledEdge& edge) { return std::min(edge.from, edge.to); };
        return a.first == b.first ? startOf(a.second) < startOf(b.second) : a.first < b.first;
    });
    std::vector<StyledEdge> edges;
    edges.reserve(joined.size());
    for (const auto& entry : joined)
        edges.push_back(entry.second);
    return edges;
}

} // namespace carom
