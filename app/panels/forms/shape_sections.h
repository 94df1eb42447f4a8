#pragma once

// The inspector's sections for what the selection is as a whole.

#include "panels/forms/section_of.h"

namespace carom::editor {

Section* makeBoundsSection(Document& document);
Section* makeCurveSection(Document& document);
Section* makeGroupSection(Document& document, const ActionLookup& action);

/// Adds a row that shows the size of one thing in tiles, in a level that has them.
template <typename Thing>
void addSizeInTiles(SectionOf<Thing>& section, const Document& document, auto sizeOf) {
    QLabel* size = plainLabel();
    section.addRow(QString(), {size});
    section.whenShown([&document, sizeOf, size, show = section.switchOfLastRow()](const auto& things) {
        const std::optional<double> tile = document.level().notes.tile;
        show(tile && things.size() == 1 && sizeOf(*things[0]) != Vec2{});
        size->setText(sizeInTiles(sizeOf(*things[0]), tile.value_or(1)));
    });
}

} // namespace carom::editor
