#include "checks/platformer/tour.h"

#include "checks/platformer/search/places.h"
#include "collision/geometry/span.h"

#include <carom/types.h>

namespace carom::platformer {
namespace {

/// The work after which a marker is given up, a piece of floor, and the whole tour.
constexpr std::uint64_t workForAMarker = 120'000;
constexpr std::uint64_t workForAFloor = 8000;
constexpr std::uint64_t workForATour = 1'500'000;

/// Makes for the nearest sight that has not been reached. The targets are numbered before the pieces.
class TourAim : public Aim {
public:
    TourAim(Sights& sights, Ledger& ledger, const Trial& trial, const Relief* relief)
        : sights_(sights), book_(ledger.facts().book()), relief_(relief), body_(boxShapeOf(trial.player())),
          near_(2 * ledger.reach()), left_(boundsOf(ledger.facts().level())),
          work_(sights.targets.size() + sights.pieces.size()) {
        const Level& level = ledger.facts().level();
        const TypeIndex types(level.types);
        std::vector<Box> boxes;
        for (std::size_t number = 0; const Sights::Target& target : sights.targets) {
            const Marker& marker = level.markers[target.thing];
            radii_.push_back(touchRadiusOf(marker, types.find(marker.type)));
            const ThingIndex carrier = book_[target.thing].carrier;
            const Box places = carrier == noThing ? Box::around(marker.position, 0)
                                                  : sweptBounds(level.movers[book_[carrier].index],
                                                                {marker.position, marker.position});
            boxes.push_back(places.grown(radii_.back() + body_.outerRadius() + tolerance::storage));
            if (target.access.verdict == Access::Verdict::Unknown)
                left_.add(placeOf(number), number);
            ++number;
        }
        markers_ = BoxTree(boxes);
        for (std::size_t number = sights.targets.size(); const Sights::Piece& piece : sights.pieces) {
            piecesOn_.emplace(piece.patch, number);
            // The player may step over a short one.
            if (piece.access.verdict == Access::Verdict::Unknown && !isShort(piece, trial.player()))
                left_.add(placeOf(number), number);
            ++number;
        }
        isTrodden_.resize(relief ? relief->patches().size() : 0);
    }

    static bool isShort(const Sights::Piece& piece, const Player& player) {
        return distance(piece.part.from, piece.part.to) < 1.5 * player.speed * stepSeconds;
    }
    bool isDone() const { return left_.empty(); }

    Target targetOf(const SearchNode& node) override {
        return {left_.nearestTo(node.state.position).value_or(Places::Place{node.state.position}).position};
    }

    Outcome judgeStep(const Trial& trial, Vec2 from) override {
        if (trial.isFooted())
            tread(trial.position());
        const Segment path{trial.wasTeleported() ? trial.position() : from, trial.position()};
        markers_.forEachOver(boundsOf(path), [&](int number) {
            if (sights_.targets[number].access.verdict == Access::Verdict::Unknown &&
                touches(trial, path, number))
                tick(number, sights_.targets[number].access);
        });
        for (const Event& event : trial.wasTeleported() ? trial.events() : std::span<const Event>()) {
            markers_.forEachOver(Box::around(event.hit.point, 0), [&](int number) {
                if (event.source == Event::Source::Marker &&
                    event.sourceId == book_[sights_.targets[number].thing].id &&
                    event.name == book_[sights_.targets[number].thing].name)
                    tick(number, sights_.targets[number].access);
            });
        }
        return Outcome::None;
    }

    void tread(Vec2 position) {
        if (!relief_)
            return;
        relief_->forEachFloorAt(position, [&](PatchIndex patch) {
            if (isTrodden_[patch])
                return;
            isTrodden_[patch] = true;
            for (auto [on, end] = piecesOn_.equal_range(patch); on != end; ++on)
                tick(on->second, sights_.pieces[on->second - sights_.targets.size()].access);
        });
    }

    bool goesOn(const SearchNode& node, std::uint64_t work) override {
        if (const std::optional<Places::Place> place = left_.nearestTo(node.state.position)) {
            // Little of the work that is done far from it is for its sake.
            work_[place->number] += distance(place->position, node.state.position) < near_ ? work : work / 16;
            if (work_[place->number] >
                (place->number < sights_.targets.size() ? workForAMarker : workForAFloor))
                left_.remove(place->position, place->number);
        }
        return !isDone();
    }
    double greed() const override { return 0.02; }

private:
    Vec2 placeOf(std::size_t number) const {
        if (number < sights_.targets.size())
            return book_[sights_.targets[number].thing].place;
        const PatchIndex patch = sights_.pieces[number - sights_.targets.size()].patch;
        return relief_->frame().toLevel(relief_->patches()[patch].strip.middle());
    }

    void tick(std::size_t number, Access& access) {
        left_.remove(placeOf(number), number);
        access.verdict = Access::Verdict::Reached;
    }

    bool touches(const Trial& trial, const Segment& path, int number) const {
        const ThingIndex thing = sights_.targets[number].thing;
        const Vec2 place = trial.stage().placementOf(trial.situation(), thing)(book_[thing].place);
        const std::optional<Span> span =
            spanWithin(path, {place, place}, body_, radii_[number] + tolerance::overlap);
        if (!span)
            return false;
        const Vec2 from = path.from + (path.to - path.from) * span->middle();
        const auto isSolid = [&](WallId wall) { return trial.stage().movers.ownerOf(wall) == noMover; };
        const WallFilter filter{.accepts = isSolid};
        const std::optional<Hit> wall = Query(trial.start().world(), filter).castRay(from, place - from);
        return !wall || wall->t > 1 - tolerance::storage ||
               spanWithin(path, {place, place}, body_, tolerance::overlap);
    }

    Sights& sights_;
    const RuleBook& book_;
    const Relief* relief_;
    BoxShape body_;
    double near_;
    Places left_;
    std::vector<std::uint64_t> work_;
    std::vector<double> radii_;
    BoxTree markers_;
    std::multimap<PatchIndex, std::size_t> piecesOn_;
    std::vector<bool> isTrodden_;
};

} // namespace

void tourSights(Sights& sights, Solver& solver, const Relief* relief) {
    Trial& trial = solver.trial();
    TourAim aim(sights, solver.ledger(), trial, relief);
    Search search(trial, solver.ledger(), solver.start(), {});
    trial.load(solver.start());
    for (const Control control : solver.solution().value_or(Controls())) {
        const Vec2 from = trial.position();
        const bool stood = trial.isFooted();
        trial.step(control);
        aim.judgeStep(trial, from);
        if (trial.isFooted() && !stood && !trial.situation().finished)
            search.addStart(trial.save());
    }
    if (!aim.isDone())
        search.run(aim, workForATour);

    std::vector<Sights::Piece>& pieces = sights.pieces;
    const auto follow = [&](Sights::Piece& piece, const Sights::Piece& other) {
        if (piece.wall == other.wall && piece.access.verdict == Access::Verdict::Unknown &&
            other.access.verdict == Access::Verdict::Reached && TourAim::isShort(piece, trial.player()))
            piece.access.verdict = Access::Verdict::Reached;
    };
    for (std::size_t index = 1; index < pieces.size(); ++index)
        follow(pieces[index], pieces[index - 1]);
    for (std::size_t index = pieces.size(); index > 1; --index)
        follow(pieces[index - 2], pieces[index - 1]);
}

} // namespace carom::platformer
