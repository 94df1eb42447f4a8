#include "canvas/items/items.h"

namespace carom::editor {

void paintAnswersLegend(Sketch& sketch, const PaintContext& context) {
    constexpr double samplePixels = 24;
    Legend legend;
    for (LegendMaker* make : {legendOfJumps, legendOfFloors, legendOfBorders, legendOfKeys})
        std::ranges::move(make(sketch, context), std::back_inserter(legend));
    std::ranges::reverse(legend);
    double bottom = sketch.camera.size.height() - 10;
    for (const auto& [text, color, sample] : legend) {
        const QString fitting =
            sketch.painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, 240);
        QRectF place = sketch.plateFor(fitting).adjusted(0, 0, sample ? samplePixels + 5 : 0, 0);
        place.moveBottomRight({sketch.camera.size.width() - 10, bottom});
        sketch.plate(place, fitting, color);
        if (sample) {
            const QPointF end(place.right() - 5, std::round(place.center().y()));
            sketch.painter.setPen(*sample);
            sketch.painter.drawLine(end - QPointF(samplePixels, 0), end);
        }
        bottom = place.top() - 3;
    }
}

} // namespace carom::editor
