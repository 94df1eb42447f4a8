#include "document/campaign/map_edits.h"

#include "document/campaign/map_layout.h"
#include "edits/numbers.h"
#include "edits/sharing.h"
#include "formats/base/translate.h"
#include "formats/campaign/campaign_files.h"
#include "looks/ground.h"

#include <carom/rules.h>

namespace carom::editor {
namespace {

std::string unusedLevelName(const Campaign& campaign, const std::string& wanted) {
    return numberedName(wanted, [&](const std::string& name) { return campaign.find(name).has_value(); });
}

Level emptyLevelLike(const Level& model, const Level& first, Vec2 start) {
    Level level = blankLevel();
    level.physics = model.physics;
    level.types = model.types;
    level.notes.tile = model.notes.tile;
    level.notes.controls = model.notes.controls;
    level.player = model.player ? model.player : first.player;
    if (level.player)
        std::tie(level.player->position, level.player->layer) = std::pair(start, noLayer);
    // A hole of a course has its ball.
    if (!level.player && !model.balls.empty()) {
        const auto cue = std::ranges::find_if(model.balls, &Ball::cue);
        Ball& ball = level.balls.emplace_back(cue == model.balls.end() ? model.balls.front() : *cue);
        std::tie(ball.position, ball.layer) = std::pair(start, noLayer);
    }
    return level;
}

/// One that no other marker of the level has.
std::string nameOfArrival(const Level& level, const Marker* marker, const std::string& from) {
    if (marker && !marker->name.empty() &&
        std::ranges::count(level.markers, marker->name, &Marker::name) == 1)
        return marker->name;
    const QString wanted = QObject::tr("from %1").arg(QString::fromStdString(from));
    return numberedName(wanted.toStdString(), [&](const std::string& name) {
        return std::ranges::count(level.markers, name, &Marker::name) > 0;
    });
}

bool hasRoomForALevel(CampaignDocument& document) {
    if (document.atlas().size() >= limits::levels)
        document.notices().remark(CampaignDocument::tr("A campaign can have no more than %1 levels.")
                                      .arg(formattedCount(limits::levels)));
    return document.atlas().size() < limits::levels;
}

} // namespace

std::vector<LevelExit> exitsOf(const Level& own, std::size_t level) {
    std::vector<LevelExit> exits;
    const TypeIndex types(own.types);
    const auto finishes = [](const Rule& rule) {
        return std::ranges::count(rule.then, ActionKind::Finish, &Action::kind) > 0;
    };
    const auto add = [&]<typename T>(const T& thing, Vec2 position) {
        if (thing.exit || std::ranges::any_of(rulesOf(thing, types), finishes))
            exits.push_back({level, {kindOf<T>(), thing.id}, position, thing.leadsTo, thing.arrivesAt});
    };
    for (const Marker& marker : own.markers)
        add(marker, marker.position);
    for (const Zone& zone : own.zones)
        add(zone, boundsOf(zone.points).centre());
    return exits;
}

void addNewLevel(CampaignDocument& document, std::size_t model, std::optional<Vec2> position) {
    if (!hasRoomForALevel(document))
        return;
    document.catchUp();
    Campaign list = position ? MapLayout(document.atlas()).pinned(document.campaign()) : document.campaign();
    const CampaignLevel like = list.levels[model];
    const QString name = CampaignDocument::tr("Level %1").arg(list.levels.size() + 1);
    CampaignLevel entry{
        .name = unusedLevelName(list, name.toStdString()), .position = position, .size = like.size};
    // A platformer's screens are all of a size, even where the first has only its walls for a frame.
    if (const Box& frame = document.atlas().frameOf(model); position && like.level &&
                                                            isSideView(*like.level) && !frame.isEmpty() &&
                                                            std::min(frame.size().x, frame.size().y) > 0)
        entry.size = frame.size();
    entry.path = unusedLevelPath(list, QString::fromStdString(entry.name), document.path());
    document.hold(entry.path,
                  emptyLevelLike(like.level ? *like.level : document.firstLevel(), document.firstLevel(),
                                 entry.size ? *entry.size / 2 : Vec2{96, 96}));
    list.levels.push_back(std::move(entry));
    document.edit(CampaignDocument::tr("Add a Level"), std::move(list));
}

void addLevelFile(CampaignDocument& document, const QString& file) {
    Campaign list = document.campaign();
    const auto isThat = [&](const CampaignLevel& entry) {
        return QFileInfo(levelPathOf(entry, document.path())) == QFileInfo(file);
    };
    if (std::ranges::any_of(list.levels, isThat))
        return document.notices().remark(
            CampaignDocument::tr("%1 is in the campaign already.").arg(QFileInfo(file).fileName()));
    if (!hasRoomForALevel(document))
        return;
    list.levels.push_back({unusedLevelName(list, QFileInfo(file).completeBaseName().toStdString()),
                           QFileInfo(document.path()).dir().relativeFilePath(file).toStdString()});
    document.edit(CampaignDocument::tr("Add a Level"), std::move(list));
}

void removeLevel(CampaignDocument& document, std::size_t level) {
    Campaign list = document.campaign();
    list.levels.erase(list.levels.begin() + static_cast<std::ptrdiff_t>(level));
    if (!list.find(list.start))
        list.start = list.levels.front().name;
    document.edit(CampaignDocument::tr("Remove the Level"), std::move(list));
}

QString renameLevel(CampaignDocument& document, std::size_t level, const QString& name) {
    Campaign list = document.campaign();
    const std::string now = name.trimmed().toStdString();
    const std::string old = list.levels[level].name;
    if (now == old)
        return {};
    if (now.empty() || list.find(now))
        return CampaignDocument::tr("A level needs a name that no other has.");
    list.levels[level].name = now;
    list.start = list.start == old ? now : list.start;
    const QString step = CampaignDocument::tr("Rename the Level");
    document.edit(step, std::move(list), [&document, step, old, now](bool isDone) {
        const std::string& from = isDone ? old : now;
        const auto mend = [&](std::string& leadsTo, std::string& /*arrivesAt*/) {
            leadsTo = isDone ? now : old;
        };
        for (const CampaignLevel& entry : std::vector(document.campaign().levels)) {
            if (entry.level && leadsTo(*entry.level, from))
                document.editLevel(entry.path, step, [&](Draft& draft) { changeExitsTo(draft, from, mend); });
        }
    });
    return {};
}

void changeLevel(CampaignDocument& document, const QString& step, std::size_t level,
                 const std::function<void(CampaignLevel&)>& change) {
    Campaign list = document.campaign();
    change(list.levels[level]);
    if (list.levels[level].position != document.atlas()[level].position) {
        list = MapLayout(document.atlas()).pinned(std::move(list));
        change(list.levels[level]);
    }
    // What could not be read again is not taken.
    if (const Result<Campaign> checked = parseCampaign(campaignText(list)); !checked)
        return document.notices().remark(translated(checked.error().message));
    document.edit(step, std::move(list));
}

void linkExit(CampaignDocument& document, const LevelExit& exit, const std::optional<Arrival>& arrival) {
    const CampaignLevel from = document.campaign().levels[exit.level];
    const CampaignLevel to = arrival ? document.campaign().levels[arrival->level] : CampaignLevel();
    const Marker* marker =
        arrival && to.level ? findById<Marker>(to.level->markers, arrival->marker) : nullptr;
    const bool needsMarker = to.level && document.atlas().playerOf(arrival.value_or(Arrival{}).level) &&
                             (marker || !to.level->player);
    const std::string arrivesAt = needsMarker ? nameOfArrival(*to.level, marker, from.name) : std::string();
    const std::optional<Marker> old = marker ? std::optional(*marker) : std::nullopt;
    const Vec2 place = arrival.value_or(Arrival{}).position;
    const auto nameArrival = [=](Draft& draft, bool isDone) {
        const std::vector<Marker>& markers = draft.original().level().markers;
        if (const Marker* known = old ? draft.find<Marker>(old->id) : nullptr) {
            Marker named = *known;
            named.name = isDone ? arrivesAt : old->name;
            draft.set(std::move(named));
        } else if (isDone) {
            draft.add(Marker{.name = arrivesAt, .position = place});
        } else if (const auto added = std::ranges::find(markers, arrivesAt, &Marker::name);
                   added != markers.end()) {
            draft.remove<Marker>(added->id);
        }
    };
    const auto lead = [=, name = to.name](Draft& draft, bool isDone) {
        const auto change = [&](const auto* found) {
            if (!found)
                return;
            auto thing = *found;
            std::tie(thing.leadsTo, thing.arrivesAt) =
                isDone ? std::tie(name, arrivesAt) : std::tie(exit.leadsTo, exit.arrivesAt);
            draft.set(std::move(thing));
        };
        exit.thing.kind == kindOf<Marker>() ? change(draft.find<Marker>(exit.thing.id))
                                            : change(draft.find<Zone>(exit.thing.id));
    };
    const QString step =
        arrival ? CampaignDocument::tr("Link Levels") : CampaignDocument::tr("End the Campaign Here");
    document.edit(step, document.campaign(),
                  [=, &document, fromPath = from.path, toPath = to.path](bool isDone) {
                      if (needsMarker)
                          document.editLevel(toPath, step, [&](Draft& draft) { nameArrival(draft, isDone); });
                      document.editLevel(fromPath, step, [&](Draft& draft) { lead(draft, isDone); });
                  });
}

void linkToNewLevel(CampaignDocument& document, const LevelExit& exit, std::optional<Vec2> position) {
    if (!hasRoomForALevel(document))
        return;
    document.catchUp();
    document.undoStack().beginMacro(CampaignDocument::tr("Lead to a New Level"));
    addNewLevel(document, exit.level, position);
    linkExit(document, exit, Arrival{document.atlas().size() - 1});
    document.undoStack().endMacro();
}

} // namespace carom::editor
