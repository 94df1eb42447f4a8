#include <carom/editing.h>

namespace carom {
namespace {

template <typename T>
void applyExchange(const Exchange<T>& exchange, std::optional<T>& only) {
    if (!exchange.before.empty() || !exchange.after.empty())
        only = exchange.after.empty() ? std::nullopt : std::optional(exchange.after.front());
}

/// Closes each hole with one move of the things up to the next, and moves nothing before the first.
template <typename T>
void eraseAt(std::vector<T>& things, const std::vector<std::ptrdiff_t>& indices) {
    auto end = indices.empty() ? things.end() : things.begin() + indices.front();
    for (std::size_t i = 0; i < indices.size(); ++i)
        end = std::move(things.begin() + indices[i] + 1,
                        i + 1 < indices.size() ? things.begin() + indices[i + 1] : things.end(), end);
    things.erase(end, things.end());
}

template <typename T>
void applyExchange(const Exchange<T>& exchange, std::vector<T>& things) {
    // All memory is taken before anything is erased, so an edit that runs out of it can be applied again.
    std::vector<T> added;
    for (const T& thing : exchange.after) {
        if (const T* old = findById<T>(things, thing.id))
            things[old - things.data()] = thing;
        else
            added.push_back(thing);
    }
    std::vector<std::ptrdiff_t> removed;
    for (const T& thing : exchange.before) {
        if (const T* old = findById<T>(things, thing.id); old && !findById<T>(exchange.after, thing.id))
            removed.push_back(old - things.data());
    }
    if (const std::size_t needed = things.size() + added.size(); needed > things.capacity())
        things.reserve(needed + needed / 2);
    eraseAt(things, removed);

    // Merges from the back, so new things, which have the highest ids, move nothing.
    const auto kept = std::ssize(things);
    things.resize(things.size() + added.size());
    auto unmoved = things.begin() + kept;
    for (auto free = things.end(); !added.empty(); added.pop_back()) {
        const auto later = std::ranges::upper_bound(things.begin(), unmoved, added.back().id, {}, &T::id);
        free = std::move_backward(later, std::exchange(unmoved, later), free);
        *--free = std::move(added.back());
    }
}

/// A running game sees only this of the types.
std::map<std::string_view, std::pair<double, Rules>> playOf(const std::vector<ThingType>& types) {
    std::map<std::string_view, std::pair<double, Rules>> play;
    for (const ThingType& type : types)
        play.try_emplace(type.name, touchRadiusOf(Marker(), &type), type.rules);
    return play;
}

} // namespace

bool Edit::isEmpty() const {
    bool empty = settings.after.empty();
    forEachKind([&]<typename T>() { empty = empty && of<T>().before.empty() && of<T>().after.empty(); });
    return empty;
}

bool Edit::affectsPlay() const {
    bool alike = std::ranges::equal(settings.before, settings.after, [](const auto& a, const auto& b) {
        return a.physics == b.physics && a.rules == b.rules && playOf(a.types) == playOf(b.types);
    });
    forEachKind([&]<typename T>() {
        const auto hasTwinsIn = [](const std::vector<T>& things, const std::vector<T>& others) {
            return std::ranges::all_of(things, [&](const T& thing) {
                const T* other = findById<T>(others, thing.id);
                return other ? playsAlike(thing, *other) : !takesPartInPlay(thing);
            });
        };
        alike =
            alike && hasTwinsIn(of<T>().before, of<T>().after) && hasTwinsIn(of<T>().after, of<T>().before);
    });
    return !alike;
}

void Edit::invert() {
    std::apply([](auto&... exchange) { (exchange.before.swap(exchange.after), ...); }, things);
    settings.before.swap(settings.after);
}

void Edit::applyTo(Level& level) const {
    forEachKind([&]<typename T>() { applyExchange(of<T>(), listOf<T>(level)); });
    static_assert(memberCount<Level>() == memberCount<LevelSettings>() + kindCount,
                  "A member of Level is a list of things, or is in LevelSettings too.");
    for (const auto& [cellSize, layers, properties, notes, physics, types, rules, par] : settings.after)
        std::tie(level.cellSize, level.layers, level.properties, level.notes, level.physics, level.types,
                 level.rules, level.par) =
            std::tie(cellSize, layers, properties, notes, physics, types, rules, par);
}

} // namespace carom
