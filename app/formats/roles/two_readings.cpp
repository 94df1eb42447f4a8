// Reads a map twice: to propose its roles, and to build the level.

#include "formats/roles/role_importer.h"

namespace carom {
namespace {

/// The first reading, which settles the roles.
ProjectSigns survey(const std::function<void(RoleImporter&)>& read, RoleTable& roles, MapSketch& sketch,
                    Pace& pace, const ProjectSigns& others) {
    LevelBuilder unused(0);
    RoleImporter first(roles, unused, pace, &sketch);
    read(first);
    roles.proposeByNames();
    ProjectSigns signs = proposeWalls(sketch, roles, others);
    if (MapReading(sketch, roles).sideView() + others.sideView > 0)
        proposeLedges(sketch, roles);
    roles.settle();
    signs.sideView = MapReading(sketch, roles).sideView();
    return signs;
}

/// A sort is best known by the source that gives it its role, or else by its class or value, or else by its
/// layer.
std::function<QStringList(Vec2)> finderOfSources(std::shared_ptr<const MapSketch> sketch,
                                                 const RoleTable& roles) {
    QStringList keys;
    for (const MapSketch::Sort& sort : sketch->sorts()) {
        const auto best = std::ranges::max_element(sort.sources, {}, [&](RoleTable::Id id) {
            const RoleSource& source = roles.sourceOf(id);
            return std::tuple(
                source.role != ImportRole::Automatic && source.role == roles.roleOf(sort.sources),
                source.kind != RoleSource::Kind::Property, source.kind != RoleSource::Kind::Layer);
        });
        keys << (best == sort.sources.end() ? QString() : roles.sourceOf(*best).key());
    }
    return [sketch = std::move(sketch), keys](Vec2 point) {
        QStringList found;
        const std::optional<MapSketch::Cell> cell = sketch->cellAt(point);
        for (qsizetype sort = 0; cell && sort < keys.size(); ++sort) {
            if (std::ranges::count(sketch->sorts()[sort].cells, *cell) > 0)
                found.prepend(keys[sort]);
        }
        return found;
    };
}

} // namespace

ProjectSigns signsOf(const std::function<void(RoleImporter&)>& read) {
    const ReadOptions plain;
    RoleTable roles(plain);
    MapSketch sketch;
    Pace pace;
    return survey(read, roles, sketch, pace, {});
}

Imported importByRoles(const ReadOptions& options, double firstShare,
                       const std::function<void(RoleImporter&)>& read) {
    constexpr double surveyShare = 0.1;
    /// Nearer to 0, the signs of a side view say too little.
    constexpr double sureSign = 1.5;
    RoleTable roles(options);
    const auto sketch = std::make_shared<MapSketch>();
    Pace surveying(options.progress, firstShare, firstShare + surveyShare);
    const ProjectSigns signs = survey(read, roles, *sketch, surveying, options.project);
    const double sideView = (signs.sideView + options.project.sideView) / std::sqrt(1 + options.project.maps);
    ImportPlan plan = options.plan;
    plan.roles.clear();
    plan.game.reset();
    const bool fallsFreely = plan.character ? plan.character->gravity != Vec2{} : sideView > 0;
    plan.physics = plan.physics.value_or(fallsFreely ? ImportPhysics::SideView : ImportPhysics::TopDown);
    // The edge is on none of the chosen layers.
    if (!options.layers.isEmpty())
        plan.edgeIsWall = plan.edgeIsWall.value_or(false);
    // Its builder and its pace are gone by the time that it fits the doors and the player.
    std::optional<RoleImporter> importer;
    Imported imported =
        buildLevel(options.progress, firstShare + surveyShare, [&](LevelBuilder& builder, Pace& pace) {
            read(importer.emplace(roles, builder, pace));
            importer->finishBuilding(plan, MapReading(*sketch, roles));
        });
    imported.choices.layers = roles.layerNames();
    imported.sources = roles.sources();
    imported.plan = plan;
    imported.area = importer->frame.area;
    imported.art = std::move(importer->art);
    imported.isOwn = importer->frame.isOwn;
    imported.signs = signs;
    imported.sourcesAt = finderOfSources(sketch, roles);
    importer->fit(imported);
    if (imported.level.player && !importer->frame.isDrawing) {
        if (!roles.knowsWalls())
            imported.level.notes.guesses.set("walls");
        if (!options.plan.physics && !plan.character && std::abs(sideView) < sureSign)
            imported.level.notes.guesses.set("physics");
    }
    return imported;
}

} // namespace carom
