#include "formats/tiled/sources.h"

#include "formats/base/errors.h"

namespace carom::tiled {

const SourceFinder::Known& SourceFinder::find(const Property& property) {
    const QString name = QString::fromStdString(property.name);
    const QString text = std::visit(
        []<typename T>(const T& given) {
            if constexpr (std::is_same_v<T, bool>)
                return QString(given ? "true" : "false");
            else
                return QString::fromStdString(argumentText(given)).left(60);
        },
        property.value);
    const auto [known, isNew] = properties_.try_emplace(name + '=' + text);
    if (isNew && meaningOf(name).suggestsSideView)
        roles_.suggestSideView();
    if (const std::optional<Meaning> meaning = isNew ? meaningOf(name, text) : std::nullopt)
        known->second = {roles_.enter(RoleSource::Kind::Property, known->first, *meaning), meaning->role};
    return known->second;
}

void SourceFinder::addProperties(const Properties& properties, SourceIds& ids) {
    for (const Property& property : properties) {
        if (const std::optional<RoleTable::Id> id = find(property).id)
            ids.push_back(*id);
    }
}

bool SourceFinder::onlySaysWall(const Property& property) {
    const ImportRole role = find(property).role;
    return !std::holds_alternative<std::string>(property.value) &&
           (givesWalls(role) || role == ImportRole::Ignored);
}

void SourceFinder::addClass(const ForeignThing& thing, bool isTile, SourceIds& ids) {
    const auto [known, isNew] = classes_.try_emplace(thing.type.empty() ? thing.name : thing.type);
    const QString name = isNew ? QString::fromStdString(known->first) : QString();
    Meaning meaning = isNew ? meaningOf(name) : Meaning();
    const bool isAWay = meaning.role == ImportRole::Zone || meaning.role == ImportRole::Door ||
                        meaning.role == ImportRole::Portal;
    const auto leadsOn = [&](const Property& property) {
        return namesAnotherLevel(QString::fromStdString(property.name)) &&
               (isAWay ||
                (!isTile && meaning.evidence <= Meaning::Evidence::Ground &&
                 meaning.role <= ImportRole::Wall && std::holds_alternative<std::string>(property.value)));
    };
    if (!name.isEmpty() && std::ranges::any_of(thing.properties, leadsOn))
        meaning = {ImportRole::Exit};
    if (isNew && (!thing.type.empty() || meaning.role != ImportRole::Automatic)) {
        // A shape that is drawn as "floor" is one to stand on.
        if (!isTile && meaning.evidence == Meaning::Evidence::Ground)
            meaning = {ImportRole::Wall, Meaning::Evidence::Wall, false, true};
        known->second = roles_.enter(RoleSource::Kind::Class, name, meaning);
    }
    if (known->second)
        ids.push_back(*known->second);
}

} // namespace carom::tiled
