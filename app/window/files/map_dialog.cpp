#include "window/files/map_dialog.h"

#include "edits/numbers.h"
#include "formats/picture/picture.h"
#include "panels/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace carom::editor {

MapStyle mapStyleIn(const QSettings& settings) {
    const double scale = settings.value("map-scale").toDouble();
    return {static_cast<MapStyle::Background>(std::clamp(settings.value("map-background").toInt(), 0, 2)),
            scale > 0 ? std::optional(scale) : std::nullopt, settings.value("map-labels", true).toBool()};
}

bool askMapStyle(Editor& editor) {
    constexpr int previewPixels = 420;
    const Document& document = editor.document();
    MapStyle style = mapStyleIn(editor.settings);
    QDialog dialog(&editor.window);
    dialog.setWindowTitle(QObject::tr("Export a Map"));
    QLabel* preview = plainLabel();
    preview->setMinimumSize(previewPixels, previewPixels);
    preview->setAlignment(Qt::AlignCenter);
    QComboBox* background = namedComboBox(QObject::tr("Background"));
    background->addItems({QObject::tr("Dark"), QObject::tr("Light"), QObject::tr("Clear")});
    background->setCurrentIndex(static_cast<int>(style.background));
    auto* scale = new QLineEdit(style.scale ? formatted(*style.scale, 6) : QString());
    scale->setAccessibleName(QObject::tr("Pixels a unit"));
    scale->setPlaceholderText(QObject::tr("automatic"));
    QLabel* size = plainLabel();
    auto* labels = new QCheckBox(QObject::tr("Labels"));
    labels->setChecked(style.labels);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(&dialog);
    form->addRow(preview);
    form->addRow(QObject::tr("Background"), background);
    form->addRow(QObject::tr("Pixels a unit"), scale);
    form->addRow(QString(), size);
    form->addRow(QString(), labels);
    form->addRow(buttons);

    Worker worker([preview](const QString& reason) { preview->setText(reason); });
    const auto follow = [&] {
        style = {static_cast<MapStyle::Background>(background->currentIndex()), typedNumber(scale->text()),
                 labels->isChecked()};
        const bool isNumber = scale->text().trimmed().isEmpty() || style.scale >= 1e-6;
        const QSizeF pixels = mapSizeOf(document.level(), isNumber ? style.scale : std::nullopt);
        const bool fits = std::max(pixels.width(), pixels.height()) <= largestMapPixels;
        size->setText(!isNumber ? QObject::tr("Type a number above 0, or nothing.")
                      : !fits   ? QObject::tr("That is longer than the limit of %1 pixels.")
                                    .arg(formattedCount(largestMapPixels))
                              : QObject::tr("%1 × %2 pixels")
                                    .arg(formatted(pixels.width(), 0), formatted(pixels.height(), 0)));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(isNumber && fits);
        worker.start([preview, style,
                      level = document.snapshot()](const Progress& progress) -> Worker::Delivery {
            return [preview,
                    map = thumbnailOf(level.copy(), {.progress = progress, .map = style}, previewPixels)] {
                preview->setPixmap(QPixmap::fromImage(map));
            };
        });
    };
    QObject::connect(background, &QComboBox::activated, &worker, follow);
    QObject::connect(scale, &QLineEdit::textChanged, &worker, follow);
    QObject::connect(labels, &QCheckBox::toggled, &worker, follow);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    follow();
    if (dialog.exec() != QDialog::Accepted)
        return false;
    editor.settings.setValue("map-background", static_cast<int>(style.background));
    editor.settings.setValue("map-scale", style.scale.value_or(0));
    editor.settings.setValue("map-labels", style.labels);
    return true;
}

} // namespace carom::editor
