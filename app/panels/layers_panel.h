#pragma once

#include "document/document.h"

#include <QTreeWidget>

namespace carom::editor {

/// The layers' names, colours, visibility and locks. The current row is where new walls go.
class LayersPanel : public QWidget {
    Q_OBJECT
public:
    explicit LayersPanel(Document& document);

    /// What can be done to the current layer, for menus.
    const QList<QAction*>& commands() const { return commands_; }

private:
    enum Column { Name, Color, Visible, Locked };

    QAction* addCommand(const QString& icon, const QString& text, const std::function<void()>& run);
    void refresh();
    void click(std::size_t row, Column column);
    void change(std::size_t row, const QString& name, const std::function<void(Layer&)>& change);
    void addLayer();
    void removeCurrentLayer();
    void rename(const QString& name);
    void move(int by);
    void selectWalls();

    Document& document_;
    QTreeWidget* list_ = new QTreeWidget;
    QList<QAction*> commands_;
    QAction* remove_ = nullptr;
    QAction* raise_ = nullptr;
    QAction* lower_ = nullptr;
    std::vector<Layer> listed_;
};

} // namespace carom::editor
