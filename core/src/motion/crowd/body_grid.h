#pragma once

#include <carom/geometry.h>

#include <array>
#include <bit>
#include <functional>

namespace carom {

/// Finds which of the boxes that bodies keep to may overlap. It is filled anew in each step.
///
/// A box is cut into tiles, though most are a single one, and a tile is listed in the cell of its top left
/// corner. A cell is two tiles wide, so a usual search reads two cells by two. It compares their tiles four
/// at a time, as whole numbers of ticks, and has no branch to guess until it finds one.
class BodyGrid {
public:
    struct Listing {
        std::uint32_t body = 0;
        std::uint16_t leg = 0; ///< The low bits of its count, which tell most old legs from the present one.
    };
    /// A box in ticks, rounded down.
    struct Area {
        std::uint64_t left, top, right, bottom;

        std::uint64_t size() const { return std::max(right - left, bottom - top); }
    };
    /// What a visitor wants done after a listing.
    enum class Next { GoOn, Unlist, Stop };

    /// Empties it. Most boxes are no wider than `tileSize`.
    void reset(std::size_t bodies, double tileSize) {
        large_.clear();
        mask_ = std::bit_ceil(bodies) - 1;
        // Each row starts a golden share of the table farther on, which keeps rows apart at any width.
        rowStep_ = mask_ * 1597 / 2584 | 1U;
        buckets_.resize(mask_ + 2);
        for (Bucket& bucket : buckets_)
            bucket.rights = bucket.next = 0;
        ticksPerUnit_ = (tileTicks - 1) / tileSize;
    }

    Area areaOf(const Box& box) const {
        // Shifted to be positive, so that cutting off the fraction rounds down.
        const auto ticks = [this](double units) {
            const double scaled = units * ticksPerUnit_;
            const double bounded = std::abs(scaled) < 0x1p48 ? scaled : std::copysign(0x1p48, scaled);
            return static_cast<std::uint64_t>(static_cast<std::int64_t>(bounded + 0x1p49));
        };
        return {ticks(box.min.x), ticks(box.min.y), ticks(box.max.x), ticks(box.max.y)};
    }

    void add(const Area& area, Listing listing) {
        area.size() < tileTicks ? addTile(area, listing) : addInTiles(area, listing);
    }

    /// Calls `visit(listing)` for all that overlap the area and a few that do not, in no set order and
    /// perhaps more than once.
    template <typename Visit>
    void forEachOver(const Area& area, Visit visit) {
        if (area.size() > tileTicks + 1 || !large_.empty())
            return searchWidely(area, std::ref(visit));
        const Probe probe(area);
        const std::uint64_t left = (area.left - (tileTicks - 1)) / cellTicks;
        const std::uint64_t top = (area.top - (tileTicks - 1)) / cellTicks;
        const auto next = [this](std::size_t place) -> std::size_t { return buckets_[place].next; };
        for (std::array<std::size_t, 4> places{placeOf(left, top), placeOf(left + 1, top),
                                               placeOf(left, top + 1), placeOf(left + 1, top + 1)};
             ; places = {next(places[0]), next(places[1]), next(places[2]), next(places[3])}) {
            std::uint64_t found = 0; // Bit 16 × lane + cell.
            std::size_t chains = 0;
            for (unsigned cell = 0; cell < places.size(); ++cell) {
                found |= probe.lanesOf(buckets_[places[cell]]) >> (flagBit - cell);
                chains |= next(places[cell]);
            }
            for (; found != 0; found &= found - 1) {
                const unsigned bit = std::countr_zero(found);
                if (!offer(buckets_[places[bit % 16]], bit / 16, visit))
                    return;
            }
            if (chains == 0)
                return;
        }
    }

private:
    static constexpr std::uint64_t tileTicks = 64;
    static constexpr std::uint64_t cellTicks = 2 * tileTicks;
    /// A box that is wider than this is kept in one list, which every search reads.
    static constexpr std::uint64_t widestTiled = 16 * tileTicks;
    // A word has four lanes of 16 bits: the low 15 bits of a number of ticks, and a flag above them.
    static constexpr unsigned flagBit = 15;
    static constexpr std::uint64_t ones = 0x0001'0001'0001'0001;
    static constexpr std::uint64_t flags = ones << flagBit;
    static constexpr std::uint64_t laneMask = 0x7FFF;

    /// Up to four tiles. Cells that lie far apart may share one.
    struct alignas(64) Bucket {
        std::uint64_t lefts = 0;
        std::uint64_t tops = 0;
        std::uint64_t rights = 0; ///< A lane's flag says that it is in use.
        std::uint64_t bottoms = 0;
        std::uint64_t next = 0; ///< The bucket that takes more of them, if it is not 0.
        std::array<std::uint32_t, 4> bodies{};
        std::array<std::uint16_t, 4> legs{};
    };
    /// An area, in each lane.
    struct Probe {
        explicit Probe(const Area& area)
            : lefts((area.left & laneMask) * ones), tops((area.top & laneMask) * ones),
              rights((area.right & laneMask) * ones | flags),
              bottoms((area.bottom & laneMask) * ones | flags) {}

        /// The flags of the tiles that overlap it. In each subtraction a flag stops the borrow, and the bit
        /// below it is the sign.
        std::uint64_t lanesOf(const Bucket& bucket) const {
            const std::uint64_t signs = (rights - bucket.lefts) | (bottoms - bucket.tops) |
                                        ((bucket.rights | flags) - lefts) | ((bucket.bottoms | flags) - tops);
            return ~(signs << 1U) & bucket.rights & flags;
        }

        std::uint64_t lefts, tops, rights, bottoms;
    };

    std::size_t placeOf(std::uint64_t column, std::uint64_t row) const {
        return ((column + row * rowStep_) & mask_) + 1;
    }

    void addTile(const Area& tile, Listing listing) {
        std::size_t place = placeOf(tile.left / cellTicks, tile.top / cellTicks);
        while ((buckets_[place].rights & flags) == flags)
            place = nextAfter(place);
        Bucket& bucket = buckets_[place];
        const unsigned shift = std::countr_zero(~bucket.rights & flags) - flagBit;
        const auto put = [shift](std::uint64_t& word, std::uint64_t lane) {
            word = (word & ~(std::uint64_t{0xFFFF} << shift)) | lane << shift;
        };
        put(bucket.lefts, tile.left & laneMask);
        put(bucket.tops, tile.top & laneMask);
        put(bucket.rights, (tile.right & laneMask) | 1U << flagBit);
        put(bucket.bottoms, tile.bottom & laneMask);
        bucket.bodies[shift / 16] = listing.body;
        bucket.legs[shift / 16] = listing.leg;
    }
    std::size_t nextAfter(std::size_t place);
    void addInTiles(const Area& area, Listing listing);
    void searchWidely(const Area& area, const std::function<Next(Listing)>& visit);

    /// False if the visitor wants to stop.
    template <typename Visit>
    static bool offer(Bucket& bucket, unsigned lane, Visit& visit) {
        const Next next = visit(Listing{bucket.bodies[lane], bucket.legs[lane]});
        if (next == Next::Unlist)
            bucket.rights &= ~(std::uint64_t{1} << (16 * lane + flagBit));
        return next != Next::Stop;
    }

    std::vector<Bucket> buckets_; ///< The first stays empty, and ends every chain.
    std::vector<std::pair<Area, Listing>> large_;
    std::size_t mask_ = 0;
    std::size_t rowStep_ = 1;
    double ticksPerUnit_ = 1;
};

} // namespace carom
