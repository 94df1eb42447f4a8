// The two checks on what things name and hold.

#include "checks/check.h"

#include <carom/types.h>

#include <unordered_set>

namespace carom {
namespace {

Vec2 placeOf(const Marker& marker) {
    return marker.position;
}

Vec2 placeOf(const Zone& zone) {
    return boundsOf(zone.points).centre();
}

template <typename Thing>
std::string labelOf(const Thing& thing) {
    return excerpt(thing.name.empty() ? thing.type : thing.name);
}

/// Calls `visit(thing, type)` for each that names a type, until it returns false. The type may be null.
template <typename Visit>
void forEachTyped(const Survey& survey, Visit visit) {
    const TypeIndex types(survey.level().types);
    bool goesOn = true;
    forEachKind([&]<typename T>() {
        if constexpr (mayBeTyped<T>) {
            for (const T& thing : thingsOf<T>(survey.level())) {
                survey.pace().tick();
                goesOn = goesOn && (thing.type.empty() || visit(thing, types.find(thing.type)));
            }
        }
    });
}

void findBadValues(const Survey& survey, Findings& findings) {
    forEachTyped(survey, [&](const auto& thing, const ThingType* type) {
        return !type || std::ranges::all_of(type->fields, [&](const TypeField& field) {
            const Property::Value* value = valueOf(thing.properties, field.name);
            return !value || !faultOf(field, *value) ||
                   findings.add(
                       {.position = placeOf(thing),
                        .message = {
                            CAROM_TEXT(
                                "core",
                                "“%1” has the value “%3” for “%2”, which its type “%4” does not allow."),
                            {labelOf(thing), excerpt(field.name), excerpt(plainText(*value)),
                             excerpt(type->name)}}});
        });
    });
}

void findMissingKeys(const Survey& survey, Findings& findings) {
    const Level& level = survey.level();
    if (level.movers.empty())
        return;
    std::unordered_set<std::string_view> given{""};
    if (const proof::Abroad* abroad = survey.rules().abroad())
        given.insert(abroad->given.begin(), abroad->given.end());
    const RuleBook& book = survey.rules().book();
    for (const BoundRule& rule : book.rules()) {
        for (const Effect& effect : rule.effects) {
            if (effect.changesCounter() && effect.op != Op::Unlock && effect.amount > 0)
                given.insert(book.counterNames()[effect.counter]);
        }
    }
    for (const Mover& mover : level.movers) {
        if (!given.contains(mover.needs) && !mover.walls.empty() &&
            !findings.add({.walls = mover.walls,
                           .position = survey.landmarks().positionOf(mover),
                           .message = {CAROM_TEXT("core", "Nothing gives the key “%1”, which %2 needs."),
                                       {excerpt(mover.needs)},
                                       {survey.landmarks().nameOf(mover)}}}))
            return;
    }
}

void findMissingReferences(const Survey& survey, Findings& findings) {
    findMissingKeys(survey, findings);
    const ReferredIds referred(survey.level());
    std::set<std::pair<ThingKind, ThingId>> present;
    forEachKind([&]<typename T>() {
        for (const T& thing :
             referred.of(kindOf<T>()).empty() ? std::span<const T>() : thingsOf<T>(survey.level())) {
            if (referred.has({kindOf<T>(), thing.id}))
                present.emplace(kindOf<T>(), thing.id);
        }
    });
    forEachTyped(survey, [&](const auto& thing, const ThingType* type) {
        if (!type)
            return findings.add(
                {.position = placeOf(thing),
                 .message = {CAROM_TEXT("core", "“%1” has the type “%2”, which the level does not define."),
                             {labelOf(thing), excerpt(thing.type)}}});
        return std::ranges::all_of(type->fields, [&](const TypeField& field) {
            const Property::Value* value =
                field.kind == ValueKind::Reference ? valueOf(thing.properties, field.name) : nullptr;
            const std::optional<ThingRef> target = value ? referenceIn(plainText(*value)) : std::nullopt;
            return !target || present.contains({target->kind, target->id}) ||
                   findings.add(
                       {.position = placeOf(thing),
                        .message = {
                            CAROM_TEXT("core", "“%2” of “%1” refers to %3, which is not in the level."),
                            {labelOf(thing), excerpt(field.name), referenceTo(*target)}}});
        });
    });
}

} // namespace

const Check badValueCheck{
    {"bad-value", CAROM_TEXT("core", "Value against its type"), nullptr, true}, findBadValues, nullptr};
const Check missingReferenceCheck{
    {"missing-reference", CAROM_TEXT("core", "Missing reference"), nullptr, false},
    findMissingReferences,
    nullptr};

} // namespace carom
