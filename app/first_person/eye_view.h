#pragma once

#include "canvas/paint/label_board.h"
#include "first_person/document_scene.h"
#include "first_person/free_flight.h"
#include "first_person/height_wheel.h"
#include "raycaster/eased_feet.h"
#include "raycaster/renderer.h"

#include <QWidget>

namespace carom::editor {

class Sketch;

/// Shows the level from the player's eyes: in a playtest where it is, and otherwise from its start, or
/// wherever the designer flies.
class EyeView : public QWidget {
    Q_OBJECT
public:
    EyeView(Document& document, Playtest& playtest);

    /// While it is alone and the playtest runs, the mouse looks around without a button.
    void setAlone(bool alone);
    /// Whether it keeps the mouse for that now.
    bool holdsMouse() const { return holdsMouse_; }
    raycaster::Eye eye();
    raycaster::Perspective perspective() { return {eye(), width(), height()}; }
    /// False while the floors of a large level are still being mapped.
    bool isUpToDate() const { return rest_.isUpToDate(); }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    DocumentScene scene();
    void paintOverlay(QPainter& painter, DocumentScene& seen);
    void paintCrosshair(Sketch& sketch, DocumentScene& seen);
    QString hint() const;
    void reportUnreadable();
    void selectAt(QPoint pixel, bool adds);
    void look(QPointF pixels);
    bool isCentringRefused() const;
    void turnAtEdge();
    void settleMouse();
    void centreMouse();

    Document& document_;
    Playtest& playtest_;
    TextureCache textures_;
    raycaster::Renderer renderer_;
    QImage frame_;
    LabelBoard labels_;
    LevelAtRest rest_;
    raycaster::EasedFeet feet_;
    FreeFlight flight_;
    HeightWheel wheel_;
    int wheelAngle_ = 0; ///< What is left over of a notch, from a wheel that turns finely.
    double tilt_ = 0;

    bool isAlone_ = false;
    bool holdsMouse_ = false;
    bool awaitsCentring_ = false; ///< The mouse has been sent to the middle, and has not been seen there yet.
    std::int64_t centringStep_ = 0; ///< When it was sent.
    std::int64_t lastStep_ = 0;
    QPointF mouse_;
    std::optional<QPointF> pressed_; ///< While the button is down and the mouse has hardly moved.
};

} // namespace carom::editor
