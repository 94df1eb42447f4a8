#pragma once

#include "document/checker.h"
#include "panels/controls.h"

#include <QListWidget>

namespace carom::editor {

/// Lists the checks' findings, errors first, with their fixes.
class ProblemsPanel : public QWidget {
    Q_OBJECT
public:
    ProblemsPanel(Document& document, Checker& checker);

    /// What can be done about the problems, for menus.
    QList<QAction*> commands() const { return {next_, fix_, fixAll_, dismiss_, dismissAll_, restore_}; }

signals:
    /// `index` is into the current report, and `area` holds all there is to see of the problem.
    void problemChosen(std::size_t index, const carom::Box& area);

private:
    void refresh();
    void refreshCommands();
    void choose();
    const Problem* current() const;
    std::vector<Problem> allLikeCurrent() const;

    Document& document_;
    Checker& checker_;
    QLabel* summary_ = plainLabel();
    QListWidget* list_ = new QListWidget;
    QAction* next_ = new QAction(tr("Next Problem"), this);
    QAction* fix_ = new QAction(this);
    QAction* fixAll_ = new QAction(tr("Fix All of This Kind"), this);
    QAction* dismiss_ = new QAction(tr("Dismiss"), this);
    QAction* dismissAll_ = new QAction(tr("Dismiss All of This Kind"), this);
    QAction* restore_ = new QAction(tr("Restore Dismissed Problems"), this);
};

/// The verdict in a word or two, and its icon's name.
struct Verdict {
    QString text;
    QString icon;
};
Verdict verdictOf(const Document& document, const Checker& checker);

} // namespace carom::editor
