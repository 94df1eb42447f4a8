#pragma once

// A campaign that was imported follows its source.

#include "formats/formats.h"
#include "window/campaign/campaign_session.h"

namespace carom::editor {

/// Each level gets the link to the source.
Result<Imported> readAllOf(const ImportSource& source, const Progress& progress);
/// By it, the next import tells the designer's changes from the source's. If that fails, it only adds.
void keepLastImport(const Editor& editor, const QString& campaignPath, const Imported& imported);
void followSourceOf(CampaignSession& session, Editor& editor);
/// Makes the source's changes in each level, adds its new levels, and moves those that it has moved.
void importAllAgain(CampaignSession& session, Editor& editor);

} // namespace carom::editor
