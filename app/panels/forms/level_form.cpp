#include "panels/forms/level_form.h"

namespace carom::editor {

LevelForm::LevelForm(CampaignDocument& document, CampaignMap& map)
    : document_(document), map_(map),
      name_(new TextField(document.notices(), tr("Level's name"), [this](const QString& name) {
          return renameLevel(document_, map_.chosen(), name);
      })) {
    constexpr NumberRange positive{1e-3};
    const auto setFrame = [](CampaignLevel& entry, const Box& frame, Vec2 size) {
        std::tie(entry.corner, entry.size) = std::pair(frame.min, size);
    };
    heading_->setText(tr("Level"));
    numbers_ = {numberField(tr("Level's x"), {},
                            [](CampaignLevel& entry, Vec2 place, Box, double x) {
                                entry.position = {x, place.y};
                            }),
                numberField(tr("Level's y"), {},
                            [](CampaignLevel& entry, Vec2 place, Box, double y) {
                                entry.position = {place.x, y};
                            }),
                numberField(tr("Frame's width"), positive,
                            [=](CampaignLevel& entry, Vec2, Box frame, double width) {
                                setFrame(entry, frame, {width, frame.size().y});
                            }),
                numberField(tr("Frame's height"), positive,
                            [=](CampaignLevel& entry, Vec2, Box frame, double height) {
                                setFrame(entry, frame, {frame.size().x, height});
                            })};
    addRow(tr("Name"), {name_});
    addRow(tr("Position"), {numbers_[0], numbers_[1]});
    addRow(tr("Frame"), {numbers_[2], numbers_[3]});
    explainLastRow(tr("Levels whose frames touch lead into each other across the edge."));
    addRow(followsWalls_);
    addRow(fresh_);
    addRow(facts_);
    for (TextField* field : findChildren<TextField*>())
        field->setNext([&map] { map.setFocus(); });
    connect(followsWalls_, &QCheckBox::clicked, this, [this](bool on) {
        const Box card = map_.arrangement().cardOf(map_.chosen());
        const Vec2 corner = card.min - map_.arrangement().originOf(map_.chosen());
        changeLevel(document_, CampaignMap::tr("Change the Frame"), map_.chosen(), [&](CampaignLevel& entry) {
            entry.size = on ? std::nullopt : std::optional(card.size());
            entry.corner = on ? Vec2{} : corner;
        });
    });
    connect(fresh_, &QCheckBox::clicked, this, [this](bool on) {
        changeLevel(document_, tr("Change the Level"), map_.chosen(),
                    [on](CampaignLevel& entry) { entry.fresh = on; });
    });
    connect(&document, &CampaignDocument::changed, this, &LevelForm::refresh);
    connect(&document.checks(), &CampaignChecks::reportChanged, this, &LevelForm::refresh);
    connect(&map, &CampaignMap::chosenChanged, this, &LevelForm::refresh);
}

TextField* LevelForm::numberField(const QString& name, NumberRange range,
                                  const std::function<void(CampaignLevel&, Vec2, Box, double)>& set) {
    return new TextField(document_.notices(), name, numberCommit(range, [this, set](double number) {
                             const Vec2 origin = map_.arrangement().originOf(map_.chosen());
                             const Box card = map_.arrangement().cardOf(map_.chosen());
                             changeLevel(
                                 document_, tr("Change the Level"), map_.chosen(), [&](CampaignLevel& entry) {
                                     set(entry, origin, {card.min - origin, card.max - origin}, number);
                                 });
                         }));
}

void LevelForm::refresh() {
    const std::size_t level = map_.chosen();
    const CampaignLevel& entry = document_.atlas()[level];
    const Vec2 origin = map_.arrangement().originOf(level);
    const Vec2 size = map_.arrangement().cardOf(level).size();
    name_->display(QString::fromStdString(entry.name));
    for (std::size_t index = 0; const double number : {origin.x, origin.y, size.x, size.y})
        numbers_.at(index++)->display(formatted(number));
    followsWalls_->setChecked(!entry.size);
    fresh_->setChecked(entry.fresh);
    QStringList facts{tr("File: %1").arg(QString::fromStdString(entry.path))};
    if (entry.fault) {
        facts << translated(*entry.fault);
    } else if (const CheckReport* report = document_.checks().report()) {
        if (const auto access = std::ranges::find(report->levels, entry.name, &LevelAccess::name);
            access != report->levels.end())
            facts << linesOnAccess(*access);
    }
    facts_->setText(facts.join('\n'));
}

void LevelForm::focusName() {
    name_->setFocus();
    name_->selectAll();
}

} // namespace carom::editor
