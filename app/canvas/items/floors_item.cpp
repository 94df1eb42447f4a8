// A platformer's floors and markers, by whether it gets to them. Without the reach overlay only those are
// marked that are out of reach or need a move.

#include "canvas/items/items.h"
#include "document/enemies.h"
#include "formats/base/translate.h"

#include <map>

namespace carom::editor {
namespace {

using AccessVerdict = Access::Verdict;

constexpr double bandPixels = 4;
constexpr int targetRingPixels = 14;
constexpr std::size_t mostMarkedTargets = 200;
constexpr std::size_t mostLabelledTargets = 12;

/// A verdict's look, or with a move that move's. Legends are in this order.
using FloorLook = std::pair<std::optional<Move>, AccessVerdict>;

QColor colorOfLook(const FloorLook& look, const Theme& theme) {
    const auto& [move, verdict] = look;
    if (move)
        return std::array{theme.player, theme.marker, theme.glass, theme.mover, theme.detached, theme.player}
            .at(static_cast<std::size_t>(*move));
    return verdict == AccessVerdict::Reached   ? theme.zone
           : verdict == AccessVerdict::Unknown ? theme.text
                                               : theme.later;
}

/// Only what has been played is an unbroken line, so that colour is not the only sign.
QPen penOfLook(const FloorLook& look, const Theme& theme) {
    QPen pen(faded(colorOfLook(look, theme), 0.85), bandPixels, Qt::SolidLine, Qt::FlatCap);
    if (look.second != AccessVerdict::Reached)
        pen.setDashPattern(look.second == AccessVerdict::Unknown ? QList<qreal>{2.5, 1.5}
                                                                 : QList<qreal>{1, 0.5});
    return pen;
}

QString textOfLook(const FloorLook& look) {
    const auto& [move, verdict] = look;
    if (move)
        return QObject::tr("Needs: %1").arg(translated(titleOf(*move)));
    return verdict == AccessVerdict::Reached   ? QObject::tr("Reached")
           : verdict == AccessVerdict::Unknown ? QObject::tr("Not known")
                                               : QObject::tr("Out of reach");
}

/// A ladder that the player can always climb is no more of a hurdle than stairs.
std::vector<Move> movesWorthTelling(const Access& access, const PaintContext& context) {
    std::vector<Move> moves = access.needs;
    if (const std::optional<Player>& player = context.document.level().player;
        player && (!player->locked || player->climbNeeds.empty()))
        std::erase(moves, Move::Climb);
    return moves;
}

/// One for each move that it needs, or else its verdict's. None if it is not to be shown.
std::vector<FloorLook> looksOf(const Access& access, const PaintContext& context) {
    std::vector<FloorLook> looks;
    if (access.verdict != AccessVerdict::OutOfReach) {
        for (const Move move : movesWorthTelling(access, context))
            looks.emplace_back(move, access.verdict);
    }
    if (looks.empty() && (context.options.reach || access.verdict == AccessVerdict::OutOfReach))
        looks.emplace_back(std::nullopt, access.verdict);
    return looks;
}

const PlatformReach* platformsToShow(const PaintContext& context) {
    const bool isWanted = context.options.reach ? !selectedEnemy(context.document)
                                                : context.options.problems && !context.playtest.isActive();
    return isWanted ? context.checker.answers().platforms() : nullptr;
}

/// The roof of a closed level is a floor too, but nobody is meant to get there.
bool isWorthShowing(const PlatformReach::Floor& floor, Vec2 up, const Document& document) {
    return floor.access.verdict != AccessVerdict::OutOfReach ||
           !document.rooms().latest().isSolidAt((floor.from + floor.to) / 2 + up);
}

/// The bands that lie on the floors in view.
std::map<FloorLook, std::vector<Segment>> bandsOf(const PlatformReach& platforms, const Camera& camera,
                                                  const PaintContext& context) {
    std::map<FloorLook, std::vector<Segment>> bands;
    const Box view = camera.visible().grown(16 * camera.pixel());
    for (const PlatformReach::Floor& floor : platforms.floors) {
        if (!view.overlaps(Box::spanning(floor.from, floor.to)))
            continue;
        Vec2 up = normalized(leftOf(floor.to - floor.from));
        if (dot(up, context.document.level().physics.gravity) > 0)
            up = -up;
        if (!isWorthShowing(floor, up, context.document))
            continue;
        double pixels = 0;
        for (const FloorLook& look : looksOf(floor.access, context)) {
            const Vec2 lift = up * ((pixels += bandPixels) * camera.pixel());
            bands[look].push_back({floor.from + lift, floor.to + lift});
        }
    }
    return bands;
}

/// One that is not known is marked only once the report has come, since until then all are.
std::vector<FloorLook> looksOfTarget(const Access& access, const PaintContext& context) {
    if (!movesWorthTelling(access, context).empty() || access.verdict == AccessVerdict::OutOfReach)
        return looksOf(access, context);
    if (access.verdict == AccessVerdict::Unknown && context.checker.answers().isOfReport())
        return {{std::nullopt, AccessVerdict::Unknown}};
    return {};
}

} // namespace

void paintFloors(Sketch& sketch, const PaintContext& context) {
    const PlatformReach* platforms = platformsToShow(context);
    if (!platforms)
        return;
    for (const auto& [look, bands] : bandsOf(*platforms, sketch.camera, context))
        sketch.lines(bands, penOfLook(look, sketch.theme));
    if (context.playtest.isActive())
        return;
    std::size_t marked = 0;
    for (const auto& [position, access] : platforms->targets) {
        if (!sketch.camera.visible().contains(position))
            continue;
        const std::vector<FloorLook> looks = looksOfTarget(access, context);
        if (looks.empty() || ++marked > mostMarkedTargets)
            continue;
        QStringList texts;
        for (int pixels = targetRingPixels; const FloorLook& look : looks) {
            sketch.ring(position, std::exchange(pixels, pixels + 3), colorOfLook(look, sketch.theme), 2);
            texts << textOfLook(look);
        }
        if (marked <= mostLabelledTargets)
            sketch.label(position, texts.join(" · "), colorOfLook(looks.front(), sketch.theme), {14, 14});
    }
}

Legend legendOfFloors(const Sketch& sketch, const PaintContext& context) {
    Legend legend;
    if (const PlatformReach* platforms = platformsToShow(context)) {
        auto bands = bandsOf(*platforms, sketch.camera, context);
        // The overlay's own three rows stay, so that the legend holds still.
        if (context.options.reach) {
            for (const AccessVerdict verdict :
                 {AccessVerdict::OutOfReach, AccessVerdict::Unknown, AccessVerdict::Reached})
                bands.try_emplace({std::nullopt, verdict});
        }
        for (const auto& [look, segments] : bands) {
            const FloorLook shown{look.first, look.first ? AccessVerdict::Reached : look.second};
            if (legend.empty() || legend.back().text != textOfLook(shown))
                legend.push_back(
                    {textOfLook(shown), colorOfLook(shown, sketch.theme), penOfLook(shown, sketch.theme)});
        }
    }
    return legend;
}

} // namespace carom::editor
