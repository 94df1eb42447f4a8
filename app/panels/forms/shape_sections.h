#pragma once

// The inspector's sections for what the selection is as a whole.

#include "panels/forms/section.h"

namespace carom::editor {

Section* makeBoundsSection(Document& document);
Section* makeCurveSection(Document& document);
Section* makeGroupSection(Document& document, const ActionLookup& action);

} // namespace carom::editor
