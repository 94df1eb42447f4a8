#include "panels/prefabs_panel.h"

#include "edits/groups.h"
#include "edits/prefabs.h"
#include "formats/base/image_paths.h"
#include "formats/base/translate.h"
#include "formats/picture/picture.h"
#include "looks/icons.h"

#include <QDir>
#include <QPainter>
#include <QVBoxLayout>

namespace carom::editor {
namespace {

constexpr int picturePixels = 72;
constexpr std::size_t maxListed = 200; ///< Of the level's, and of the folder's.

QImage pictureOf(const Level& prefab, const Progress& progress = {}) {
    return tileOf(prefab, {picturePixels, picturePixels}, progress);
}

} // namespace

QString prefabFolderOf(const QSettings& settings) {
    return settings.value("prefab-folder", QFileInfo(settings.fileName()).absolutePath() + "/prefabs")
        .toString();
}

PrefabsPanel::PrefabsPanel(Document& document, const QSettings& settings, const ActionLookup& action)
    : document_(document), settings_(settings), worker_([this](const QString& reason) {
          document_.notices().warn("prefabs", tr("The folder of prefabs could not be read. %1").arg(reason));
      }) {
    list_->setAccessibleName(tr("Prefabs"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setIconSize({picturePixels, picturePixels});
    list_->setGridSize({picturePixels + 8, picturePixels + 26});
    help_->setText(tr("Select some things and press Ctrl+P to make a prefab. Choose one here to place it."));
    auto* buttons = new QHBoxLayout;
    for (const char* id : {"make-prefab", "keep-prefab", "prefab-folder"})
        buttons->addWidget(actionButton(action(id)));
    buttons->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 6, 4, 4);
    layout->addWidget(help_);
    layout->addWidget(list_);
    layout->addLayout(buttons);

    debounce_.setSingleShot(true);
    debounce_.setInterval(150);
    connect(&debounce_, &QTimer::timeout, this, &PrefabsPanel::readLevel);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.level && isVisible())
            debounce_.start();
    });
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &PrefabsPanel::readFolder);
    connect(list_, &QListWidget::itemClicked, this, &PrefabsPanel::choose);
    connect(list_, &QListWidget::itemActivated, this, &PrefabsPanel::choose);
}

void PrefabsPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    readLevel();
    readFolder();
}

PrefabsPanel::Entry PrefabsPanel::entryOfFile(const QString& path, const Progress& progress) {
    Entry entry{QFileInfo(path).completeBaseName(), path};
    Result<Imported> read = readLevelFile(path, {.progress = progress});
    if (!read) {
        entry.fault = translated(read.error());
        return entry;
    }
    makeImagesAbsolute(read->level, path);
    entry.prefab = std::make_shared<Level>(asPrefab(std::move(read->level), entry.name.toStdString()));
    if (entry.prefab->groups.empty())
        entry.fault = tr("%1 holds nothing that can be made a prefab.").arg(entry.name);
    entry.picture = pictureOf(*entry.prefab, progress);
    return entry;
}

void PrefabsPanel::readFolder() {
    const QDir folder(prefabFolderOf(settings_));
    if (!watcher_.directories().empty())
        watcher_.removePaths(watcher_.directories());
    if (folder.exists())
        watcher_.addPath(folder.path());
    worker_.start([this, path = folder.path()](const Progress& progress) -> Worker::Delivery {
        std::vector<Entry> entries;
        for (const QFileInfo& file :
             QDir(path)
                 .entryInfoList({"*.carom"}, QDir::Files, QDir::Name | QDir::IgnoreCase)
                 .mid(0, maxListed))
            entries.push_back(entryOfFile(file.filePath(), progress));
        return [this, entries] {
            ofFolder_ = entries;
            fill();
        };
    });
}

void PrefabsPanel::readLevel() {
    const std::vector<Entry> old = std::exchange(ofLevel_, {});
    const auto isWanted = [this](const Group* copy) {
        return ofLevel_.size() < maxListed &&
               std::ranges::count(ofLevel_, QString::fromStdString(copy->prefab), &Entry::name) == 0;
    };
    const auto addAllOf = [&](const EditableLevel& level) {
        for (const Group* copy : prefabsIn(level.level())) {
            if (!isWanted(copy))
                continue;
            Entry& entry = ofLevel_.emplace_back(Entry{
                QString::fromStdString(copy->prefab), {}, std::make_shared<Level>(prefabOf(level, *copy))});
            const auto known = std::ranges::find(old, entry.name, &Entry::name);
            entry.picture = known != old.end() && *known->prefab == *entry.prefab ? known->picture
                                                                                  : pictureOf(*entry.prefab);
        }
    };
    addAllOf(document_.content());
    for (const CampaignLevel& other :
         document_.campaign() ? document_.campaignNow().levels : std::vector<CampaignLevel>()) {
        if (other.level && std::ranges::any_of(prefabsIn(*other.level), isWanted))
            addAllOf(EditableLevel(*other.level));
    }
    fill();
}

void PrefabsPanel::fill() {
    const int row = list_->currentRow();
    list_->clear();
    for (const std::vector<Entry>* entries : {&ofLevel_, &ofFolder_}) {
        for (const Entry& entry : *entries) {
            QImage picture = entry.picture;
            if (!entry.file.isEmpty() && !picture.isNull())
                QPainter(&picture).drawPixmap(2, 2, iconPixmap("open", Theme().text, 14));
            auto* item = new QListWidgetItem(entry.fault.isEmpty() ? QIcon(QPixmap::fromImage(picture))
                                                                   : iconNamed("error"),
                                             entry.name.simplified());
            const auto copies = static_cast<int>(copiesOf(document_.level(), entry.name.toStdString()));
            item->setToolTip(
                plainToolTip(!entry.fault.isEmpty() ? entry.fault
                             : !entry.file.isEmpty()
                                 ? entry.file
                                 : tr("%1: %Ln copy(s) in this level", nullptr, copies).arg(entry.name)));
            list_->addItem(item);
        }
    }
    list_->setCurrentRow(row);
    help_->setVisible(list_->count() == 0);
}

void PrefabsPanel::choose(const QListWidgetItem* item) {
    const auto row = static_cast<std::size_t>(list_->row(item));
    const Entry& entry = row < ofLevel_.size() ? ofLevel_[row] : ofFolder_[row - ofLevel_.size()];
    if (entry.fault.isEmpty())
        emit prefabChosen(entry.prefab);
    else
        document_.notices().remark(entry.fault);
}

} // namespace carom::editor
