#pragma once

#include "document/worker.h"
#include "formats/formats.h"
#include "panels/controls.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace carom::editor {

struct ImportChoice {
    Level level;
    QString name;
    bool intoOpenLevel = false;
};

/// Reads the file and lets the designer choose from it. Nothing if it is unreadable or they cancel.
std::optional<ImportChoice> askImport(QWidget* parent, const QString& path);

/// A preview of a file that follows the choice of map, layers and values.
class ImportDialog : public QDialog {
    Q_OBJECT
public:
    ImportDialog(QWidget* parent, QString path, Imported first);

    /// After the dialog is accepted.
    ImportChoice take();

private:
    QListWidget* addChecklist(const QString& title);
    void offerChoices();
    ReadOptions chosenOptions() const;
    void readAgain(bool otherMap);
    void showOutcome(const QString& failure);

    QString path_;
    Imported imported_;
    bool intoOpenLevel_ = false;
    QFormLayout* choices_ = new QFormLayout;
    QComboBox* maps_ = new QComboBox;
    QListWidget* layers_ = nullptr;
    QListWidget* values_ = nullptr;
    QListWidget* solidTiles_ = nullptr;
    QLabel* preview_ = new QLabel;
    QLabel* summary_ = plainLabel();
    QPlainTextEdit* notes_ = new QPlainTextEdit;
    QList<QPushButton*> importButtons_;
    Worker worker_;
};

} // namespace carom::editor
