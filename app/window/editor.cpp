#include "window/editor.h"

#include "window/campaign/campaign_session.h"

#include <algorithm>

namespace carom::editor {

Editor::Editor(QMainWindow& mainWindow, Environment given)
    : window(mainWindow), surroundings(std::move(given)),
      settings(surroundings.settingsFile, QSettings::IniFormat) {
    connect(this, &Editor::currentChanged, this, &Editor::changed);
}

Editor::~Editor() {
    // A campaign holds on to other tabs.
    for (const auto& tab : tabs_)
        tab->campaign.reset();
}

int Editor::indexOf(const LevelTab& tab) const {
    return static_cast<int>(std::ranges::find(tabs_, &tab, &std::unique_ptr<LevelTab>::get) - tabs_.begin());
}

QStringList Editor::openFiles() const {
    QStringList paths;
    for (const auto& tab : tabs_) {
        if (tab && tab->file.origin().hasFile())
            paths << tab->file.origin().path;
    }
    return paths;
}

LevelTab& Editor::addTab() {
    LevelTab& tab = *tabs_.emplace_back(std::make_unique<LevelTab>(*this));
    emit tabAdded(tab);
    setCurrent(tab);
    connect(&tab, &LevelTab::changed, this, &Editor::changed);
    return tab;
}

void Editor::closeTab(LevelTab& tab) {
    for (LevelTab* level : tab.campaign ? tab.campaign->levelTabs() : std::vector<LevelTab*>())
        closeTab(*level);
    const int index = indexOf(tab);
    if (tabs_.size() == 1)
        addTab();
    else if (current_ == &tab)
        setCurrent(*tabs_[index + 1 < std::ssize(tabs_) ? index + 1 : index - 1]);
    tab.disconnect(this);
    tab.recovery.discard();
    emit tabClosing(tab);
    tab.campaign.reset();
    std::unique_ptr<LevelTab> closed = std::move(tabs_[index]);
    tabs_.erase(tabs_.begin() + index);
    closed.reset();
    emit changed();
}

void Editor::moveTab(int from, int to) {
    const auto first = tabs_.begin() + std::min(from, to);
    const auto last = tabs_.begin() + std::max(from, to) + 1;
    std::rotate(first, from < to ? first + 1 : last - 1, last);
}

void Editor::setCurrent(LevelTab& tab) {
    if (current_ == &tab)
        return;
    if (current_) {
        // Takes the focus from a field, which then hands over what was typed for this level.
        canvas().setFocus();
        toolbox().finishGesture();
        if (playtest().isActive())
            playtest().setPaused(true);
    }
    current_ = &tab;
    emit currentChanged();
}

} // namespace carom::editor
