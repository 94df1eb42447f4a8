#include "checks/campaign/tour.h"

namespace carom::proof {
namespace {

/// In steps of the game, for the strict looks at one level.
constexpr std::uint64_t mostWorkInALevel = 4'000'000;

/// Ways through the air that differ by less than a few steps' travel are studied once. Each is still played.
bool entersAlike(const Entry& a, Entry b) {
    constexpr double units = 16;
    constexpr double speed = 32;
    if (!a.checkpoint && !a.footing.grounded && distance(a.position, b.position) < units &&
        distance(a.footing.velocity, b.footing.velocity) < speed &&
        std::abs(a.footing.run - b.footing.run) < speed) {
        b.position = a.position;
        std::tie(b.footing.velocity, b.footing.run, b.footing.lateSteps, b.footing.earlySteps) =
            std::tie(a.footing.velocity, a.footing.run, a.footing.lateSteps, a.footing.earlySteps);
    }
    return a == b;
}

} // namespace

Tour::Tour(const Atlas& atlas, const Chart& chart, Provers provers, Pace& pace)
    : atlas_(atlas), chart_(chart), provers_(std::move(provers)), pace_(pace), entries_(atlas.size()),
      looks_(atlas.size()), work_(atlas.size()) {
    for (std::size_t level = 0; level < atlas.size(); ++level) {
        pace.report(0.3 * static_cast<double>(level) / static_cast<double>(atlas.size()));
        const LevelProver& prover = proverOf(level);
        const RuleFacts& facts = prover.survey().rules();
        for (CounterIndex counter = 0; counter < facts.book().counterNames().size(); ++counter) {
            for (const Look look : {Look::Strict, Look::Lenient}) {
                if (facts.counter(counter).matters && !prover.isMonotone(counter, look))
                    harmful_[static_cast<std::size_t>(look)].insert(facts.book().counterNames()[counter]);
            }
        }
    }
}

Juncture Tour::start() {
    const std::size_t level = atlas_.start();
    return withEntry({level},
                     {chart_.firstEntrance, proverOf(level).site().entrances[chart_.firstEntrance].point});
}

Juncture Tour::withEntry(Juncture juncture, const Entry& entry) {
    std::vector<Entry>& entries = entries_[juncture.level];
    juncture.entry =
        std::ranges::find_if(entries, [&](const Entry& known) { return entersAlike(known, entry); }) -
        entries.begin();
    if (juncture.entry == entries.size())
        entries.push_back(entry);
    return juncture;
}

std::size_t Tour::numberOf(const Remains& remains) {
    const auto [place, isNew] = numbers_.try_emplace(remains, remains_.size());
    if (isNew)
        remains_.push_back(remains);
    return place->second;
}

const Remains& Tour::remainsIn(const Juncture& juncture, std::size_t level) const {
    const auto found =
        std::ranges::lower_bound(juncture.remains, std::pair<std::size_t, std::size_t>(level, 0));
    return remains_[found != juncture.remains.end() && found->first == level ? found->second : 0];
}

Premise Tour::premiseOf(const Juncture& juncture) const {
    return {entries_[juncture.level][juncture.entry], remainsIn(juncture, juncture.level), juncture.counters,
            juncture.damage};
}

const Prospects& Tour::prospectsOf(const Juncture& juncture, Look look) {
    LevelProver& prover = proverOf(juncture.level);
    const std::size_t mostLooks = prover.survey().rules().isPlatformer() ? 200 : 2000;
    std::set<const Prospects*>& looks = looks_[juncture.level];
    // A no gets the last tenth, however many the search for softlocks has taken.
    const bool isSpent = look == Look::Strict ? looks.size() >= mostLooks - mostLooks / 10 ||
                                                    work_[juncture.level] > mostWorkInALevel
                                              : looks.size() >= mostLooks;
    if (isSpent) {
        const Prospects* known = prover.knownProspectsOf(premiseOf(juncture), look);
        return looks.contains(known) ? *known : unknown_;
    }
    const auto [prospects, isNew] = looks.insert(&prover.prospectsOf(premiseOf(juncture), look));
    work_[juncture.level] += isNew ? (*prospects)->work : 0;
    return **prospects;
}

const Doorway* Tour::doorwayOf(const Juncture& juncture, const Departure& departure) const {
    const auto found = chart_.doorways[juncture.level].find(departure.exit);
    return found == chart_.doorways[juncture.level].end() ? nullptr : &found->second;
}

Juncture Tour::after(const Juncture& juncture, const Departure& departure) {
    const Doorway& doorway = *doorwayOf(juncture, departure);
    Juncture next{.level = doorway.level.value_or(0)};
    next.damage = atlas_[next.level].fresh ? 0 : std::max(0.0, juncture.damage + departure.damage);
    for (const auto& [name, facts] : chart_.wanted[next.level]) {
        const auto gain = departure.gains.find(name);
        const double count = static_cast<double>(countIn(juncture.counters, name)) +
                             (gain == departure.gains.end() ? 0 : static_cast<double>(gain->second));
        if (const double kept = std::min(count, facts.cap); kept > 0)
            next.counters.emplace_hint(next.counters.end(), name, static_cast<std::uint64_t>(kept));
    }
    // It never comes back to levels that lie on no loop with the next.
    if (chart_.loops[next.level] == chart_.loops[juncture.level]) {
        next.remains = juncture.remains;
        std::erase_if(next.remains, [&](const auto& kept) { return kept.first == juncture.level; });
        if (const std::size_t number = numberOf(departure.remains); number != 0)
            setMember(next.remains, {juncture.level, number}, true);
    }

    const Entrance& entrance = proverOf(next.level).site().entrances[doorway.entrance];
    Entry entry{doorway.entrance, entrance.point};
    if (departure.crossing && entrance.stretch) {
        const auto& [place, footing] = *departure.crossing;
        entry.position = place + atlas_.shift(juncture.level, next.level);
        // All who walk over an edge are taken to do so alike.
        entry.footing = footing.grounded ? Footing{.grounded = true} : footing;
        if (footing.grounded || entrance.isBarred)
            entry.position = closestPoint(*entrance.stretch, entry.position);
        if (footing.grounded && distance(entry.position, entrance.point) < tolerance::storage)
            entry.position = entrance.point;
    }
    return withEntry(std::move(next), entry);
}

Juncture Tour::withoutGains(Juncture juncture, Look look) {
    std::erase_if(juncture.counters, [&](const auto& counter) { return isMonotone(counter.first, look); });
    for (auto& [level, number] : juncture.remains)
        number = numberOf({.turned = remains_[number].turned, .watched = remains_[number].watched});
    std::erase_if(juncture.remains, [](const auto& kept) { return kept.second == 0; });
    return juncture;
}

bool Tour::covers(const Juncture& a, const Juncture& b) const {
    const auto hasCounter = [&](const auto& counter) {
        return countIn(a.counters, counter.first) >= counter.second;
    };
    return std::ranges::all_of(b.counters, hasCounter) &&
           std::ranges::all_of(b.remains, [&](const auto& kept) {
               const Remains& more = remainsIn(a, kept.first);
               return std::ranges::includes(more.taken, remains_[kept.second].taken) &&
                      std::ranges::includes(more.hoped, remains_[kept.second].hoped);
           });
}

double Tour::wealthOf(const Juncture& juncture) const {
    double wealth = 0;
    for (const auto& [name, count] : juncture.counters)
        wealth += static_cast<double>(count);
    for (const auto& [level, number] : juncture.remains)
        wealth += static_cast<double>(remains_[number].turned.size() + remains_[number].hoped.size());
    return wealth;
}

} // namespace carom::proof
