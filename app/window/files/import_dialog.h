#pragma once

#include "canvas/paint/camera.h"
#include "document/background/worker.h"
#include "formats/formats.h"
#include "panels/widgets.h"
#include "window/files/import_source.h"

#include <QButtonGroup>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTimer>
#include <QTreeWidget>

namespace carom::editor {

class Editor;

/// The roles of a file's layers, classes and values, beside a preview that follows them.
class ImportDialog : public QDialog {
    Q_OBJECT
public:
    /// In the order of its buttons.
    enum class Aim { NewLevel, OpenLevel, Campaign };

    /// `first` was read as `source` says.
    ImportDialog(Editor& editor, ImportSource source, Imported first);

    // After the dialog is accepted.
    const ImportSource& source() const { return source_; }
    Imported take() { return std::move(imported_); }
    Aim aim() const { return aim_; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addChoices();
    QLayout* makeChoiceButtons();
    void showChoices();
    void offerRoles(const QTreeWidgetItem* row);
    void loadChoices();
    void saveChoices();
    void readAgain();
    void showOutcome(const QString& failure);
    void showPreview();
    // In import_settling.cpp.
    QLayout* makeSettlingBar();
    void settleAt(Vec2 point);
    void chooseCharacter();
    void showGuesses();
    void showVerdict();

    Editor& editor_;
    ImportSource source_;
    Imported imported_;
    QImage art_; ///< Decoded once, since each resize paints it.
    Aim aim_ = Aim::NewLevel;
    QFormLayout* form_ = new QFormLayout;
    QComboBox* maps_ = namedComboBox(tr("Map"));
    QComboBox* games_ = namedComboBox(tr("Game"));
    QTreeWidget* roles_ = new QTreeWidget;
    QDoubleSpinBox* radius_ = new QDoubleSpinBox;
    QComboBox* physics_ = namedComboBox(tr("Physics"));
    QCheckBox* edge_ = new QCheckBox(tr("The map's &edge is a wall"));
    QLabel* preview_ = new QLabel;
    QLabel* summary_ = plainLabel();
    QPlainTextEdit* notes_ = new QPlainTextEdit;
    QList<QPushButton*> importButtons_;
    QButtonGroup* clickMeans_ = new QButtonGroup(this);
    QLabel* guesses_ = plainLabel();
    QLabel* verdict_ = boldLabel();
    Camera camera_;       ///< Of the preview.
    QTimer previewTimer_; ///< Lets the layout settle first.
    Worker worker_;
    Worker checker_{[this](const QString& reason) { verdict_->setText(reason); }};
};

/// How the editor reads a source, which is slow for a large one.
Result<Imported> readSource(const ImportSource& source, const Progress& progress, bool isPreview);

} // namespace carom::editor
