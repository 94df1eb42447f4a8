// Lines from keys to their doors, from teleporters to where they lead, and along references.

#include "canvas/items/items.h"
#include "document/finding.h"
#include "edits/door_keys.h"
#include "looks/looks.h"

#include <carom/types.h>

namespace carom::editor {
namespace {

class LinkPainter {
public:
    LinkPainter(Sketch& sketch, const PaintContext& context)
        : sketch_(sketch), content_(context.document.content()), level_(content_.level()),
          selection_(context.document.selection()), types_(level_.types),
          showsAll_(context.options.links && !context.playtest.isActive()) {
        for (const Mover& mover : level_.movers) {
            if (!mover.needs.empty() && !mover.walls.empty())
                locks_.emplace(mover.needs, &mover);
        }
    }

    template <typename T>
    void addAll() {
        if (locks_.empty() && level_.types.empty() && kindOf<T>() != kindOf<Zone>())
            return;
        for (const T& thing : thingsOf<T>(level_)) {
            if (tried_ < maxTried && isOnVisibleLayer(level_, thing))
                add(thing, {kindOf<T>(), thing.id});
        }
    }

    /// Many faint links would only hide the level, so then it shows those of the selection alone.
    void paint() {
        constexpr std::size_t maxFaint = 48;
        for (const auto& [line, color, isLit] : links_) {
            const Vec2 inset = normalized(line.to - line.from) * (14 * sketch_.camera.pixel());
            if ((!isLit && links_.size() > maxFaint) || distance(line.from, line.to) < 3 * length(inset))
                continue;
            const QColor shade = faded(color, isLit ? 1 : 0.45);
            sketch_.line({line.from + inset, line.to - inset}, dashed(shade, isLit ? 1.5 : 1));
            sketch_.arrow({line.to - inset * 1.1, line.to - inset}, solid(shade, 1.5));
        }
    }

private:
    static constexpr std::size_t maxTried = 5000;
    struct Link {
        Segment line;
        QColor color;
        bool isLit = false;
    };

    template <typename T>
    void add(const T& thing, ThingRef self) {
        for (auto [lock, end] = locks_.equal_range(thing.gives); lock != end && tried_ < maxTried; ++lock)
            link(self, placeOf(content_, {kindOf<Mover>(), lock->second->id}),
                 colorOfKey(thing.gives, level_.types), selection_.hasWall(lock->second->walls.front()));
        forEachReference(thing, types_, [&](const std::string& text) {
            if (const std::optional<ThingRef> target = referenceIn(text))
                link(self, placeOf(content_, *target), sketch_.theme.text, selection_.has(*target));
        });
        if constexpr (std::is_same_v<T, Zone>) {
            if (thing.teleport) {
                link(self, thing.teleport, sketch_.theme.teleporter, false);
                sketch_.circle(*thing.teleport, level_.player.value_or(Player{}).radius,
                               dashed(faded(sketch_.theme.teleporter, 0.8)));
            } else if (thing.restart && level_.player && selection_.has(self)) {
                link(self, level_.player->position, sketch_.theme.enemy, false);
            }
        }
    }

    void link(ThingRef source, std::optional<Vec2> end, const QColor& color, bool isEndSelected) {
        ++tried_;
        const bool isLit = (isEndSelected || selection_.has(source)) && selection_.count() <= largeSelection;
        const std::optional<Vec2> start = isLit || showsAll_ ? placeOf(content_, source) : std::nullopt;
        if (start && end && clipped({*start, *end}, sketch_.camera.visible()))
            links_.push_back({{*start, *end}, color, isLit});
    }

    Sketch& sketch_;
    const EditableLevel& content_;
    const Level& level_;
    const Selection& selection_;
    TypeIndex types_;
    bool showsAll_;
    std::multimap<std::string_view, const Mover*> locks_;
    std::vector<Link> links_;
    std::size_t tried_ = 0;
};

} // namespace

void paintLinks(Sketch& sketch, const PaintContext& context) {
    LinkPainter painter(sketch, context);
    painter.addAll<Marker>();
    painter.addAll<Zone>();
    painter.paint();
}

} // namespace carom::editor
