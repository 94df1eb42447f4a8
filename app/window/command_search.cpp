#include "window/command_search.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QVBoxLayout>

namespace carom::editor {
namespace {

/// Lower is better. Nothing unless each word is in the action's name, its menus or its key.
std::optional<int> rankOf(const QAction& action, const QStringList& words) {
    const QString name = plainNameOf(action);
    const QString whole = words.join(' ');
    int rank = name.compare(whole, Qt::CaseInsensitive) == 0 ? 0
               : name.startsWith(whole, Qt::CaseInsensitive) ? 1
                                                             : 2;
    for (const QString& word : words) {
        if ((' ' + name).contains(' ' + word, Qt::CaseInsensitive))
            continue;
        if (name.contains(word, Qt::CaseInsensitive))
            rank += 1;
        else if (menuPathOf(action).contains(word, Qt::CaseInsensitive) ||
                 action.shortcut().toString(QKeySequence::NativeText).compare(word, Qt::CaseInsensitive) == 0)
            rank += 2;
        else
            return std::nullopt;
    }
    return rank;
}

} // namespace

CommandSearch::CommandSearch(QWidget& window, const Commands& commands)
    : QFrame(&window, Qt::Popup), actions_(commands.actions()) {
    actions_.removeOne(commands.action("search-commands"));
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(StyledPanel);
    words_->setAccessibleName(tr("Search the commands"));
    words_->setPlaceholderText(tr("Type a part of a command's name"));
    words_->installEventFilter(this);
    found_->setAccessibleName(tr("Commands"));
    found_->setColumnCount(3);
    found_->setHeaderHidden(true);
    found_->setRootIsDecorated(false);
    found_->setUniformRowHeights(true);
    found_->setFocusPolicy(Qt::NoFocus);
    found_->header()->setStretchLastSection(false);
    found_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    found_->header()->setSectionResizeMode(0, QHeaderView::Stretch);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(words_);
    layout->addWidget(found_);
    connect(words_, &QLineEdit::textChanged, this, &CommandSearch::search);
    connect(words_, &QLineEdit::returnPressed, this, [this] { run(found_->currentItem()); });
    connect(found_, &QTreeWidget::itemClicked, this, &CommandSearch::run);
    search();

    resize(QSize(44 * fontMetrics().height(), 22 * fontMetrics().height()).boundedTo(window.size() * 0.9));
    move(window.mapToGlobal(QPoint((window.width() - width()) / 2, window.height() / 10)));
    words_->setFocus();
}

bool CommandSearch::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool walksList =
        key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    return walksList && QCoreApplication::sendEvent(found_, event);
}

void CommandSearch::search() {
    const QStringList words = words_->text().simplified().split(' ', Qt::SkipEmptyParts);
    std::vector<std::pair<std::pair<bool, int>, QAction*>> matches;
    for (QAction* action : std::as_const(actions_)) {
        if (const std::optional<int> rank = rankOf(*action, words))
            matches.push_back({{!action->isEnabled(), *rank}, action});
    }
    std::ranges::stable_sort(matches, {}, &decltype(matches)::value_type::first);

    found_->clear();
    QPixmap noIcon(16, 16);
    noIcon.fill(Qt::transparent);
    for (const auto& [rank, action] : matches) {
        const QString name = plainNameOf(*action) + (action->isChecked() ? "  ✓" : "");
        auto* row = new QTreeWidgetItem(
            found_, {name, menuPathOf(*action), action->shortcut().toString(QKeySequence::NativeText)});
        row->setIcon(0, action->icon().isNull() ? QIcon(noIcon) : action->icon());
        row->setForeground(1, palette().placeholderText());
        row->setData(0, Qt::UserRole, QVariant::fromValue(action));
        row->setDisabled(!action->isEnabled());
    }
    if (matches.empty())
        (new QTreeWidgetItem(found_, {tr("No command has these words.")}))->setDisabled(true);
    else if (matches.front().second->isEnabled())
        found_->setCurrentItem(found_->topLevelItem(0));
}

void CommandSearch::run(const QTreeWidgetItem* row) {
    if (!row || row->isDisabled())
        return;
    // Once this is gone, so that the command finds the focus where it was.
    QMetaObject::invokeMethod(row->data(0, Qt::UserRole).value<QAction*>(), &QAction::trigger,
                              Qt::QueuedConnection);
    close();
}

} // namespace carom::editor
