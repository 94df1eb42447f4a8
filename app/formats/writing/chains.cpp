#include "formats/writing/chains.h"

#include "formats/base/settings.h"

#include <map>
#include <numeric>

namespace carom {

namespace {

/// Gives walls that may share a chain the same number.
std::vector<std::uint32_t> stylesOf(std::span<const Wall> walls) {
    const auto before = [](const Wall* a, const Wall* b) { return StyleOrder()(*a, *b); };
    std::map<const Wall*, std::uint32_t, decltype(before)> numbers(before);
    std::vector<std::uint32_t> styles;
    for (const Wall& wall : walls)
        styles.push_back(
            numbers.try_emplace(&wall, static_cast<std::uint32_t>(numbers.size())).first->second);
    return styles;
}

/// Hands out each wall once, by where it starts or ends.
class UnusedWalls {
public:
    explicit UnusedWalls(std::span<const Wall> walls)
        : walls_(walls), styles_(stylesOf(walls)), used_(walls.size()) {
        for (std::uint32_t i = 0; i < walls.size(); ++i) {
            ends_.push_back({{walls[i].from.x, walls[i].from.y, styles_[i], true}, i});
            ends_.push_back({{walls[i].to.x, walls[i].to.y, styles_[i], false}, i});
        }
        std::ranges::stable_sort(ends_, {}, &End::place);
        cursors_.resize(ends_.size());
        std::iota(cursors_.begin(), cursors_.end(), 0U);
    }

    /// False if it was taken already.
    bool take(std::size_t index) { return !std::exchange(used_[index], 1); }

    /// Takes a wall in the style of wall `first` that leads on from `point`, or up to it if not `forward`.
    std::optional<Chain::Link> takeLink(std::size_t first, Vec2 point, bool forward) {
        if (const Wall* wall = takeAt({point.x, point.y, styles_[first], forward}))
            return Chain::Link{wall, false};
        if (const Wall* wall =
                walls_[first].oneWay ? nullptr : takeAt({point.x, point.y, styles_[first], !forward}))
            return Chain::Link{wall, true};
        return {};
    }

private:
    struct Place {
        double x;
        double y;
        std::uint32_t style;
        bool isStart;
        // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads a defaulted comparison.
        auto operator<=>(const Place&) const = default;
    };
    struct End {
        Place place;
        std::uint32_t wall;
    };

    const Wall* takeAt(const Place& place) {
        const auto first = std::ranges::lower_bound(ends_, place, {}, &End::place);
        if (first == ends_.end() || first->place != place)
            return nullptr;
        for (std::uint32_t& at = cursors_[first - ends_.begin()];
             at < ends_.size() && ends_[at].place == place; ++at) {
            if (take(ends_[at].wall))
                return &walls_[ends_[at].wall];
        }
        return nullptr;
    }

    std::span<const Wall> walls_;
    std::vector<std::uint32_t> styles_;
    std::vector<char> used_;
    std::vector<End> ends_;
    /// For the first end at each place, where its search goes on, so that a pile of walls is walked once.
    std::vector<std::uint32_t> cursors_;
};

Chain chainFrom(const Wall& wall, std::size_t index, UnusedWalls& unused, Pace& pace) {
    Chain chain{{{&wall}}};
    while (!chain.closed()) {
        pace.tick();
        const std::optional<Chain::Link> link = unused.takeLink(index, chain.links.back().end(), true);
        if (!link)
            break;
        chain.links.push_back(*link);
    }
    if (chain.closed())
        return chain;
    std::vector<Chain::Link> earlier;
    Vec2 start = wall.from;
    while (const std::optional<Chain::Link> link = unused.takeLink(index, start, false)) {
        earlier.push_back(*link);
        start = link->start();
    }
    chain.links.insert(chain.links.begin(), earlier.rbegin(), earlier.rend());
    return chain;
}

} // namespace

std::vector<Chain> chainsOf(std::span<const Wall> walls, Pace& pace) {
    UnusedWalls unused(walls);
    std::vector<Chain> chains;
    for (std::size_t i = 0; i < walls.size(); ++i) {
        pace.reach(i, walls.size());
        if (unused.take(i))
            chains.push_back(chainFrom(walls[i], i, unused, pace));
    }
    return chains;
}

} // namespace carom
