#pragma once

#include "canvas/paint/label_board.h"
#include "looks/theme.h"

#include <carom/geometry.h>

#include <QPainter>

#include <span>

namespace carom::editor {

QPen solid(const QColor& color, double width = 1);
QPen dashed(const QColor& color, double width = 1);

/// Draws things given in level units with pens given in pixels. It clips them first, because QPainter
/// is slow and inexact far outside its surface.
class Sketch {
public:
    /// Labels, plates and icons need a board.
    Sketch(QPainter& surface, const Camera& view, const Theme& colors, LabelBoard* labels = nullptr)
        : painter(surface), camera(view), theme(colors), labels_(labels) {}

    void lines(std::span<const Segment> segments, const QPen& pen);
    void line(const Segment& segment, const QPen& pen) { lines({&segment, 1}, pen); }
    void path(std::span<const Vec2> points, const QPen& pen);
    /// Evenly along a path, however short its pieces are.
    void dots(std::span<const Vec2> points, const QColor& color);
    void arrow(const Segment& segment, const QPen& pen);
    void box(const Box& box, const QPen& pen, const QBrush& brush = {});
    void polygon(std::span<const Vec2> points, const QPen& pen, const QColor& fill);
    /// Never so small that it vanishes.
    void circle(Vec2 centre, double radius, const QPen& pen, const QBrush& brush = {});
    /// A box, a capsule or a circle.
    void body(Vec2 centre, const RoundedBox& shape, const QPen& pen, const QBrush& brush = {});
    /// A filled circle for things that come in thousands. A tiny one is a square, which costs far less.
    void speck(Vec2 centre, double radius, const QColor& color);
    /// A square, or with `round` a disc, that reaches `pixels` from its centre at any zoom.
    void knob(Vec2 centre, double pixels, const QPen& pen, const QBrush& brush = {}, bool round = false);
    /// The outline of a round knob, for marks that come in hundreds. It is drawn once and then stamped, since
    /// stroking a smooth circle costs far more.
    void ring(Vec2 centre, int pixels, const QColor& color, double width);
    /// One of the project's icons, or else the image of that path, this many pixels across.
    void icon(Vec2 centre, double pixels, const QString& name, const QColor& color,
              const QString& image = {});
    /// No label will cover this circle.
    void keepClear(Vec2 centre, double radius);
    /// Asks for plain text on a plate beside a visible point. It is left out if there is no room.
    void label(Vec2 anchor, const QString& text, const QColor& color, QPointF offset = {10, 10},
               ThingRef owner = {});
    /// One that is painted at once, whatever it covers.
    void readout(Vec2 anchor, const QString& text, const QColor& color, QPointF offset);
    /// A label with a name that the designer has given, on one short line.
    void caption(Vec2 anchor, std::string_view text, const QColor& color, QPointF offset, ThingRef owner);
    /// The plate that fits `text`, with its top left corner at the origin.
    QRectF plateFor(const QString& text) const;
    void plate(const QRectF& place, const QString& text, const QColor& color, double opacity = 0.88);

    QPainter& painter;
    const Camera camera;
    const Theme& theme;

private:
    Box reachable() const;

    LabelBoard* labels_;
};

} // namespace carom::editor
