#pragma once

#include "panels/widgets.h"

#include <carom/error.h>
#include <carom/progress.h>

#include <QDialog>
#include <QMessageBox>

#include <optional>

namespace carom::editor {

class Editor;

/// Says what could not be done and why. A cancellation shows nothing.
void reportFailure(QWidget* parent, const QString& what, const Error& error);

struct DialogAnswer {
    QString text;
    QMessageBox::ButtonRole role;
};
/// Returns the role of the chosen answer. The first is the default, and Esc is the one that rejects.
QMessageBox::ButtonRole ask(QWidget* parent, const QString& question, const QString& details,
                            const QList<DialogAnswer>& answers);

/// Asks until the answer is in the range. Absent if cancelled. A command that edits asks in a LiveForm
/// instead.
std::optional<double> askNumber(QWidget* parent, const QString& title, const QString& label, double value,
                                NumberRange range);

struct FileFilter {
    QString name;
    QStringList extensions;

    bool matches(const QString& path) const;
};
struct ChosenFile {
    QString path; ///< Empty if cancelled.
    qsizetype filter = 0;
};
/// Both start in the folder last used.
QString askFileToOpen(Editor& editor, const QString& title, const QList<FileFilter>& filters);
/// A name with none of the filters' extensions gets the chosen filter's.
ChosenFile askFileToWrite(Editor& editor, const QString& title, const QList<FileFilter>& filters,
                          const ChosenFile& suggested);

/// Runs `work` on another thread and waits. If it takes a while, a dialog shows progress and offers to
/// cancel. The level cannot change meanwhile, so `work` may read it.
/// Returns why it failed, if it threw.
std::optional<Error> runWithProgress(QWidget* parent, const QString& label,
                                     const std::function<void(const Progress&)>& work);

/// The same, for work that returns a Result.
template <typename Work>
auto resultWithProgress(QWidget* parent, const QString& label, Work work) -> decltype(work(Progress())) {
    std::optional<decltype(work(Progress()))> result;
    if (std::optional<Error> failure =
            runWithProgress(parent, label, [&](const Progress& progress) { result.emplace(work(progress)); }))
        return std::move(*failure);
    return std::move(*result);
}

} // namespace carom::editor
