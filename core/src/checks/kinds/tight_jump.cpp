#include "checks/check.h"

namespace carom {

const Check tightJumpCheck{{"tight-jump", CAROM_TEXT("core", "Tight jump"), nullptr, false},
                           [](const Survey&, Findings&) {},
                           nullptr};

} // namespace carom
