// The part of ImportDialog that says what it is not sure of, takes the designer's word for it, and shows the
// verdict.

#include "formats/base/translate.h"
#include "window/editor.h"
#include "window/files/character_files.h"
#include "window/files/import_dialog.h"

#include <QMouseEvent>

namespace carom::editor {
namespace {

enum ClickMeaning { IsSolid, IsOpen, Hurts, IsStart };

} // namespace

QLayout* ImportDialog::makeSettlingBar() {
    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel(tr("Click on what")));
    for (const QString& text : {tr("is solid"), tr("is not solid"), tr("hurts"), tr("is the start")}) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setCheckable(true);
        button->setChecked(clickMeans_->buttons().empty());
        button->setEnabled(imported_.sourcesAt != nullptr);
        clickMeans_->addButton(button, static_cast<int>(clickMeans_->buttons().size()));
        row->addWidget(button);
    }
    auto* character = new QPushButton(tr("C&haracter…"));
    character->setAutoDefault(false);
    character->setEnabled(imported_.plan.physics.has_value());
    connect(character, &QPushButton::clicked, this, &ImportDialog::chooseCharacter);
    row->addStretch();
    row->addWidget(character);
    preview_->installEventFilter(this);
    preview_->setCursor(imported_.sourcesAt ? Qt::CrossCursor : Qt::ArrowCursor);
    verdict_->setAccessibleName(tr("Verdict"));
    guesses_->setAccessibleName(tr("Guesses"));
    return row;
}

bool ImportDialog::eventFilter(QObject* watched, QEvent* event) {
    if (watched == preview_ && event->type() == QEvent::MouseButtonPress && imported_.sourcesAt)
        settleAt(camera_.toLevel(static_cast<QMouseEvent*>(event)->position()));
    return QDialog::eventFilter(watched, event);
}

/// A click means all that is like the uppermost thing there, or like the solid there.
void ImportDialog::settleAt(Vec2 point) {
    const int meaning = clickMeans_->checkedId();
    const QStringList keys = imported_.sourcesAt(point);
    QStringList solids;
    std::ranges::copy_if(keys, std::back_inserter(solids),
                         [this](const QString& key) { return givesWalls(imported_.plan.roles.value(key)); });
    if (meaning == IsStart) {
        source_.plan.start = Vec2{std::round(point.x), std::round(point.y)};
    } else if (meaning == IsOpen) {
        for (const QString& key : std::as_const(solids))
            source_.plan.roles[key] = ImportRole::Ignored;
    } else if (!keys.empty()) {
        source_.plan.roles[solids.value(0, keys.front())] =
            meaning == Hurts ? ImportRole::Hazard : ImportRole::Wall;
    }
    readAgain();
}

void ImportDialog::chooseCharacter() {
    if (std::optional<SavedCharacter> character = askCharacter(editor_, this)) {
        source_.plan.character = std::move(character);
        readAgain();
    }
}

void ImportDialog::showGuesses() {
    const Names& guesses = imported_.level.notes.guesses;
    QStringList lines;
    for (const auto& [guess, line] :
         {std::pair("walls", tr("Not sure what is solid: click on it.")),
          std::pair("physics", tr("Not sure of the physics: choose them.")),
          std::pair("start", tr("Not sure where the player starts: click there.")),
          std::pair("jump", tr("The jump was raised to reach the exit.")),
          std::pair("moves", tr("Jumps and routes are guessed. A saved character gives the jump."))}) {
        if (guesses.has(guess))
            lines << line;
    }
    guesses_->setText(lines.join(' '));
    guesses_->setVisible(!lines.empty());
    // The next click settles the first doubt.
    if (guesses.has("start") && !guesses.has("walls"))
        clickMeans_->button(IsStart)->setChecked(true);
}

void ImportDialog::showVerdict() {
    verdict_->setEnabled(true);
    verdict_->setText(imported_.level.walls.empty() ? QString() : tr("Checking…"));
    if (imported_.level.walls.empty())
        return checker_.cancel();
    checker_.start([this, level = imported_.level,
                    campaign = imported_.campaign](const Progress& progress) -> Worker::Delivery {
        const std::optional<CheckReport> report =
            campaign ? CampaignChecker().check(*campaign, progress) : checkLevel(level, progress);
        return [this, verdict = report ? finishingVerdictOf(*report) : Message()] {
            verdict_->setText(translated(verdict).simplified());
        };
    });
}

} // namespace carom::editor
