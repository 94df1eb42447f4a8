// The proof of a campaign finds these by itself.

#include "checks/check.h"

namespace carom {

const Check missingLevelCheck{
    {"missing-level", CAROM_TEXT("core", "Missing level"), nullptr, true}, nullptr, nullptr};
const Check brokenExitCheck{
    {"broken-exit", CAROM_TEXT("core", "Broken exit"), nullptr, true}, nullptr, nullptr};
const Check unreachableLevelCheck{
    {"unreachable-level", CAROM_TEXT("core", "Unreachable level"), nullptr, true}, nullptr, nullptr};

} // namespace carom
