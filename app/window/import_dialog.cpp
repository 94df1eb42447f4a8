#include "window/import_dialog.h"

#include "canvas/hairlines.h"
#include "canvas/sketch.h"
#include "document/numbers.h"
#include "formats/translate.h"
#include "window/dialogs.h"

#include <carom/geometry.h>

#include <QDialogButtonBox>
#include <QFileInfo>

namespace carom::editor {
namespace {

constexpr QSize previewSize(520, 380);

QPixmap previewOf(const Level& level, double pixelRatio) {
    const Theme theme;
    QImage image(previewSize * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(theme.background);
    const Box bounds = boundsOf(level);
    if (bounds.isEmpty())
        return QPixmap::fromImage(image);
    Camera camera{.size = previewSize};
    camera.zoom = camera.zoomToFit(bounds, 12);
    camera.lookAt(bounds.centre());
    Hairlines hairlines(image, camera);
    for (const Wall& wall : level.walls)
        hairlines.draw(segmentOf(wall), theme.wall.rgb());

    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    Sketch sketch(painter, camera, theme);
    for (const Marker& marker : level.markers)
        sketch.circle(marker.position, 0, Qt::NoPen, theme.marker);
    if (level.player)
        sketch.circle(level.player->position, level.player->radius, solid(theme.player, 3), theme.player);
    painter.end();
    return QPixmap::fromImage(image);
}

QString labelOfValue(const ReadChoices::Value& value) {
    return QString("%1  %2").arg(value.value).arg(value.name);
}

QList<int> checkedRows(const QListWidget* list) {
    QList<int> rows;
    for (int row = 0; row < list->count(); ++row) {
        if (list->item(row)->checkState() == Qt::Checked)
            rows << row;
    }
    return rows;
}

} // namespace

std::optional<ImportChoice> askImport(QWidget* parent, const QString& path) {
    const QString name = QFileInfo(path).fileName();
    Result<Imported> first =
        resultWithProgress(parent, ImportDialog::tr("Reading %1…").arg(name), [&](const Progress& progress) {
            return readLevelFile(path, {.progress = progress});
        });
    if (!first) {
        reportFailure(parent, ImportDialog::tr("%1 could not be imported.").arg(name), first.error());
        return std::nullopt;
    }
    ImportDialog dialog(parent, path, std::move(*first));
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.take()) : std::nullopt;
}

ImportDialog::ImportDialog(QWidget* parent, QString path, Imported first)
    : QDialog(parent), path_(std::move(path)), imported_(std::move(first)),
      worker_([this](const QString& reason) { showOutcome(reason); }) {
    setWindowTitle(tr("Import %1").arg(QFileInfo(path_).fileName()));
    choices_->setRowWrapPolicy(QFormLayout::WrapAllRows);
    choices_->addRow(tr("&Map"), maps_);
    maps_->addItems(imported_.choices.maps);
    choices_->setRowVisible(maps_, maps_->count() > 1);
    layers_ = addChecklist(tr("&Layers"));
    values_ = addChecklist(tr("Solid &values"));
    solidTiles_ = addChecklist(tr("Every &tile is solid in"));
    preview_->setFixedSize(previewSize);
    preview_->setAccessibleName(tr("Preview"));
    notes_->setReadOnly(true);
    notes_->setTabChangesFocus(true);
    notes_->setFixedHeight(5 * fontMetrics().lineSpacing());
    notes_->setAccessibleName(tr("Notes"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    importButtons_ = {buttons->addButton(tr("Open as a &New Level"), QDialogButtonBox::AcceptRole),
                      buttons->addButton(tr("&Add to This Level"), QDialogButtonBox::AcceptRole)};

    auto* layout = new QGridLayout(this);
    layout->addLayout(choices_, 0, 0, 3, 1);
    layout->addWidget(preview_, 0, 1);
    layout->addWidget(summary_, 1, 1);
    layout->addWidget(notes_, 2, 1);
    layout->addWidget(buttons, 3, 0, 1, 2);
    importButtons_[0]->setDefault(true);

    connect(buttons, &QDialogButtonBox::clicked, this,
            [this](QAbstractButton* button) { intoOpenLevel_ = button == importButtons_[1]; });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(maps_, &QComboBox::currentIndexChanged, this, [this] { readAgain(true); });
    offerChoices();
    showOutcome({});
}

ImportChoice ImportDialog::take() {
    const QString name = maps_->count() > 1 ? maps_->currentText() : QFileInfo(path_).completeBaseName();
    return {std::move(imported_.level), name, intoOpenLevel_};
}

QListWidget* ImportDialog::addChecklist(const QString& title) {
    auto* list = new QListWidget;
    list->setMinimumWidth(200);
    choices_->addRow(title, list);
    connect(list, &QListWidget::itemChanged, this, [this] { readAgain(false); });
    return list;
}

void ImportDialog::offerChoices() {
    const auto fill = [this](QListWidget* list, const QStringList& names, Qt::CheckState state) {
        const QSignalBlocker quiet(list);
        list->clear();
        for (const QString& name : names)
            (new QListWidgetItem(name, list))->setCheckState(state);
        list->setEnabled(true);
        choices_->setRowVisible(list, !names.isEmpty());
    };
    QStringList values;
    std::ranges::transform(imported_.choices.values, std::back_inserter(values), labelOfValue);
    fill(layers_, imported_.choices.layers, Qt::Checked);
    fill(values_, values, Qt::Checked);
    fill(solidTiles_, imported_.choices.tileLayers, Qt::Unchecked);
}

ReadOptions ImportDialog::chosenOptions() const {
    ReadOptions options{maps_->currentText()};
    for (const int row : checkedRows(layers_))
        options.layers << layers_->item(row)->text();
    for (const int row : checkedRows(values_))
        options.values << imported_.choices.values[row].value;
    for (const int row : checkedRows(solidTiles_))
        options.solidTileLayers << solidTiles_->item(row)->text();
    // A tile layer becomes a layer by being solid.
    options.layers += options.solidTileLayers;
    options.layers.removeDuplicates();
    return options;
}

void ImportDialog::readAgain(bool otherMap) {
    const ReadOptions options = otherMap ? ReadOptions{maps_->currentText()} : chosenOptions();
    // To a reader, no choice means everything.
    if (!otherMap && ((layers_->count() > 0 && options.layers.isEmpty()) ||
                      (values_->count() > 0 && options.values.isEmpty()))) {
        worker_.cancel();
        showOutcome(tr("Nothing is chosen."));
        return;
    }
    summary_->setText(tr("Reading…"));
    for (QPushButton* button : importButtons_)
        button->setEnabled(false);
    for (QListWidget* list : {layers_, values_, solidTiles_})
        list->setEnabled(!otherMap);
    worker_.start([this, options, otherMap, path = path_](const Progress& progress) -> Worker::Delivery {
        ReadOptions cancellable = options;
        cancellable.progress = progress;
        return [this, otherMap, read = readLevelFile(path, cancellable)]() mutable {
            if (read)
                imported_ = std::move(*read);
            if (read && otherMap)
                offerChoices();
            // The values' names are those that the chosen layers give them.
            const QSignalBlocker quiet(values_);
            for (int row = 0; row < std::min<qsizetype>(values_->count(), imported_.choices.values.size());
                 ++row)
                values_->item(row)->setText(labelOfValue(imported_.choices.values[row]));
            showOutcome(read ? QString() : translated(read.error()));
        };
    });
}

void ImportDialog::showOutcome(const QString& failure) {
    const bool ready = failure.isEmpty();
    const Level none;
    const Level& level = ready ? imported_.level : none;
    preview_->setPixmap(previewOf(level, devicePixelRatioF()));
    summary_->setText(
        tr("Walls: %1 · Markers: %2").arg(grouped(level.walls.size()), grouped(level.markers.size())));
    notes_->setPlainText(ready ? imported_.notes.join('\n') : failure);
    for (QPushButton* button : importButtons_)
        button->setEnabled(ready);
}

} // namespace carom::editor
