#include "window/files/import_dialog.h"

#include "edits/numbers.h"
#include "edits/physics_presets.h"
#include "formats/base/files.h"
#include "formats/base/translate.h"
#include "window/dialogs/dialogs.h"
#include "window/editor.h"
#include "window/files/import_preview.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QMenu>

namespace carom::editor {
namespace {

enum RoleColumn { NameColumn, KindColumn, CountColumn, ChoiceColumn };

FileFilter choicesFilter() {
    return {ImportDialog::tr("Import choices"), {"json"}};
}

QString titleOfRole(const RoleSource& source, ImportRole role) {
    return source.isFixed && role != ImportRole::Ignored ? ImportDialog::tr("Imported") : titleOf(role);
}

} // namespace

Result<Imported> readSource(const ImportSource& source, const Progress& progress, bool isPreview) {
    return readLevelFile(source.path, {.map = source.map,
                                       .progress = progress,
                                       .plan = source.plan,
                                       .wantsArt = true,
                                       .isPreview = isPreview});
}

ImportDialog::ImportDialog(Editor& editor, ImportSource source, Imported first)
    : QDialog(&editor.window), editor_(editor), source_(std::move(source)), imported_(std::move(first)),
      worker_([this](const QString& reason) { showOutcome(reason); }) {
    setWindowTitle(tr("Import %1").arg(QFileInfo(source_.path).fileName()));
    addChoices();
    preview_->setMinimumSize(400, 280);
    preview_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    preview_->setAccessibleName(tr("Preview"));
    notes_->setReadOnly(true);
    notes_->setTabChangesFocus(true);
    notes_->setFixedHeight(4 * fontMetrics().lineSpacing());
    notes_->setAccessibleName(tr("Notes"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    importButtons_ = {buttons->addButton(tr("Open as a &New Level"), QDialogButtonBox::AcceptRole),
                      buttons->addButton(tr("&Add to This Level"), QDialogButtonBox::AcceptRole)};
    if (imported_.choices.maps.size() > 1)
        importButtons_ << buttons->addButton(tr("Open All as a &Campaign…"), QDialogButtonBox::AcceptRole);
    if (editor.tab().campaign)
        importButtons_[1]->hide();
    auto* layout = new QGridLayout(this);
    layout->addLayout(form_, 0, 0, 6, 1);
    layout->addLayout(makeSettlingBar(), 0, 1);
    layout->addWidget(preview_, 1, 1);
    layout->addWidget(verdict_, 2, 1);
    layout->addWidget(guesses_, 3, 1);
    layout->addWidget(summary_, 4, 1);
    layout->addWidget(notes_, 5, 1);
    layout->addLayout(makeChoiceButtons(), 6, 0);
    layout->addWidget(buttons, 6, 1);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 2);
    layout->setColumnStretch(1, 3);
    (imported_.campaign ? importButtons_.back() : importButtons_.front())->setDefault(true);
    resize(1060, 620);

    connect(buttons, &QDialogButtonBox::clicked, this, [this](QAbstractButton* button) {
        aim_ = static_cast<Aim>(std::max<qsizetype>(importButtons_.indexOf(button), 0));
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    previewTimer_.setSingleShot(true);
    connect(&previewTimer_, &QTimer::timeout, this, &ImportDialog::showPreview);
    showChoices();
    showOutcome({});
}

void ImportDialog::resizeEvent(QResizeEvent* event) {
    QDialog::resizeEvent(event);
    previewTimer_.start(50);
}

void ImportDialog::addChoices() {
    maps_->addItems(imported_.choices.maps);
    form_->addRow(tr("&Map"), maps_);
    form_->setRowVisible(maps_, maps_->count() > 1);
    games_->addItems(wadGameNames());
    games_->setPlaceholderText(tr("Choose the game"));
    form_->addRow(tr("&Game"), games_);
    form_->setRowVisible(games_, imported_.choices.hasGames);
    roles_->setAccessibleName(tr("Roles"));
    roles_->setHeaderLabels({tr("Name"), tr("Kind"), tr("Count"), tr("Role")});
    roles_->setRootIsDecorated(false);
    roles_->setUniformRowHeights(true);
    roles_->setMinimumWidth(400);
    roles_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    roles_->header()->setStretchLastSection(false);
    roles_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    roles_->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    // It must not wrap: with hidden rows as well, the form of Qt 6.4 writes out of bounds.
    form_->addRow(new QLabel(tr("Click a row to change its role.")));
    form_->addRow(roles_);
    radius_->setAccessibleName(tr("Radius"));
    radius_->setRange(0.01, 100'000);
    radius_->setKeyboardTracking(false);
    form_->addRow(tr("Player's &radius"), radius_);
    for (const PhysicsPreset& preset : physicsPresets())
        physics_->addItem(preset.name);
    form_->addRow(tr("&Physics"), physics_);
    form_->addRow(edge_);

    const auto choose = [this](auto& choice, const auto& value) {
        choice = value;
        readAgain();
    };
    connect(maps_, &QComboBox::textActivated, this,
            [=, this](const QString& map) { choose(source_.map, map); });
    connect(games_, &QComboBox::activated, this,
            [=, this](int index) { choose(source_.plan.game, static_cast<WadGame>(index)); });
    connect(radius_, &QDoubleSpinBox::valueChanged, this,
            [=, this](double radius) { choose(source_.plan.radius, radius); });
    connect(physics_, &QComboBox::activated, this,
            [=, this](int index) { choose(source_.plan.physics, static_cast<ImportPhysics>(index)); });
    connect(edge_, &QCheckBox::clicked, this, [=, this](bool on) { choose(source_.plan.edgeIsWall, on); });
    connect(roles_, &QTreeWidget::itemClicked, this, &ImportDialog::offerRoles);
    auto* byKey = new QAction(roles_);
    byKey->setShortcut(Qt::Key_Space);
    byKey->setShortcutContext(Qt::WidgetShortcut);
    roles_->addAction(byKey);
    connect(byKey, &QAction::triggered, this, [this] { offerRoles(roles_->currentItem()); });
}

QLayout* ImportDialog::makeChoiceButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& text, const std::function<void()>& clicked) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, clicked);
        row->addWidget(button);
    };
    add(tr("&Load Choices…"), [this] { loadChoices(); });
    add(tr("&Save Choices…"), [this] { saveChoices(); });
    add(tr("Rese&t"), [this] {
        source_.plan = {};
        readAgain();
    });
    row->addStretch();
    return row;
}

void ImportDialog::showChoices() {
    const QSignalBlocker quiet(radius_);
    // The rows stay, so that the list keeps its place.
    while (roles_->topLevelItemCount() > imported_.sources.size())
        delete roles_->topLevelItem(roles_->topLevelItemCount() - 1);
    for (int index = 0; index < imported_.sources.size(); ++index) {
        const RoleSource& source = imported_.sources[index];
        QTreeWidgetItem* row =
            index < roles_->topLevelItemCount() ? roles_->topLevelItem(index) : new QTreeWidgetItem(roles_);
        row->setText(NameColumn, source.title());
        row->setToolTip(NameColumn, plainToolTip(source.name));
        row->setSizeHint(NameColumn, {0, fontMetrics().height() + 8});
        row->setText(KindColumn, source.kindTitle());
        row->setText(CountColumn, formattedCount(source.count));
        row->setTextAlignment(CountColumn, Qt::AlignRight | Qt::AlignVCenter);
        row->setText(ChoiceColumn, titleOfRole(source, source.role) + " ▾");
        QFont font = roles_->font();
        font.setBold(source.role > ImportRole::Ignored);
        font.setItalic(source.role != source.proposed);
        row->setFont(ChoiceColumn, font);
    }
    const ImportPlan& plan = imported_.plan;
    games_->setCurrentIndex(plan.game ? static_cast<int>(*plan.game) : -1);
    radius_->setValue(plan.radius.value_or(0));
    physics_->setCurrentIndex(static_cast<int>(plan.physics.value_or(ImportPhysics::TopDown)));
    edge_->setChecked(plan.edgeIsWall == true);
    form_->setRowVisible(radius_, plan.radius.has_value());
    form_->setRowVisible(physics_, plan.physics.has_value());
    form_->setRowVisible(edge_, plan.edgeIsWall.has_value());
}

void ImportDialog::offerRoles(const QTreeWidgetItem* row) {
    if (!row)
        return;
    const RoleSource source = imported_.sources[roles_->indexFromItem(row).row()];
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (int index = 0; index < (source.isFixed ? 2 : importRoleCount); ++index) {
        const auto role = static_cast<ImportRole>(index);
        QAction* action = menu->addAction(titleOfRole(source, role), this, [this, source, role] {
            if (role == source.proposed)
                source_.plan.roles.remove(source.key());
            else
                source_.plan.roles[source.key()] = role;
            readAgain();
        });
        action->setCheckable(true);
        action->setChecked(role == source.role);
    }
    menu->popup(roles_->viewport()->mapToGlobal(
        roles_->visualRect(roles_->indexFromItem(row, ChoiceColumn)).bottomLeft()));
}

void ImportDialog::loadChoices() {
    const QString path = askFileToOpen(editor_, tr("Load Choices"), {choicesFilter()});
    if (path.isEmpty())
        return;
    const Result<ImportPlan> plan = readPlanFile(path);
    if (!plan)
        return reportFailure(this, tr("%1 could not be opened.").arg(QFileInfo(path).fileName()),
                             plan.error());
    source_.plan = *plan;
    readAgain();
}

void ImportDialog::saveChoices() {
    const QString path =
        askFileToWrite(editor_, tr("Save Choices"), {choicesFilter()}, {"import-choices.json"}).path;
    if (const std::optional<Error> error =
            path.isEmpty() ? std::nullopt : writePlanFile(path, imported_.plan, source_.plan))
        reportFailure(this, tr("%1 could not be saved.").arg(QFileInfo(path).fileName()), *error);
}

void ImportDialog::readAgain() {
    summary_->setText(tr("Reading…"));
    checker_.cancel();
    verdict_->setEnabled(false);
    for (QPushButton* button : importButtons_)
        button->setEnabled(false);
    worker_.start([this, source = source_](const Progress& progress) -> Worker::Delivery {
        return [this, read = readSource(source, progress, true)]() mutable {
            if (read)
                imported_ = std::move(*read);
            showChoices();
            showOutcome(read ? QString() : translated(read.error()));
        };
    });
}

void ImportDialog::showOutcome(const QString& failure) {
    if (!failure.isEmpty()) {
        imported_.level = {};
        imported_.art.reset();
    }
    art_ = imported_.art ? QImage::fromData(imported_.art->bytes) : QImage();
    const Level& level = imported_.level;
    summary_->setText(tr("Walls: %1 · Doors: %2 · Zones: %3 · Markers: %4")
                          .arg(formattedCount(level.walls.size()),
                               formattedCount(std::ranges::count_if(level.movers, isDoor)),
                               formattedCount(level.zones.size()), formattedCount(level.markers.size())));
    const QString obstacle =
        failure.isEmpty() && imported_.obstacle ? translated(*imported_.obstacle) : failure;
    notes_->setPlainText(obstacle.isEmpty() ? imported_.notes.join('\n') : obstacle);
    notes_->setVisible(!notes_->toPlainText().isEmpty());
    showGuesses();
    showVerdict();
    previewTimer_.start(50);
    for (QPushButton* button : importButtons_)
        button->setEnabled(obstacle.isEmpty());
}

void ImportDialog::showPreview() {
    camera_.size = preview_->size();
    preview_->setPixmap(QPixmap::fromImage(previewOf(imported_, art_, camera_, devicePixelRatioF())));
}

} // namespace carom::editor
