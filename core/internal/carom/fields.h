#pragma once

// One description of what a level holds: its kinds of thing, and a table of fields for each. The file, the
// schema, the limits, the inspector, comparison and the exports all follow from it.

#include <carom/level_file.h>

#include <algorithm>
#include <map>
#include <span>
#include <tuple>
#include <type_traits>

namespace carom {

/// Positive, and unique among the things of one kind in a level.
using ThingId = std::uint64_t;

/// Where a level keeps each kind of thing, in the order of the file. A thing has an `id` and a `layer`.
inline constexpr std::tuple thingLists{&Level::player, &Level::balls,  &Level::markers, &Level::zones,
                                       &Level::floors, &Level::movers, &Level::groups,  &Level::walls};
inline constexpr std::size_t kindCount = std::tuple_size_v<decltype(thingLists)>;

/// A place in `thingLists`.
enum class ThingKind : std::size_t {};

template <std::size_t kind>
using ThingAt = typename std::remove_reference_t<decltype(Level().*std::get<kind>(thingLists))>::value_type;

/// Calls `visit.operator()<T>()` for each kind: write `forEachKind([&]<typename T>() {…})`.
template <typename Visit>
constexpr void forEachKind(Visit&& visit) {
    [&]<std::size_t... kinds>(std::index_sequence<kinds...>) {
        (visit.template operator()<ThingAt<kinds>>(), ...);
    }
    (std::make_index_sequence<kindCount>());
}

template <typename T, std::size_t from = 0>
constexpr ThingKind kindOf() {
    if constexpr (std::is_same_v<T, ThingAt<from>>)
        return ThingKind{from};
    else
        return kindOf<T, from + 1>();
}

/// A tuple with one `Of<T>` for each kind.
template <template <typename> typename Of, typename Kinds = std::make_index_sequence<kindCount>>
struct KindTuple;
template <template <typename> typename Of, std::size_t... kinds>
struct KindTuple<Of, std::index_sequence<kinds...>> {
    using Type = std::tuple<Of<ThingAt<kinds>>...>;
};
template <template <typename> typename Of>
using PerKind = typename KindTuple<Of>::Type;

/// The member of a level, const or not, that holds a kind: a vector, or an optional.
template <typename T>
auto& listOf(auto& level) {
    return level.*std::get<static_cast<std::size_t>(kindOf<T>())>(thingLists);
}

/// The same as a span.
template <typename T>
auto thingsOf(auto& level) {
    auto& list = listOf<T>(level);
    if constexpr (requires { list.has_value(); })
        return list ? std::span(&*list, 1) : decltype(std::span(&*list, 1))();
    else
        return std::span(list);
}

/// Whether a kind stands at one place of its own. A wall, a zone and a floor have more, and a mover is where
/// its walls are.
template <typename T>
inline constexpr bool standsAlone = requires(T thing) {
    thing.position;
};

/// A zone or a floor.
template <typename T>
inline constexpr bool isPolygon = requires(T thing) {
    thing.points;
};

/// Whether a kind only gathers other things. It has no layer, and is selected through them.
template <typename T>
inline constexpr bool gathersOthers = std::is_same_v<T, Mover> || std::is_same_v<T, Group>;

/// Calls `visit.operator()<T>(list)` for each kind that a group can hold, with a pointer to its list of ids.
template <typename Visit>
void forEachMemberKind(Visit&& visit) {
    visit.template operator()<Wall>(&Group::walls);
    visit.template operator()<Ball>(&Group::balls);
    visit.template operator()<Marker>(&Group::markers);
    visit.template operator()<Zone>(&Group::zones);
    visit.template operator()<Floor>(&Group::floors);
    visit.template operator()<Group>(&Group::groups);
}

/// For `noLayer`, one that is shown and not locked.
const Layer& layerAt(std::span<const Layer> layers, std::uint32_t index);

/// Names one thing in a level.
struct ThingRef {
    ThingKind kind{};
    ThingId id = 0; ///< 0 names nothing.
    bool operator==(const ThingRef&) const = default;
};

struct KindInfo {
    std::string_view key;     ///< In the file.
    const char* label = "";   ///< Of one, translatable.
    std::size_t most = 0;     ///< In one level.
    const char* tooMany = ""; ///< A message pattern, with %1 for `most`.
};
const KindInfo& infoOf(ThingKind kind);

/// Null if there is none. The things are in id order.
template <typename T>
const T* findById(std::span<const T> things, ThingId id) {
    if (things.empty() || id < things.front().id || id > things.back().id)
        return nullptr;
    // Ids rise by at least 1, which brackets the index: exactly, when there are no holes.
    const ThingId last = things.size() - 1;
    const auto low =
        things.begin() + static_cast<std::ptrdiff_t>(last - std::min(last, things.back().id - id));
    const auto high = things.begin() + static_cast<std::ptrdiff_t>(std::min(last, id - things.front().id));
    const auto found = std::ranges::lower_bound(low, high, id, {}, &T::id);
    return found->id == id ? &*found : nullptr;
}

/// What a field means, where its type does not say.
enum class FieldRole {
    Plain,
    Id,
    Layer,
    Place,       ///< A point that goes along when the thing is moved.
    Destination, ///< A point elsewhere, which goes along only when what is round it is moved too.
    Heading,     ///< Degrees. It turns with the thing.
    Velocity,    ///< It turns with the thing, and its length is held to the range.
    Shift,       ///< A displacement, which turns and stretches with the thing.
    Turn,        ///< Degrees. A mirror reverses it.
    Radius,      ///< Of the thing's circle about its place.
    Color,       ///< "#rrggbb".
    Surface,     ///< The same, or the path of an image.
    Key,         ///< The name of a key, or of another counter.
    Type,        ///< The name of one of the level's types.
    Passes,
    Link, ///< A reference to another thing, such as "mover:3".
};

enum class FieldPresence {
    UnlessDefault, ///< It is written when it differs from its default.
    Always,        ///< It is always written, and may be left out.
    Required,
    ReadOnly, ///< It may be in a file, and is not written.
    Absent,   ///< It exists only in memory.
};

struct FieldRange {
    double least = 0;
    double most = 0;
    bool aboveLeast = false; ///< `least` itself is outside.
    bool isWhole = false;    ///< It has only whole numbers.

    /// False for NaN too.
    constexpr bool holds(double value) const {
        return (aboveLeast ? value > least : value >= least) && value <= most &&
               (!isWhole || value == static_cast<double>(static_cast<std::int64_t>(value)));
    }
};

/// One value of an enumeration.
struct FieldChoice {
    std::string_view key;
    const char* label = "";
};

/// A field's default is its member's initialiser. Labels and help are translatable, in the context "core".
struct FieldInfo {
    /// In the file. "a.b" is the key b of an object a, which is there if the flag "a", a row before it, is
    /// set.
    std::string_view key;
    const char* label = nullptr; ///< Null if the designer does not edit it.
    const char* help = nullptr;
    FieldRole role = FieldRole::Plain;
    FieldRange range;                     ///< Of a number, or of each coordinate of a point.
    std::span<const FieldChoice> choices; ///< Of an enumeration, in its order.
    FieldPresence presence = FieldPresence::UnlessDefault;
    bool isBasic = false;    ///< The inspector shows it even while it has its default.
    bool affectsPlay = true; ///< A change to it can change what a running game does.

    /// The key of the flag that it depends on, or nothing.
    constexpr std::string_view group() const {
        const std::size_t dot = key.find('.');
        return key.substr(0, dot == std::string_view::npos ? 0 : dot);
    }
};

/// Of EditorNotes::tile.
inline constexpr FieldInfo tileField{.key = "tile", .range = {1.0 / 64, 65536}};

template <typename... Types>
struct TypeList {
    template <typename T>
    using Member = std::variant<Types T::*...>;
};
/// With those of an id, a layer and a place.
template <typename... More>
using PlacedTypes = TypeList<ThingId, std::uint32_t, Vec2, More...>;

// The types of each record's fields. Its visitors are compiled once for each, and must take them all.
PlacedTypes<double, bool, Properties, Names, RareText> fieldTypesOf(const Wall&);
PlacedTypes<double, bool> fieldTypesOf(const Ball&);
PlacedTypes<double, bool, std::string, std::optional<double>, std::optional<Vec2>, PlayerMode>
fieldTypesOf(const Player&);
PlacedTypes<double, bool, std::string, std::optional<double>, std::vector<Vec2>, Properties, Rules>
fieldTypesOf(const Marker&);
PlacedTypes<double, bool, std::string, std::vector<Vec2>, std::vector<ThingId>, MoverTrigger, Rules>
fieldTypesOf(const Mover&);
PlacedTypes<double, bool, std::string, std::vector<Vec2>, std::optional<Vec2>, Properties, Rules>
fieldTypesOf(const Zone&);
TypeList<ThingId, std::uint32_t, double, std::string, std::vector<Vec2>, std::optional<double>, Properties,
         RareText>
fieldTypesOf(const Floor&);
PlacedTypes<std::string, std::vector<ThingId>> fieldTypesOf(const Group&);
TypeList<double, bool, Vec2> fieldTypesOf(const Physics&);
TypeList<bool, std::string> fieldTypesOf(const Layer&);
TypeList<double, bool, std::string, TypeRole, std::vector<TypeField>, Rules> fieldTypesOf(const ThingType&);
TypeList<double, std::string, ValueKind, Property::Value, Names> fieldTypesOf(const TypeField&);
TypeList<double, bool, RuleTrigger, Toucher, Counts, std::vector<Action>> fieldTypesOf(const Rule&);
TypeList<double, std::string, Vec2, std::optional<Vec2>, ActionKind> fieldTypesOf(const Action&);
TypeList<double, std::string, Vec2> fieldTypesOf(const EditorNotes::ReferenceImage&);
TypeList<std::string, Vec2, std::vector<WallId>> fieldTypesOf(const EditorNotes::Dismissal&);
TypeList<std::string> fieldTypesOf(const EditorNotes::Control&);

template <typename T>
using MemberOf = typename decltype(fieldTypesOf(std::declval<T>()))::template Member<T>;

/// Whether a record can have rules.
template <typename T>
inline constexpr bool mayHaveRules = requires(T record) {
    record.rules;
};

/// Whether a field of this type may have no value.
template <typename Type>
inline constexpr bool isOptional = false;
template <typename Value>
inline constexpr bool isOptional<std::optional<Value>> = true;

template <typename T>
struct Field {
    MemberOf<T> member;
    FieldInfo info;
};

/// A row for every member, in the order of the file. There is a table for each kind of thing, and for Layer,
/// Physics, ThingType, TypeField, Rule, Action and the parts of EditorNotes.
template <typename T>
std::span<const Field<T>> fieldsOf();
template <>
std::span<const Field<Rule>> fieldsOf();
template <>
std::span<const Field<Action>> fieldsOf();

/// The record whose fields all have their defaults.
template <typename T>
const T& defaultsOf() {
    static const T defaults{};
    return defaults;
}

/// What a file may leave out of this record. Only a mover's depend on its other fields.
template <typename T>
const T& defaultsFor(const T& /*record*/) {
    return defaultsOf<T>();
}
const Mover& defaultsFor(const Mover& mover);

/// False for a field that the record's other fields leave without a meaning.
template <typename T>
bool appliesTo(const FieldInfo& /*field*/, const T& /*record*/) {
    return true;
}
bool appliesTo(const FieldInfo& field, const Player& player);
bool appliesTo(const FieldInfo& field, const Marker& marker);
bool appliesTo(const FieldInfo& field, const Mover& mover);
bool appliesTo(const FieldInfo& field, const Zone& zone);
bool appliesTo(const FieldInfo& field, const ThingType& type);
bool appliesTo(const FieldInfo& field, const TypeField& typeField);
bool appliesTo(const FieldInfo& field, const Action& action);

/// False for a thing that a running game never sees.
template <typename T>
bool takesPartInPlay(const T& /*thing*/) {
    return true;
}
inline bool takesPartInPlay(const Group& /*group*/) {
    return false;
}
inline bool takesPartInPlay(const Marker& marker) {
    return marker.exit || marker.enemy || !marker.gives.empty() || !marker.rules.empty() ||
           !marker.type.empty() || marker.hidden || !marker.rides.empty();
}

/// Calls `visit(info, member)` for each row, with a pointer to the member.
template <typename T, typename Visit>
void forEachField(Visit&& visit) {
    for (const Field<T>& field : fieldsOf<T>())
        std::visit([&](auto member) { visit(field.info, member); }, field.member);
}

/// Calls `visit(info, value)` for each value of this type, alone or in a list, in the fields of this role.
/// The fields of the actions of its rules count too.
template <typename Type, typename T, typename Visit>
void forEachValue(T& thing, FieldRole role, Visit&& visit) {
    using Plain = std::remove_const_t<T>;
    for (const Field<Plain>& field : fieldsOf<Plain>()) {
        const auto take = [&]<typename Member>(Member Plain::*member) {
            if constexpr (std::is_same_v<Member, Type>) {
                visit(field.info, thing.*member);
            } else if constexpr (std::is_same_v<Member, std::optional<Type>>) {
                if (auto& only = thing.*member)
                    visit(field.info, *only);
            } else if constexpr (std::is_same_v<Member, std::vector<Type>>) {
                for (auto& value : thing.*member)
                    visit(field.info, value);
            }
        };
        if (field.info.role == role)
            std::visit(take, field.member);
    }
    if constexpr (mayHaveRules<Plain>) {
        for (auto& rule : thing.rules) {
            for (auto& action : rule.then)
                forEachValue<Type>(action, role, visit);
        }
    }
}

/// The first member that has this type and this role, or null.
template <typename Type, typename T>
Type T::*memberFor(FieldRole role) {
    const auto fields = fieldsOf<T>();
    const auto field = std::ranges::find(fields, role, [](const Field<T>& row) { return row.info.role; });
    const auto ifOfType = []<typename Member>(Member T::*member) -> Type T::* {
        if constexpr (std::is_same_v<Member, Type>)
            return member;
        return nullptr;
    };
    return field == fields.end() ? nullptr : std::visit(ifOfType, field->member);
}

/// The first field that `counts` accepts and in which the two differ, or null.
template <typename T, typename Counts>
const FieldInfo* firstDifference(const T& a, const T& b, Counts counts) {
    for (const Field<T>& field : fieldsOf<T>()) {
        if (counts(field.info) &&
            std::visit([&](auto member) { return a.*member != b.*member; }, field.member))
            return &field.info;
    }
    return nullptr;
}

/// Whether a running game could not tell the two apart.
template <typename T>
bool playsAlike(const T& a, const T& b) {
    return (!takesPartInPlay(a) && !takesPartInPlay(b)) ||
           !firstDifference(a, b, [](const FieldInfo& field) { return field.affectsPlay; });
}

template <typename Choice>
const FieldChoice& choiceOf(const FieldInfo& field, Choice value) {
    return field.choices[std::min(static_cast<std::size_t>(value), field.choices.size() - 1)];
}

/// Why a field cannot have this value, if it cannot.
std::optional<Error> faultOf(const FieldInfo& field, double number);
std::optional<Error> faultOf(const FieldInfo& field, Vec2 point);
std::optional<Error> faultOf(const FieldInfo& field, const std::string& text);
/// A list that is required is a polygon.
std::optional<Error> faultOf(const FieldInfo& field, const std::vector<Vec2>& points);
inline std::optional<Error> faultOf(const FieldInfo& field, const RareText& text) {
    return faultOf(field, text.text());
}
template <typename Value>
std::optional<Error> faultOf(const FieldInfo& field, const std::optional<Value>& value) {
    return value ? faultOf(field, *value) : std::nullopt;
}

/// Stands for a member of any type in `memberCount`.
struct AnyMember {
    template <typename T>
    operator T() const;
};

/// How many members an aggregate has. With it, code that must name them all can assert that it does.
template <typename T, typename... Found>
constexpr std::size_t memberCount() {
    if constexpr (requires { T{Found()..., AnyMember()}; })
        return memberCount<T, Found..., AnyMember>();
    else
        return sizeof...(Found);
}

} // namespace carom
