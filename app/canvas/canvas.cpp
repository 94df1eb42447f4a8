#include "canvas/canvas.h"

#include "canvas/items/items.h"
#include "document/campaign/campaign_document.h"
#include "looks/ground.h"

#include <carom/geometry.h>
#include <carom/level_file.h>

#include <QGraphicsItem>

namespace carom::editor {
namespace {

constexpr double largestZoom = 256;

/// Covers the view, and paints through the camera. Levels reach too far for the view's own
/// scrolling, which counts pixels in ints.
class SketchItem : public QGraphicsItem {
public:
    SketchItem(const Canvas& canvas, LabelBoard& labels, std::function<void(Sketch&)> paint)
        : canvas_(canvas), labels_(labels), paint_(std::move(paint)) {}

    QRectF boundingRect() const override { return {0, 0, QWIDGETSIZE_MAX, QWIDGETSIZE_MAX}; }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override {
        Sketch sketch(*painter, canvas_.camera(), canvas_.theme(), &labels_);
        paint_(sketch);
    }

private:
    const Canvas& canvas_;
    LabelBoard& labels_;
    std::function<void(Sketch&)> paint_;
};

} // namespace

Canvas::Canvas(Document& document, Toolbox& toolbox, Playtest& playtest, Checker& checker)
    : context_{document, toolbox, playtest, checker}, reach_(context_), picture_(context_, reach_) {
    scene_.setItemIndexMethod(QGraphicsScene::NoIndex);
    addItem([this](Sketch& sketch) {
        labels_.begin(camera_.size);
        picture_.paint(sketch);
    });
    for (const CanvasItem& item : canvasItems) {
        addItem([this, item](Sketch& sketch) {
            if (!item.isAid || !options().clean)
                item.paint(sketch, context_);
        });
    }
    addItem([this](Sketch& sketch) {
        if (!options().clean)
            labels_.paint(sketch, context_.document.world());
    });
    setScene(&scene_);
    setSceneRect(0, 0, 1, 1);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setFrameShape(NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setAcceptDrops(false);
    setMinimumSize(320, 240);
    setAccessibleName(tr("Level canvas"));
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);
    viewport()->setMouseTracking(true);

    const auto repaint = qOverload<>(&QWidget::update);
    connect(&picture_, &LevelPicture::needsPainting, viewport(), repaint);
    connect(&checker.answers(), &LiveAnswers::changed, viewport(), repaint);
    connect(&document, &Document::campaignChanged, viewport(), repaint);
    connect(&playtest, &Playtest::focusChanged, viewport(), repaint);
    connect(&playtest, &Playtest::headingChanged, viewport(), repaint);
    connect(&playtest, &Playtest::changed, this, &Canvas::followPlayer);
    connect(&playtest, &Playtest::activeChanged, this, &Canvas::framePlaytest);
    connect(&toolbox, &Toolbox::feedbackChanged, this, &Canvas::showCursor);
    connect(&toolbox, &Toolbox::optionsChanged, this, [this] { setOptions(options()); });
    connect(&checker, &Checker::reportChanged, this, [this] {
        reach_.follow(camera_, theme_.player);
        chooseProblem(std::nullopt);
    });
    connect(&document.rooms(), &RoomTracker::changed, this, [this](const Box& area) {
        picture_.invalidate(area);
        viewport()->update();
    });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        const bool isFromTheSide = isSideView(context_.document.level());
        std::exchange(isSideView_, isFromTheSide) != isFromTheSide || change.everywhere
            ? picture_.invalidate()
            : picture_.invalidate(change.area);
        fitsOnResize_ = fitsOnResize_ && !change.level;
        reach_.followEnemy();
        if (change.cause == Change::Cause::Opening)
            fitLevel();
        viewport()->update();
    });
}

void Canvas::setOptions(const ViewOptions& options) {
    context_.options = options;
    theme_ = options.lightCanvas ? Theme::light() : Theme();
    reach_.follow(camera_, theme_.player);
    picture_.invalidate();
    viewport()->update();
}

void Canvas::chooseProblem(std::optional<std::size_t> problem) {
    context_.problem = problem;
    viewport()->update();
}

void Canvas::lookAt(Vec2 centre, double zoom) {
    Camera camera = camera_;
    camera.zoom = allowedZoom(zoom);
    camera.lookAt(centre);
    moveCamera(camera);
}

void Canvas::fit(const Box& area) {
    lookAt(area.centre(), std::min(camera_.zoomToFit(area, 48), 4.0));
}

void Canvas::fitLevel() {
    Box area = boundsOf(context_.document.level());
    if (const auto& reference = context_.document.level().notes.reference)
        area.include(areaOf(*reference));
    if (const CampaignDocument* campaign = context_.document.campaign()) {
        const std::optional<std::size_t> own = campaign->indexOf(context_.document);
        if (own && campaign->atlas()[*own].size)
            area.include(campaign->atlas().frameOf(*own));
        else if (context_.document.level().walls.empty())
            area = {};
    }
    if (area.isEmpty())
        lookAt(Vec2{camera_.size.width(), camera_.size.height()} / 2 - Vec2{64, 64}, 1);
    else
        fit(area);
    fitsOnResize_ = true;
}

void Canvas::zoomBy(double factor, QPointF pixel) {
    const double zoom = allowedZoom(camera_.zoom * factor);
    const Vec2 held = camera_.toLevel(pixel);
    lookAt(held + (camera_.visible().centre() - held) * (camera_.zoom / zoom), zoom);
}

void Canvas::panBy(QPointF pixels) {
    // Whole device pixels, so that the picture can be scrolled rather than painted again.
    const double ratio = devicePixelRatioF();
    const QPointF whole = QPointF((pixels * ratio).toPoint()) / ratio;
    Camera camera = camera_;
    camera.origin = camera_.toLevel(-whole);
    moveCamera(camera);
}

void Canvas::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    camera_.size = viewport()->size();
    fitsOnResize_ ? fitLevel() : moveCamera(camera_);
}

void Canvas::addItem(std::function<void(Sketch&)> paint) {
    scene_.addItem(new SketchItem(*this, labels_, std::move(paint)));
}

void Canvas::moveCamera(const Camera& camera) {
    if (!Box::around({}, 2 * limits::coordinate).overlaps(camera.visible()))
        return;
    camera_ = camera;
    fitsOnResize_ = false;
    reach_.follow(camera_, theme_.player);
    repeatPointer();
    viewport()->update();
}

/// Far enough out to see all of the level with room around it, and no farther.
double Canvas::allowedZoom(double zoom) const {
    if (zoom >= std::min(camera_.zoom, 1.0 / 16))
        return std::min(zoom, largestZoom);
    const Box& walls = context_.document.extent();
    const Box all = walls.isEmpty() || context_.document.level().walls.size() < 10'000
                        ? Box::around({}, limits::coordinate)
                        : walls;
    return std::max(zoom, std::min({camera_.zoomToFit(all, 0) / 4, camera_.zoom, 1.0 / 16}));
}

/// Comes close enough to see the player, and afterwards goes back to where the designer was.
void Canvas::framePlaytest() {
    constexpr double smallestPlayerPixels = 4;
    const Playtest& playtest = context_.playtest;
    followedStep_ = -1;
    fitsOnResize_ = false;
    if (!context_.document.level().movers.empty())
        picture_.invalidate();
    if (!playtest.isActive()) {
        if (const std::optional<Camera> before = std::exchange(beforePlaytest_, std::nullopt))
            moveCamera({before->origin, before->zoom, camera_.size});
        return;
    }
    if (!options().followsPlayer)
        return;
    beforePlaytest_ = beforePlaytest_.value_or(camera_);
    const std::optional<Player>& player = playtest.now().player;
    const double radius = player ? roundedBoxOf(*player).size.x / 2 : 0;
    if (radius > 0 && radius * camera_.zoom < smallestPlayerPixels)
        lookAt(player->position, 2 * smallestPlayerPixels / radius);
}

void Canvas::followPlayer() {
    viewport()->update();
    const Playtest& playtest = context_.playtest;
    const bool stepped = std::exchange(followedStep_, playtest.step()) != playtest.step();
    // The view must hold still under a gesture.
    if (!playtest.isActive() || !playtest.now().player || !options().followsPlayer || !stepped || panning_ ||
        context_.toolbox.acting().isBusy())
        return;
    // A player at rest lets the designer look elsewhere.
    const Vec2 player = playtest.positionOf(playerBody);
    const bool rests =
        std::exchange(followedPlace_, player) == player && playtest.game().state().input.move == Vec2{};
    if (playtest.step() > 0 && rests && !playtest.isPaused())
        return;
    const Box view = camera_.visible();
    const bool showsAll =
        view.contains(context_.document.extent().min) && view.contains(context_.document.extent().max);
    const Box calm = view.grown(-std::min(view.size().x, view.size().y) * (showsAll ? 0.04 : 0.3));
    if (!calm.contains(player))
        panBy(camera_.toScreen(Vec2{std::clamp(player.x, calm.min.x, calm.max.x),
                                    std::clamp(player.y, calm.min.y, calm.max.y)}) -
              camera_.toScreen(player));
}

void Canvas::showCursor() {
    const Qt::CursorShape shape = panning_     ? Qt::ClosedHandCursor
                                  : spaceDown_ ? Qt::OpenHandCursor
                                               : context_.toolbox.feedback().cursor;
    if (viewport()->cursor().shape() != shape)
        viewport()->setCursor(shape);
    viewport()->update();
}

} // namespace carom::editor
