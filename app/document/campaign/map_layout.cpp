#include "document/campaign/map_layout.h"

namespace carom::editor {

MapLayout::MapLayout(const Atlas& atlas) {
    Box placed;
    Vec2 cell;
    std::vector<std::size_t> loose;
    std::vector<std::size_t> unknown; // Placed, but of no known size.
    for (std::size_t level = 0; level < atlas.size(); ++level) {
        const Box& frame = atlas.frameOf(level);
        const bool isFlat = frame.isEmpty() || frame.size().x <= 0 || frame.size().y <= 0;
        frames_.push_back(isFlat ? Box{{}, {640, 384}} : frame);
        origins_.push_back(atlas[level].position.value_or(Vec2{}));
        const Vec2 size = frames_.back().size();
        if (atlas[level].position) {
            placed.include(cardOf(level));
            if (isFlat && atlas[level].fault)
                unknown.push_back(level);
        } else {
            loose.push_back(level);
            cell = {std::max(cell.x, size.x), std::max(cell.y, size.y)};
        }
    }
    for (const std::size_t level : unknown)
        keepOffOthers(level);
    const double gap = std::ceil(std::max(cell.x, cell.y) / 5);
    const Vec2 first = placed.isEmpty() ? Vec2{} : Vec2{placed.min.x, placed.max.y + gap};
    const auto columns = static_cast<std::size_t>(std::ceil(std::sqrt(loose.size())));
    for (std::size_t index = 0; index < loose.size(); ++index) {
        const std::size_t row = index / columns;
        origins_[loose[index]] = first - frames_[loose[index]].min +
                                 Vec2{static_cast<double>(index % columns) * (cell.x + gap),
                                      static_cast<double>(row) * (cell.y + gap)};
    }
}

void MapLayout::keepOffOthers(std::size_t level) {
    for (std::size_t other = 0; other < size(); ++other) {
        if (!cardOf(level).grown(-1).overlaps(cardOf(other)))
            continue;
        const Vec2 room = cardOf(other).min - origins_[level];
        if (room.x > 0 && room.y <= 0)
            frames_[level].max.x = room.x;
        else if (room.y > 0)
            frames_[level].max.y = room.y;
    }
}

Box MapLayout::bounds() const {
    Box all;
    for (std::size_t level = 0; level < size(); ++level)
        all.include(cardOf(level));
    return all;
}

std::optional<std::size_t> MapLayout::levelAt(Vec2 point) const {
    for (std::size_t level = size(); level-- > 0;) {
        if (cardOf(level).contains(point))
            return level;
    }
    return std::nullopt;
}

Campaign MapLayout::pinned(Campaign campaign) const {
    for (std::size_t level = 0; level < size(); ++level)
        campaign.levels[level].position = origins_[level];
    return campaign;
}

void MapLayout::move(std::size_t level, Vec2 origin, double reach) {
    origins_[level] = origin;
    const auto [x, y] = pullOn(level, cardOf(level), reach);
    origins_[level] = origin + Vec2{x.value_or(0), y.value_or(0)};
}

void MapLayout::resize(std::size_t level, Vec2 corner, double reach) {
    const auto [x, y] = pullOn(level, {corner, corner}, reach);
    const Vec2 wanted = corner + Vec2{x.value_or(0), y.value_or(0)} - origins_[level];
    Box& frame = frames_[level];
    frame.max = {wanted.x > frame.min.x ? wanted.x : frame.max.x,
                 wanted.y > frame.min.y ? wanted.y : frame.max.y};
}

std::array<std::optional<double>, 2> MapLayout::pullOn(std::size_t level, const Box& moving,
                                                       double reach) const {
    std::array<std::optional<double>, 2> pull;
    for (std::size_t other = 0; other < size(); ++other) {
        const Box card = cardOf(other);
        if (other == level || !card.grown(reach).overlaps(moving))
            continue;
        for (const Vec2 shift :
             {card.max - moving.min, card.min - moving.max, card.min - moving.min, card.max - moving.max}) {
            for (const std::size_t axis : {0, 1}) {
                const double along = axis == 0 ? shift.x : shift.y;
                if (std::abs(along) < std::abs(pull.at(axis).value_or(reach)))
                    pull.at(axis) = along;
            }
        }
    }
    return pull;
}

} // namespace carom::editor
