#include "canvas/items/items.h"
#include "edits/numbers.h"
#include "formats/base/translate.h"

namespace carom::editor {
namespace {

constexpr std::size_t mostProblemsInView = 200;
/// More labels would hide the level, and laying out text is slow.
constexpr std::size_t mostLabelledProblems = 12;

void paintProblem(Sketch& sketch, const PaintContext& context, const Problem& problem, bool chosen,
                  bool labelled) {
    const ProblemKindInfo& kind = infoOf(problem.kind);
    const QColor& color = kind.isError ? sketch.theme.later : sketch.theme.warning;
    if (chosen)
        sketchWalls(sketch, context.document, problem.walls, solid(faded(color, 0.45), 6));
    if (problem.path.size() > 1 && (chosen || problem.kind == ProblemKind::Leak)) {
        const QColor route = faded(color, chosen ? 1 : 0.7);
        sketch.path(problem.path, dashed(route, 1.5));
        const Vec2 end = problem.path.back();
        sketch.arrow({end + normalized(problem.path.end()[-2] - end) * sketch.camera.pixel(), end},
                     solid(route, 1.5));
    }
    if (problem.gap)
        sketch.line({problem.gap->first, problem.gap->second}, QPen(color, 2, Qt::DotLine));
    sketch.ring(problem.position, chosen ? 14 : 10, color, kind.isError || chosen ? 2 : 1.25);
    if (chosen || (kind.isError && labelled))
        sketch.label(problem.position, translated(kind.title), color, {12, 12});
}

/// The floors' item marks it too, and follows a drag.
bool isMarkedAsTarget(const Problem& problem, const CheckReport& report) {
    return problem.kind == ProblemKind::UnreachableMarker && report.platforms &&
           std::ranges::any_of(report.platforms->targets, [&](const PlatformReach::Target& target) {
               return target.position == problem.position &&
                      target.access.verdict == Access::Verdict::OutOfReach;
           });
}

void paintWalledOffRoom(Sketch& sketch, const PaintContext& context, std::size_t index) {
    for (const Enclosure& room : context.document.rooms().latest().enclosures()) {
        if (!room.isWalledOff || index-- > 0)
            continue;
        const QColor& color = sketch.theme.warning;
        sketch.polygon(room.outlines.front(), solid(color, 3), faded(color, 0.2));
        return sketch.label(room.bounds.centre(), QObject::tr("Walled off"), color);
    }
}

} // namespace

void paintProblems(Sketch& sketch, const PaintContext& context) {
    const CheckReport* report = context.checker.report();
    // Half-drawn rooms always leak, and in a playtest red means a later hit.
    if (!report || context.toolbox.current().isBusy() || context.playtest.isActive())
        return;
    if (context.problem >= report->problems.size())
        paintWalledOffRoom(sketch, context, *context.problem - report->problems.size());
    for (std::size_t labels = 0; const Race& race : report->races) {
        if (context.options.problems && sketch.camera.visible().contains(race.position) &&
            ++labels <= mostLabelledProblems)
            sketch.label(race.position, QObject::tr("%1 s to spare").arg(formatted(race.spare)),
                         sketch.theme.hover, {12, 12});
    }
    std::size_t painted = 0;
    for (std::size_t i = 0; i < report->problems.size(); ++i) {
        const Problem& problem = report->problems[i];
        const bool inView = !problem.path.empty() || sketch.camera.visible().contains(problem.position);
        if (i == context.problem || (context.options.problems && inView && ++painted <= mostProblemsInView &&
                                     !isMarkedAsTarget(problem, *report)))
            paintProblem(sketch, context, problem, i == context.problem, painted <= mostLabelledProblems);
    }
}

} // namespace carom::editor
