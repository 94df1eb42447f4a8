#pragma once

#include "document/draft.h"

namespace carom::editor {

/// Removes the layer with its walls. The last layer stays.
void removeLayer(Draft& draft, std::uint32_t layer);
/// Swaps two layers' places in the list. Their walls stay theirs.
void swapLayers(Draft& draft, std::uint32_t first, std::uint32_t second);

} // namespace carom::editor
