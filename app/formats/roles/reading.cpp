// The weights here were set on the games that docs/figures.md lists as the development half.

#include "formats/roles/reading.h"

#include <set>

namespace carom {
namespace {

/// A smaller map says too little.
constexpr std::size_t leastCellsToRead = 80;

double shareOf(std::size_t part, std::size_t whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

} // namespace

MapReading::MapReading(const MapSketch& sketch, const RoleTable& roles)
    : sketch_(sketch), roles_(roles), fills_(sketch.size()), isReached_(sketch.size()) {
    for (const MapSketch::Sort& sort : sketch.sorts()) {
        const ImportRole role = roles.roleOf(sort.sources);
        const Fill fill = role == ImportRole::OneWay || role == ImportRole::Platform ? Fill::Ledge
                          : givesWalls(role)                                         ? Fill::Solid
                                                                                     : Fill::Free;
        // A box round all the map is its outline.
        if (fill == Fill::Free || (!sort.isTile && sort.cells.size() >= sketch.size()))
            continue;
        for (const Cell cell : sort.cells)
            fills_[cell] = std::max(fills_[cell], fill);
    }
    findActors();
    flood();
}

void MapReading::findActors() {
    using enum ImportRole;
    constexpr double mostCellsAcross = 5;
    const Vec2 cell = sketch_.cellSize();
    std::vector<int> counts(sketch_.sorts().size());
    for (const MapSketch::Object& object : sketch_.objects())
        ++counts[object.sort];
    for (const MapSketch::Object& object : sketch_.objects()) {
        const ImportRole role = roles_.roleOf(sketch_.sorts()[object.sort].sources);
        const Vec2 size = object.bounds.size();
        const bool isNamed =
            role > Door && role != Zone && role != Ladder && role != Platform && role != Hazard;
        if ((isNamed || (role == Automatic && !object.isBare)) && sketch_.cellAt(object.bounds.centre()) &&
            (role == Player || std::max(size.x / cell.x, size.y / cell.y) <= mostCellsAcross))
            actors_.push_back({object.bounds,
                               role == Player     ? 3
                               : isNamed          ? 1
                               : object.isPicture ? 0.3
                                                  : 0.6,
                               role == Player, role == Automatic && counts[object.sort] == 1});
    }
    for (const MapSketch::Sort& sort : sketch_.sorts()) {
        const ImportRole role = roles_.roleOf(sort.sources);
        for (std::size_t index = 0; sort.isTile && (role == Player || role == Coin) &&
                                    index < std::min<std::size_t>(sort.cells.size(), 64);
             ++index) {
            const Vec2 middle = sketch_.middleOf(sort.cells[index]);
            actors_.push_back(
                {{middle - cell / 2, middle + cell / 2}, role == Player ? 1 : 0.3, role == Player});
        }
    }
}

void MapReading::flood() {
    const int columns = sketch_.columns();
    std::vector<bool> isSeen(fills_.size());
    const auto regionAt = [&](Cell first) {
        std::vector<Cell> region;
        const auto visit = [&](int column, int row) {
            const auto cell = static_cast<Cell>(row * columns + column);
            if (column >= 0 && row >= 0 && column < columns && row < sketch_.rows() && !isSeen[cell] &&
                fills_[cell] != Fill::Solid) {
                isSeen[cell] = true;
                region.push_back(cell);
            }
        };
        visit(static_cast<int>(first) % columns, static_cast<int>(first) / columns);
        for (std::size_t next = 0; next < region.size();) {
            const auto [row, column] = std::div(static_cast<int>(region[next++]), columns);
            for (const int step : {-1, 1}) {
                visit(column + step, row);
                visit(column, row + step);
            }
        }
        return region;
    };
    if (const auto start = std::ranges::find_if(actors_, &Actor::isStart); start != actors_.end())
        reached_ = regionAt(sketch_.cellAt(heartOf(*start)).value_or(0));
    for (Cell cell = reached_.empty() ? 0 : fills_.size(); cell < fills_.size(); ++cell) {
        if (std::vector<Cell> region =
                isSeen[cell] || fills_[cell] == Fill::Solid ? std::vector<Cell>() : regionAt(cell);
            region.size() > reached_.size())
            reached_ = std::move(region);
    }
    for (const Cell cell : reached_)
        isReached_[cell] = true;
}

MapReading::Fill MapReading::fillAt(int column, int row) const {
    return column < 0 || row < 0 || column >= sketch_.columns() || row >= sketch_.rows()
               ? Fill::Free
               : fills_[row * sketch_.columns() + column];
}

MapReading::Fill MapReading::fillAt(Vec2 point) const {
    const std::optional<Cell> cell = sketch_.cellAt(point);
    return cell ? fills_[*cell] : Fill::Free;
}

bool MapReading::isFree(Vec2 point) const {
    return sketch_.cellAt(point) && fillAt(point) != Fill::Solid;
}

Vec2 MapReading::heartOf(const Actor& actor) const {
    const Vec2 middle = actor.bounds.centre();
    const Vec2 higher = middle - Vec2{0, sketch_.cellSize().y / 2};
    return fillAt(middle) == Fill::Solid && isFree(higher) ? higher : middle;
}

bool MapReading::leansOn(const Actor& actor, Vec2 way) const {
    const Vec2 half = actor.bounds.size() / 2;
    const Vec2 cell = sketch_.cellSize();
    // A point may be the corner of a body as well as its middle.
    const double reach = half == Vec2{} ? 1.4 : 0.7;
    return fillAt(heartOf(actor)) != Fill::Solid &&
           std::ranges::any_of(std::array{0.2, reach / 2 + 0.2, reach}, [&](double cells) {
               return fillAt(actor.bounds.centre() + Vec2{way.x * (half.x + cells * cell.x),
                                                          way.y * (half.y + cells * cell.y)}) != Fill::Free;
           });
}

/// A few actors say less than many.
double MapReading::shareOfActors(const std::function<bool(const Actor&)>& which) const {
    double part = 0;
    double whole = 1;
    for (const Actor& actor : actors_) {
        whole += actor.weight;
        part += which(actor) ? actor.weight : 0;
    }
    return part / whole;
}

double MapReading::merit() const {
    const int columns = sketch_.columns();
    const int rows = sketch_.rows();
    std::size_t solid = 0;
    std::size_t joined = 0; // Scenery is scattered, and walls are not.
    std::size_t openEdge = 0;
    std::size_t openBottom = 0;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const auto isSolid = [&](int across, int down) {
                return fillAt(column + across, row + down) == Fill::Solid;
            };
            const bool isReached = isReached_[row * columns + column];
            solid += isSolid(0, 0) ? 1 : 0;
            joined +=
                isSolid(0, 0) && ((isSolid(-1, 0) && isSolid(1, 0)) || (isSolid(0, -1) && isSolid(0, 1))) ? 1
                                                                                                          : 0;
            openEdge +=
                isReached && (row == 0 || column == 0 || row + 1 == rows || column + 1 == columns) ? 1 : 0;
            openBottom += isReached && row + 1 == rows ? 1 : 0;
        }
    }
    const double cover = shareOf(solid, fills_.size());
    if (solid == 0)
        return -3;
    const double room = shareOf(reached_.size(), fills_.size());
    const double enclosed = std::max(1 - shareOf(openEdge, 2 * static_cast<std::size_t>(rows + columns)),
                                     0.7 * (1 - shareOf(openBottom, columns)));
    const double buried =
        shareOfActors([this](const Actor& actor) { return fillAt(heartOf(actor)) == Fill::Solid; });
    const double cutOff = shareOfActors(
        [this](const Actor& actor) { return !isReached_[sketch_.cellAt(heartOf(actor)).value_or(0)]; });
    const double standing = shareOfActors([this](const Actor& actor) { return leansOn(actor, {0, 1}); });
    return (cover < 0.01 ? -2 : 0) + (room < 0.08 ? -8 : 0) + 3 * std::min(cover, 0.2) / 0.2 +
           2 * (shareOf(joined, solid) - 0.6) + 1.5 * enclosed - 7 * buried - 2 * cutOff + 3 * standing -
           2 * (1 - shareOf(reached_.size(), fills_.size() - solid));
}

/// A side view has more floor than ceiling, and more of both than of walls.
double MapReading::signOfSurfaces() const {
    double floors = 0;
    double ceilings = 0;
    double sides = 0;
    double openTop = 0;
    for (const Cell cell : reached_) {
        const auto [row, column] = std::div(static_cast<int>(cell), sketch_.columns());
        floors += fillAt(column, row + 1) != Fill::Free ? 1 : 0;
        ceilings += fillAt(column, row - 1) == Fill::Solid ? 1 : 0;
        sides += (fillAt(column - 1, row) == Fill::Solid ? 0.5 : 0) +
                 (fillAt(column + 1, row) == Fill::Solid ? 0.5 : 0);
        openTop += row == 0 ? 1 : row + 1 == sketch_.rows() ? -1 : 0;
    }
    return 1.6 * std::clamp(std::log2((floors + 4) / (sides + 4)) - 0.45, -1.0, 1.5) +
           2.5 * (floors - ceilings) / (floors + ceilings + 8) + 1.5 * openTop / sketch_.columns();
}

/// Seen from the side, grass and spikes lie on top of solids. Seen from above, a layer of floor lies under
/// all.
double MapReading::signOfScenery() const {
    std::map<RoleTable::Id, std::vector<Cell>> layers;
    for (const MapSketch::Sort& sort : sketch_.sorts()) {
        const ImportRole role = roles_.roleOf(sort.sources);
        if ((sort.isTile && !givesWalls(role)) || role == ImportRole::Hazard)
            std::ranges::copy_if(sort.cells, std::back_inserter(layers[sort.sources.back()]),
                                 [this](Cell cell) { return isReached_[cell]; });
    }
    double resting = 0;
    double touching = 10;
    double floor = 0;
    for (const auto& [layer, cells] : layers) {
        const double share = shareOf(cells.size(), reached_.size());
        const Meaning& meaning = roles_.meaningOf(layer);
        if (share > 0.8)
            floor = std::max(floor, meaning.isScenery                               ? 0.4
                                    : meaning.evidence == Meaning::Evidence::Ground ? 3
                                                                                    : 1.2);
        for (const Cell cell : share < 0.25 ? std::span(cells) : std::span<const Cell>()) {
            const auto [row, column] = std::div(static_cast<int>(cell), sketch_.columns());
            const double below = fillAt(column, row + 1) != Fill::Free ? 1 : 0;
            const double above = fillAt(column, row - 1) != Fill::Free ? 1 : 0;
            resting += below - above;
            touching += below + above;
        }
    }
    return 1.5 * resting / touching - floor;
}

double MapReading::sideView() const {
    const double byNames = roles_.suggestsSideView() ? 1.6 : -0.6;
    if (sketch_.size() < leastCellsToRead)
        return byNames;
    const auto leaning = [this](Vec2 way) {
        return shareOfActors([&](const Actor& actor) { return leansOn(actor, way); });
    };
    const double standing = leaning({0, 1});
    const double otherwise = (leaning({0, -1}) + leaning({-1, 0}) + leaning({1, 0})) / 3;
    const double stretch = std::clamp(std::log2(shareOf(sketch_.columns(), sketch_.rows())) - 1, 0.0, 1.5);
    return byNames + 5 * (standing - otherwise) - 0.8 * shareOfActors([](const Actor&) { return true; }) +
           signOfSurfaces() + signOfScenery() + stretch;
}

std::optional<Vec2> MapReading::likelyStart(bool isSideView) const {
    if (sketch_.size() < leastCellsToRead)
        return std::nullopt;
    std::optional<Vec2> best;
    const auto offer = [&best](Vec2 place) {
        best = !best || std::pair(place.x, -place.y) < std::pair(best->x, -best->y) ? place : *best;
    };
    for (const Actor& actor : actors_) {
        if (actor.isLone && actor.weight > 0.5 && isReached_[sketch_.cellAt(heartOf(actor)).value_or(0)])
            offer(heartOf(actor));
    }
    for (const Cell cell : isSideView && !best ? std::span(reached_) : std::span<const Cell>()) {
        const auto [row, column] = std::div(static_cast<int>(cell), sketch_.columns());
        const auto isStand = [&, row = row](int at) {
            return fillAt(at, row + 1) != Fill::Free && fillAt(at, row) == Fill::Free &&
                   fillAt(at, row - 1) == Fill::Free;
        };
        if (row > 0 && isStand(column - 1) && isStand(column) && isStand(column + 1))
            offer(sketch_.middleOf(cell));
    }
    return best;
}

ProjectSigns proposeWalls(const MapSketch& sketch, RoleTable& roles, const ProjectSigns& others) {
    constexpr std::size_t mostCandidates = 24;
    constexpr int mostFlips = 6;
    ProjectSigns signs{.maps = 1};
    std::map<RoleTable::Id, std::size_t> cells;
    for (const MapSketch::Sort& sort :
         sketch.size() < leastCellsToRead ? std::span<const MapSketch::Sort>() : sketch.sorts()) {
        for (const RoleTable::Id id : sort.sources)
            cells[id] += sort.cells.size();
    }
    std::vector<RoleTable::Id> candidates;
    for (const auto& [id, count] : cells) {
        if (count > 0 && roles.biasOfFlipping(id))
            candidates.push_back(id);
    }
    std::ranges::stable_sort(candidates, std::greater(), [&](RoleTable::Id id) { return cells[id]; });
    candidates.resize(std::min(candidates.size(), mostCandidates));

    for (int flips = 0; flips < mostFlips && !candidates.empty(); ++flips) {
        const double now = MapReading(sketch, roles).merit();
        std::pair<double, std::optional<RoleTable::Id>> best(0.01, std::nullopt);
        for (const RoleTable::Id id : candidates) {
            const double bias = roles.biasOfFlipping(id).value_or(0);
            roles.flip(id);
            best = std::max(best, {MapReading(sketch, roles).merit() - now + bias, id});
            roles.flip(id);
        }
        if (!best.second)
            break;
        roles.flip(*best.second);
    }
    for (const RoleTable::Id id : candidates) {
        const QString key = roles.sourceOf(id).key();
        const int vote = signs.walls[key] = roles.sourceOf(id).role == ImportRole::Wall ? 1 : -1;
        if (vote * (vote + others.walls.value(key)) < 0)
            roles.flip(id);
    }
    return signs;
}

void proposeLedges(const MapSketch& sketch, RoleTable& roles) {
    const MapReading reading(sketch, roles);
    const Vec2 cell = sketch.cellSize();
    std::map<RoleTable::Id, bool> areFlat;
    std::set<RoleTable::Id> hanging;
    for (const MapSketch::Object& object : sketch.objects()) {
        const std::vector<RoleTable::Id>& sources = sketch.sorts()[object.sort].sources;
        const RoleTable::Id id = sources.front();
        if (roles.sourceOf(id).kind != RoleSource::Kind::Entity ||
            roles.roleOf(sources) != ImportRole::Automatic)
            continue;
        const Vec2 size = object.bounds.size();
        areFlat.try_emplace(id, true).first->second &= size.y <= cell.y && size.x >= 2 * cell.x;
        if (reading.isFree(object.bounds.centre()) &&
            reading.isFree(object.bounds.centre() + Vec2{0, cell.y}))
            hanging.insert(id);
    }
    for (const RoleTable::Id id : hanging) {
        if (areFlat[id] && !roles.meaningOf(id).isScenery)
            roles.flip(id);
    }
}

} // namespace carom
