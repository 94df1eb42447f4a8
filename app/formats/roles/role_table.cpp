#include "formats/roles/role_table.h"

#include "formats/base/errors.h"

namespace carom {

RoleTable::Id RoleTable::enter(RoleSource::Kind kind, const QString& name, const Meaning& meaning,
                               Fallback fallback) {
    constexpr std::size_t mostSources = 100'000;
    const auto [known, isNew] = ids_.try_emplace({kind, name}, entries_.size());
    if (isNew)
        entries_.push_back({.source = {kind, name},
                            .meaning = meaning,
                            .fallback = fallback,
                            .isLeftOut = kind == RoleSource::Kind::Layer && !options_.takesLayer(name)});
    if (entries_.size() > mostSources)
        refuse(ErrorCode::OverLimit,
               CAROM_TEXT("core", "The file has more layers, classes and properties than the limit of %1."),
               mostSources);
    return known->second;
}

void RoleTable::raiseFallback(Id id, Fallback fallback) {
    entries_[id].fallback = std::max(entries_[id].fallback, fallback);
}

void RoleTable::count(Sources sources, std::size_t count, double share) {
    if (isSettled_ || sources.empty())
        return;
    // What lies on a layer that is left out is no sign of anything.
    for (const Id id : entries_[sources.back()].isLeftOut ? sources.last(1) : sources) {
        entries_[id].source.count += count;
        entries_[id].share += share;
    }
}

/// "Ground" that covers most of a map is walked on.
Meaning::Evidence RoleTable::evidenceOf(const Entry& entry) {
    constexpr double mostSolidGround = 0.6;
    const bool isFloor = entry.meaning.evidence == Meaning::Evidence::Ground && entry.share > mostSolidGround;
    return entry.meaning.role != ImportRole::Wall || entry.source.count == 0 || entry.isLeftOut || isFloor
               ? Meaning::Evidence::None
               : entry.meaning.evidence;
}

ImportRole RoleTable::proposalFor(const Entry& entry) const {
    // More tiles than this are a picture of a start, or of a place that is called so.
    constexpr std::size_t mostTilesOfAStart = 16;
    const ImportRole named = entry.meaning.role;
    if (named == ImportRole::Player && entry.meaning.isPainted && entry.source.count > mostTilesOfAStart)
        return ImportRole::Automatic;
    const bool isSurest = evidenceOf(entry) == surest_ && surest_ != Meaning::Evidence::None;
    if (named == ImportRole::Wall ? isSurest : named != ImportRole::Automatic)
        return named;
    const bool fallsBack = entry.fallback == Fallback::Always ||
                           (entry.fallback == Fallback::LastResort && surest_ <= Meaning::Evidence::Ground);
    return fallsBack && !entry.meaning.isScenery ? ImportRole::Wall : ImportRole::Automatic;
}

ImportRole RoleTable::choiceFor(const Entry& entry) const {
    using enum ImportRole;
    const RoleSource& source = entry.source;
    const ImportRole role = options_.plan.roles.value(source.key(), source.proposed);
    if (source.kind == RoleSource::Kind::Value && !options_.values.isEmpty())
        return options_.values.contains(entry.value) ? Wall : givesWalls(role) ? Ignored : role;
    if (source.kind != RoleSource::Kind::Layer)
        return role;
    if (entry.isLeftOut)
        return Ignored;
    if (options_.solidTileLayers.contains(source.name))
        return Solid;
    if (!options_.layers.isEmpty() && role <= Ignored)
        return entry.fallback >= Fallback::IfChosen ? Wall : Automatic;
    return role;
}

void RoleTable::proposeByNames() {
    for (const Entry& entry : entries_) {
        surest_ = std::max(surest_, evidenceOf(entry));
        isSideView_ |= entry.meaning.suggestsSideView;
    }
    for (Entry& entry : entries_)
        entry.source.role = entry.source.proposed = proposalFor(entry);
    isSettled_ = true;
}

std::optional<double> RoleTable::biasOfFlipping(Id id) const {
    using Evidence = Meaning::Evidence;
    const auto& [source, meaning, fallback, share, value, isLeftOut] = entries_[id];
    const bool isValue = source.kind == RoleSource::Kind::Value;
    if (!options_.layers.isEmpty() ||
        (meaning.role != ImportRole::Automatic && meaning.role != ImportRole::Wall))
        return std::nullopt;
    const Evidence evidence = meaning.role == ImportRole::Wall ? meaning.evidence : Evidence::None;
    const double worth = evidence == Evidence::Collision        ? 3.5
                         : evidence == Evidence::Wall           ? 1.5
                         : meaning.isScenery                    ? -2.5
                         : evidence == Evidence::Ground         ? 0.4
                         : meaning.evidence == Evidence::Ground ? -1.5
                         : fallback >= Fallback::LastResort     ? 0.4
                                                                : -0.7;
    if (source.role == ImportRole::Wall)
        return -std::max(worth, 0.0);
    if (source.role != ImportRole::Automatic ||
        !(meaning.isPainted || isValue || fallback >= Fallback::LastResort))
        return std::nullopt;
    // Where something is named for collision, the rest is most often its picture.
    return surest_ == Evidence::Collision ? std::min(worth, 0.0) - 4
           : surest_ == Evidence::Wall    ? worth - 1
                                          : worth;
}

void RoleTable::flip(Id id) {
    RoleSource& source = entries_[id].source;
    source.role = source.proposed =
        source.role == ImportRole::Wall ? ImportRole::Automatic : ImportRole::Wall;
}

void RoleTable::settle() {
    for (Entry& entry : entries_)
        entry.source.role = choiceFor(entry);
}

bool RoleTable::knowsWalls() const {
    const auto isChosen = [this](const Entry& entry) {
        return entry.source.role != entry.source.proposed || options_.plan.roles.contains(entry.source.key());
    };
    const auto isWall = [](const Entry& entry) {
        return entry.source.count > 0 &&
               (entry.source.role == ImportRole::Wall || entry.source.role == ImportRole::Solid);
    };
    return !options_.layers.isEmpty() || !options_.values.isEmpty() ||
           std::ranges::any_of(entries_,
                               [&](const Entry& entry) { return isWall(entry) && isChosen(entry); }) ||
           std::ranges::all_of(entries_, [&](const Entry& entry) {
               return !isWall(entry) || evidenceOf(entry) >= Meaning::Evidence::Wall;
           });
}

ImportRole RoleTable::roleOf(Sources sources) const {
    using enum ImportRole;
    if (!isSettled_)
        return Ignored;
    // A solid door is a door, a solid that is marked one-way is one-way, and solid water is a wall.
    static const std::vector precedence{Automatic, Marker,  Zone,     Ladder, Wall,  Solid,      OneWay,
                                        Hazard,    Ignored, Platform, Spring, Coin,  Checkpoint, Portal,
                                        Door,      Exit,    Key,      Enemy,  Player};
    std::tuple<bool, bool, std::ptrdiff_t> best;
    for (const Id id : sources) {
        const RoleSource& source = entries_[id].source;
        const bool isLayer = source.kind == RoleSource::Kind::Layer;
        if (isLayer && (source.role == Ignored || source.role == Solid))
            return source.role;
        if (source.role != Automatic)
            best = std::max(best, {!isLayer, source.role != source.proposed,
                                   std::ranges::find(precedence, source.role) - precedence.begin()});
    }
    return precedence.at(std::get<2>(best));
}

bool RoleTable::isLastResort(Id id) const {
    return entries_[id].fallback == Fallback::LastResort && entries_[id].meaning.role != ImportRole::Wall;
}

QList<RoleSource> RoleTable::sources() const {
    QList<RoleSource> sources;
    for (const Entry& entry : entries_) {
        if (entry.source.count > 0)
            sources << entry.source;
    }
    std::ranges::stable_sort(sources, {}, &RoleSource::kind);
    return sources;
}

QStringList RoleTable::layerNames() const {
    QStringList names;
    for (const Entry& entry : entries_) {
        if (entry.source.kind == RoleSource::Kind::Layer)
            names << entry.source.name;
    }
    return names;
}

} // namespace carom
