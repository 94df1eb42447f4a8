// The canvas's mouse and key events.

#include "canvas/canvas.h"

#include "edits/player_body.h"
#include "playtest/look_ahead.h"

#include <QApplication>
#include <QMouseEvent>

namespace carom::editor {
namespace {

Qt::KeyboardModifier modifierOf(int key) {
    return key == Qt::Key_Shift     ? Qt::ShiftModifier
           : key == Qt::Key_Control ? Qt::ControlModifier
                                    : Qt::NoModifier;
}

} // namespace

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && wantsKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QGraphicsView::event(event);
}

bool Canvas::viewportEvent(QEvent* event) {
    // Under a context menu the cursor still means the place that was clicked.
    if (event->type() == QEvent::Leave && !QApplication::activePopupWidget())
        context_.toolbox.leave();
    if (event->type() == QEvent::NativeGesture) {
        const auto& gesture = *static_cast<QNativeGestureEvent*>(event);
        if (gesture.gestureType() == Qt::ZoomNativeGesture) {
            zoomBy(std::exp(gesture.value()), gesture.position());
            return true;
        }
    }
    return QGraphicsView::viewportEvent(event);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    const Pointer pointer = pointerAt(*event);
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && spaceDown_)) {
        panning_ = true;
        showCursor();
    } else if (event->button() == Qt::LeftButton) {
        if (!chooseBodyAt(pointer) || context_.toolbox.context().ballToShoot(pointer))
            context_.toolbox.press(pointer);
    } else if (event->button() == Qt::RightButton && !context_.toolbox.finishGesture()) {
        pressRightButton(*event);
    }
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !spaceDown_)
        context_.toolbox.doubleClick(pointerAt(*event));
    else
        mousePressEvent(event);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - mouse_;
    const Pointer pointer = pointerAt(*event);
    if (panning_)
        panBy(moved);
    else
        context_.toolbox.move(pointer);
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (panning_ && (event->button() == Qt::MiddleButton || !event->buttons().testFlag(Qt::MiddleButton))) {
        panning_ = false;
        showCursor();
    } else if (event->button() == Qt::LeftButton) {
        context_.toolbox.release(pointerAt(*event));
    }
}

void Canvas::wheelEvent(QWheelEvent* event) {
    constexpr double notchesToDouble = 3;
    zoomBy(std::exp2(event->angleDelta().y() / 120.0 / notchesToDouble), event->position());
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    trackModifier(*event);
    if (!wantsKey(*event)) {
        event->ignore();
    } else if (context_.toolbox.wantsKey(event->key(), event->text())) {
        context_.toolbox.key(event->key(), event->text());
    } else if (context_.playtest.steersWith(*event)) {
        context_.playtest.steering().follow(*event);
    } else {
        spaceDown_ = true;
        showCursor();
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->isAutoRepeat())
        return;
    trackModifier(*event);
    context_.playtest.steering().follow(*event);
    if (event->key() == Qt::Key_Space) {
        spaceDown_ = false;
        showCursor();
    }
}

void Canvas::focusOutEvent(QFocusEvent* event) {
    // The releases of these keys will go elsewhere.
    context_.playtest.steering().releaseAll();
    spaceDown_ = false;
    showCursor();
    QGraphicsView::focusOutEvent(event);
}

void Canvas::contextMenuEvent(QContextMenuEvent* event) {
    // The right button is handled on its press, where it may end a chain instead.
    if (event->reason() != QContextMenuEvent::Mouse)
        emit menuWanted(event->globalPos());
}

Pointer Canvas::pointerAt(const QMouseEvent& event) {
    mouse_ = event.position();
    modifiers_ = event.modifiers();
    return pointer();
}

Pointer Canvas::pointer() const {
    return {camera_.toLevel(mouse_), camera_.pixel(), modifiers_, labels_.ownerAt(mouse_)};
}

/// For when the level point under a resting mouse, or its meaning, has changed.
void Canvas::repeatPointer() {
    Toolbox& toolbox = context_.toolbox;
    toolbox.pointer() ? toolbox.move(pointer()) : toolbox.rescale(camera_.pixel());
}

bool Canvas::wantsKey(const QKeyEvent& event) const {
    if (context_.toolbox.wantsKey(event.key(), event.text()) &&
        !event.modifiers().testFlag(Qt::ControlModifier))
        return true;
    const bool plain =
        !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    return (plain && event.key() == Qt::Key_Space) || context_.playtest.steersWith(event);
}

void Canvas::trackModifier(const QKeyEvent& event) {
    if (const Qt::KeyboardModifier modifier = modifierOf(event.key()); modifier != Qt::NoModifier) {
        modifiers_.setFlag(modifier, event.type() == QEvent::KeyPress);
        repeatPointer();
    }
}

/// In a paused playtest, a click with the select tool on a body asks for its explanation.
bool Canvas::chooseBodyAt(const Pointer& pointer) {
    Playtest& playtest = context_.playtest;
    if (!playtest.isActive() || !playtest.isPaused() || !context_.toolbox.isSelecting())
        return false;
    for (const BodyIndex body : playtest.bodies()) {
        const Vec2 offset = pointer.position - playtest.positionOf(body);
        if (holds(shapeOfBody(playtest.game(), body), offset) || length(offset) <= 6 * pointer.pixel) {
            playtest.chooseBody(body);
            return true;
        }
    }
    return false;
}

void Canvas::pressRightButton(const QMouseEvent& event) {
    Document& document = context_.document;
    const Selection picked = wholeOf(document, pickAt(document, pointer().position, camera_.pixel()));
    if (!document.selection().includes(picked))
        document.select(picked);
    emit menuWanted(event.globalPosition().toPoint());
}

} // namespace carom::editor
