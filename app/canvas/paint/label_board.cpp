#include "canvas/paint/label_board.h"

#include "canvas/paint/sketch.h"

namespace carom::editor {

void LabelBoard::begin(QSizeF surface) {
    layout_ = LabelLayout(surface);
    wanted_.clear();
    painted_.clear();
}

void LabelBoard::paint(Sketch& sketch, const World& walls) {
    const auto liesOnWall = [&](const QRectF& place) {
        return isCrossed(
            walls, {sketch.camera.toLevel(place.topLeft()), sketch.camera.toLevel(place.bottomRight())});
    };
    std::ranges::stable_sort(wanted_, {}, [](const Label& label) { return label.owner.id != 0; });
    for (Label& label : wanted_) {
        const std::optional<QRectF> place = layout_.place(label.place, label.anchor, liesOnWall);
        if (!place)
            continue;
        label.place = *place;
        // Under a solid plate a wall would seem to have a hole.
        sketch.plate(*place, label.text, label.color, liesOnWall(*place) ? 0.7 : 0.88);
        painted_.push_back(std::move(label));
    }
}

ThingRef LabelBoard::ownerAt(QPointF pixel) const {
    const auto found =
        std::ranges::find_if(painted_, [&](const Label& label) { return label.place.contains(pixel); });
    return found == painted_.end() ? ThingRef() : found->owner;
}

} // namespace carom::editor
