#include "checks/check.h"

namespace carom {

const Check unreachedTargetCheck{
    {"unreached-target", CAROM_TEXT("core", "Target not reached"), nullptr, false},
    [](const Survey&, Findings&) {},
    nullptr};

} // namespace carom
