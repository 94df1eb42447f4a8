#include "document/campaign/campaign_document.h"

#include "edits/sharing.h"
#include "formats/base/translate.h"

#include <carom/level_file.h>

#include <set>

namespace carom::editor {
namespace {

Campaign withoutLevels(Campaign campaign) {
    for (CampaignLevel& entry : campaign.levels) {
        entry.level.reset();
        entry.fault.reset();
    }
    return campaign;
}

using SharedLevel = std::shared_ptr<const Level>;

/// The same level if nothing changes.
Result<SharedLevel> editedCopyOf(const SharedLevel& level, const Document::Editing& editing) {
    const EditableLevel content(*level);
    Draft draft(content);
    editAllLayers(draft, editing);
    const Result<Edit> made = draft.finish();
    if (!made)
        return made.error();
    if (made->isEmpty())
        return level;
    Level copy = content.level();
    made->applyTo(copy);
    return std::make_shared<const Level>(std::move(copy));
}

} // namespace

class CampaignDocument::UndoStep : public QUndoCommand {
public:
    UndoStep(CampaignDocument& owner, const QString& name, Campaign list,
             std::function<void(bool)> editLevels)
        : QUndoCommand(name), owner_(owner), list_(std::move(list)), editLevels_(std::move(editLevels)) {}

    void undo() override { run(false); }
    void redo() override { run(true); }

private:
    void run(bool isDone) {
        if (editLevels_) {
            owner_.catchUp();
            editLevels_(isDone);
        }
        std::swap(owner_.list_, list_);
        owner_.publish();
        if (owner_.isReading())
            owner_.readChangedFiles();
    }

    CampaignDocument& owner_;
    Campaign list_;
    std::function<void(bool)> editLevels_;
};

/// A level's edits since the campaign last took it over. Any thread may work them out.
struct CampaignDocument::Update {
    Update(SharedLevel old, Level now, std::string name)
        : before(std::move(old)),
          after(*before == now ? before : std::make_shared<const Level>(std::move(now))) {
        if (after != before)
            shared.emplace(*before, *after, std::move(name));
    }

    /// Works out ahead what becomes of a level that is not open.
    void prepare(const SharedLevel& other) {
        if (shared && shared->concerns(*other))
            prepared.emplace(other, editedCopyOf(other, [this](Draft& draft) { shared->applyTo(draft); }));
    }

    SharedLevel before;
    SharedLevel after;
    std::optional<SharedChange> shared; ///< Absent if nothing has changed.
    std::map<SharedLevel, Result<SharedLevel>> prepared;
};

Level CampaignDocument::Unsaved::inFileOrder() const {
    Level copy = *level;
    order.restore(copy);
    return copy;
}

void CampaignDocument::LevelFile::take(Level taken) {
    static_cast<void>(numberThings(taken)); // No id is repeated in a level that was read or edited.
    order.emplace(taken);
    level = std::make_shared<const Level>(std::move(taken));
    fault.reset();
}

CampaignDocument::CampaignDocument(Campaign list, QString path, Document& map)
    : path_(std::move(path)), map_(map), list_(withoutLevels(std::move(list))),
      savedText_(campaignText(list_)), checks_(map.notices()), reader_([this](const QString& reason) {
          map_.notices().warn("levels", tr("The campaign's levels could not be read. %1").arg(reason));
      }),
      follower_([this](const QString& /*reason*/) { followDocuments(); }) {
    pause_.setSingleShot(true);
    pause_.setInterval(30);
    connect(&pause_, &QTimer::timeout, this, &CampaignDocument::followInBackground);
    connect(&poll_, &QTimer::timeout, this, [this] {
        if (!reader_.isBusy())
            readChangedFiles();
    });
    poll_.start(1000);
    // The stack goes by its own steps, and the campaign by what differs from the files.
    connect(&map.undoStack(), &QUndoStack::indexChanged, this, &CampaignDocument::showModified);
    publish();
    map.setCampaign(this);
    readChangedFiles();
}

CampaignDocument::~CampaignDocument() {
    map_.undoStack().disconnect(this);
    map_.undoStack().clear();
    for (const auto& [path, file] : files_) {
        if (file.document) {
            file.document->disconnect(this);
            file.document->setCampaign(nullptr);
        }
    }
    map_.setCampaign(nullptr);
}

const Level& CampaignDocument::firstLevel() const {
    return atlas().size() > 0 && atlas()[atlas().start()].level ? *atlas()[atlas().start()].level : blank_;
}

std::optional<std::size_t> CampaignDocument::indexOf(const std::string& path) const {
    const auto found = std::ranges::find(campaign().levels, path, &CampaignLevel::path);
    return found == campaign().levels.end() ? std::nullopt
                                            : std::optional<std::size_t>(found - campaign().levels.begin());
}

std::optional<std::size_t> CampaignDocument::indexOf(const Document& document) const {
    const auto found =
        std::ranges::find(files_, &document, [](const auto& file) { return file.second.document; });
    return found == files_.end() ? std::nullopt : indexOf(found->first);
}

CampaignDocument::Unsaved CampaignDocument::copyOf(const std::string& path) const {
    const LevelFile& file = files_.at(path);
    return {path, file.level, file.order.value()}; // NOLINT(bugprone-unchecked-optional-access)
}

void CampaignDocument::attach(Document& document, const std::string& path, const QString& stamp) {
    LevelFile& file = files_[path];
    if (!file.level || *file.level != document.level())
        file.level = std::make_shared<const Level>(document.level());
    file = {
        .level = file.level, .order = document.content().fileOrder(), .stamp = stamp, .document = &document};
    connect(&document, &Document::changed, this, [this, &file](const Change& change) {
        if (!change.level)
            return;
        // What is read again was not edited here, and so is not shared.
        if (change.cause == Change::Cause::Opening) {
            file.take(file.document->snapshot().copyInFileOrder());
            file.stamp =
                stampOf(std::ranges::find(files_, &file, [](auto& known) { return &known.second; })->first);
        }
        file.isBehind = true;
        checks_.invalidate();
        follower_.cancel();
        pause_.start();
    });
    connect(&document, &Document::modifiedChanged, this, &CampaignDocument::showModified);
    document.setCampaign(this);
    publish();
}

void CampaignDocument::detach(Document& document) {
    document.cancelPreview();
    followDocuments();
    for (auto& [path, file] : files_) {
        if (file.document != &document)
            continue;
        file.saved = document.isModified() ? nullptr : file.level;
        file.document = nullptr;
    }
    document.disconnect(this);
    document.setCampaign(nullptr);
}

void CampaignDocument::edit(const QString& name, Campaign list, std::function<void(bool)> editLevels) {
    if (editLevels || campaignText(list) != campaignText(list_))
        map_.undoStack().push(
            new UndoStep(*this, name, withoutLevels(std::move(list)), std::move(editLevels)));
}

void CampaignDocument::editLevel(const std::string& path, const QString& name,
                                 const Document::Editing& editing) {
    LevelFile& file = files_[path];
    if (file.document) {
        if (file.document->edit(name, [&](Draft& draft) { editAllLayers(draft, editing); }) ==
            Document::Outcome::Edited)
            file.level = std::make_shared<const Level>(file.document->level());
    } else if (file.level) {
        takeEdited(path, editedCopyOf(file.level, editing));
    }
}

void CampaignDocument::takeEdited(const std::string& path, const Result<SharedLevel>& edited) {
    LevelFile& file = files_[path];
    if (!edited)
        map_.notices().warn(
            "levels",
            tr("%1 could not be changed. %2").arg(QString::fromStdString(path), translated(edited.error())));
    else if (*edited != file.level)
        file.level = file.saved && *file.saved == **edited ? file.saved : *edited;
}

void CampaignDocument::hold(const std::string& path, Level level) {
    LevelFile& file = files_[path];
    file.take(std::move(level));
    file.stamp = stampOf(path);
    pause_.start();
}

void CampaignDocument::followDocuments() {
    pause_.stop();
    follower_.cancel();
    for (const auto& [path, file] : files_) {
        if (file.mayFollow())
            follow(path, {file.level, file.document->level(), nameOf(path)});
    }
    publish();
}

/// One level after another. A change to any document cancels it.
void CampaignDocument::followInBackground() {
    const auto next = std::ranges::find_if(files_, [](const auto& file) { return file.second.mayFollow(); });
    if (next == files_.end())
        return publish();
    std::vector<SharedLevel> closed;
    for (const CampaignLevel& entry : list_.levels) {
        if (const LevelFile& file = files_[entry.path]; file.level && !file.document)
            closed.push_back(file.level);
    }
    follower_.start([this, closed, path = next->first, name = nameOf(next->first),
                     before = next->second.level,
                     now = next->second.document->snapshot()](const Progress& progress) -> Worker::Delivery {
        auto update = std::make_shared<Update>(before, now.copy(), name);
        for (const SharedLevel& other : closed) {
            Pace(progress).poll();
            update->prepare(other);
        }
        return [this, path, update = std::move(update)]() mutable {
            follow(path, *update);
            followInBackground();
            follower_.dispose(std::move(update));
        };
    });
}

std::string CampaignDocument::nameOf(const std::string& path) const {
    const auto entry = std::ranges::find(list_.levels, path, &CampaignLevel::path);
    return entry == list_.levels.end() ? std::string() : entry->name;
}

void CampaignDocument::follow(const std::string& path, const Update& update) {
    files_[path].isBehind = false;
    files_[path].level = update.after;
    if (!update.shared || !indexOf(path))
        return;
    const SharedChange& change = *update.shared;
    const QString name = tr("Follow “%1”").arg(QString::fromStdString(nameOf(path)));
    for (const CampaignLevel& entry : list_.levels) {
        LevelFile& other = files_[entry.path];
        if (!other.stamp)
            other = read(entry, path_, {});
        if (const auto ready = update.prepared.find(other.level);
            ready != update.prepared.end() && !other.document)
            takeEdited(entry.path, ready->second);
        else if (entry.path != path && other.level && change.concerns(*other.level))
            editLevel(entry.path, name, [&](Draft& draft) { change.applyTo(draft); });
    }
}

void CampaignDocument::publish() {
    Campaign now = list_;
    for (CampaignLevel& entry : now.levels)
        std::tie(entry.level, entry.fault) = std::tie(files_[entry.path].level, files_[entry.path].fault);
    const bool isRearranged = !atlas_ || campaignText(now) != campaignText(campaign());
    std::set<std::string> edited;
    for (std::size_t index = 0; index < now.levels.size() && !isRearranged; ++index) {
        if (now.levels[index].level != atlas()[index].level)
            edited.insert(now.levels[index].path);
    }
    atlas_ = std::make_shared<const Atlas>(std::move(now));
    const bool isBehind = std::ranges::any_of(
        files_, [](const auto& file) { return file.second.document && file.second.isBehind; });
    isReading() || isBehind ? checks_.invalidate() : checks_.start(atlas_);
    for (const auto& [path, file] : files_) {
        if (file.document && (isRearranged || edited.size() > edited.count(path)))
            emit file.document->campaignChanged();
    }
    showModified();
    emit changed();
}

void CampaignDocument::showModified() {
    const auto isUnsaved = [this](const CampaignLevel& entry) { return files_[entry.path].isUnsaved(); };
    hasUnsavedList() || std::ranges::any_of(list_.levels, isUnsaved) ? map_.undoStack().resetClean()
                                                                     : map_.undoStack().setClean();
}

} // namespace carom::editor
