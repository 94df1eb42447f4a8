#include "window/commands.h"

#include "looks/icons.h"
#include "window/appearance.h"

#include <QApplication>
#include <QLineEdit>
#include <QRegularExpression>

namespace carom::editor {
namespace {

QString withoutMarks(QString text) {
    // Chinese puts the mnemonic after the name, as "(&F)".
    static const QRegularExpression marks("\\(&.\\)|&|…");
    return text.remove(marks);
}

} // namespace

Commands::Commands(Editor& editor) : editor_(editor) {
    connect(&editor, &Editor::changed, this, &Commands::refresh);
}

QAction* Commands::add(QMenu* menu, Command command) {
    auto* action =
        new QAction(iconNamed(command.icon.isEmpty() ? command.id : command.icon), command.text, this);
    action->setObjectName(command.id);
    action->setShortcuts(command.shortcuts);
    action->setCheckable(command.isChecked != nullptr);
    action->setIconVisibleInMenu(!action->isCheckable());
    action->setIconText(command.textNow ? QString() : plainNameOf(*action));
    action->setToolTip(toolTipOf(*action));
    connect(action, &QAction::triggered, this, [this, command] {
        // What is half typed or half drawn belongs in the level before the command looks at it.
        if (qobject_cast<QLineEdit*>(QApplication::focusWidget()))
            editor_.canvas().setFocus();
        if (!command.duringGesture)
            editor_.toolbox().finishGesture();
        if (isEnabled(command))
            editor_.tab().campaign&& onMap_[command.id] ? onMap_[command.id]() : command.run();
        refresh();
    });
    action->setData(QVariant::fromValue(menu));
    menu->addAction(action);
    commands_.emplace_back(action, std::move(command));
    return action;
}

void Commands::addEdit(QMenu* menu, Command command, const Document::Editing& editing,
                       const QString& unchanged) {
    command.run = [this, name = withoutMarks(command.text), editing, unchanged] {
        if (editor_.document().edit(name, editing) == Document::Outcome::Unchanged && !unchanged.isEmpty())
            editor_.notices().remark(unchanged);
    };
    add(menu, std::move(command));
}

void Commands::addPreference(QMenu* menu, Command command, bool byDefault,
                             const std::function<void(LevelTab&, bool)>& apply) {
    const auto on = std::make_shared<bool>(editor_.settings.value(command.id, byDefault).toBool());
    connect(&editor_, &Editor::tabAdded, this, [on, apply](LevelTab& tab) { apply(tab, *on); });
    command.run = [this, id = command.id, on, apply] {
        *on = !*on;
        editor_.settings.setValue(id, *on);
        for (const auto& tab : editor_.tabs())
            apply(*tab, *on);
    };
    command.isChecked = [on] { return *on; };
    command.duringGesture = true;
    add(menu, std::move(command));
}

const Command& Commands::commandOf(const QAction& action) const {
    return std::ranges::find(commands_, &action, &decltype(commands_)::value_type::first)->second;
}

bool Commands::isEnabled(const Command& command) const {
    if (editor_.tab().campaign) {
        if (const auto found = onMap_.find(command.id); found == onMap_.end() || found->second)
            return found != onMap_.end();
    }
    return !command.isEnabled || command.isEnabled();
}

QString Commands::nameOf(const QAction& action) const {
    return withoutMarks(commandOf(action).text);
}

QString Commands::englishNameOf(const QAction& action) const {
    return withoutMarks(englishOf(commandOf(action).text));
}

QList<QAction*> Commands::actions() const {
    QList<QAction*> all;
    for (const auto& [action, command] : commands_)
        all << action;
    return all;
}

void Commands::addTo(QWidget* widget, const QStringList& ids) {
    for (const QString& id : ids) {
        QAction* item = id.isEmpty() ? new QAction(widget) : action(id);
        item->setSeparator(id.isEmpty());
        widget->addAction(item);
    }
}

void Commands::refresh() {
    for (const auto& [action, command] : commands_) {
        action->setEnabled(isEnabled(command));
        if (command.isChecked)
            action->setChecked(command.isChecked());
        if (command.textNow)
            action->setText(command.textNow());
    }
}

QString menuPathOf(const QAction& action) {
    QStringList titles;
    for (const auto* menu = action.data().value<QMenu*>(); menu; menu = qobject_cast<QMenu*>(menu->parent()))
        titles.prepend(plainNameOf(*menu->menuAction()));
    return titles.join(" › ");
}

QString plainNameOf(const QAction& action) {
    return withoutMarks(action.text());
}

QString toolTipOf(const QAction& action) {
    const QString name = plainNameOf(action);
    return action.shortcut().isEmpty()
               ? name
               : QString("%1 (%2)").arg(name, action.shortcut().toString(QKeySequence::NativeText));
}

} // namespace carom::editor
