// Rules that cannot do what they say.

#include "checks/check.h"
#include "paths/mover_filter.h"
#include "play/stage.h"

namespace carom {
namespace {

/// Null if nothing is wrong with it. %1 is the rule's number, and %2 its owner.
const char* faultOfEffect(const Survey& survey, const BoundRule& rule, const Effect& effect) {
    const RuleBook& book = survey.rules().book();
    const ThingIndex target = rule.targetOf(effect);
    if (target == noThing)
        return CAROM_TEXT("core", "Rule %1 of %2 has no target: it was deleted, or is not chosen yet.");
    if (effect.op == Op::Wake && book[target].enemy < 0)
        return CAROM_TEXT("core", "Rule %1 of %2 wakes something that is no enemy.");
    if (effect.op < Op::Open || effect.op > Op::Toggle || book[target].kind != Event::Source::Mover)
        return nullptr;
    const Mover& mover = survey.level().movers[book[target].index];
    return hasMotion(mover) && mover.when != MoverTrigger::Loop
               ? nullptr
               : CAROM_TEXT("core", "Rule %1 of %2 opens or closes a mover that has no far end to go to.");
}

/// One at which the game stops its rules, in the first step or on the way of the farthest playthrough.
const BoundRule* runawayIn(const Survey& survey) {
    const RuleBook& book = survey.rules().book();
    if (survey.level().rules.empty())
        return nullptr;
    Game game = survey.game();
    const std::optional<proof::Attempt>& run = survey.finishing().run;
    const InputScript inputs = run ? run->inputs : InputScript{{1}};
    for (std::uint64_t step = 1; const Input* input = inputs.inputOf(step); ++step) {
        survey.pace().tick();
        for (const Event& event : game.step(*input)) {
            if (event.kind == Event::Kind::Runaway && event.source == Event::Source::None)
                return &book.rulesOf(static_cast<ThingIndex>(book.things().size() - 1))[event.rule];
        }
    }
    return nullptr;
}

void findBrokenRules(const Survey& survey, Findings& findings) {
    const RuleBook& book = survey.rules().book();
    const auto report = [&](const BoundRule& rule, const char* pattern) {
        Problem problem = survey.landmarks().subjectOf(book[rule.thing]);
        problem.message = {pattern, {std::to_string(rule.number + 1)}, {std::move(problem.message)}};
        return findings.add(std::move(problem));
    };
    for (const BoundRule& rule : book.rules()) {
        for (const Effect& effect : rule.number < 0 ? std::span<const Effect>() : rule.effects) {
            survey.pace().tick();
            const char* fault = faultOfEffect(survey, rule, effect);
            if (fault && !report(rule, fault))
                return;
            if (fault)
                break;
        }
    }
    if (const BoundRule* rule = runawayIn(survey))
        report(*rule,
               CAROM_TEXT("core", "Rule %1 of %2 is one of some rules that set each other off without end."));
}

} // namespace

const Check brokenRuleCheck{
    {"broken-rule", CAROM_TEXT("core", "Broken rule"), nullptr, true}, findBrokenRules, nullptr};

} // namespace carom
