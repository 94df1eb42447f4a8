#pragma once

#include "canvas/campaign/campaign_map.h"
#include "panels/forms/section.h"

namespace carom::editor {

/// Takes the inspector's place beside a campaign's map, for the level that is chosen there.
class LevelForm : public Section {
    Q_OBJECT
public:
    LevelForm(CampaignDocument& document, CampaignMap& map);

    void refresh() override;
    void focusName();

private:
    /// `set` is given the entry, its place and frame as the map shows them, and the number.
    TextField* numberField(const QString& name, NumberRange range,
                           const std::function<void(CampaignLevel&, Vec2, Box, double)>& set);

    CampaignDocument& document_;
    CampaignMap& map_;
    TextField* name_;
    std::array<TextField*, 4> numbers_{}; ///< Its place, and its frame's size.
    QCheckBox* followsWalls_ = new QCheckBox(tr("The frame follows the walls"));
    QCheckBox* fresh_ = new QCheckBox(tr("Entered with no keys, in full health"));
    QLabel* facts_ = plainLabel();
};

} // namespace carom::editor
