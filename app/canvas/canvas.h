#pragma once

#include "canvas/level_picture.h"

#include <QGraphicsView>

namespace carom::editor {

/// Shows the level, and turns mouse and key events into plain input for the tools and the playtest.
class Canvas : public QGraphicsView {
    Q_OBJECT
public:
    using Box = carom::Box; // Not QFrame::Box.

    Canvas(Document& document, Toolbox& toolbox, Playtest& playtest, Checker& checker);

    const Camera& camera() const { return camera_; }
    const Theme& theme() const { return theme_; }
    const LabelBoard& labels() const { return labels_; }
    const ViewOptions& options() const { return context_.options; }
    void setOptions(const ViewOptions& options);
    void chooseProblem(std::optional<std::size_t> problem);

    void lookAt(Vec2 centre, double zoom);
    void fit(const Box& area);
    void fitLevel();
    /// Keeps the level point at `pixel` where it is.
    void zoomBy(double factor, QPointF pixel);
    void panBy(QPointF pixels);

signals:

    void menuWanted(QPoint globalPosition);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void addItem(std::function<void(Sketch&)> paint);
    void moveCamera(const Camera& camera);
    double allowedZoom(double zoom) const;
    void framePlaytest();
    void followPlayer();
    void showCursor();

    Pointer pointerAt(const QMouseEvent& event);
    Pointer pointer() const;
    void repeatPointer();
    bool wantsKey(const QKeyEvent& event) const;
    void trackModifier(const QKeyEvent& event);
    bool chooseBodyAt(const Pointer& pointer);
    void pressRightButton(const QMouseEvent& event);

    PaintContext context_;
    Camera camera_;
    Theme theme_;
    ReachShade reach_;
    LevelPicture picture_;
    LabelBoard labels_;
    QGraphicsScene scene_;
    bool isSideView_ = false;  ///< As the picture shows it.
    bool fitsOnResize_ = true; ///< Until the designer moves the view or edits.
    std::int64_t followedStep_ = -1;
    Vec2 followedPlace_;
    std::optional<Camera> beforePlaytest_;

    QPointF mouse_;
    Qt::KeyboardModifiers modifiers_;
    bool spaceDown_ = false;
    bool panning_ = false;
};

} // namespace carom::editor
