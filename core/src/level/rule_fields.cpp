// The tables of rules and actions.

#include <carom/fields.h>
#include <carom/text.h>

namespace carom {
namespace {

constexpr std::array ruleTriggers{FieldChoice{"conditions", CAROM_TEXT("core", "Conditions")},
                                  FieldChoice{"touch", CAROM_TEXT("core", "Touch")},
                                  FieldChoice{"leave", CAROM_TEXT("core", "Leave")}};

constexpr std::array touchers{
    FieldChoice{"player", CAROM_TEXT("core", "Player")}, FieldChoice{"ball", CAROM_TEXT("core", "Ball")},
    FieldChoice{"enemy", CAROM_TEXT("core", "Enemy")}, FieldChoice{"cueBall", CAROM_TEXT("core", "Cue ball")},
    FieldChoice{"objectBall", CAROM_TEXT("core", "Object ball")}};

constexpr std::array actionKinds{FieldChoice{"add", CAROM_TEXT("core", "Add")},
                                 FieldChoice{"set", CAROM_TEXT("core", "Set")},
                                 FieldChoice{"open", CAROM_TEXT("core", "Open")},
                                 FieldChoice{"close", CAROM_TEXT("core", "Close")},
                                 FieldChoice{"toggle", CAROM_TEXT("core", "Open or close")},
                                 FieldChoice{"hide", CAROM_TEXT("core", "Hide")},
                                 FieldChoice{"show", CAROM_TEXT("core", "Show")},
                                 FieldChoice{"hurt", CAROM_TEXT("core", "Hurt")},
                                 FieldChoice{"checkpoint", CAROM_TEXT("core", "Set the checkpoint")},
                                 FieldChoice{"launch", CAROM_TEXT("core", "Launch")},
                                 FieldChoice{"teleport", CAROM_TEXT("core", "Teleport")},
                                 FieldChoice{"wake", CAROM_TEXT("core", "Wake")},
                                 FieldChoice{"finish", CAROM_TEXT("core", "Finish")},
                                 FieldChoice{"lose", CAROM_TEXT("core", "Lose")},
                                 FieldChoice{"pocket", CAROM_TEXT("core", "Pocket")}};
static_assert(actionKinds.size() == static_cast<std::size_t>(ActionKind::Pocket) + 1);

constexpr FieldRange delays{0, limits::seconds};

constexpr auto ruleTable = std::to_array<Field<Rule>>({
    {&Rule::on, {.key = "on", .label = CAROM_TEXT("core", "When"), .choices = ruleTriggers}},
    {&Rule::by, {.key = "by", .label = CAROM_TEXT("core", "By"), .choices = touchers}},
    {&Rule::atLeast,
     {.key = "if",
      .label = CAROM_TEXT("core", "If"),
      .help = CAROM_TEXT("core", "Each of these counters must be at least its number.")}},
    {&Rule::below,
     {.key = "unless",
      .label = CAROM_TEXT("core", "Unless"),
      .help = CAROM_TEXT("core", "Each of these counters must be below its number.")}},
    {&Rule::once, {.key = "once", .label = CAROM_TEXT("core", "Only the first time")}},
    {&Rule::after,
     {.key = "after",
      .label = CAROM_TEXT("core", "After"),
      .help = CAROM_TEXT("core", "It acts so many seconds later."),
      .range = delays}},
    {&Rule::then, {.key = "then", .presence = FieldPresence::Required}},
});

constexpr auto actionTable = std::to_array<Field<Action>>({
    {&Action::kind,
     {.key = "do",
      .label = CAROM_TEXT("core", "Action"),
      .choices = actionKinds,
      .presence = FieldPresence::Required}},
    {&Action::counter, {.key = "counter", .label = CAROM_TEXT("core", "Counter"), .role = FieldRole::Key}},
    {&Action::amount,
     {.key = "amount", .label = CAROM_TEXT("core", "Amount"), .range = {-limits::amount, limits::amount}}},
    {&Action::target, {.key = "target", .label = CAROM_TEXT("core", "Target"), .role = FieldRole::Link}},
    {&Action::seconds,
     {.key = "for",
      .label = CAROM_TEXT("core", "For"),
      .help = CAROM_TEXT("core", "It is undone after so many seconds. At 0 it lasts."),
      .range = delays}},
    {&Action::velocity,
     {.key = "velocity",
      .label = CAROM_TEXT("core", "Velocity"),
      .help = CAROM_TEXT("core", "Units a second."),
      .role = FieldRole::Velocity,
      .range = {-limits::speed, limits::speed}}},
    {&Action::to,
     {.key = "to",
      .label = CAROM_TEXT("core", "To"),
      .help = CAROM_TEXT(
          "core", "Left out, the player goes to its checkpoint, and a ball to where it was last shot from."),
      .role = FieldRole::Destination,
      .range = {-limits::coordinate, limits::coordinate}}},
});

static_assert(ruleTable.size() == memberCount<Rule>() && actionTable.size() == memberCount<Action>(),
              "Each member needs a row in its table.");

} // namespace

template <>
std::span<const Field<Rule>> fieldsOf() {
    return ruleTable;
}

template <>
std::span<const Field<Action>> fieldsOf() {
    return actionTable;
}

bool appliesTo(const FieldInfo& field, const Action& action) {
    using enum ActionKind;
    const ActionKind kind = action.kind;
    if (field.key == "counter")
        return kind == Add || kind == Set;
    if (field.key == "amount")
        return kind == Add || kind == Set || kind == Hurt;
    if (field.key == "target")
        return (kind >= Open && kind <= Show) || kind == Checkpoint || kind == Wake;
    if (field.key == "for")
        return kind <= Show;
    if (field.key == "velocity")
        return kind == Launch;
    return field.key != "to" || kind == Teleport;
}

} // namespace carom
