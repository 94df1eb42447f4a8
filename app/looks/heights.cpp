#include "looks/heights.h"

namespace carom {

QColor shadeOfHeight(double height, const Theme& theme) {
    constexpr double halfway = 128;
    const QColor& far = height < 0 ? theme.lowFloor : theme.highFloor;
    const double share = std::abs(height) / (std::abs(height) + halfway);
    const auto mixed = [share](int from, int to) { return qRound(from + (to - from) * share); };
    const QColor& level = theme.levelFloor;
    return {mixed(level.red(), far.red()), mixed(level.green(), far.green()),
            mixed(level.blue(), far.blue())};
}

Vec2 pointInside(std::span<const Vec2> polygon) {
    const Box bounds = boundsOf(polygon);
    Vec2 best = bounds.centre();
    double most = 0;
    for (const double share : {0.5, 0.26, 0.74}) {
        const double y = bounds.min.y + share * bounds.size().y;
        std::vector<double> crossings;
        for (std::size_t side = 0; side < polygon.size(); ++side) {
            if (const auto [from, to] = sideOf(polygon, side); (from.y > y) != (to.y > y))
                crossings.push_back(from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y));
        }
        std::ranges::sort(crossings);
        for (std::size_t i = 1; i < crossings.size(); i += 2) {
            const Vec2 middle{(crossings[i - 1] + crossings[i]) / 2, y};
            double room = Box::infinity;
            for (std::size_t side = 0; side < polygon.size(); ++side)
                room = std::min(room, distance(sideOf(polygon, side), middle));
            if (room > 1.2 * most)
                std::tie(best, most) = std::pair(middle, room);
            // A comb has too many teeth to try them all.
            if (i > 8)
                break;
        }
    }
    return best;
}

FloorShader::FloorShader(QImage& image, const Box& area, const Theme& theme)
    : image_(image), theme_(theme), origin_(area.min), scale_(image.width() / area.size().x),
      color_(theme.levelFloor.rgb()) {}

void FloorShader::shade(const Floor& floor) {
    // The first pixel whose middle lies beyond. The offset keeps it the same however a picture is cut.
    const auto pixelAfter = [](double place, int count) {
        return static_cast<int>(std::clamp(place + 0.499, 0.0, static_cast<double>(count)));
    };
    crossings_.clear();
    Vec2 from = (floor.points.back() - origin_) * scale_;
    for (const Vec2 point : floor.points) {
        const Vec2 to = (point - origin_) * scale_;
        const auto [top, bottom] =
            std::minmax({pixelAfter(from.y, image_.height()), pixelAfter(to.y, image_.height())});
        for (int row = top; row < bottom; ++row) {
            const double share = std::clamp((row + 0.5 - from.y) / (to.y - from.y), 0.0, 1.0);
            crossings_.emplace_back(row, pixelAfter(from.x + (to.x - from.x) * share, image_.width()));
        }
        from = to;
    }
    if (!crossings_.empty() && std::exchange(height_, floor.height) != floor.height)
        color_ = shadeOfHeight(height_, theme_).rgb();
    std::ranges::sort(crossings_);
    const QRgb spared = theme_.solid.rgb();
    const QRgb color = color_;
    for (std::size_t i = 1; i < crossings_.size(); i += 2) {
        auto* row = reinterpret_cast<QRgb*>(image_.scanLine(crossings_[i].first));
        std::transform(row + crossings_[i - 1].second, row + crossings_[i].second,
                       row + crossings_[i - 1].second,
                       [=](QRgb pixel) { return pixel == spared ? pixel : color; });
    }
}

std::optional<BorderMark> markOf(const Border& border, const FloorMap& map, const Player& player) {
    Heights low = map.heightsOf(border.front);
    Heights high = map.heightsOf(border.back);
    Segment line = border.segment;
    if (low.floor > high.floor) {
        std::swap(low, high);
        std::swap(line.from, line.to);
    }
    using enum BorderMark::Kind;
    const Hindrance hindrance = hindranceOf(low, high, player.step, player.height);
    if (hindrance != Hindrance::None)
        return BorderMark{hindrance == Hindrance::TooLow ? TooLow : Drop, line};
    return low.floor == high.floor ? std::nullopt : std::optional(BorderMark{Step, line});
}

std::vector<Segment> hachuresOf(const Segment& line, double spacing, double size) {
    const Vec2 along = normalized(line.to - line.from);
    const double start = dot(line.from, along);
    std::vector<Segment> strokes;
    for (auto count = static_cast<std::int64_t>(std::ceil(start / spacing - 0.5));; ++count) {
        const double way = (static_cast<double>(count) + 0.5) * spacing - start;
        if (way >= distance(line.from, line.to))
            return strokes;
        const Vec2 foot = line.from + along * way;
        strokes.push_back({foot, foot + leftOf(along) * size});
    }
}

} // namespace carom
