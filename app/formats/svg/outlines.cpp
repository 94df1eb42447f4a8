#include "formats/svg/outlines.h"

#include <numbers>

namespace carom::svg {
namespace {

/// Draws in an element's own coordinates, and gives chains in the level's.
class Plotter {
public:
    Plotter(const UserSpace& space, LevelBuilder& builder) : space_(space), builder_(builder) {}

    Vec2 here() const { return here_; }

    void moveTo(Vec2 point) {
        isDrawing_ = false;
        start_ = here_ = point;
    }
    void lineTo(Vec2 point) { add(point, false); }

    void close() {
        if (std::exchange(isDrawing_, false)) {
            ForeignShape& shape = shapes_.back();
            // Relative steps add up to a hair beside the start.
            if (shape.points.size() > 1 &&
                distance(shape.points.back(), shape.points.front()) < space_.tolerance / 10)
                shape.points.pop_back();
            shape.closed = shape.points.size() > 2;
        }
        here_ = start_;
    }

    void cubicTo(Vec2 first, Vec2 second, Vec2 end) {
        const Vec2 start = here_;
        const double bend = std::max(length(placed(start) - placed(first) * 2 + placed(second)),
                                     length(placed(first) - placed(second) * 2 + placed(end)));
        // A chord strays by at most an eighth of the second derivative, which is at most six times `bend`.
        trace(std::sqrt(0.75 * bend / space_.tolerance), end, [&](double t) {
            const double s = 1 - t;
            return start * (s * s * s) + first * (3 * s * s * t) + second * (3 * s * t * t) +
                   end * (t * t * t);
        });
    }

    void arcTo(Vec2 radii, double degrees, bool isLarge, bool isClockwise, Vec2 end) {
        if (end == here_)
            return;
        if (radii.x == 0 || radii.y == 0)
            return lineTo(end);
        // In the ellipse's own frame it is the unit circle, and radii that are too small grow to fit.
        Vec2 xAxis = directionOf(-degrees) * std::abs(radii.x);
        Vec2 yAxis = directionOf(-degrees - 90) * std::abs(radii.y);
        Vec2 half{dot(end - here_, xAxis) / dot(xAxis, xAxis) / 2,
                  dot(end - here_, yAxis) / dot(yAxis, yAxis) / 2};
        const double growth = std::max(1.0, length(half));
        std::tie(xAxis, yAxis, half) = std::tuple(xAxis * growth, yAxis * growth, half / growth);
        const Vec2 fromCentre = leftOf(normalized(half)) * (std::sqrt(std::max(0.0, 1 - dot(half, half))) *
                                                            (isLarge == isClockwise ? -1 : 1));
        const Vec2 centre = (here_ + end) / 2 - xAxis * fromCentre.x - yAxis * fromCentre.y;
        const double first = std::atan2(fromCentre.y - half.y, fromCentre.x - half.x);
        const double lesser = 2 * std::asin(std::min(1.0, length(half)));
        const double turn = (isLarge ? 2 * std::numbers::pi - lesser : lesser) * (isClockwise ? 1 : -1);
        const Vec2 origin = mapped({});
        const double reach = std::hypot(distance(mapped(xAxis), origin), distance(mapped(yAxis), origin));
        trace(std::abs(turn) * std::max(std::sqrt(reach / 8 / space_.tolerance), 2.0), end, [&](double t) {
            return centre + xAxis * std::cos(first + turn * t) + yAxis * std::sin(first + turn * t);
        });
    }

    std::vector<ForeignShape> take() { return std::move(shapes_); }

private:
    Vec2 mapped(Vec2 point) const {
        const QPointF result = space_.toLevel.map(QPointF(point.x, point.y));
        return {result.x(), result.y()};
    }
    Vec2 placed(Vec2 point) const { return withinLimits(mapped(point)); }

    void add(Vec2 point, bool isCurved) {
        builder_.spend(sizeof(Wall));
        if (!std::exchange(isDrawing_, true))
            shapes_.push_back({{placed(here_)}, false});
        here_ = point;
        if (ForeignShape& shape = shapes_.back(); placed(point) != shape.points.back()) {
            shape.points.push_back(placed(point));
            shape.curved.push_back(isCurved);
        }
    }

    void trace(double pieces, Vec2 end, const std::function<Vec2(double)>& pointAt) {
        constexpr double mostPieces = 100'000;
        const int count = static_cast<int>(std::ceil(std::min(mostPieces, pieces)));
        for (int piece = 1; piece < count; ++piece)
            add(pointAt(static_cast<double>(piece) / count), true);
        add(end, count > 1);
    }

    const UserSpace& space_;
    LevelBuilder& builder_;
    std::vector<ForeignShape> shapes_;
    Vec2 start_;
    Vec2 here_;
    bool isDrawing_ = false;
};

class PathReader {
public:
    PathReader(const Node& data, Plotter& plotter) : scanner_(data), plotter_(plotter) {}

    void run() {
        while (!scanner_.isAtEnd()) {
            const Scanner before = scanner_;
            const char letter = scanner_.letter();
            char command = static_cast<char>(QChar::toUpper(static_cast<unsigned char>(letter)));
            if (std::string_view("MLHVCSQTAZ").find(command) == std::string_view::npos ||
                (last_ == 0 && command != 'M'))
                before.fail();
            const bool isRelative = letter != command;
            do {
                follow(command, isRelative ? plotter_.here() : Vec2{});
                last_ = command;
                command = command == 'M' ? 'L' : command;
            } while (command != 'Z' && scanner_.hasNumber());
        }
    }

private:
    void follow(char command, Vec2 origin) {
        const Vec2 here = plotter_.here();
        const auto point = [&] { return origin + scanner_.point(); };
        const auto mirroredAfter = [&](char one, char other) {
            return last_ == one || last_ == other ? here * 2 - handle_ : here;
        };
        if (command == 'M') {
            plotter_.moveTo(point());
        } else if (command == 'L') {
            plotter_.lineTo(point());
        } else if (command == 'H') {
            plotter_.lineTo({origin.x + scanner_.number(), here.y});
        } else if (command == 'V') {
            plotter_.lineTo({here.x, origin.y + scanner_.number()});
        } else if (command == 'C' || command == 'S') {
            const Vec2 first = command == 'C' ? point() : mirroredAfter('C', 'S');
            handle_ = point();
            plotter_.cubicTo(first, handle_, point());
        } else if (command == 'Q' || command == 'T') {
            handle_ = command == 'Q' ? point() : mirroredAfter('Q', 'T');
            const Vec2 end = point();
            plotter_.cubicTo((here + handle_ * 2) / 3, (end + handle_ * 2) / 3, end);
        } else if (command == 'A') {
            const Vec2 radii = scanner_.point();
            const double degrees = scanner_.number();
            const bool isLarge = scanner_.flag();
            const bool isClockwise = scanner_.flag();
            plotter_.arcTo(radii, degrees, isLarge, isClockwise, point());
        } else {
            plotter_.close();
        }
    }

    Scanner scanner_;
    Plotter& plotter_;
    char last_ = 0;
    Vec2 handle_; ///< Of the last curve.
};

/// An ellipse is a box whose corners take all of its sides.
void plotRoundedBox(Plotter& plotter, Vec2 corner, Vec2 size, Vec2 radii) {
    if (!(size.x > 0 && size.y > 0))
        return;
    const auto [rx, ry] = radii.x > 0 && radii.y > 0
                              ? Vec2{std::min(radii.x, size.x / 2), std::min(radii.y, size.y / 2)}
                              : Vec2{};
    const std::array<Vec2, 8> stops{{{size.x - rx, 0},
                                     {size.x, ry},
                                     {size.x, size.y - ry},
                                     {size.x - rx, size.y},
                                     {rx, size.y},
                                     {0, size.y - ry},
                                     {0, ry},
                                     {rx, 0}}};
    plotter.moveTo(corner + stops.back());
    for (std::size_t index = 0; index < stops.size(); index += 2) {
        plotter.lineTo(corner + stops.at(index));
        plotter.arcTo({rx, ry}, 0, false, true, corner + stops.at(index + 1));
    }
    plotter.close();
}

} // namespace

std::vector<ForeignShape> outlinesOf(const Node& element, const UserSpace& space, LevelBuilder& builder) {
    Plotter plotter(space, builder);
    const std::string_view tag = element.name();
    const auto pair = [&](const char* x, const char* y) {
        return Vec2{lengthIn(attributeOf(element, x), space.viewport.x),
                    lengthIn(attributeOf(element, y), space.viewport.y)};
    };
    Vec2 radii = pair("rx", "ry");
    radii = {attributeOf(element, "rx") ? radii.x : radii.y, attributeOf(element, "ry") ? radii.y : radii.x};
    if (tag == "circle")
        radii =
            Vec2{1, 1} * lengthIn(attributeOf(element, "r"), length(space.viewport) / std::numbers::sqrt2);

    if (tag == "path") {
        PathReader(attributeOf(element, "d"), plotter).run();
    } else if (tag == "rect") {
        plotRoundedBox(plotter, pair("x", "y"), pair("width", "height"), radii);
    } else if (tag == "circle" || tag == "ellipse") {
        plotRoundedBox(plotter, pair("cx", "cy") - radii, radii * 2, radii);
    } else if (tag == "line") {
        plotter.moveTo(pair("x1", "y1"));
        plotter.lineTo(pair("x2", "y2"));
    } else if (Scanner points(attributeOf(element, "points"));
               (tag == "polyline" || tag == "polygon") && !points.isAtEnd()) {
        plotter.moveTo(points.point());
        while (!points.isAtEnd())
            plotter.lineTo(points.point());
        if (tag == "polygon")
            plotter.close();
    }
    return plotter.take();
}

} // namespace carom::svg
