#include "canvas/campaign/campaign_map.h"

#include <QApplication>
#include <QMouseEvent>

namespace carom::editor {
namespace {

constexpr double gripPixels = 10;

} // namespace

CampaignMap::CampaignMap(CampaignDocument& document) : document_(document), layout_(document.atlas()) {
    setAccessibleName(tr("Map of the campaign"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 240);
    chosen_ = document.atlas()[document.atlas().start()].path;
    connect(&document, &CampaignDocument::changed, this, &CampaignMap::follow);
    connect(&pictures_, &LevelPictures::changed, this, qOverload<>(&QWidget::update));
    connect(&document.checks(), &CampaignChecks::reportChanged, this, [this] {
        if (const CheckReport* report = document_.checks().report())
            report_ = *report;
        update();
    });
    follow();
}

void CampaignMap::follow() {
    if (drag_ && drag_->kind != MapDrag::Kind::Pan && layout_.size() != document_.atlas().size())
        drag_.reset();
    layout_ = MapLayout(document_.atlas());
    exits_.clear();
    for (std::size_t level = 0; level < layout_.size(); ++level) {
        if (const std::shared_ptr<const Level>& own = document_.atlas()[level].level)
            std::ranges::move(exitsOf(*own, level), std::back_inserter(exits_));
    }
    exitOfMenu_.reset();
    fitsAll_ ? fit() : update();
}

void CampaignMap::choose(std::size_t level) {
    chosen_ = document_.atlas()[level].path;
    if (!camera_.visible().overlaps(layout_.cardOf(level)))
        camera_.lookAt(layout_.cardOf(level).centre());
    update();
    emit chosenChanged();
}

void CampaignMap::fit() {
    // A single level leaves room for the next.
    const Box all = layout_.bounds();
    camera_.zoom = camera_.zoomToFit(all, 48) * (layout_.size() == 1 ? 0.35 : 1);
    camera_.lookAt(all.centre());
    fitsAll_ = true;
    update();
}

void CampaignMap::addLevel() {
    const Box card = layout_.cardOf(chosen());
    double right = card.max.x;
    for (std::size_t level = 0; level < layout_.size(); ++level) {
        if (const Box other = layout_.cardOf(level); other.min.y < card.max.y && other.max.y > card.min.y)
            right = std::max(right, other.max.x);
    }
    addNewLevel(document_, chosen(), onGrid({right + card.size().x / 4, card.min.y}));
    choose(layout_.size() - 1);
    fit();
}

void CampaignMap::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme;
    QPainter painter(this);
    painter.fillRect(rect(), theme.background.lighter(150));
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    labels_.begin(camera_.size);
    Sketch sketch(painter, camera_, theme, &labels_);
    MapScene scene{document_, layout_, exits_, report_ ? &*report_ : nullptr, chosen()};
    if (drag_ && drag_->kind == MapDrag::Kind::Link && drag_->to)
        scene.newLink = {drag_->from, *drag_->to};
    paintCampaignMap(sketch, scene, pictures_);
}

void CampaignMap::resizeEvent(QResizeEvent* /*event*/) {
    camera_.size = size();
    if (fitsAll_)
        fit();
}

CampaignMap::MapDrag CampaignMap::dragAt(QPointF pixel) const {
    const Vec2 point = camera_.toLevel(pixel);
    const double reach = gripPixels * camera_.pixel();
    for (const LevelExit& exit : exits_) {
        if (const Vec2 knob = exit.position + layout_.originOf(exit.level);
            distance(knob, point) <= reach &&
            layout_.cardOf(exit.level).size().x * camera_.zoom >= leastPixelsForKnobs)
            return {MapDrag::Kind::Link, pixel, knob, exit};
    }
    if (const Vec2 corner = layout_.cardOf(chosen()).max; distance(corner, point) <= reach)
        return {MapDrag::Kind::Resize, pixel, corner, {chosen()}};
    if (const std::optional<std::size_t> level = layout_.levelAt(point))
        return {MapDrag::Kind::Move, pixel, layout_.originOf(*level), {*level}};
    return {MapDrag::Kind::Pan, pixel, camera_.origin};
}

Vec2 CampaignMap::onGrid(Vec2 point) const {
    const double step = document_.firstLevel().notes.tile.value_or(16);
    return Vec2{std::round(point.x / step), std::round(point.y / step)} * step + Vec2{};
}

void CampaignMap::mousePressEvent(QMouseEvent* event) {
    const MapDrag drag = event->button() == Qt::MiddleButton
                             ? MapDrag{MapDrag::Kind::Pan, event->position(), camera_.origin}
                             : dragAt(event->position());
    if (drag.kind != MapDrag::Kind::Pan)
        choose(drag.exit.level);
    drag_ = event->button() == Qt::RightButton ? std::nullopt : std::optional(drag);
}

void CampaignMap::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        const MapDrag::Kind kind = dragAt(event->position()).kind;
        return setCursor(kind == MapDrag::Kind::Link     ? Qt::CrossCursor
                         : kind == MapDrag::Kind::Resize ? Qt::SizeFDiagCursor
                                                         : Qt::ArrowCursor);
    }
    const QPointF pixels = event->position() - drag_->press;
    if (!drag_->to && pixels.manhattanLength() < QApplication::startDragDistance())
        return;
    const Vec2 way = Vec2{pixels.x(), pixels.y()} / camera_.zoom;
    const double reach = event->modifiers().testFlag(Qt::AltModifier) ? 0 : gripPixels * camera_.pixel();
    drag_->to = camera_.toLevel(event->position());
    fitsAll_ = false;
    if (drag_->kind == MapDrag::Kind::Pan)
        camera_.origin = drag_->from - way;
    else if (drag_->kind == MapDrag::Kind::Move)
        layout_.move(chosen(), onGrid(drag_->from + way), reach);
    else if (drag_->kind == MapDrag::Kind::Resize)
        layout_.resize(chosen(), onGrid(drag_->from + way), reach);
    update();
}

void CampaignMap::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const std::optional<MapDrag> drag = std::exchange(drag_, std::nullopt);
    if (!drag || !drag->to)
        return;
    const Vec2 origin = layout_.originOf(chosen());
    const Box card = layout_.cardOf(chosen());
    if (drag->kind == MapDrag::Kind::Link)
        finishLink(drag->exit, *drag->to);
    else if (drag->kind == MapDrag::Kind::Move)
        changeLevel(document_, tr("Move the Level"), chosen(),
                    [&](CampaignLevel& entry) { entry.position = origin; });
    else if (drag->kind == MapDrag::Kind::Resize)
        changeLevel(document_, tr("Change the Frame"), chosen(), [&](CampaignLevel& entry) {
            std::tie(entry.corner, entry.size) = std::pair(card.min - origin, card.size());
        });
    follow();
}

void CampaignMap::finishLink(const LevelExit& exit, Vec2 point) {
    const std::optional<std::size_t> level = layout_.levelAt(point);
    if (!level) {
        linkToNewLevel(document_, exit, onGrid(point));
        return choose(layout_.size() - 1);
    }
    Arrival arrival{*level, 0, point - layout_.originOf(*level)};
    double nearest = gripPixels * camera_.pixel();
    if (const std::shared_ptr<const Level>& target = document_.atlas()[*level].level) {
        for (const Marker& marker : target->markers) {
            if (const double away = distance(marker.position, arrival.position);
                away < nearest && !marker.enemy)
                std::tie(nearest, arrival.marker) = std::pair(away, marker.id);
        }
    }
    if (*level != exit.level)
        linkExit(document_, exit, arrival);
}

void CampaignMap::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    const Vec2 point = camera_.toLevel(event->position());
    if (const std::optional<std::size_t> level = layout_.levelAt(point))
        return emit openWanted(*level);
    addNewLevel(document_, chosen(), onGrid(point));
    choose(layout_.size() - 1);
}

void CampaignMap::wheelEvent(QWheelEvent* event) {
    const Vec2 held = camera_.toLevel(event->position());
    const double widest = std::min(camera_.zoomToFit(layout_.bounds(), 0) / 8, camera_.zoom);
    camera_.zoom = std::clamp(camera_.zoom * std::pow(2, event->angleDelta().y() / 480.0), widest,
                              std::max(4.0, camera_.zoom));
    camera_.origin = camera_.origin + held - camera_.toLevel(event->position());
    fitsAll_ = false;
    update();
}

void CampaignMap::chooseTowards(Vec2 direction) {
    const Vec2 from = layout_.cardOf(chosen()).centre();
    std::pair best(Box::infinity, chosen());
    for (std::size_t level = 0; level < layout_.size(); ++level) {
        const Vec2 way = layout_.cardOf(level).centre() - from;
        if (dot(way, direction) > 0)
            best = std::min(best, std::pair(dot(way, way) / dot(way, direction), level));
    }
    choose(best.second);
}

void CampaignMap::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const auto axis = [key](int less, int more) { return key == less ? -1.0 : key == more ? 1.0 : 0.0; };
    if (const Vec2 direction{axis(Qt::Key_Left, Qt::Key_Right), axis(Qt::Key_Up, Qt::Key_Down)};
        direction != Vec2{}) {
        chooseTowards(direction);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit openWanted(chosen());
    } else if (key == Qt::Key_Escape) {
        drag_.reset();
        follow();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void CampaignMap::contextMenuEvent(QContextMenuEvent* event) {
    const MapDrag drag = dragAt(event->pos());
    exitOfMenu_ = drag.kind == MapDrag::Kind::Link ? std::optional(drag.exit) : std::nullopt;
    emit menuWanted(event->globalPos());
}

} // namespace carom::editor
