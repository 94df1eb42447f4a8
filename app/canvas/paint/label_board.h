#pragma once

#include "canvas/paint/camera.h"
#include "looks/label_layout.h"

#include <carom/fields.h>

#include <QColor>

namespace carom::editor {

class Sketch;

/// Gathers the labels of one frame from all items, and paints them last, where they cover nothing that
/// matters.
class LabelBoard {
public:
    struct Label {
        QPointF anchor;
        QRectF place; ///< The preferred place, and after painting the actual one.
        QString text;
        QColor color;
        ThingRef owner; ///< The thing whose name it is, if any. Names give way to other labels.
    };

    void begin(QSizeF surface);
    void add(Label label) { wanted_.push_back(std::move(label)); }
    LabelLayout& layout() { return layout_; }
    void paint(Sketch& sketch, const World& walls);

    /// Of the last frame.
    const std::vector<Label>& painted() const { return painted_; }
    ThingRef ownerAt(QPointF pixel) const;

private:
    LabelLayout layout_{QSizeF(0, 0)};
    std::vector<Label> wanted_;
    std::vector<Label> painted_;
};

} // namespace carom::editor
