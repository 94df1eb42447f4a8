#pragma once

#include "panels/verdict.h"
#include "panels/widgets.h"

#include <QListWidget>

namespace carom::editor {

/// Lists the checks' findings, errors first, with their fixes, and then the rooms that are walled off.
class ProblemsPanel : public QWidget {
    Q_OBJECT
public:
    ProblemsPanel(Document& document, Checker& checker, const ActionLookup& action);

    /// Null if none is chosen, or the report is out of date.
    const Problem* current() const;
    /// The current problem alone, or with all of its kind.
    std::vector<Problem> chosen(bool allOfItsKind) const;
    bool hasRows() const;
    void chooseNext();
    void chooseRow(int row);
    /// The playtest that shows the current problem, or else the one that finishes the level. May be null.
    std::shared_ptr<const InputScript> playtestToShow() const;

signals:
    void currentChanged();
    /// The current one was double-clicked.
    void problemActivated();
    /// `index` is into the current report's problems and then the walled-off rooms, and `area` holds all
    /// there is to see of the problem.
    void problemChosen(std::size_t index, const carom::Box& area);

private:
    void refresh();
    void listWalledOffRooms();
    void listRemarks();
    void choose();

    Document& document_;
    Checker& checker_;
    QLabel* summary_ = plainLabel();
    QLabel* whyNoFix_ = plainLabel(
        tr("These walls differ in their layer, settings or properties, so no fix removes either."));
    QLabel* steps_ = plainLabel();
    QLabel* remarks_ = plainLabel();
    QListWidget* list_ = new QListWidget;
    std::vector<Box> rooms_; ///< Of the last rows.
};

} // namespace carom::editor
