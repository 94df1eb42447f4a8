#pragma once

#include "shapes/tiles/solid_map.h"
#include "tools/feedback.h"

#include <QKeySequence>

namespace carom::editor {

/// The mouse, in level units.
struct Pointer {
    Vec2 position;
    double pixel = 1; ///< The size of a screen pixel.
    Qt::KeyboardModifiers modifiers;
    ThingRef labelled; ///< The thing whose label is there, if any.

    bool control() const { return modifiers.testFlag(Qt::ControlModifier); }
    bool shift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    /// Far enough from `start` to be a drag rather than an unsteady click.
    bool hasLeft(Vec2 start) const { return distance(position, start) > 4 * pixel; }
};

inline bool isEnter(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

enum class BrushMode { Paint, Rectangle, Fill };

struct DrawingOptions {
    double grid = 16; ///< Units between the snap grid's lines.
    bool snapsToGrid = true;
    bool snapsToWalls = true;
    bool splitsWalls = true;
    /// What a new room, circle or polygon does with what it overlaps. Absent: nothing.
    std::optional<Combination> overlap;
    bool transformsEach = false;   ///< Each selected shape turns and stretches about its own centre.
    std::optional<Segment> mirror; ///< The live mirror's axis.
    BrushMode brush = BrushMode::Paint;
};

/// The document and options that tools work with, and their callbacks into the rest of the editor.
struct ToolContext {
    Document& document;
    DrawingOptions options;
    /// Hands a ball to the running playtest. False if there is none.
    std::function<bool(const Ball&)> throwBall;
    /// The playtest's resting ball under the pointer, if there is one.
    std::function<std::optional<Ball>(const Pointer&)> ballToShoot;
    /// Gives that ball its velocity.
    std::function<void(const Ball&)> shoot;
    /// Asks the designer how far apart two points really are.
    std::function<std::optional<double>(double measured)> askDistance;
    std::string type;                    ///< What the marker tool places. Empty for a plain marker.
    std::shared_ptr<const Level> prefab; ///< What the prefab tool places.
    /// What the brush's last stroke left of a large level, and the play revision that it led to.
    std::optional<std::pair<Revision, SolidMap>> painted;
    double floorHeight = 24; ///< What the floor tools give a floor.

    /// Ctrl suspends snapping, and Shift locks the angle from `from`.
    SnapRules rulesFor(const Pointer& pointer, std::optional<Vec2> from = {}) const;
    Snap snap(const Pointer& pointer, std::optional<Vec2> from = {}) const;
};

/// Turns pointer and key input into edits. Press and release are the left button's.
class Tool {
public:
    struct Identity {
        QString id; ///< Also names its icon.
        QString name;
        QKeySequence shortcut;
    };

    Tool(ToolContext& context, Identity identity) : context_(context), identity_(std::move(identity)) {}
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    const Identity& identity() const { return identity_; }
    /// What the mouse and the modifiers do now.
    virtual QString hint() const = 0;
    virtual Feedback feedback(const Pointer& pointer) const = 0;
    /// The number of walls in the tool's shape, if it has one to choose.
    virtual int* segments() { return nullptr; }
    /// The width of the tool's shape in units, if it has one to choose.
    virtual double* width() { return nullptr; }
    /// The height of the floors that it makes, if it has one to choose.
    virtual double* height() { return nullptr; }
    /// Whether DrawingOptions::overlap applies to it.
    virtual bool drawsAreas() const { return false; }
    /// Whether it is one of the brush's inks.
    virtual bool paintsTiles() const { return false; }

    virtual void press(const Pointer& pointer) = 0;
    virtual void move(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}
    virtual void doubleClick(const Pointer& pointer) { press(pointer); }
    /// Whether the key is the tool's now, ahead of any shortcut.
    virtual bool wantsKey(int /*key*/, const QString& /*text*/) const { return false; }
    virtual void key(int /*key*/, const QString& /*text*/, const Pointer& /*pointer*/) {}

    /// In the middle of a gesture.
    virtual bool isBusy() const = 0;
    /// Ends the gesture and leaves the level as it was before it.
    virtual void cancel() = 0;
    /// Ends the gesture, keeping what the designer has already placed.
    virtual void finish() { cancel(); }
    /// Undo within the gesture.
    virtual void takeBack() { cancel(); }

protected:
    ToolContext& context() const { return context_; }
    Document& document() const { return context_.document; }
    /// The name of the undo step for what it draws.
    QString stepName() const { return QObject::tr("Draw: %1").arg(identity_.name); }

private:
    ToolContext& context_;
    Identity identity_;
};

/// A tool whose whole gesture is a click. It acts on the release, so that Esc can still stop it.
class ClickTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& /*pointer*/) override { isPressed_ = true; }
    void release(const Pointer& pointer) override {
        if (std::exchange(isPressed_, false))
            click(pointer);
    }
    void doubleClick(const Pointer& /*pointer*/) override {}
    bool isBusy() const override { return isPressed_; }
    void cancel() override { isPressed_ = false; }

protected:
    virtual void click(const Pointer& pointer) = 0;

private:
    bool isPressed_ = false;
};

} // namespace carom::editor
