#include "edits/actions.h"

#include <QObject>

#include <cmath>

namespace carom::editor {

bool suitsAsTarget(const EditableLevel& level, ActionKind kind, ThingRef target) {
    return canTarget(kind, target.kind) && (kind != ActionKind::Wake || level.find<Marker>(target.id)->enemy);
}

Action newAction(ActionKind kind, RuleOwner owner) {
    Action action{.kind = kind};
    settleAction(action, kind == ActionKind::Finish ? ActionKind::Lose : ActionKind::Finish, owner);
    return action;
}

void settleAction(Action& action, ActionKind old, RuleOwner owner) {
    if (action.kind != old) {
        action.amount = std::round(action.amount);
        if (action.counter.empty())
            action.counter = QObject::tr("score").toStdString();
        action.velocity = {0, -600};
    }
    const std::optional<ThingRef> target = referenceIn(action.target);
    if (target && !canTarget(action.kind, target->kind))
        action.target.clear();
    if (action.kind != old && action.target == missingTarget)
        action.target.clear();
    if (action.target.empty() && !(owner && canTarget(action.kind, *owner)))
        action.target = missingTarget;
    forEachField<Action>([&](const FieldInfo& field, auto member) {
        if (!appliesTo(field, action))
            action.*member = defaultsOf<Action>().*member;
    });
}

} // namespace carom::editor
