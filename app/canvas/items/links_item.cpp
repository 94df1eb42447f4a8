// Lines from keys to their doors, from teleporters to where they lead, and along references and rules.

#include "canvas/items/items.h"
#include "document/finding.h"
#include "edits/door_keys.h"
#include "looks/looks.h"

#include <carom/types.h>

namespace carom::editor {
namespace {

bool isTargetIn(const Rules& rules, const std::string& reference) {
    bool found = false;
    forEachLink(rules, [&](const std::string& link) { found = found || &link == &reference; });
    return found;
}

class LinkPainter {
public:
    LinkPainter(Sketch& sketch, const PaintContext& context)
        : sketch_(sketch), content_(context.document.content()), level_(content_.level()),
          selection_(context.paintedSelection()), types_(level_.types),
          isPlaying_(context.playtest.isActive()), showsAll_(context.options.links && !isPlaying_) {
        for (const Mover& mover : level_.movers) {
            if (!mover.needs.empty() && !(mover.walls.empty() && mover.floors.empty()))
                locks_.emplace(mover.needs, &mover);
        }
    }

    template <typename T>
    void addAll() {
        for (const T& thing : thingsOf<T>(level_)) {
            if (tried_ < maxTried && isVisible(thing))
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
    bool isVisible(const auto& thing) const { return isOnVisibleLayer(level_, thing); }
    bool isVisible(const Mover& mover) const {
        return mover.walls.empty()
                   ? !mover.floors.empty() && isVisible(*content_.find<Floor>(mover.floors.front()))
                   : isVisible(*content_.find<Wall>(mover.walls.front()));
    }
    bool isSelected(ThingRef thing) const {
        const Mover* mover = thing.kind == kindOf<Mover>() ? content_.find<Mover>(thing.id) : nullptr;
        if (mover && !mover->floors.empty())
            return selection_.has({kindOf<Floor>(), mover->floors.front()});
        return mover && !mover->walls.empty() ? selection_.hasWall(mover->walls.front())
                                              : selection_.has(thing);
    }

    static constexpr std::size_t maxTried = 5000;
    struct Link {
        Segment line;
        QColor color;
        bool isLit = false;
    };

    void add(const Mover& mover, ThingRef self) { addRules(mover.rules, self); }

    void addRules(const Rules& rules, ThingRef self) {
        for (const Rule& rule : rules) {
            for (const Action& action : rule.then) {
                if (action.to)
                    link(self, action.to, sketch_.theme.teleporter, false);
                if (action.target.empty())
                    continue;
                const ThingRef target = referenceIn(action.target).value_or(ThingRef());
                if (const std::optional<Vec2> end = placeOf(content_, target))
                    link(self, end, sketch_.theme.hover, isSelected(target));
                else if (!isPlaying_)
                    paintLooseEnd(*placeOf(content_, self));
            }
        }
    }

    /// A link that leads nowhere.
    void paintLooseEnd(Vec2 start) {
        constexpr std::size_t maxLooseEnds = 100;
        if (!sketch_.camera.visible().contains(start) || ++looseEnds_ > maxLooseEnds)
            return;
        const Vec2 way = Vec2{1, -1} * sketch_.camera.pixel();
        sketch_.line({start + way * 8, start + way * 28}, dashed(sketch_.theme.later, 1.5));
        sketch_.icon(start + way * 34, 16, "error", sketch_.theme.later);
    }

    template <typename T>
    void add(const T& thing, ThingRef self) {
        addRules(thing.rules, self);
        if (const ThingType* type = types_.find(thing.type))
            addRules(type->rules, self);
        for (auto [lock, end] = locks_.equal_range(thing.gives); lock != end && tried_ < maxTried; ++lock)
            link(self, placeOf(content_, {kindOf<Mover>(), lock->second->id}),
                 colorOfKey(thing.gives, level_.types), isSelected({kindOf<Mover>(), lock->second->id}));
        forEachReference(thing, types_, [&](const std::string& text) {
            if (const std::optional<ThingRef> target = referenceIn(text);
                target && !isTargetIn(thing.rules, text))
                link(self, placeOf(content_, *target),
                     &text == &thing.rides ? sketch_.theme.mover : sketch_.theme.text, isSelected(*target));
        });
        if constexpr (std::is_same_v<T, Zone>) {
            if (thing.teleport) {
                link(self, thing.teleport, sketch_.theme.teleporter, false);
                sketch_.body(*thing.teleport, roundedBoxOf(level_.player.value_or(Player{})),
                             dashed(faded(sketch_.theme.teleporter, 0.8)));
            } else if (thing.restart && level_.player && selection_.has(self)) {
                link(self, level_.player->position, sketch_.theme.enemy, false);
            }
        }
    }

    void link(ThingRef source, std::optional<Vec2> end, const QColor& color, bool isEndSelected) {
        ++tried_;
        const bool isLit = (isEndSelected || isSelected(source)) && selection_.count() <= largeSelection;
        const std::optional<Vec2> start = isLit || showsAll_ ? placeOf(content_, source) : std::nullopt;
        if (start && end && clipped({*start, *end}, sketch_.camera.visible()))
            links_.push_back({{*start, *end}, color, isLit});
    }

    Sketch& sketch_;
    const EditableLevel& content_;
    const Level& level_;
    const Selection& selection_;
    TypeIndex types_;
    bool isPlaying_;
    bool showsAll_;
    std::multimap<std::string_view, const Mover*> locks_;
    std::vector<Link> links_;
    std::size_t tried_ = 0;
    std::size_t looseEnds_ = 0;
};

} // namespace

void paintLinks(Sketch& sketch, const PaintContext& context) {
    LinkPainter painter(sketch, context);
    painter.addAll<Marker>();
    painter.addAll<Zone>();
    painter.addAll<Mover>();
    painter.paint();
}

} // namespace carom::editor
