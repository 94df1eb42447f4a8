#include "collision/geometry/box_shape.h"

namespace carom {
namespace {

/// The gap between a wall and a box's core along one of the three axes that can separate them.
struct Separation {
    Vec2 normal;
    double gap = 0;
};

/// Along x or y, for a wall that reaches from `a` to `b` on that axis, as seen from the box's centre.
Separation separationAlong(Vec2 axis, double a, double b, double core) {
    const double after = std::min(a, b);
    const double before = -std::max(a, b);
    return {after > before ? Vec2{} - axis : axis, std::max(after, before) - core};
}

/// From the core's nearest point to one that is seen from its centre.
Vec2 beyondCore(Vec2 point, Vec2 core) {
    return {point.x - std::clamp(point.x, -core.x, core.x), point.y - std::clamp(point.y, -core.y, core.y)};
}

/// The corner of the core that lies against a normal, or the middle of a side that does.
Vec2 footOf(Vec2 core, Vec2 normal) {
    const auto against = [](double size, double way) { return way == 0 ? 0 : way > 0 ? -size : size; };
    return {against(core.x, normal.x), against(core.y, normal.y)};
}

} // namespace

BoxShape BoxShape::of(const RoundedBox& box) {
    // A bad number stays, so that the body is found to be invalid.
    const auto halfOf = [](double size) {
        return size / 2 < tolerance::pointRadius ? tolerance::pointRadius : size / 2;
    };
    const Vec2 half{halfOf(box.size.x), halfOf(box.size.y)};
    const double radius = std::min(half.x, half.y);
    // Round a smaller corner, a normal would be mostly rounding.
    const double corner = box.corner <= tolerance::storage ? 0 : std::min(box.corner, radius);
    return {half - Vec2{corner, corner}, corner, radius};
}

Contact contactWith(const Solid& wall, Vec2 centre, const BoxShape& box) {
    const Segment& ends = wall.segment;
    const Vec2 from = ends.from - centre;
    const Vec2 to = ends.to - centre;
    const Vec2 along = wall.along();
    const Separation sideways = separationAlong({1, 0}, from.x, to.x, box.core.x);
    const Separation upright = separationAlong({0, 1}, from.y, to.y, box.core.y);
    const double beyondGap = box.radius - box.corner;

    const bool isLevel = along.y == 0 && along.x != 0;
    const bool isUpright = along.x == 0 && along.y != 0;
    const bool isSloped = std::min(std::abs(along.x), std::abs(along.y)) > 0 && dot(along, along) > 0;
    Separation face{{}, -Box::infinity};
    if (isSloped) {
        const Vec2 front = wall.front() / length(along);
        const double height = -dot(from, front);
        face = {height < 0 ? -front : front, std::abs(height) + dot(footOf(box.core, front), front)};
    }
    const double gap = std::max({sideways.gap, upright.gap, face.gap});
    const auto onFace = [&](const Separation& side, bool atCorner) {
        // A centre right on a wall is at its front.
        const bool isOnIt = !isSloped && dot(from, side.normal) == 0;
        return Contact{&wall,
                       closestPoint(ends, centre + footOf(box.core, side.normal)),
                       isOnIt ? normalized(wall.front()) : side.normal,
                       gap + beyondGap,
                       false,
                       atCorner};
    };

    if (!box.isSharp() && gap > 0) {
        const double reach = dot(footOf(box.core, face.normal) - from, along);
        if (face.gap > 0 && reach >= 0 && reach <= dot(along, along))
            return onFace(face, false);
        if ((isLevel && sideways.gap <= 0) || (isUpright && upright.gap <= 0))
            return onFace(isLevel ? upright : sideways, false);
        const Vec2 first = beyondCore(from, box.core);
        const Vec2 second = beyondCore(to, box.core);
        const bool isFirst = dot(first, first) <= dot(second, second);
        const Vec2 way = isFirst ? first : second;
        if (const double size = length(way); size > tolerance::shortest)
            return {&wall, isFirst ? ends.from : ends.to, (Vec2{} - way) / size, size + beyondGap, true};
    }

    // Corner to corner, a slope counts before the box's side, and that before its top or bottom.
    const auto isClear = [](const Separation& side) { return side.gap > -2 * tolerance::skin ? 1 : 0; };
    const bool atCorner = isClear(sideways) + isClear(upright) + isClear(face) > 1;
    if (face.gap >= gap - tolerance::touch)
        return onFace(face, atCorner);
    const bool isBeside = sideways.gap >= gap - tolerance::touch;
    const Separation& side = isBeside ? sideways : upright;
    if (isBeside ? isUpright : isLevel)
        return onFace(side, atCorner);
    return {&wall,   dot(along, side.normal) > 0 ? ends.to : ends.from, side.normal, gap + beyondGap, true,
            atCorner};
}

Contact contactWith(Vec2 point, Vec2 centre, const BoxShape& box) {
    const Solid spot{{point, point}};
    Contact contact = contactWith(spot, centre, box);
    contact.wall = nullptr;
    return contact;
}

BoxPassage::BoxPassage(const Segment& wall, Vec2 along, Vec2 move, const BoxShape& box, double inset) {
    const double border = box.corner - inset;
    const Box bounds = boundsOf(wall);
    const Vec2 reach = box.core + Vec2{border, border};
    clip(bounds.min.x - reach.x, bounds.max.x + reach.x, move.x);
    if (happens())
        clip(bounds.min.y - reach.y, bounds.max.y + reach.y, move.y);
    if (along.x == 0 || along.y == 0 || !happens() || dot(along, along) == 0)
        return;
    // All three are times the wall's length.
    const double middle = cross(along, wall.from);
    const double width =
        std::abs(along.y) * box.core.x + std::abs(along.x) * box.core.y + border * length(along);
    clip(middle - width, middle + width, cross(along, move));
}

/// Keeps the times at which `rate` times the time is between the two.
void BoxPassage::clip(double low, double high, double rate) {
    // Also for a move that is NaN.
    if (!(std::max(rate, 0.0) > low && std::min(rate, 0.0) < high)) {
        last = -Box::infinity;
    } else if (rate != 0) {
        first = std::max(first, (rate > 0 ? low : high) / rate);
        last = std::min(last, (rate > 0 ? high : low) / rate);
    }
}

} // namespace carom
