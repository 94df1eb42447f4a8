#include "first_person/height_wheel.h"

#include "document/picking.h"
#include "edits/floors.h"
#include "edits/numbers.h"

namespace carom::editor {

std::optional<HeightWheel::Surface> HeightWheel::surfaceIn(raycaster::Scene& scene,
                                                           const raycaster::Perspective& view) const {
    using enum raycaster::PixelAim::Kind;
    if (run_ && run_->eye.position == view.eye.position && run_->eye.heading == view.eye.heading &&
        run_->eye.tilt == view.eye.tilt) {
        const carom::Floor* floor = document_.content().find<carom::Floor>(run_->surface.floor);
        if (floor && (floor->ceiling || !run_->surface.isCeiling) &&
            document_.selection().has({kindOf<carom::Floor>(), floor->id}))
            return run_->surface;
    }
    const raycaster::PixelAim aim = raycaster::aimAt(scene, view, view.columns / 2, view.rows / 2);
    if (aim.kind != Floor && aim.kind != Ceiling)
        return std::nullopt;
    const carom::Floor* floor = scene.floorOf(aim.floor);
    return Surface{floor ? floor->id : 0, aim.kind == Ceiling, aim.point};
}

QString HeightWheel::nameOf(const Surface& surface) const {
    const Floor* floor = document_.content().find<Floor>(surface.floor);
    return surface.isCeiling ? tr("Ceiling %1").arg(formatted(floor->ceiling.value_or(0)))
                             : tr("Floor %1").arg(formatted(floor ? floor->height : 0));
}

void HeightWheel::raise(Surface surface, double units, const raycaster::Eye& eye) {
    const EditableLevel& content = document_.content();
    Floor floor;
    if (const Floor* known = content.find<Floor>(surface.floor))
        floor = *known;
    else if (std::vector<Vec2> outline = floorOutlineAt(content, surface.point); !outline.empty())
        floor = newFloor(content, std::move(outline), 0, document_.activeLayer());
    else
        return document_.notices().remark(tr("There is no room under the crosshair to give a floor to."));
    // A ceiling stops at its floor. One that is below it already only rises.
    if (const double ceiling = floor.ceiling.value_or(0); surface.isCeiling)
        floor.ceiling = std::max(ceiling + units, std::min(ceiling, floor.height));
    else
        setHeight(floor, floor.height + units, content.level());

    // Another selection begins another undo step.
    Selection selection = floor.id == 0 ? Selection() : Selection::ofThings(kindOf<Floor>(), {floor.id});
    dropUnselectable(document_, selection);
    document_.select(std::move(selection));
    document_.editInRun(surface.isCeiling ? tr("Move a Ceiling") : tr("Move a Floor"), [&](Draft& draft) {
        if (floor.id != 0)
            draft.set(floor);
        else
            surface.floor = addFloor(draft, floor);
    });
    run_ = {surface, eye};
}

} // namespace carom::editor
