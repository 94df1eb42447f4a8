#include "first_person/eye_view.h"

#include "canvas/items/play_notices.h"
#include "document/picking.h"
#include "first_person/small_map.h"
#include "playtest/look_ahead.h"

#include <QFileInfo>
#include <QMouseEvent>
#include <QtMath>

namespace carom::editor {
namespace {

constexpr double degreesPerPixel = 0.18;
constexpr double steepestTilt = 0.6;
/// The crosshair must reach the floor nearby.
constexpr double steepestTiltInFlight = 1.2;

/// What the first few bodies meet in this step, or else will meet next.
std::vector<Hit> earliestHits(const Playtest& playtest) {
    constexpr BodyIndex mostBalls = 3;
    const Game& game = playtest.game();
    std::vector<Hit> hits;
    for (BodyIndex body = game.bodies().player ? playerBody : 0;
         body < std::min<std::ptrdiff_t>(mostBalls, std::ssize(game.bodies().balls)); ++body) {
        const auto own = std::ranges::find_if(game.events(), [body](const Event& event) {
            return event.body == body && event.kind == Event::Kind::Hit;
        });
        if (own != game.events().end())
            hits.push_back(own->hit);
        else if (const std::optional<HitAhead> ahead = hitAhead(game, body);
                 ahead && !ahead->leg.candidates.empty())
            hits.push_back(ahead->leg.candidates.front().hit);
    }
    return hits;
}

} // namespace

EyeView::EyeView(Document& document, Playtest& playtest)
    : document_(document), playtest_(playtest), rest_(document),
      flight_(playtest, [this] { return eye().feet; }), wheel_(document) {
    setAccessibleName(tr("First-person view"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(240, 180);
    connect(&playtest, &Playtest::changed, this, &EyeView::settleMouse);
    connect(&playtest, &Playtest::changed, this, &EyeView::turnAtEdge);
    connect(&playtest, &Playtest::headingChanged, this, qOverload<>(&QWidget::update));
    connect(&playtest, &Playtest::activeChanged, this, [this] {
        tilt_ = 0;
        feet_ = {};
    });
    connect(&document.rooms(), &RoomTracker::changed, this, qOverload<>(&QWidget::update));
    connect(&rest_, &LevelAtRest::mapped, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.cause == Change::Cause::Opening)
            flight_.goHome();
        update();
    });
}

void EyeView::setAlone(bool alone) {
    isAlone_ = alone;
    settleMouse();
}

raycaster::Eye EyeView::eye() {
    if (playtest_.isActive() && playtest_.now().player) {
        feet_.follow(playtest_.game());
        return feet_.eyeIn(playtest_.game(), playtest_.heading(), tilt_);
    }
    const Player viewer = playtest_.viewer();
    const DocumentScene seen = scene();
    raycaster::Eye eye = raycaster::eyeOf(viewer, playtest_.heading(), tilt_);
    const auto [floor, ceiling] = seen.floorBeside(eye.position).heights;
    const double margin = eye.height / 8;
    const double standing =
        std::min(seen.heightUnder(eye.position, viewer.radius), ceiling - margin - eye.height);
    // Under the floor there is nothing to see.
    eye.feet = std::max(playtest_.isActive() ? standing : flight_.feet().value_or(standing),
                        floor + margin - eye.height);
    eye.seesThroughRoofs = !playtest_.isActive();
    return eye;
}

DocumentScene EyeView::scene() {
    rest_.refresh(!playtest_.isActive());
    return {document_, rest_, playtest_.isActive() ? &playtest_.game() : nullptr, textures_};
}

void EyeView::paintEvent(QPaintEvent* /*event*/) {
    if (frame_.size() != size())
        frame_ = QImage(size(), QImage::Format_RGB32);
    textures_.trim();
    DocumentScene seen = scene();
    if (playtest_.isActive())
        seen.showHits(earliestHits(playtest_), eye().height / 4);
    renderer_.draw(seen, perspective(),
                   {reinterpret_cast<QRgb*>(frame_.bits()), frame_.sizeInBytes() / sizeof(QRgb)});
    QPainter painter(this);
    painter.drawImage(0, 0, frame_);
    paintOverlay(painter, seen);
    reportUnreadable();
}

void EyeView::paintOverlay(QPainter& painter, DocumentScene& seen) {
    const Theme theme;
    painter.setRenderHint(QPainter::Antialiasing);
    labels_.begin(size());
    Sketch sketch(painter, {.size = size()}, theme, &labels_);
    const QString text = fontMetrics().elidedText(hint(), Qt::ElideRight, width() - 30);
    if (isAlone_ && playtest_.isActive())
        sketchPlayNotices(sketch, playtest_, document_.level(), text);
    else
        sketch.plate(sketch.plateFor(text).translated(10, 10), text, theme.text);
    if (!playtest_.isActive())
        paintCrosshair(sketch, seen);
    if (holdsMouse_)
        sketch.knob(sketch.camera.visible().centre(), 2.5, solid(theme.background), theme.wall, true);
    if (isAlone_) {
        const int side = std::min({200, width() / 3, height() / 3});
        paintSmallMap(painter, {10, height() - side - 10, side, side}, document_, seen, eye());
    }
}

void EyeView::paintCrosshair(Sketch& sketch, DocumentScene& seen) {
    const QPointF middle = QRectF(rect()).center();
    for (const QPen& pen : {solid(sketch.theme.background, 4), solid(sketch.theme.wall, 2)}) {
        sketch.painter.setPen(pen);
        for (const QPointF way : {QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1)})
            sketch.painter.drawLine(middle + 4 * way, middle + 10 * way);
    }
    if (const std::optional<HeightWheel::Surface> surface = wheel_.surfaceIn(seen, perspective())) {
        const QString name = wheel_.nameOf(*surface);
        sketch.plate(sketch.plateFor(name).translated(middle + QPointF(14, 12)), name, sketch.theme.text);
    }
    const QString keys =
        fontMetrics().elidedText(hasFocus() ? tr("WASD fly · E, Q: up, down · Home: to the start")
                                            : tr("Click here, and then fly with WASD"),
                                 Qt::ElideRight, width() - 30);
    const QRectF plate = sketch.plateFor(keys);
    sketch.plate(plate.translated(10, height() - plate.height() - 10), keys, sketch.theme.text);
}

QString EyeView::hint() const {
    if (!playtest_.isActive())
        return tr("Drag: look around · Wheel: raise or lower");
    if (!isAlone_ && !hasFocus())
        return tr("Drag: look around · Click: select a wall");
    if (playtest_.isPaused())
        return tr("Paused · Drag: look around · Click: select a wall · P plays on");
    if (playtest_.isPlayingBack())
        return tr("Playing a recording · P pauses · F6 shows the plan");
    return isAlone_ ? tr("WASD move · The mouse looks · P pauses · F6 shows the plan · Esc stops")
                    : tr("WASD move · Drag: look around");
}

void EyeView::reportUnreadable() {
    const QStringList paths = textures_.takeUnreadable();
    if (paths.isEmpty())
        return;
    // A notice changes the window's layout, which must not happen while it is painted.
    QTimer::singleShot(0, this, [this, name = QFileInfo(paths.front()).fileName()] {
        document_.notices().warn(
            "texture", tr("%1 is missing, or is not an image. Its surfaces are shown plain.").arg(name));
    });
}

void EyeView::showEvent(QShowEvent* /*event*/) {
    textures_.clear();
    document_.notices().withdraw("texture");
}

void EyeView::mousePressEvent(QMouseEvent* event) {
    mouse_ = event->position();
    if (event->button() == Qt::LeftButton)
        pressed_ = mouse_;
}

void EyeView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF now = event->position();
    const QPointF middle = rect().center();
    // Some systems do not let a program move the mouse, and moves from before it may still be on their way.
    if (awaitsCentring_ && (now - middle).manhattanLength() <= (now - mouse_).manhattanLength()) {
        awaitsCentring_ = false;
        mouse_ = middle;
    }
    if (pressed_ && !holdsMouse_ && (now - *pressed_).manhattanLength() > 4)
        pressed_.reset();
    if (holdsMouse_ || (event->buttons() != Qt::NoButton && !pressed_))
        look(now - mouse_);
    if (!pressed_ || holdsMouse_)
        mouse_ = now;
    if (holdsMouse_ && !awaitsCentring_ &&
        (now - middle).manhattanLength() > std::min(width(), height()) / 4.0)
        centreMouse();
}

void EyeView::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(pressed_, std::nullopt))
        selectAt(holdsMouse_ ? rect().center() : event->pos(),
                 event->modifiers().testFlag(Qt::ShiftModifier));
}

void EyeView::wheelEvent(QWheelEvent* event) {
    constexpr double unitsANotch = 8;
    if (playtest_.isActive())
        return;
    // Some systems turn the wheel sideways while Shift is down.
    const bool isFine = event->modifiers().testFlag(Qt::ShiftModifier);
    wheelAngle_ += event->angleDelta().y() + (isFine ? event->angleDelta().x() : 0);
    const int notches = wheelAngle_ / QWheelEvent::DefaultDeltasPerStep;
    wheelAngle_ %= QWheelEvent::DefaultDeltasPerStep;
    if (notches == 0)
        return;
    DocumentScene seen = scene();
    const raycaster::Perspective view = perspective();
    if (const std::optional<HeightWheel::Surface> surface = wheel_.surfaceIn(seen, view))
        wheel_.raise(*surface, notches * (isFine ? 1 : unitsANotch), view.eye);
    else
        document_.notices().remark(tr("Drag the view until the crosshair is on a floor or a ceiling."));
}

void EyeView::leaveEvent(QEvent* /*event*/) {
    if (holdsMouse_ && !isCentringRefused())
        centreMouse();
}

void EyeView::enterEvent(QEnterEvent* event) {
    if (isCentringRefused())
        mouse_ = event->position();
}

/// As on Wayland, where a program may not move the mouse.
bool EyeView::isCentringRefused() const {
    constexpr std::int64_t stepsOfPatience = 6;
    return holdsMouse_ && awaitsCentring_ && playtest_.step() > centringStep_ + stepsOfPatience;
}

/// A mouse that cannot be centred turns the head for as long as it is at a side.
void EyeView::turnAtEdge() {
    constexpr double calmShare = 0.8;
    constexpr double fastestDegreesAStep = 3;
    const std::int64_t step = playtest_.step();
    const auto steps = static_cast<double>(step - std::exchange(lastStep_, step));
    const double across = std::clamp(2 * mouse_.x() / width() - 1, -1.0, 1.0);
    const double share = (std::abs(across) - calmShare) / (1 - calmShare);
    if (isCentringRefused() && steps > 0 && share > 0)
        playtest_.turn(-std::copysign(share, across) * steps * fastestDegreesAStep);
}

void EyeView::look(QPointF pixels) {
    const double steepest = playtest_.isActive() ? steepestTilt : steepestTiltInFlight;
    tilt_ = std::clamp(tilt_ - qDegreesToRadians(pixels.y() * degreesPerPixel), -steepest, steepest);
    playtest_.turn(-pixels.x() * degreesPerPixel);
}

void EyeView::selectAt(QPoint pixel, bool adds) {
    DocumentScene seen = scene();
    const raycaster::PixelAim aim = raycaster::aimAt(seen, perspective(), pixel.x(), pixel.y());
    Selection selection = adds ? document_.selection() : Selection();
    if (aim.kind == raycaster::PixelAim::Kind::Wall)
        selection.add(wholeOf(document_, {{kindOf<Wall>(), aim.wall}}));
    else if (const Floor* floor = playtest_.isActive() ? nullptr : seen.floorOf(aim.floor))
        selection.add(Selection::ofThings(kindOf<Floor>(), {floor->id}));
    dropUnselectable(document_, selection);
    document_.select(std::move(selection));
}

void EyeView::settleMouse() {
    const bool holds =
        isAlone_ && hasFocus() && playtest_.isActive() && !playtest_.isPaused() && !playtest_.isPlayingBack();
    // A restart or a rewind must not make it wait for longer.
    centringStep_ = std::min(centringStep_, playtest_.step());
    if (std::exchange(holdsMouse_, holds) != holds) {
        setCursor(holds ? Qt::BlankCursor : Qt::ArrowCursor);
        awaitsCentring_ = false;
        mouse_ = mapFromGlobal(QCursor::pos());
        if (holds)
            centreMouse();
    }
    update();
}

void EyeView::centreMouse() {
    awaitsCentring_ = true;
    centringStep_ = playtest_.step();
    QCursor::setPos(mapToGlobal(rect().center()));
}

bool EyeView::event(QEvent* event) {
    if (const auto* key =
            event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        key && (playtest_.steersWith(*key) || flight_.wants(*key))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void EyeView::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(playtest_.steersWith(*event) || flight_.wants(*event));
    if (playtest_.steersWith(*event))
        playtest_.steering().follow(*event);
    else if (event->isAccepted() || (event->key() == Qt::Key_Shift && !playtest_.isActive()))
        flight_.follow(*event);
}

void EyeView::keyReleaseEvent(QKeyEvent* event) {
    flight_.follow(*event);
    playtest_.steering().follow(*event);
}

void EyeView::focusInEvent(QFocusEvent* /*event*/) {
    playtest_.steering().setFirstPerson(true);
    settleMouse();
}

void EyeView::focusOutEvent(QFocusEvent* /*event*/) {
    // The releases of these keys will go elsewhere.
    flight_.releaseAll();
    playtest_.steering().releaseAll();
    playtest_.steering().setFirstPerson(false);
    settleMouse();
}

} // namespace carom::editor
