#pragma once

#include "document/document.h"
#include "panels/widgets.h"

#include <QTreeWidget>

namespace carom::editor {

/// The layers' names, colours, visibility and locks. The current row is where new things go.
class LayersPanel : public QWidget {
    Q_OBJECT
public:
    LayersPanel(Document& document, const ActionLookup& action);

    void addLayer();
    // These work on the current layer.
    void removeLayer();
    void moveLayer(int by);
    void startRenaming();
    void askColor() { click(document_.activeLayer(), Color); }
    void toggleVisible() { click(document_.activeLayer(), Visible); }
    void toggleLocked() { click(document_.activeLayer(), Locked); }
    void selectContents();
    void takeSelection();

private:
    enum Column { Name, Color, Visible, Locked };

    void refresh();
    void click(std::size_t row, Column column);
    void change(std::size_t row, const QString& name, const std::function<void(Layer&)>& change);
    void rename(const QString& name);

    Document& document_;
    QTreeWidget* list_ = new QTreeWidget;
    std::vector<Layer> listed_;
};

} // namespace carom::editor
