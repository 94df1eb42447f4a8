#include "canvas/items/items.h"
#include "edits/groups.h"

#include <carom/text.h>

#include <QPainterPath>

namespace carom::editor {
namespace {

QString captionOfGroup(const Group& group, const Level& level) {
    return group.prefab.empty() ? QObject::tr("Inside a group")
                                : QObject::tr("Inside “%1”: %Ln copy(s) will follow", nullptr,
                                              static_cast<int>(copiesOf(level, group.prefab)) - 1)
                                      .arg(QString::fromStdString(excerpt(group.prefab)).simplified());
}

/// Veils all round the open group.
void paintOpenGroup(Sketch& sketch, const Document& document, const Group& group) {
    const Box bounds = selectionBounds(document.content(), membersOf(document.content(), group.id))
                           .grown(28 * sketch.camera.pixel());
    const QRectF view({}, sketch.camera.size);
    QPainterPath veil;
    veil.addRect(view);
    veil.addRect(sketch.camera.toScreen(bounds) & view);
    sketch.painter.fillPath(veil, faded(sketch.theme.background, 0.55));
    sketch.box(bounds, solid(sketch.theme.marker, 1.5));
    sketch.readout({bounds.min.x, bounds.max.y}, captionOfGroup(group, document.level()), sketch.theme.marker,
                   {0, 6});
}

/// Marks the other copies of the one that is selected, since they will follow what is done to it.
void paintTwins(Sketch& sketch, const Document& document, const Group& copy) {
    constexpr std::size_t maxMarked = 200;
    std::size_t marked = 0;
    for (const Group& twin : document.level().groups) {
        if (twin.prefab != copy.prefab || twin.id == copy.id ||
            !sketch.camera.visible().contains(twin.origin))
            continue;
        if (++marked > maxMarked)
            return;
        sketch.box(selectionBounds(document.content(), membersOf(document.content(), twin.id))
                       .grown(6 * sketch.camera.pixel()),
                   dashed(faded(sketch.theme.marker, 0.7)));
    }
}

} // namespace

void paintGroups(Sketch& sketch, const PaintContext& context) {
    const Document& document = context.document;
    if (const Group* open = document.content().find<Group>(document.within());
        open && !context.playtest.isActive())
        paintOpenGroup(sketch, document, *open);
    if (context.paintedSelection().count() > largeSelection)
        return;
    const std::vector<const Group*> selected =
        outermostGroups(document.content(), context.paintedSelection(), document.within());
    if (selected.size() == 1 && !selected[0]->prefab.empty())
        paintTwins(sketch, document, *selected[0]);
}

} // namespace carom::editor
