#include "edits/linked_copies.h"

#include "edits/groups.h"
#include "edits/numbers.h"

#include <carom/inspect.h>
#include <carom/types.h>

#include <deque>
#include <set>

namespace carom::editor {
namespace {

/// Two states of a level, which can be asked what a draft can.
struct LevelVersions {
    const EditableLevel& before;
    const EditableLevel& after;

    const EditableLevel& original() const { return before; }
    template <typename T>
    const T* find(ThingId id) const {
        return after.find<T>(id);
    }
    template <typename T>
    std::vector<ThingId> changedIds() const {
        std::vector<ThingId> ids;
        std::ranges::transform(thingsOf<T>(after.level()), std::back_inserter(ids), &T::id);
        return ids;
    }
};

/// `source` is a draft, or two versions.
template <typename T>
bool differs(const auto& source, ThingId id) {
    const T* old = source.original().template find<T>(id);
    const T* now = source.template find<T>(id);
    return !old || !now ? old != now : *old != *now;
}

/// Calls `visit.operator()<T>(id)` for each member, at any depth. `level` is a draft or a level.
template <typename Visit>
void forEachMember(const auto& level, const Group& group, const Visit& visit) {
    forEachMemberKind([&]<typename T>(auto list) {
        for (const ThingId id : group.*list)
            visit.template operator()<T>(id);
    });
    for (const ThingId inner : group.groups)
        forEachMember(level, *level.template find<Group>(inner), visit);
}

/// The copies of prefabs whose contents have changed: the open ones first, and each before those inside it.
std::vector<ThingId> editedCopies(const Draft& draft) {
    const EditableLevel& level = draft.original();
    std::set<ThingId> groups;
    const auto touch = [&](ThingRef thing) {
        for (ThingId group = level.groupOf(thing); group != 0 && groups.insert(group).second;)
            group = level.groupOf({kindOf<Group>(), group});
    };
    forEachMemberKind([&]<typename T>(auto /*list*/) {
        for (const ThingId id : draft.changedIds<T>()) {
            if (!differs<T>(draft, id))
                continue;
            touch({kindOf<T>(), id});
            if (std::is_same_v<T, Group>)
                groups.insert(id);
        }
    });
    for (const ThingId id : draft.changedIds<Mover>()) {
        for (const Mover* mover : {level.find<Mover>(id), draft.find<Mover>(id)}) {
            if (!mover || !differs<Mover>(draft, id))
                continue;
            for (const WallId wall : mover->walls)
                touch({kindOf<Wall>(), wall});
            for (const ThingId floor : mover->floors)
                touch({kindOf<Floor>(), floor});
        }
    }
    std::vector<ThingId> copies;
    std::ranges::copy_if(groups, std::back_inserter(copies), [&](ThingId id) {
        const Group* old = level.find<Group>(id);
        const Group* now = draft.find<Group>(id);
        // Moving, turning or renaming a copy as a whole does not change its contents.
        return old && now && !now->prefab.empty() &&
               std::tie(old->prefab, old->origin, old->xAxis, old->yAxis) ==
                   std::tie(now->prefab, now->origin, now->xAxis, now->yAxis);
    });
    std::vector<ThingId> open = groupsAround(level, {kindOf<Group>(), draft.within});
    open.push_back(draft.within);
    std::ranges::stable_sort(copies, {}, [&](ThingId id) {
        return std::pair(std::ranges::count(open, id) == 0,
                         groupsAround(level, {kindOf<Group>(), id}).size());
    });
    return copies;
}

/// The changes to one copy of a prefab, which the others must repeat.
struct CopyEdit {
    using Members = std::set<std::pair<ThingKind, ThingId>>;

    CopyEdit(const auto& source, ThingId id)
        : old(*source.original().template find<Group>(id)), now(*source.template find<Group>(id)) {
        Members oldMembers;
        std::set<WallId> oldWalls;
        std::set<ThingId> candidates;
        std::vector<Vec2> corners;
        forEachMember(source.original(), old, [&]<typename T>(ThingId member) {
            oldMembers.emplace(kindOf<T>(), member);
            if (std::is_same_v<T, Wall>)
                oldWalls.insert(member);
            if (std::is_same_v<T, Floor>)
                std::ranges::copy(source.original().liftsOf(member),
                                  std::inserter(candidates, candidates.end()));
        });
        forEachMember(source, now, [&]<typename T>(ThingId member) {
            members.emplace(kindOf<T>(), member);
            forEachValue<Vec2>(*source.template find<T>(member), FieldRole::Place,
                               [&](const FieldInfo&, Vec2 place) {
                                   bounds.include(place);
                                   corners.push_back(place);
                               });
        });
        sortUnique(corners);
        for (const WallId id : oldWalls) {
            candidates.insert(source.original().moverOf(id));
            const Wall& before = *source.original().template find<Wall>(id);
            const Wall* after = source.template find<Wall>(id);
            for (const auto end : {&Wall::from, &Wall::to}) {
                if (after && !std::ranges::binary_search(corners, before.*end, PointOrder()))
                    movedCorners[before.*end] = after->*end;
            }
        }
        for (const ThingId mover : source.template changedIds<Mover>())
            candidates.insert(mover);
        const auto isAmong = [](const Mover* mover, const Members& all) {
            return mover && !(mover->walls.empty() && mover->floors.empty()) &&
                   std::ranges::all_of(mover->walls,
                                       [&](WallId wall) {
                                           return all.contains({kindOf<Wall>(), wall});
                                       }) &&
                   std::ranges::all_of(mover->floors, [&](ThingId floor) {
                       return all.contains({kindOf<Floor>(), floor});
                   });
        };
        for (const ThingId mover : candidates) {
            if (isAmong(source.original().template find<Mover>(mover), oldMembers))
                oldMovers.push_back(mover);
            if (isAmong(source.template find<Mover>(mover), members)) {
                movers.push_back(mover);
                members.emplace(kindOf<Mover>(), mover);
            }
        }
    }

    const Group& old;
    Group now;
    Members members;                ///< As it is now, with its movers.
    std::vector<ThingId> oldMovers; ///< Those all of whose walls and floors are in it.
    std::vector<ThingId> movers;
    std::map<Vec2, Vec2, PointOrder> movedCorners;
    Box bounds;
};

/// Repeats an edit in one other copy. What the edit left alone is left alone here too, unless the draft has
/// `touched` this copy already. Then all of it is made like the edited one.
template <typename Source>
class CopyUpdate {
public:
    CopyUpdate(const Source& source, Draft& draft, const CopyEdit& edit, ThingId target, bool touched)
        : source_(source), before_(source.original()), draft_(draft), level_(draft.original()), edit_(edit),
          target_(target), touched_(touched),
          toTarget_(transformOf(edit.now).inverse().then(transformOf(*draft.find<Group>(target)))) {}

    void run() {
        pair(edit_.old, *level_.find<Group>(target_));
        sortUnique(corners_);
        for (const ThingId id : edit_.oldMovers) {
            if (const ThingId counterpart = moverLike(*before_.find<Mover>(id)))
                counterparts<Mover>()[id] = counterpart;
        }
        forEachKind([&]<typename T>() {
            for (const auto& [id, counterpart] : counterparts<T>()) {
                if (!edit_.members.contains({kindOf<T>(), id}))
                    draft_.remove<T>(counterpart);
            }
        });
        Group target = *draft_.find<Group>(target_);
        if (touched_)
            removeNewMembers(target);
        copyMembers(edit_.now, target);
        if (target != *draft_.find<Group>(target_))
            draft_.set(std::move(target));
        for (const ThingId id : edit_.movers)
            copyMover(id);
        redirectReferences();
        dragNeighbours();
    }

private:
    template <typename T>
    std::unordered_map<ThingId, ThingId>& counterparts() {
        return counterparts_[static_cast<std::size_t>(kindOf<T>())];
    }
    template <typename T>
    ThingId counterpartOf(ThingId id) {
        const auto found = counterparts<T>().find(id);
        return found == counterparts<T>().end() ? 0 : found->second;
    }

    /// Its counterpart, which is found through its first wall or floor. 0 if there is none.
    ThingId moverLike(const Mover& mover) {
        if (!mover.walls.empty())
            return level_.moverOf(counterpartOf<Wall>(mover.walls.front()));
        const std::vector<ThingId> own = before_.liftsOf(mover.floors.front());
        const std::vector<ThingId> others = level_.liftsOf(counterpartOf<Floor>(mover.floors.front()));
        return own.size() == others.size() ? others[std::ranges::find(own, mover.id) - own.begin()] : 0;
    }

    void pair(const Group& source, const Group& target) {
        forEachMemberKind([&]<typename T>(auto list) {
            for (std::size_t i = 0; i < std::min((source.*list).size(), (target.*list).size()); ++i) {
                counterparts<T>()[(source.*list)[i]] = (target.*list)[i];
                if constexpr (std::is_same_v<T, Group>)
                    pair(*before_.find<Group>(source.groups[i]), *level_.find<Group>(target.groups[i]));
            }
        });
        for (const WallId id : target.walls)
            corners_.insert(corners_.end(), {level_.find<Wall>(id)->from, level_.find<Wall>(id)->to});
    }

    void removeNewMembers(const Group& group) {
        forEachMemberKind([&]<typename T>(auto list) {
            for (const ThingId id : group.*list) {
                if (const Group* inner = std::is_same_v<T, Group> ? draft_.find<Group>(id) : nullptr)
                    removeNewMembers(Group(*inner));
                if (!level_.find<T>(id))
                    draft_.remove<T>(id);
            }
        });
    }

    /// The copy's own corner, if the point differs from one by rounding alone.
    Vec2 ownCorner(Vec2 point) const {
        for (auto near = std::ranges::lower_bound(corners_, point.x - weldDistance, {}, &Vec2::x);
             near != corners_.end() && near->x <= point.x + weldDistance; ++near) {
            if (distance(*near, point) <= weldDistance)
                return *near;
        }
        return point;
    }

    /// Returns the id of its counterpart.
    template <typename T>
    ThingId store(T thing) {
        const ThingId source = thing.id;
        const T* counterpart = draft_.find<T>(counterpartOf<T>(source));
        if (isForeign && thing.layer != noLayer)
            thing.layer = 0;
        if (!counterpart)
            return counterparts<T>()[source] = draft_.add(std::move(thing));
        // Copies may lie on different layers.
        std::tie(thing.id, thing.layer) = std::tie(counterpart->id, counterpart->layer);
        draft_.set(std::move(thing));
        return counterpartOf<T>(source);
    }

    void copyMembers(const Group& source, Group& target) {
        forEachMemberKind([&]<typename T>(auto list) {
            (target.*list).clear();
            for (const ThingId id : source.*list)
                (target.*list).push_back(copyMember<T>(id));
        });
    }

    template <typename T>
    ThingId copyMember(ThingId id) {
        if (!std::is_same_v<T, Group> && !touched_ && !differs<T>(source_, id) &&
            draft_.find<T>(counterpartOf<T>(id)))
            return counterpartOf<T>(id);
        T thing = *source_.template find<T>(id);
        if constexpr (std::is_same_v<T, Group>) {
            copyMembers(Group(thing), thing);
            // Its origin and axes must stay bit for bit the same, or it would count as moved.
            const Group* old = before_.find<Group>(id);
            const Group* counterpart = draft_.find<Group>(counterpartOf<T>(id));
            if (old && counterpart &&
                std::tie(old->origin, old->xAxis, old->yAxis) ==
                    std::tie(thing.origin, thing.xAxis, thing.yAxis) &&
                old->prefab.empty() == thing.prefab.empty())
                std::tie(thing.origin, thing.xAxis, thing.yAxis) =
                    std::tie(counterpart->origin, counterpart->xAxis, counterpart->yAxis);
            else
                toTarget_.applyTo(thing);
        } else {
            toTarget_.applyTo(thing);
            toTarget_.carryDestination(thing, edit_.bounds);
        }
        if constexpr (std::is_same_v<T, Wall>)
            std::tie(thing.from, thing.to) = std::pair(ownCorner(thing.from), ownCorner(thing.to));
        if constexpr (mayBeTyped<T>) {
            rewritten_.push_back({kindOf<T>(), id});
            // A mover outside the prefab carries only the copy that stands on it.
            const T* counterpart = draft_.find<T>(counterpartOf<T>(id));
            const T* old = before_.find<T>(id);
            if (!namesMember(thing.rides) && !(old && namesMember(old->rides)))
                thing.rides = counterpart ? counterpart->rides : std::string();
        }
        return store(std::move(thing));
    }

    void copyMover(ThingId id) {
        const Mover* counterpart = draft_.find<Mover>(counterpartOf<Mover>(id));
        if (counterpart && !touched_ && !differs<Mover>(source_, id))
            return;
        const Mover& edited = *source_.template find<Mover>(id);
        Mover mover = transformed(edited, toTarget_);
        // A mirrored flipper has the other button, however it has been turned since.
        if (counterpart && before_.find<Mover>(id)->button == edited.button)
            mover.button = counterpart->button;
        for (WallId& wall : mover.walls)
            wall = counterpartOf<Wall>(wall);
        for (ThingId& floor : mover.floors)
            floor = counterpartOf<Floor>(floor);
        toTarget_.carryDestination(mover, edit_.bounds);
        rewritten_.push_back({kindOf<Mover>(), id});
        store(std::move(mover));
    }

    bool namesMember(const std::string& reference) const {
        const std::optional<ThingRef> named = referenceIn(reference);
        return named && edit_.members.contains({named->kind, named->id});
    }

    void redirectReferences() {
        if (rewritten_.empty())
            return;
        const TypeIndex types(draft_.types());
        // What lies outside the prefab in one level means nothing in another, so there the copy keeps its
        // own.
        std::deque<std::string> own;
        const auto redirect = [&](std::string& text) {
            const std::optional<ThingRef> named = referenceIn(text);
            const std::string old = own.empty() ? std::string() : own.front();
            if (!own.empty())
                own.pop_front();
            if (named && namesMember(text))
                text = referenceTo(
                    {named->kind, counterparts_[static_cast<std::size_t>(named->kind)][named->id]});
            else if (named && isForeign)
                text = old;
        };
        forEachKind([&]<typename T>() {
            for (const ThingRef source : rewritten_) {
                if (source.kind != kindOf<T>())
                    continue;
                T thing = *draft_.find<T>(counterpartOf<T>(source.id));
                own.clear();
                if (const T* old = isForeign ? level_.find<T>(thing.id) : nullptr)
                    forEachReference(*old, types, [&](const std::string& text) { own.push_back(text); });
                forEachReference(thing, types, redirect);
                draft_.set(std::move(thing));
            }
        });
    }

    /// Walls outside the copy stay joined to the corners that have moved.
    void dragNeighbours() {
        if (edit_.movedCorners.empty())
            return;
        std::map<Vec2, Vec2, PointOrder> moves;
        for (const WallId id : wallsIn(level_.world(), boundsOf(corners_))) {
            const Wall* found = draft_.find<Wall>(id);
            if (!found || isInClosedCopy(draft_, id) || !isEditable(draft_.layers()[found->layer]))
                continue;
            if (moves.empty()) {
                for (const auto& [from, to] : edit_.movedCorners)
                    moves[ownCorner(toTarget_(from))] = ownCorner(toTarget_(to));
            }
            Wall wall = *found;
            for (Vec2* end : {&wall.from, &wall.to})
                *end = moves.contains(*end) ? moves[*end] : *end;
            if (wall != *found)
                draft_.set(std::move(wall));
        }
    }

    static constexpr bool isForeign = !std::is_same_v<Source, Draft>;

    const Source& source_;
    const EditableLevel& before_; ///< The source's level.
    Draft& draft_;
    const EditableLevel& level_;
    const CopyEdit& edit_;
    ThingId target_;
    bool touched_;
    Transform toTarget_;
    /// For each thing of the edited copy, the id of the matching thing in this one.
    std::array<std::unordered_map<ThingId, ThingId>, kindCount> counterparts_;
    std::vector<Vec2> corners_; ///< Before the edit, sorted.
    std::vector<ThingRef> rewritten_;
};

} // namespace

void followCopies(Draft& draft, const EditableLevel& before, const EditableLevel& after,
                  const std::vector<ThingId>& edited) {
    const LevelVersions source{before, after};
    const EditableLevel& level = draft.original();
    std::set<ThingId> updated; // With the copy that they are in.
    for (const ThingId id : edited) {
        const CopyEdit edit(source, id);
        for (const Group& copy : level.level().groups) {
            if (copy.prefab != edit.now.prefab || updated.contains(copy.id))
                continue;
            CopyUpdate(source, draft, edit, copy.id, false).run();
            forEachMember(level, copy, [&]<typename T>(ThingId member) {
                if (std::is_same_v<T, Group>)
                    updated.insert(member);
            });
        }
    }
}

void followLinks(Draft& draft) {
    const EditableLevel& level = draft.original();
    if (level.level().groups.empty())
        return;
    draft.settle();
    // A prefab inside itself would be copied into itself without end.
    if (draft.refuseBadNesting())
        return;
    std::set<std::string> followed;
    std::set<ThingId> updated; // With the copy that they are in.
    const std::vector<ThingId> edited = editedCopies(draft);
    const std::set<ThingId> isEdited(edited.begin(), edited.end());
    for (const ThingId source : edited) {
        if (updated.contains(source) || !draft.find<Group>(source) ||
            !followed.insert(level.find<Group>(source)->prefab).second)
            continue;
        const CopyEdit edit(draft, source);
        for (const Group& old : level.level().groups) {
            const Group* copy =
                old.prefab == edit.now.prefab && old.id != source ? draft.find<Group>(old.id) : nullptr;
            if (!copy || copy->prefab != old.prefab)
                continue;
            CopyUpdate(draft, draft, edit, old.id, isEdited.contains(old.id) || updated.contains(old.id))
                .run();
            forEachMember(level, old, [&]<typename T>(ThingId id) {
                if (std::is_same_v<T, Group>)
                    updated.insert(id);
            });
        }
    }
}

} // namespace carom::editor
