#include "formats/roles/links.h"

#include "formats/roles/words.h"

#include <QFileInfo>

namespace carom {
namespace {

bool isRoute(const Entity& entity) {
    return entity.thing.shapes.size() == 1 && !entity.thing.shapes[0].closed;
}

class EntityLinker {
public:
    explicit EntityLinker(std::span<Entity> entities) : entities_(entities) {
        constexpr std::size_t mostRoutes = 256;
        for (const Entity& entity : entities) {
            byIdentity_.emplace(entity.thing.identity, &entity);
            // A name that several have names none.
            if (const auto [known, isNew] = byName_.emplace(entity.thing.name, &entity); !isNew)
                known->second = nullptr;
            if (isRoute(entity) && routes_.size() < mostRoutes)
                routes_.push_back(&entity);
            ++counts_[entity.role];
        }
    }

    /// A portal that leads nowhere in its map leads out of it, if it names another or the map has no other
    /// way out.
    bool linkPortal(Entity& portal) {
        const Entity* target = targetOf(portal);
        portal.destination = target ? target->thing.bounds().centre() : portal.thing.goal;
        if (!portal.destination && (!mapNamedBy(portal.thing).empty() ||
                                    (counts_[ImportRole::Exit] == 0 && counts_[ImportRole::Portal] == 1)))
            portal.role = ImportRole::Exit;
        return portal.destination || portal.role == ImportRole::Exit;
    }

    /// Its route is a list of points, a line that it refers to or lies on, or a single point.
    bool linkPlatform(ForeignThing& platform, const Entity* line) const {
        const Box box = platform.bounds();
        for (const Entity* route : routes_)
            line = (line && isRoute(*line)) ||
                           !box.grown(box.size().y).contains(route->thing.shapes[0].points.front())
                       ? line
                       : route;
        if (platform.patrol.empty() && line && isRoute(*line)) {
            const std::vector<Vec2>& points = line->thing.shapes[0].points;
            for (const Vec2 point : std::span(points).subspan(1))
                platform.patrol.push_back(box.centre() + point - points.front());
        }
        if (platform.patrol.empty() && platform.goal)
            platform.patrol = {*platform.goal};
        return !platform.patrol.empty();
    }

    /// Keys that have no door to open are for the exit.
    void lockExits() {
        Counts keys;
        for (const Entity& entity : entities_) {
            if (entity.role == ImportRole::Key)
                keys[entity.key] = 1;
        }
        for (Entity& entity : entities_) {
            if (entity.role == ImportRole::Exit && counts_[ImportRole::Door] == 0 && keys.size() == 1)
                entity.needs = keys;
        }
    }

    const Entity* targetOf(const Entity& entity) const {
        for (const std::string& identity : entity.thing.references) {
            if (const auto found = byIdentity_.find(identity);
                found != byIdentity_.end() && found->second != &entity)
                return found->second;
        }
        for (const Property& property : entity.thing.properties) {
            const auto* text = std::get_if<std::string>(&property.value);
            if (const auto found = text && !text->empty() ? byName_.find(*text) : byName_.end();
                found != byName_.end() && found->second != &entity)
                return found->second;
        }
        return nullptr;
    }

private:
    std::span<Entity> entities_;
    std::map<std::string_view, const Entity*> byIdentity_;
    std::map<std::string_view, const Entity*> byName_;
    std::vector<const Entity*> routes_;
    std::map<ImportRole, std::size_t> counts_;
};

} // namespace

bool linkEntities(std::span<Entity> entities, Pace& pace) {
    const auto needsALink = [](const Entity& entity) {
        return entity.role == ImportRole::Portal || entity.role == ImportRole::Platform ||
               entity.role == ImportRole::Exit;
    };
    if (std::ranges::none_of(entities, needsALink))
        return true;
    EntityLinker linker(entities);
    bool isWhole = true;
    for (Entity& entity : entities) {
        pace.tick();
        if (entity.role == ImportRole::Portal)
            isWhole = linker.linkPortal(entity) && isWhole;
        if (entity.role == ImportRole::Platform)
            isWhole = linker.linkPlatform(entity.thing, linker.targetOf(entity)) && isWhole;
    }
    linker.lockExits();
    return isWhole;
}

std::string mapNamedBy(const ForeignThing& thing) {
    for (const auto& [name, value] : thing.properties) {
        const auto* text = std::get_if<std::string>(&value);
        if (text && namesAnotherLevel(QString::fromStdString(name)) &&
            std::ranges::count(thing.references, *text) == 0)
            return QFileInfo(QString::fromStdString(*text)).completeBaseName().toStdString();
    }
    return {};
}

} // namespace carom
