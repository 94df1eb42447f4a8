#pragma once

#include "panels/widgets.h"
#include "playtest/playtest.h"

#include <QSpinBox>
#include <QTreeWidget>

namespace carom::editor {

/// Lists each leg of the chosen body's last step: what was looked at, what could have been hit, and what was.
class ExplainPanel : public QWidget {
    Q_OBJECT
public:
    explicit ExplainPanel(Playtest& playtest);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    QString summaryOf(const Trace* trace) const;
    void addLeg(const Leg& leg, int index);
    void focusCurrentRow();

    Playtest& playtest_;
    QSpinBox* body_ = new QSpinBox;
    QLabel* summary_ = plainLabel();
    QTreeWidget* legs_ = new QTreeWidget;
    QTimer throttle_;
};

} // namespace carom::editor
