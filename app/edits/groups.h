#pragma once

// A group is selected by selecting all its members. The designer may be `within` one: it and the groups round
// it are then open, and their members are handled one by one.

#include "edits/things.h"

namespace carom::editor {

/// From the thing's innermost group outwards.
std::vector<ThingId> groupsAround(const EditableLevel& level, ThingRef thing);
/// The outermost group round the thing that is not open, or 0.
ThingId closedGroupOf(const EditableLevel& level, ThingRef thing, ThingId within);
/// Whether it is in a copy of a prefab that is not open. What is drawn or moved beside it leaves it alone.
bool isInClosedCopy(const Draft& draft, WallId wall);

/// Whether moving the walls round a thing may move it too: it is not selected, moved already, locked, hidden
/// or in a closed group.
template <typename T>
bool mayBeCarried(const Draft& draft, const T& thing) {
    const ThingRef self{kindOf<T>(), thing.id};
    return draft.find<T>(thing.id) == &thing && isEditable(layerAt(draft.layers(), thing.layer)) &&
           !draft.selection.has(self) && closedGroupOf(draft.original(), self, draft.within) == 0;
}
/// Whether a floor may follow the walls along it. Unlike a zone it does so in a closed group too, unless that
/// is a copy of a prefab.
bool mayFollowWalls(const Draft& draft, const Floor& floor);
/// The group's members, with those of the groups inside it.
Selection membersOf(const EditableLevel& level, ThingId group);
/// With all the members of each closed group that it has some of.
Selection withWholeGroups(const EditableLevel& level, Selection selection, ThingId within);
/// The closed groups, at any depth, all of whose members are selected, in id order.
std::vector<const Group*> wholeGroups(const EditableLevel& level, const Selection& selection, ThingId within);
/// The whole groups that are in no other whole group.
std::vector<const Group*> outermostGroups(const EditableLevel& level, const Selection& selection,
                                          ThingId within);
/// The group to open for a selection: the innermost that holds all of it, and that is open already or has
/// other members too.
ThingId groupToOpenFor(const EditableLevel& level, const Selection& selection, ThingId within);
std::size_t copiesOf(const Level& level, const std::string& prefab);

/// Returns the new group, which is a prefab's first copy if it is given a name.
ThingId groupSelection(Draft& draft, const std::string& prefab = {});
/// Makes the selection a prefab's first copy, under a name that no other has, unless it is one copy already.
void makePrefab(Draft& draft);
void ungroupSelection(Draft& draft);
/// The selected copies become plain groups.
void unlinkSelection(Draft& draft);
/// Unlinks the closed copies whose walls the draft has changed, as a corridor that cuts into one concerns no
/// other.
void unlinkReshapedCopies(Draft& draft);
void renamePrefab(Draft& draft, const std::string& old, const std::string& name);

} // namespace carom::editor
