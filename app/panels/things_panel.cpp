#include "panels/things_panel.h"

#include "document/picking.h"
#include "looks/icons.h"
#include "looks/looks.h"

#include <carom/types.h>

#include <QHeaderView>
#include <QVBoxLayout>

namespace carom::editor {

/// A row is put into words only when it is shown.
class ThingsPanel::Rows : public QAbstractTableModel {
public:
    Rows(const EditableLevel& level, QObject* parent) : QAbstractTableModel(parent), level_(level) {}

    const std::vector<ThingRef>& things() const { return things_; }
    void setThings(std::vector<ThingRef> things) {
        if (things == things_)
            return emit dataChanged(index(0, 0), index(rowCount({}) - 1, 1));
        beginResetModel();
        things_ = std::move(things);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(things_.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }

    QVariant data(const QModelIndex& index, int role) const override {
        const ThingRef thing = things_[index.row()];
        if (role == Qt::DisplayRole)
            return index.column() == 0 ? nameOf(level_, thing) : summaryOf(level_, thing);
        if (role == Qt::ToolTipRole)
            return plainToolTip(nameOf(level_, thing) + '\n' + summaryOf(level_, thing));
        return role == Qt::DecorationRole && index.column() == 0 ? iconFor(thing) : QVariant();
    }

private:
    QIcon iconFor(ThingRef ref) const {
        QIcon icon;
        visitThing(level_, ref, [&]<typename T>(const T& thing) {
            if constexpr (mayBeTyped<T>)
                icon =
                    appearanceOf(thing, TypeIndex(level_.level().types).find(thing.type), Theme()).toIcon();
            else if constexpr (std::is_same_v<T, Mover>)
                icon = iconNamed(!thing.needs.empty()    ? "thing-lock"
                                 : isCalledDoor(thing)   ? "door"
                                 : !thing.floors.empty() ? "floor-lift"
                                                         : "wall",
                                 colorOf(thing, Theme::light(), level_.level().types));
            else
                icon = iconNamed(QString::fromStdString(singularOf(ref.kind)));
        });
        return icon;
    }

    const EditableLevel& level_;
    std::vector<ThingRef> things_;
};

ThingsPanel::ThingsPanel(Document& document)
    : document_(document), rows_(new Rows(document.content(), this)) {
    search_->setAccessibleName(tr("Find things"));
    search_->setPlaceholderText(tr("Name, type, key, layer or property"));
    search_->setClearButtonEnabled(true);
    list_->setAccessibleName(tr("Things"));
    list_->setModel(rows_);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->header()->setSectionResizeMode(QHeaderView::Stretch);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 6, 4, 4);
    layout->addWidget(search_);
    layout->addWidget(list_);
    layout->addWidget(summary_);

    debounce_.setSingleShot(true);
    debounce_.setInterval(120);
    connect(&debounce_, &QTimer::timeout, this, &ThingsPanel::refresh);
    connect(search_, &QLineEdit::textChanged, &debounce_, qOverload<>(&QTimer::start));
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        refresh();
        list_->selectAll();
        list_->setFocus();
    });
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ThingsPanel::selectChosen);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.level)
            debounce_.start();
        if (change.cause == Change::Cause::Selecting && !list_->hasFocus() && !search_->hasFocus())
            list_->selectionModel()->reset();
        list_->viewport()->update();
    });
}

void ThingsPanel::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

void ThingsPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

void ThingsPanel::refresh() {
    constexpr int maxRows = 20'000;
    debounce_.stop();
    if (!isVisible())
        return;
    auto [things, isCutShort] = findThings(document_.content(), search_->text(), maxRows);
    const auto count = static_cast<int>(things.size());
    summary_->setText(isCutShort ? tr("The first %L1 are listed.").arg(count)
                                 : tr("%Ln found · Enter selects all", nullptr, count));
    rows_->setThings(std::move(things));
}

void ThingsPanel::selectChosen() {
    std::vector<Selection> chosen;
    for (const QModelIndex& row : list_->selectionModel()->selectedRows())
        chosen.push_back(selectionFor(document_.content(), rows_->things()[row.row()]));
    Selection selection = unionOf(chosen);
    if (selection.isEmpty())
        return;
    emit thingsChosen(selectionBounds(document_.content(), selection));
    const std::size_t wanted = selection.count();
    dropUnselectable(document_, selection);
    if (selection.count() < wanted)
        document_.notices().remark(tr("What is on a hidden or locked layer was not selected."));
    document_.select(std::move(selection));
}

} // namespace carom::editor
