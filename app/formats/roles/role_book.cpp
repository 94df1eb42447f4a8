#include "formats/roles/role_book.h"

#include "formats/base/errors.h"

namespace carom {

RoleBook::Id RoleBook::enter(RoleSource::Kind kind, const QString& name, const Meaning& meaning,
                             Fallback fallback) {
    constexpr std::size_t mostSources = 100'000;
    const auto [known, isNew] = ids_.try_emplace({kind, name}, entries_.size());
    if (isNew)
        entries_.push_back({{kind, name}, meaning, fallback});
    if (entries_.size() > mostSources)
        refuse(ErrorCode::OverLimit,
               CAROM_TEXT("core", "The file has more layers, classes and properties than the limit of %1."),
               mostSources);
    return known->second;
}

void RoleBook::count(Id id, std::size_t count, double share) {
    if (isSettled_)
        return;
    entries_[id].source.count += count;
    entries_[id].share += share;
}

/// "Ground" that covers most of a map is walked on.
Meaning::Evidence RoleBook::evidenceOf(const Entry& entry) {
    constexpr double mostSolidGround = 0.6;
    const bool isFloor = entry.meaning.evidence == Meaning::Evidence::Ground && entry.share > mostSolidGround;
    return entry.meaning.role != ImportRole::Wall || entry.source.count == 0 || isFloor
               ? Meaning::Evidence::None
               : entry.meaning.evidence;
}

void RoleBook::settle(const ImportPlan& plan) {
    auto best = Meaning::Evidence::None;
    for (const Entry& entry : entries_) {
        best = std::max(best, evidenceOf(entry));
        isSideView_ |= entry.meaning.suggestsSideView;
    }
    for (Entry& entry : entries_) {
        ImportRole role = entry.meaning.role;
        if (role == ImportRole::Wall && (evidenceOf(entry) < best || best == Meaning::Evidence::None))
            role = ImportRole::Automatic;
        if (role == ImportRole::Automatic && !entry.meaning.isScenery &&
            (entry.fallback == Fallback::Wall ||
             (entry.fallback == Fallback::LastResort && best <= Meaning::Evidence::Ground)))
            role = ImportRole::Wall;
        entry.source.proposed = role;
        entry.source.role = plan.roles.value(entry.source.key(), role);
    }
    isSettled_ = true;
}

ImportRole RoleBook::roleOf(std::span<const Id> sources) const {
    using enum ImportRole;
    // A solid door is a door, a solid that is marked one-way is one-way, and solid water is a wall.
    constexpr std::array precedence{Automatic, Marker, Zone, Wall,  OneWay, Ignored,
                                    Door,      Exit,   Key,  Enemy, Player};
    std::tuple<bool, bool, std::ptrdiff_t> best;
    for (const Id id : sources) {
        const RoleSource& source = entries_[id].source;
        const bool isLayer = source.kind == RoleSource::Kind::Layer;
        if (!isSettled_ || (isLayer && source.role == Ignored))
            return Ignored;
        if (source.role != Automatic)
            best = std::max(best, {!isLayer, source.role != source.proposed,
                                   std::ranges::find(precedence, source.role) - precedence.begin()});
    }
    return precedence.at(std::get<2>(best));
}

QList<RoleSource> RoleBook::sources() const {
    QList<RoleSource> sources;
    for (const Entry& entry : entries_) {
        if (entry.source.count > 0)
            sources << entry.source;
    }
    std::ranges::stable_sort(sources, {}, &RoleSource::kind);
    return sources;
}

} // namespace carom
