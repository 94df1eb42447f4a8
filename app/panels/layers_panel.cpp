#include "panels/layers_panel.h"

#include "document/picking.h"
#include "edits/merging.h"
#include "looks/icons.h"
#include "panels/widgets.h"

#include <QColorDialog>
#include <QGuiApplication>
#include <QHeaderView>
#include <QToolBar>
#include <QVBoxLayout>

namespace carom::editor {
namespace {

/// For new layers, in turn. They read on both canvas themes.
constexpr std::array layerColors{"#4fc3b0", "#e58fc4", "#8fa8ff", "#b5cc52", "#d9a066"};

QIcon swatchOf(const Layer& layer) {
    if (layer.color.empty())
        return iconNamed("color");
    QPixmap swatch(32, 32);
    swatch.fill(QColor(QString::fromStdString(layer.color)));
    return swatch;
}

} // namespace

LayersPanel::LayersPanel(Document& document, const ActionLookup& action) : document_(document) {
    list_->setAccessibleName(tr("Layers"));
    list_->setColumnCount(4);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list_->header()->setStretchLastSection(false);
    list_->header()->setMinimumSectionSize(24);
    list_->header()->setDefaultSectionSize(24);
    list_->header()->setSectionResizeMode(Name, QHeaderView::Stretch);

    auto* buttons = new QToolBar;
    buttons->setIconSize({16, 16});
    for (const char* id :
         {"add-layer", "remove-layer", "raise-layer", "lower-layer", "select-layer", "to-layer"})
        buttons->addAction(action(id));
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->addActions(buttons->actions());
    for (const char* id : {"rename-layer", "color-layer", "hide-layer", "lock-layer"})
        list_->insertAction(action("select-layer"), action(id));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(list_);
    layout->addWidget(buttons);

    connect(list_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        // Locking or hiding another layer must not make it the one that is drawn on.
        if (list_->currentColumn() == Name || QGuiApplication::mouseButtons() == Qt::NoButton)
            document_.setActiveLayer(std::max(0, list_->indexOfTopLevelItem(item)));
    });
    connect(list_, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item, int column) {
        click(list_->indexOfTopLevelItem(item), static_cast<Column>(column));
    });
    connect(list_, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem* item, int column) {
        column == Name ? list_->editItem(item, Name)
                       : click(list_->indexOfTopLevelItem(item), static_cast<Column>(column));
    });
    connect(list_, &QTreeWidget::itemChanged, this,
            [this](QTreeWidgetItem* item) { rename(item->text(Name)); });
    connect(&document, &Document::changed, this, &LayersPanel::refresh);
    refresh();
}

void LayersPanel::refresh() {
    const std::vector<Layer>& layers = document_.level().layers;
    const QSignalBlocker quiet(list_);
    if (listed_ != layers) {
        listed_ = layers;
        while (list_->topLevelItemCount() > std::ssize(layers))
            delete list_->topLevelItem(list_->topLevelItemCount() - 1);
        for (int row = 0; row < std::ssize(layers); ++row) {
            const Layer& layer = layers[row];
            QTreeWidgetItem* item =
                row < list_->topLevelItemCount() ? list_->topLevelItem(row) : new QTreeWidgetItem(list_);
            const auto describe = [item](Column column, const QIcon& icon, const QString& meaning) {
                item->setIcon(column, icon);
                item->setToolTip(column, meaning);
                item->setData(column, Qt::AccessibleTextRole, meaning);
            };
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setText(Name, QString::fromStdString(layer.name));
            describe(Color, swatchOf(layer), tr("Colour"));
            describe(Visible, iconNamed(layer.visible ? "shown" : "hidden"),
                     layer.visible ? tr("Shown") : tr("Hidden"));
            describe(Locked, iconNamed(layer.locked ? "locked" : "unlocked"),
                     layer.locked ? tr("Locked") : tr("Unlocked"));
        }
    }
    const auto active = static_cast<int>(document_.activeLayer());
    if (list_->currentItem() != list_->topLevelItem(active))
        list_->setCurrentItem(list_->topLevelItem(active));
}

void LayersPanel::click(std::size_t row, Column column) {
    if (column == Visible) {
        change(row, tr("Show or Hide Layer"), [](Layer& layer) { layer.visible = !layer.visible; });
    } else if (column == Locked) {
        change(row, tr("Lock or Unlock Layer"), [](Layer& layer) { layer.locked = !layer.locked; });
    } else if (column == Color) {
        const QColor color = QColorDialog::getColor(QColor(QString::fromStdString(listed_[row].color)), this);
        if (color.isValid())
            change(row, tr("Colour a Layer"),
                   [&](Layer& layer) { layer.color = color.name().toStdString(); });
    }
    refresh();
}

void LayersPanel::change(std::size_t row, const QString& name, const std::function<void(Layer&)>& change) {
    document_.edit(name, [&](Draft& draft) { change(draft.settings().layers[row]); });
}

void LayersPanel::addLayer() {
    document_.edit(tr("Add Layer"), [](Draft& draft) {
        std::vector<Layer>& layers = draft.settings().layers;
        layers.push_back({unusedName(layers, tr("Layer").toStdString()),
                          layerColors[(layers.size() - 1) % layerColors.size()]});
    });
    document_.setActiveLayer(document_.level().layers.size() - 1);
    startRenaming();
}

void LayersPanel::startRenaming() {
    if (isVisible())
        list_->editItem(list_->currentItem(), Name);
}

void LayersPanel::removeLayer() {
    const std::size_t before = thingCount(document_.level());
    document_.edit(
        tr("Remove a Layer"), [&](Draft& draft) { draft.removeLayer(document_.activeLayer()); }, before);
    if (const auto gone = static_cast<int>(before - thingCount(document_.level())); gone > 0)
        document_.notices().remark(
            tr("%Ln thing(s) went with the layer. Undo brings everything back.", nullptr, gone));
}

void LayersPanel::rename(const QString& name) {
    // Clearing the cache refills the list from the level, even if the name is refused.
    std::vector<Layer> others = std::exchange(listed_, {});
    others.erase(others.begin() + document_.activeLayer());
    change(document_.activeLayer(), tr("Rename Layer"), [&](Layer& layer) {
        if (!name.trimmed().isEmpty())
            layer.name = unusedName(others, name.toStdString());
    });
}

void LayersPanel::moveLayer(int by) {
    const std::uint32_t from = document_.activeLayer();
    document_.edit(
        tr("Reorder Layers"), [&](Draft& draft) { draft.swapLayers(from, from + by); },
        thingCount(document_.level()));
}

void LayersPanel::selectContents() {
    document_.select(everything(document_, document_.activeLayer()));
}

void LayersPanel::takeSelection() {
    document_.edit(tr("Move to a Layer"), [&](Draft& draft) {
        forEachKind([&]<typename T>() {
            changeSelected<T>(draft, [&](T& thing) { thing.layer = document_.activeLayer(); });
        });
    });
}

} // namespace carom::editor
