#include "collision/index/grid.h"

#include "collision/index/cell_size.h"

#include <carom/level_file.h>

#include <atomic>
#include <cassert>

namespace carom {
namespace {

/// An automatic cell size is chosen again when a world has grown fourfold, which keeps adding cheap.
std::size_t nextChoiceAfter(std::size_t walls) {
    return std::max<std::size_t>(walls * 4, 256);
}

/// Far enough from the last one that no grid's edits reach it. A world that is assigned to may get its new
/// grid at its old one's address.
std::uint64_t firstRevision() {
    static std::atomic<std::uint64_t> grids;
    return ++grids << 32U;
}

Piece::Point roundedDown(Vec2 ticks) {
    const auto toByte = [](double value) {
        return static_cast<std::uint8_t>(std::clamp(static_cast<int>(value), 0, ticksPerCell - 1));
    };
    return {toByte(ticks.x), toByte(ticks.y)};
}

std::uint8_t passMaskOf(const Names& names) {
    unsigned passes = 0;
    for (unsigned bit = 0; bit < standardPasses.size() && !names.empty(); ++bit)
        passes |= names.has(standardPasses[bit]) ? 1U << bit : 0;
    return static_cast<std::uint8_t>(passes);
}

Names namesOfPassers(unsigned passes) {
    Names names;
    for (unsigned bit = 0; passes >> bit != 0; ++bit)
        names.set(standardPasses[bit], (passes >> bit & 1U) != 0);
    return names;
}

} // namespace

Grid::Grid(std::span<const Wall> walls, std::optional<double> cellSize)
    : slotsById_(walls.size()), revision_(firstRevision()) {
    solids_.reserve(walls.size());
    std::vector<const Wall*> unnumbered;
    for (const Wall& wall : walls) {
        if (wall.id == 0)
            unnumbered.push_back(&wall);
        else
            store(wall, wall.id);
    }
    WallId unused = 1;
    for (const Wall* wall : unnumbered) {
        while (find(unused))
            ++unused;
        store(*wall, unused);
    }
    const bool automatic = !cellSize || !std::isfinite(*cellSize) || *cellSize <= 0;
    rechooseAt_ = automatic ? nextChoiceAfter(wallCount()) : 0;
    relistAll(automatic ? chooseCellSize(solids_) : *cellSize);
}

bool Grid::add(const Wall& wall) {
    const Slot slot = store(wall, wall.id);
    if (slot == noSlot)
        return false;
    noteEdit(slot);
    if (wallCount() == rechooseAt_) {
        rechooseAt_ = nextChoiceAfter(wallCount());
        relistAll(chooseCellSize(solids_));
    } else {
        admit(slot);
    }
    return true;
}

bool Grid::move(WallId id, Vec2 from, Vec2 to) {
    const Slot slot = slotsById_.find(id);
    if (slot == noSlot || !limits::allows(from) || !limits::allows(to))
        return false;
    noteEdit(slot);
    unlist(slot);
    solids_[slot].place(from, to);
    noteEdit(slot);
    admit(slot);
    return true;
}

bool Grid::remove(WallId id) {
    const Slot slot = slotsById_.find(id);
    if (slot == noSlot)
        return false;
    noteEdit(slot);
    unlist(slot);
    if (solids_[slot].hasMaterial) {
        fences_ -= materials_.find(id).passes != 0 ? 1 : 0;
        materials_.erase(id);
    }
    solids_[slot] = {};
    freeSlots_.push_back(slot);
    slotsById_.erase(id);
    return true;
}

void Grid::noteEdit(Slot slot) {
    const std::size_t kept = std::max<std::size_t>(solids_.size() / 16, 256);
    if (edits_.size() >= 2 * kept)
        edits_.erase(edits_.begin(), edits_.end() - static_cast<std::ptrdiff_t>(kept));
    edits_.push_back(solids_[slot].segment);
    ++revision_;
}

std::optional<std::span<const Segment>> Grid::editsSince(std::uint64_t revision) const {
    if (revision_ - revision > edits_.size())
        return std::nullopt;
    return std::span(edits_).last(static_cast<std::size_t>(revision_ - revision));
}

const Solid* Grid::find(WallId id) const {
    const Slot slot = slotsById_.find(id);
    return slot == noSlot ? nullptr : &solids_[slot];
}

Wall Grid::wallOf(const Solid& solid) const {
    const WallMaterial material = materialOf(solid);
    return {.id = solid.id,
            .from = solid.tail(),
            .to = solid.head(),
            .bounce = solid.bounce,
            .oneWay = solid.oneWay != 0,
            .friction = material.friction,
            .kick = material.kick,
            .smooth = material.smooth,
            .passes = namesOfPassers(material.passes)};
}

std::size_t Grid::bytes() const {
    return sizeof(Grid) + solids_.capacity() * sizeof(Solid) + freeSlots_.capacity() * sizeof(Slot) +
           slotsById_.bytes() + materials_.entries().size_bytes() + cells_.bytes() +
           edits_.capacity() * sizeof(Segment);
}

Slot Grid::store(const Wall& wall, WallId id) {
    const bool inRange = id > 0 && id <= limits::wallId && limits::allows(wall.from) &&
                         limits::allows(wall.to) && wall.bounce >= 0 && wall.bounce <= 1 &&
                         wall.friction >= 0 && wall.kick >= 0 && wall.kick <= limits::speed;
    if (!inRange || find(id) || wallCount() == limits::walls)
        return noSlot;
    Solid solid{{}, wall.bounce, id, wall.oneWay};
    if (const WallMaterial material{wall.friction, wall.kick, wall.smooth, passMaskOf(wall.passes)}) {
        fences_ += material.passes != 0 ? 1 : 0;
        materials_.set(id, material);
        solid.hasMaterial = 1;
    }
    auto slot = static_cast<Slot>(solids_.size());
    if (freeSlots_.empty()) {
        solids_.push_back(solid);
    } else {
        slot = freeSlots_.back();
        freeSlots_.pop_back();
        solids_[slot] = solid;
    }
    solids_[slot].place(wall.from, wall.to);
    slotsById_.set(id, slot);
    return slot;
}

template <typename List>
void Grid::list(Slot slot, List addListing) {
    assert(solids_[slot].id != 0);
    const Segment& wall = solids_[slot].segment;
    const double ticksPerUnit = cellsPerUnit_ * ticksPerCell;
    forEachPiece(wall, cellSize_, [&](Cell cell, const Segment& part) {
        const Vec2 from = (part.from - cornerOf(cell, cellSize_)) * ticksPerUnit;
        const Vec2 to = (part.to - cornerOf(cell, cellSize_)) * ticksPerUnit;
        addListing(CellTable::Listing{cell, {roundedDown(from), roundedDown(to), slot}});
    });
    extent_.include(Box::spanning(wall.from * cellsPerUnit_, wall.to * cellsPerUnit_).grown(1));
    span_ += spanOf(wall);
}

void Grid::admit(Slot slot) {
    // The slots are counted and not the walls, so that an edit that takes many walls out and puts them back
    // never finds the grid too dear halfway.
    const double size = affordableCellSize(cellSize_, span_ + spanOf(solids_[slot].segment), solids_.size());
    if (size == cellSize_)
        list(slot, [this](const CellTable::Listing& listing) { cells_.add(listing); });
    else
        relistAll(size);
}

void Grid::unlist(Slot slot) {
    const Segment& wall = solids_[slot].segment;
    forEachPiece(wall, cellSize_, [&](Cell cell, const Segment&) { cells_.remove(cell, slot); });
    span_ -= spanOf(wall);
}

void Grid::relistAll(double cellSize) {
    double span = 0;
    for (const Solid& solid : solids_)
        span += spanOf(solid.segment);
    cellSize_ = affordableCellSize(cellSize, span, solids_.size());
    cellsPerUnit_ = 1 / cellSize_;
    cells_ = {};
    extent_ = {};
    span_ = 0;
    LargeVector<CellTable::Listing> listings;
    listings.reserve(solids_.size() + static_cast<std::size_t>(1.1 * span * cellsPerUnit_));
    for (Slot slot = 0; slot < solids_.size(); ++slot) {
        if (solids_[slot].id != 0)
            list(slot, [&](const CellTable::Listing& listing) { listings.push_back(listing); });
    }
    cells_ = CellTable(listings);
}

} // namespace carom
