#pragma once

// What `check` tells of a campaign, besides its problems.

#include <carom/checks.h>
#include <carom/text.h>

namespace carom::cli {

void writeLevels(JsonWriter& out, const CheckReport& report);
/// The verdicts, and the order in which its levels open up.
void printCampaignVerdicts(const CheckReport& report);

} // namespace carom::cli
