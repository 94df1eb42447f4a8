#pragma once

#include "document/background/worker.h"
#include "document/document.h"
#include "panels/widgets.h"

#include <carom/geometry.h>
#include <carom/inspect.h>

#include <QCheckBox>
#include <QPushButton>
#include <QTimer>

namespace carom::editor {

/// The collision grid's cell size, and how well it suits the level.
class GridPanel : public QWidget {
    Q_OBJECT
public:
    explicit GridPanel(Document& document);

    void jumpToFullestCell();
    void suggestCellSize();

signals:
    void cellWanted(const carom::Box& cell);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void setCellSize(std::optional<double> size);
    void refresh();
    void showAdvice(const std::vector<CellSizeCost>& costs);

    Document& document_;
    TextField* size_;
    QCheckBox* automatic_ = new QCheckBox(tr("Automatic"));
    QLabel* figures_ = plainLabel();
    QLabel* advice_ = plainLabel();
    QPushButton* accept_ = new QPushButton;
    double suggested_ = 0;
    QTimer debounce_;
    Worker worker_;
};

} // namespace carom::editor
