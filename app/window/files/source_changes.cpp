#include "window/files/source_changes.h"

#include "edits/merging.h"
#include "formats/base/files.h"
#include "formats/base/settings.h"

#include <carom/rules.h>

#include <QCryptographicHash>
#include <QFileInfo>

namespace carom::editor {
namespace {

template <typename T>
constexpr bool isMatchedByContents = !gathersOthers<T> && !std::is_same_v<T, Player>;

template <typename T>
std::string placeTextOf(const T& thing) {
    std::vector<Vec2> points;
    if constexpr (std::is_same_v<T, Wall>)
        points = {thing.from, thing.to};
    else if constexpr (isPolygon<T>)
        points = thing.points;
    else
        points = {thing.*exportedPlaceOf<T>()};
    return pointsText(points);
}

/// Spells out what the things of one level are, apart from their ids and layers.
class Fingerprints {
public:
    /// `types` are those of the open level, which may have gained fields since the import.
    Fingerprints(const Level& level, std::span<const ThingType> types) : types_(types) {
        std::unordered_map<WallId, const Wall*> walls;
        for (const Wall& wall : level.movers.empty() ? std::span<const Wall>() : level.walls)
            walls[wall.id] = &wall;
        std::unordered_map<ThingId, const Floor*> floors;
        for (const Floor& floor : level.floors)
            floors[floor.id] = &floor;
        for (Mover mover : level.movers) {
            const std::vector<ThingId> lifted = std::exchange(mover.floors, {});
            const std::vector<WallId> ids = std::exchange(mover.walls, {});
            forEachLink(mover, [](std::string& link) { link = missingTarget; });
            std::string text = textOf(mover);
            for (const WallId id : ids)
                text += placeTextOf(*walls.at(id));
            for (const ThingId id : lifted)
                text += placeTextOf(*floors.at(id));
            const std::string digest = std::to_string(std::hash<std::string>()(text));
            for (const WallId id : ids)
                moverOfPart_[{kindOf<Wall>(), id}] = digest;
            for (const ThingId id : lifted)
                moverOfPart_[{kindOf<Floor>(), id}] += digest;
            targets_[referenceTo({kindOf<Mover>(), mover.id})] = digest;
        }
        const ReferredIds referred(level);
        forEachKind([&]<typename T>() {
            if constexpr (isMatchedByContents<T>) {
                for (T thing : referred.of(kindOf<T>()).empty() ? std::span<const T>() : thingsOf<T>(level)) {
                    forEachReference(thing, types_, [](std::string& text) { text.clear(); });
                    if (const ThingRef name{kindOf<T>(), thing.id}; referred.has(name))
                        targets_[referenceTo(name)] = textOf(thing);
                }
            }
        });
    }

    /// A wall's or a floor's has its whole mover in it, and a reference stands for the thing that it names.
    template <typename T>
    std::string of(T thing) const {
        forEachReference(thing, types_, [this](std::string& text) {
            const auto target = targets_.find(text);
            text = target == targets_.end() ? "" : target->second;
        });
        const auto mover = moverOfPart_.find({kindOf<T>(), thing.id});
        return textOf(thing) + (mover == moverOfPart_.end() ? "" : mover->second);
    }

private:
    template <typename T>
    std::string textOf(const T& thing) const {
        Properties values = gamePropertiesOf(thing);
        if constexpr (mayBeTyped<T>) {
            if (const ThingType* type = types_.find(thing.type))
                fillDefaults(values, *type);
        }
        std::ranges::sort(values, {}, &Property::name);
        forEachSetting<T>([&](const FieldInfo& field, auto member) {
            if (thing.*member != defaultsOf<T>().*member)
                std::ranges::move(flattened({&field, settingValueOf(field, thing.*member)}),
                                  std::back_inserter(values));
        });
        JsonWriter text;
        text.beginObject();
        for (const Property& property : values)
            std::visit([&](const auto& value) { text.member(property.name, value); }, property.value);
        return placeTextOf(thing) + text.end().take();
    }

    TypeIndex types_;
    std::map<std::pair<ThingKind, ThingId>, std::string> moverOfPart_;
    std::map<std::string, std::string> targets_; ///< By reference.
};

class SourceMerger {
public:
    SourceMerger(Draft& draft, const Level& before, Level& after)
        : draft_(draft), open_(draft.original().level()), before_(before), after_(after),
          ofOpen_(open_, open_.types), ofBefore_(before, open_.types), ofAfter_(after, open_.types) {}

    /// Removes from the draft what the source has lost, and leaves in `after` only what it has gained.
    void run() {
        forEachKind([this]<typename T>() {
            if constexpr (isMatchedByContents<T>)
                match<T>();
        });
        std::erase_if(after_.movers, [this](Mover& mover) {
            for (ThingId& floor : mover.floors)
                floor = idOf({kindOf<Floor>(), floor});
            if (mover.walls.empty() && !mover.floors.empty()) {
                const std::vector<ThingId> lifts = draft_.original().liftsOf(mover.floors[0]);
                const bool stays = mover.floors[0] < firstNewId;
                mover.id = rename<Mover>(mover.id, !stays          ? firstNewId + mover.id
                                                   : lifts.empty() ? 0
                                                                   : lifts[0]);
                return stays;
            }
            const ThingId first = mover.walls.empty() ? 0 : idOf({kindOf<Wall>(), mover.walls[0]});
            const bool isKept = first < firstNewId;
            mover.id =
                rename<Mover>(mover.id, isKept ? draft_.original().moverOf(first) : firstNewId + mover.id);
            for (WallId& wall : mover.walls)
                wall = idOf({kindOf<Wall>(), wall});
            return isKept;
        });
        pruneMovers(after_);
        after_.groups.clear();
        const TypeIndex types(after_.types);
        const auto redirect = [this](std::string& text) {
            const std::optional<ThingRef> old = referenceIn(text);
            text = old && idOf(*old) != 0 ? referenceTo({old->kind, idOf(*old)}) : "";
        };
        forEachRuleList(after_, [this](Rules& rules, RuleOwner /*owner*/, const std::string& /*path*/) {
            // An empty target would be the rule's own thing.
            forEachLink(rules, [this](std::string& link) {
                if (idOf(referenceIn(link).value_or(ThingRef())) == 0)
                    link = missingTarget;
            });
        });
        forEachKind([&]<typename T>() {
            for (T& thing : thingsOf<T>(after_))
                forEachReference(thing, types, redirect);
        });
        for (ThingType& type : after_.types)
            forEachLink(type, redirect);
        forEachLink(after_.rules, redirect);
    }

private:
    /// What is to be added gets an id above any of the open level's, so that references can name both.
    static constexpr ThingId firstNewId = limits::wallId / 2;

    template <typename T>
    ThingId rename(ThingId old, ThingId id) {
        return ids_[static_cast<std::size_t>(kindOf<T>())][old] = id;
    }
    ThingId idOf(ThingRef old) { return ids_[static_cast<std::size_t>(old.kind)][old.id]; }

    template <typename T>
    void match() {
        struct Alike {
            std::size_t imported = 0;
            std::vector<const T*> open;
        };
        std::unordered_map<std::string, Alike> byContents;
        const auto alikeOf = [&](const Fingerprints& level, const T& thing) -> Alike& {
            draft_.pace().tick();
            return byContents[level.of(thing)];
        };
        for (const T& thing : thingsOf<T>(before_))
            ++alikeOf(ofBefore_, thing).imported;
        // Of things that are alike, the oldest are the imported ones.
        for (auto thing = listOf<T>(open_).rbegin(); thing != listOf<T>(open_).rend(); ++thing)
            alikeOf(ofOpen_, *thing).open.push_back(&*thing);
        const auto takeImported = [](Alike& alike) -> ThingId {
            --alike.imported;
            if (alike.open.empty())
                return 0;
            const ThingId id = alike.open.back()->id;
            alike.open.pop_back();
            return id;
        };
        std::vector<T> gained;
        std::vector<T> altered; // By the designer, and not in the source.
        for (T& thing : thingsOf<T>(after_)) {
            if (Alike& alike = alikeOf(ofAfter_, thing); alike.imported == 0)
                gained.push_back(std::move(thing));
            else if (rename<T>(thing.id, takeImported(alike)) == 0)
                altered.push_back(std::move(thing));
        }
        std::unordered_map<std::string, ThingId> designers; // By place.
        for (auto& [contents, alike] : byContents) {
            while (alike.imported > 0)
                draft_.remove<T>(takeImported(alike));
            for (const T* thing : alike.open)
                designers[placeTextOf(*thing)] = thing->id;
        }
        for (const T& thing : altered)
            rename<T>(thing.id, designers[placeTextOf(thing)]);
        listOf<T>(after_).clear();
        for (T& thing : gained) {
            // Where both have changed a thing, the designer's stays.
            const ThingId own = designers[placeTextOf(thing)];
            thing.id = rename<T>(thing.id, own != 0 ? own : firstNewId + listOf<T>(after_).size());
            if (own == 0)
                listOf<T>(after_).push_back(std::move(thing));
        }
    }

    Draft& draft_;
    const Level& open_;
    const Level& before_;
    Level& after_;
    Fingerprints ofOpen_;
    Fingerprints ofBefore_;
    Fingerprints ofAfter_;
    std::array<std::unordered_map<ThingId, ThingId>, kindCount>
        ids_; ///< From those of `after`. 0 if it is gone.
};

template <typename Value>
void followUnlessChanged(Value& own, const Value& before, const Value& after) {
    if (own == before)
        own = after;
}

/// The picture follows only if it is still the import's, wherever saving has put it.
void followArt(std::optional<EditorNotes::ReferenceImage>& own,
               const std::optional<EditorNotes::ReferenceImage>& before,
               const std::optional<EditorNotes::ReferenceImage>& after) {
    if (!own || !before || !after) {
        own = own || before ? own : after;
        return;
    }
    const Result<QByteArray> bytes = readFile(QString::fromStdString(own->path));
    if (own->path != before->path &&
        (!bytes || artNameOf(*bytes) != QFileInfo(QString::fromStdString(before->path)).baseName()))
        return;
    if (after->path != before->path)
        own->path = after->path;
    followUnlessChanged(own->position, before->position, after->position);
    followUnlessChanged(own->scale, before->scale, after->scale);
}

/// The level's own rules follow the source's, unless the designer has changed them. Merging then brings them.
void followLevelRules(Draft& draft, const Rules& before, Rules& after) {
    const auto unlinked = [](Rules rules) {
        forEachLink(rules, [](std::string& link) { link = missingTarget; });
        return rules;
    };
    const bool follows =
        unlinked(draft.settings().rules) == unlinked(before) && unlinked(after) != unlinked(before);
    (follows ? draft.settings().rules : after).clear();
}

/// A thing that the source has changed is removed and added again. Its heir is the one new thing of its name.
Heirs heirsByName(Draft& draft) {
    draft.settle();
    Heirs heirs;
    forEachKind([&]<typename T>() {
        if constexpr (mayHaveRules<T>) {
            std::multimap<std::string_view, ThingId> added;
            for (const ThingId id : draft.changedIds<T>()) {
                if (!draft.original().find<T>(id) && draft.find<T>(id))
                    added.emplace(draft.find<T>(id)->name, id);
            }
            for (const ThingId id : draft.changedIds<T>()) {
                const T* old = draft.original().find<T>(id);
                if (old && !draft.find<T>(id) && !old->name.empty() && added.count(old->name) == 1)
                    heirs[referenceTo({kindOf<T>(), id})] =
                        referenceTo({kindOf<T>(), added.find(old->name)->second});
            }
        }
    });
    return heirs;
}

} // namespace

void followSourceChanges(Draft& draft, Level before, Level after, std::uint32_t currentLayer) {
    numberThings(before);
    numberThings(after);
    SourceMerger(draft, before, after).run();
    if (std::optional<Player> player = draft.original().level().player;
        player && before.player && after.player) {
        followUnlessChanged(player->position, before.player->position, after.player->position);
        if (player != draft.original().level().player)
            draft.set(*player);
    }
    if (before.player || draft.original().level().player)
        after.player.reset();
    // A type that the designer has removed stays away.
    std::erase_if(after.types, [had = TypeIndex(before.types), &after](const ThingType& type) {
        return had.find(type.name) && std::ranges::count(after.markers, type.name, &Marker::type) +
                                              std::ranges::count(after.zones, type.name, &Zone::type) ==
                                          0;
    });
    followLevelRules(draft, before.rules, after.rules);
    merge(draft, after, {}, currentLayer);
    redirectLinks(draft, heirsByName(draft));
    LevelSettings& settings = draft.settings();
    followUnlessChanged(settings.properties, before.properties, after.properties);
    followUnlessChanged(settings.notes.incomplete, before.notes.incomplete, after.notes.incomplete);
    // The physics and the jump stay as they are, and so does any doubt about them.
    for (const char* guess : {"walls", "start", "moves"}) {
        bool isGuessed = settings.notes.guesses.has(guess);
        followUnlessChanged(isGuessed, before.notes.guesses.has(guess), after.notes.guesses.has(guess));
        settings.notes.guesses.set(guess, isGuessed);
    }
    followArt(settings.notes.reference, before.notes.reference, after.notes.reference);
    draft.selection = {};
}

QString artNameOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex().left(16);
}

} // namespace carom::editor
