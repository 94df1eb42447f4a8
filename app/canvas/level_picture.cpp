#include "canvas/level_picture.h"

#include "canvas/occupancy.h"
#include "canvas/paint/floors.h"
#include "canvas/paint/walls.h"
#include "looks/ground.h"

#include <cstring>

namespace carom::editor {
namespace {

/// With more walls, cells and sides of floors in view, painting them all would slow a zoom down. The old
/// image is stretched instead until the zoom rests.
constexpr std::size_t maxRepaintedWhileZooming = 20'000;

void scrollImage(QImage& image, QPoint shift) {
    const QRect kept = image.rect() & image.rect().translated(shift);
    for (int row = 0; row < kept.height(); ++row) {
        const int y = shift.y() > 0 ? kept.bottom() - row : kept.top() + row;
        std::memmove(image.scanLine(y) + kept.left() * sizeof(QRgb),
                     image.scanLine(y - shift.y()) + (kept.left() - shift.x()) * sizeof(QRgb),
                     kept.width() * sizeof(QRgb));
    }
}

} // namespace

LevelPicture::LevelPicture(const PaintContext& context, const ReachShade& reach)
    : context_(context), reach_(reach) {
    zoomDebounce_.setSingleShot(true);
    zoomDebounce_.setInterval(120);
    const auto repaint = [this] {
        invalidate();
        emit needsPainting();
    };
    connect(&zoomDebounce_, &QTimer::timeout, this, repaint);
    connect(&reach, &ReachShade::changed, this, repaint);
}

void LevelPicture::paint(Sketch& sketch) {
    const Camera& camera = sketch.camera;
    const double ratio = sketch.painter.device()->devicePixelRatioF();
    const QSize size(static_cast<int>(std::ceil(camera.size.width() * ratio)),
                     static_cast<int>(std::ceil(camera.size.height() * ratio)));
    if (image_.size() != size || image_.devicePixelRatio() != ratio) {
        image_ = QImage(size, QImage::Format_RGB32);
        image_.setDevicePixelRatio(ratio);
        valid_ = false;
    }
    if (std::exchange(showsSelection_, context_.showsSelection()) != context_.showsSelection() &&
        !context_.document.selection().walls().empty())
        valid_ = false;
    if (valid_ && camera.zoom != camera_.zoom &&
        wallsShown_ + cellsShown_ + sidesShown_ > maxRepaintedWhileZooming) {
        sketch.painter.setRenderHint(QPainter::Antialiasing, false);
        sketch.painter.fillRect(QRectF({}, camera.size), sketch.theme.background);
        sketch.painter.drawImage(camera.toScreen(camera_.visible()), image_);
        if (std::exchange(stretchedZoom_, camera.zoom) != camera.zoom || !zoomDebounce_.isActive())
            zoomDebounce_.start();
        return;
    }
    const QRegion uncovered = scrollTo(camera);
    for (const QRect& pixels : uncovered + pixelsOf(std::exchange(dirty_, {})))
        render(pixels, sketch);
    sketch.painter.drawImage(QPoint(), image_);
}

/// Scrolls the image to the new view, and returns the region that must be painted again.
QRegion LevelPicture::scrollTo(const Camera& camera) {
    const QPointF exact = camera.toScreen(camera_.origin) * image_.devicePixelRatio();
    const bool reusable = std::exchange(valid_, true) && camera.zoom == camera_.zoom &&
                          std::abs(exact.x()) < image_.width() && std::abs(exact.y()) < image_.height() &&
                          (exact - exact.toPoint()).manhattanLength() < 0.01;
    camera_ = camera;
    if (!reusable)
        return image_.rect();
    if (!exact.toPoint().isNull())
        scrollImage(image_, exact.toPoint());
    return QRegion(image_.rect()) - image_.rect().translated(exact.toPoint());
}

QRect LevelPicture::pixelsOf(const Box& area) const {
    if (area.isEmpty())
        return {};
    // A wall changes the whole of each cell that it passes through.
    const double cell = context_.options.occupancy ? context_.document.world().cellSize() : 0;
    const QRectF place = camera_.toScreen(area.grown(cell + 10 * camera_.pixel())) & QRectF({}, camera_.size);
    const double ratio = image_.devicePixelRatio();
    return QRectF(place.topLeft() * ratio, place.size() * ratio).toAlignedRect() & image_.rect();
}

void LevelPicture::render(const QRect& pixels, const Sketch& target) {
    const double ratio = image_.devicePixelRatio();
    QImage piece(image_.scanLine(pixels.top()) + pixels.left() * sizeof(QRgb), pixels.width(),
                 pixels.height(), image_.bytesPerLine(), image_.format());
    piece.setDevicePixelRatio(ratio);
    const Document& document = context_.document;
    const Camera view{camera_.toLevel(QPointF(pixels.topLeft()) / ratio), camera_.zoom,
                      QSizeF(pixels.size()) / ratio};
    fillGround(piece, view.visible(), document.level(), document.rooms().latest(), target.theme);
    const std::vector<const Floor*> floors = shadeFloors(piece, view, target.theme, document.content());
    std::size_t sides = 0;
    for (const Floor* floor : floors)
        sides += floor->points.size();
    QPainter painter(&piece);
    painter.setFont(target.painter.font());
    Sketch sketch(painter, view, target.theme);

    if (context_.options.snapGrid && !context_.options.clean)
        paintSnapGrid(sketch, context_.toolbox.options().grid);
    if (const auto& reference = document.level().notes.reference)
        reference_.paint(sketch, *reference);
    reach_.paint(sketch);
    const std::size_t cells = context_.options.occupancy ? paintOccupancy(sketch, document.world()) : 0;

    // A piece is painted in the style of the whole, so that they match.
    const bool whole = pixels == image_.rect();
    painter.setRenderHint(QPainter::Antialiasing);
    if (sides <= maxMarkedSides && (whole || sidesShown_ <= maxMarkedSides))
        paintBorders(sketch, document.content(), floors);
    const std::size_t walls = paintWalls(sketch, piece, context_, whole || wallsShown_ <= maxDetailedWalls);
    if (whole) {
        wallsShown_ = walls;
        cellsShown_ = cells;
        sidesShown_ = sides;
    }
}

} // namespace carom::editor
