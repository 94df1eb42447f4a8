#pragma once

#include "tools/tool.h"

namespace carom::editor {

inline constexpr int minSegments = 3;
inline constexpr int maxSegments = 360;
inline constexpr double narrowestWidth = 0.01;
inline constexpr double widestWidth = 100'000;

/// Holds the tools, and passes input to the current one.
class Toolbox : public QObject {
    Q_OBJECT
public:
    explicit Toolbox(Document& document);

    ToolContext& context() { return context_; }
    const DrawingOptions& options() const { return context_.options; }
    void changeOptions(const std::function<void(DrawingOptions&)>& change);

    const std::vector<std::unique_ptr<Tool>>& tools() const { return tools_; }
    /// The tool that the designer has chosen.
    Tool& current() const { return *current_; }
    /// The tool that gets the pointer's events: the current one, except during a shot.
    Tool& acting() const { return shot_->isBusy() ? *shot_ : *current_; }
    bool isSelecting() const { return current_ == tools_.front().get(); }
    /// With a type, the marker tool places things of that.
    void choose(const QString& id, const std::string& type = {});
    /// For the current tool, which must have a number of segments.
    void setSegments(int segments);
    /// The same for a width.
    void setWidth(double width);
    void setHeight(double height);

    /// Absent while the mouse is off the canvas.
    const std::optional<Pointer>& pointer() const { return pointer_; }
    const Pointer& lastPointer() const { return lastPointer_; }
    const Feedback& feedback() const { return feedback_; }

    void press(const Pointer& pointer);
    void move(const Pointer& pointer) { forward(&Tool::move, pointer); }
    void release(const Pointer& pointer) { forward(&Tool::release, pointer); }
    void doubleClick(const Pointer& pointer);
    void leave();
    /// The zoom has changed while the mouse is off the canvas.
    void rescale(double pixel);
    /// Whether the key is the tools' now, ahead of any shortcut.
    bool wantsKey(int key, const QString& text) const;
    void key(int key, const QString& text);

    /// Both return false if no gesture was under way.
    bool finishGesture() { return interrupt(&Tool::finish); }
    bool takeBack() { return interrupt(&Tool::takeBack); }

    void refresh();

signals:
    void optionsChanged();
    void feedbackChanged();

private:
    void forward(void (Tool::*handler)(const Pointer&), const Pointer& pointer);
    void offerShot(const Pointer& pointer);
    bool interrupt(void (Tool::*handler)());

    ToolContext context_;
    std::vector<std::unique_ptr<Tool>> tools_;
    std::unique_ptr<Tool> shot_;
    Tool* current_ = nullptr;
    std::optional<Pointer> pointer_;
    Pointer lastPointer_;
    Feedback feedback_;
    /// Backspace is taking points back, so one press too many must not delete the selection.
    bool isTakingBack_ = false;
};

} // namespace carom::editor
