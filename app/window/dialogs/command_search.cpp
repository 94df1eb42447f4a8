#include "window/dialogs/command_search.h"

#include "edits/ready_made/ready_made.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QVBoxLayout>

namespace carom::editor {
namespace {

/// What else people call some commands, by their ids.
QHash<QString, QString> otherWordsForCommands() {
    const QString mirror = CommandSearch::tr("flip reflect");
    const QString tab = CommandSearch::tr("tab switch");
    const QString transfer = CommandSearch::tr("Tiled Godot LDtk Doom picture convert");
    QHash<QString, QString> words{
        {"wire", CommandSearch::tr("link connect rule trigger logic")},
        {"secret-door", CommandSearch::tr("hidden wall")},
        {"bumper", CommandSearch::tr("pinball score")},
        {"pocket", CommandSearch::tr("billiards pool snooker")},
        {"hole", CommandSearch::tr("golf cup")},
        {"brush", CommandSearch::tr("paint ground block solid terrain fill")},
        {"slope-brush", CommandSearch::tr("ramp hill stairs")},
        {"ledge", CommandSearch::tr("ledge jump through semisolid")},
        {"ladder", CommandSearch::tr("climb rope vine")},
        {"camera-frame", CommandSearch::tr("screen viewport blind")},
        {"wall", CommandSearch::tr("line draw pen")},
        {"room", CommandSearch::tr("rectangle box square draw")},
        {"corridor", CommandSearch::tr("hallway tunnel passage")},
        {"pen", CommandSearch::tr("Bézier bezier curve spline")},
        {"unite", CommandSearch::tr("boolean union merge")},
        {"round", CommandSearch::tr("fillet")},
        {"bevel", CommandSearch::tr("chamfer")},
        {"array", CommandSearch::tr("array pattern copies")},
        {"array-line", CommandSearch::tr("array pattern copies")},
        {"array-ring", CommandSearch::tr("array pattern copies")},
        {"make-prefab", CommandSearch::tr("template symbol instance stamp")},
        {"live-mirror", CommandSearch::tr("symmetry")},
        {"player", CommandSearch::tr("spawn hero")},
        {"marker", CommandSearch::tr("entity item point")},
        {"delete", CommandSearch::tr("erase remove")},
        {"dissolve", CommandSearch::tr("join merge")},
        {"inspect", CommandSearch::tr("rename properties one-way bounce length")},
        {"make-lift", CommandSearch::tr("mover moving platform piston slide")},
        {"floor", CommandSearch::tr("height ceiling raise lower ledge pit sector light")},
        {"floor-shape", CommandSearch::tr("height ceiling raise lower ledge pit sector light")},
        {"stairs", CommandSearch::tr("staircase steps climb")},
        {"floor-lift", CommandSearch::tr("elevator moving floor")},
        {"make-window", CommandSearch::tr("sill glass")},
        {"zone", CommandSearch::tr("trigger area sensor")},
        {"restart", CommandSearch::tr("pit lava kill death")},
        {"make-fence", CommandSearch::tr("bars passes see through")},
        {"edit-types", CommandSearch::tr("entity class key enemy fields")},
        {"show-solution", CommandSearch::tr("solve finish walkthrough")},
        {"show-me", CommandSearch::tr("softlock stuck ball trap leak watch")},
        {"next-problem", CommandSearch::tr("softlock stuck ball trap leak unreachable")},
        {"reach", CommandSearch::tr("reachable floors ledges coins double jump ability")},
        {"solution-marks", CommandSearch::tr("arcs window timing aim tolerance par golf")},
        {"tightest-jump", CommandSearch::tr("hardest difficulty window timing frame perfect")},
        {"make-flipper", CommandSearch::tr("mover pinball button turn")},
        {"make-spinner", CommandSearch::tr("mover rotate windmill")},
        {"side-view", CommandSearch::tr("gravity platformer pinball jump")},
        {"table", CommandSearch::tr("billiards golf drag friction")},
        {"campaign", CommandSearch::tr("world levels overworld make new course episode")},
        {"lead-on", CommandSearch::tr("world campaign next door link")},
        {"add-level", CommandSearch::tr("world campaign screen hole")},
        {"add-layer", CommandSearch::tr("new create")},
        {"fit", CommandSearch::tr("zoom frame")},
        {"step-back", CommandSearch::tr("rewind")},
        {"settings", CommandSearch::tr("preferences options language dark theme")},
        {"quit", CommandSearch::tr("exit")},
        {"mirror-x", mirror},
        {"mirror-y", mirror},
        {"next-tab", tab},
        {"previous-tab", tab},
        {"close-level", tab},
        {"import", transfer},
        {"export-as", transfer}};
    for (const ReadyMade& ready : readyMades())
        words[ready.id()] = ready.words;
    return words;
}

/// Lower is better. Nothing unless each word is in the name, in `related`, or is the action's key.
std::optional<int> rankOf(const QAction& action, const QString& name, const QString& related,
                          const QStringList& words) {
    const QString whole = words.join(' ');
    int rank = name.compare(whole, Qt::CaseInsensitive) == 0 ? 0
               : name.startsWith(whole, Qt::CaseInsensitive) ? 1
                                                             : 2;
    for (const QString& word : words) {
        if ((' ' + name).contains(' ' + word, Qt::CaseInsensitive))
            continue;
        if (name.contains(word, Qt::CaseInsensitive))
            rank += 1;
        else if (related.contains(word, Qt::CaseInsensitive) ||
                 action.shortcut().toString(QKeySequence::NativeText).compare(word, Qt::CaseInsensitive) == 0)
            rank += 2;
        else
            return std::nullopt;
    }
    return rank;
}

} // namespace

CommandSearch::CommandSearch(QWidget& window, const Commands& commands)
    : QFrame(&window, Qt::Popup), commands_(commands), otherWords_(otherWordsForCommands()) {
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
    layout->addWidget(remark_);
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
    for (QAction* action : commands_.actions()) {
        const QString id = action->objectName();
        const QString related = menuPathOf(*action) + ' ' + otherWords_.value(id) + ' ' + id;
        // The manual is English, so its words find commands in any language.
        const std::optional<int> own = rankOf(*action, commands_.nameOf(*action), related, words);
        const std::optional<int> english = rankOf(*action, commands_.englishNameOf(*action), related, words);
        const std::optional<int> rank = own && english ? std::min(own, english) : own ? own : english;
        if (rank && id != "search-commands")
            matches.push_back({{!action->isEnabled(), *rank}, action});
    }
    std::ranges::stable_sort(matches, {}, &decltype(matches)::value_type::first);

    found_->clear();
    QPixmap noIcon(16, 16);
    noIcon.fill(Qt::transparent);
    for (const auto& [rank, action] : matches) {
        const QString name = commands_.nameOf(*action) + (action->isChecked() ? "  ✓" : "");
        auto* row = new QTreeWidgetItem(
            found_, {name, menuPathOf(*action), action->shortcut().toString(QKeySequence::NativeText)});
        row->setIcon(0, action->icon().isNull() ? QIcon(noIcon) : action->icon());
        row->setForeground(1, palette().placeholderText());
        row->setData(0, Qt::UserRole, QVariant::fromValue(action));
        row->setDisabled(!action->isEnabled());
    }
    remark(matches.empty() ? tr("No command has these words.") : QString());
    if (!matches.empty() && matches.front().second->isEnabled())
        found_->setCurrentItem(found_->topLevelItem(0));
}

void CommandSearch::remark(const QString& text) {
    remark_->setText(text);
    remark_->setVisible(!text.isEmpty());
}

void CommandSearch::run(const QTreeWidgetItem* row) {
    if (!row || row->isDisabled()) {
        if (found_->topLevelItemCount() > 0)
            remark(tr("A grey command has nothing to work on now. Most need a selection or a playtest."));
        return;
    }
    // Queued until the pop-up has closed, so that the command finds the focus where it was.
    QMetaObject::invokeMethod(row->data(0, Qt::UserRole).value<QAction*>(), &QAction::trigger,
                              Qt::QueuedConnection);
    close();
}

} // namespace carom::editor
