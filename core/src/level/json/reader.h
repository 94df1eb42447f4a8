#pragma once

#include "level/json/shape.h"

#include <carom/progress.h>

namespace carom::json {

/// Reads a file whose other keys are `members`. A wrong format or a newer version is reported ahead of any
/// other fault, wherever it stands, because it explains them.
std::optional<Error> read(std::string_view text, const FileKind& format, std::vector<Shape> members,
                          const Progress& progress = {});

} // namespace carom::json
