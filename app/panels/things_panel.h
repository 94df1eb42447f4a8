#pragma once

#include "document/finding.h"
#include "panels/widgets.h"

#include <QTimer>
#include <QTreeView>

namespace carom::editor {

/// Lists everything in the level that the words typed into it find. Choosing rows selects their things.
class ThingsPanel : public QWidget {
    Q_OBJECT
public:
    explicit ThingsPanel(Document& document);

    void focusSearch();

signals:
    /// `area` holds what was chosen.
    void thingsChosen(const carom::Box& area);

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Rows;

    void refresh();
    void selectChosen();

    Document& document_;
    QLineEdit* search_ = new QLineEdit;
    QTreeView* list_ = new QTreeView;
    QLabel* summary_ = plainLabel();
    Rows* rows_;
    QTimer debounce_;
};

} // namespace carom::editor
