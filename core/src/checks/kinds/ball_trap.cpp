#include "checks/check.h"

namespace carom {

const Check ballTrapCheck{
    {"ball-trap", CAROM_TEXT("core", "Ball trap"), nullptr, true}, [](const Survey&, Findings&) {}, nullptr};

} // namespace carom
