#include "formats/roles/words.h"

#include <QRegularExpression>

namespace carom {
namespace {

/// A pattern matches whole words, each perhaps with an s, in a name whose words have a space between them.
QRegularExpression wordPattern(const char* words) {
    return QRegularExpression(QString("\\b(?:%1)s?\\b").arg(QString::fromUtf8(words)));
}

const QRegularExpression& collisionWords() {
    static const QRegularExpression words = wordPattern(
        "\\w*colli[ds]\\w*|colis\\w*|col|coll|solid|obstacle|blocked|blocking|blocker|impassable|unwalkable|hit ?box(e)?|physic|"
        "bound|boundary|boundaries|barrier|kollision");
    return words;
}

} // namespace

QStringList wordsOf(const QString& name) {
    static const QRegularExpression word(R"(\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lo}+|\d+)");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(name.left(200)))
        words << match.captured().toLower();
    return words;
}

Meaning meaningOf(const QString& name) {
    using enum ImportRole;
    using Evidence = Meaning::Evidence;
    struct Rule {
        QRegularExpression words;
        ImportRole role;
        Evidence evidence = Evidence::None;
    };
    // The first that matches counts: an "enemy spawn" is no player, and a "door key" or "door switch" no
    // door.
    static const std::array<Rule, 22> rules{{
        {wordPattern("(no|non|not|without) ?(colli[ds]\\w*|solid|block\\w*)"), Ignored},
        {wordPattern("one ?way\\w*|(jump|pass|drop|fall) ?(through|thru)|semi ?solid|colli[ds]\\w* (top|up)"),
         OneWay},
        {wordPattern("(moving|mobile) ?(platform|block)|(platform|block) moving|lift|elevator"), Platform},
        {collisionWords(), Wall, Evidence::Collision},
        {wordPattern("key|keycard"), Key},
        {wordPattern("(switch|lever|button)(?=s?( \\d+)?$)"), Marker},
        {wordPattern(
             "enemy|enemies|monster|mob|foe|baddie|boss|slime|zombie|skeleton|goblin|orc|guard|bat|spider|turret"),
         Enemy},
        {wordPattern("exit|goal|finish|(level|map|stage) ?end|end|next ?(level|map)"), Exit},
        {wordPattern("door|gate"), Door},
        {wordPattern("(save|check) ?point"), Checkpoint},
        {wordPattern("coin|gem|collect[ai]ble|fruit|diamond"), Coin},
        {wordPattern("spring|trampoline|(jump|bounce) ?pad|bouncer"), Spring},
        {wordPattern("ladder|vine|climbable"), Ladder},
        {wordPattern("lava|spike|hazard|damage|kill\\w*|death|deadly|danger|trap|acid|saw|pit"), Hazard},
        {wordPattern("portal|warp|teleport\\w*"), Portal},
        {wordPattern("item|pick ?up|power ?up|npc|chest|sign|way ?point|light"), Marker},
        {wordPattern("zone|trigger|area|region|sensor|water|camera"), Zone},
        {wordPattern("player\\w*|hero|(start|spawn)(point|pos|position|location)?|entrance"), Player},
        {wordPattern("text|label|shadow"), Automatic},
        {wordPattern("wall|block|platform|fence|cliff|border"), Wall, Evidence::Wall},
        {wordPattern("floor|path|empty|air|void|walkable"), Automatic, Evidence::Ground},
        {wordPattern("ground|terrain|land|dirt|stone|rock|brick|world|level"), Wall, Evidence::Ground},
    }};
    static const QRegularExpression scenery = wordPattern(
        "back ?ground|bgd?|back|fore ?ground|fgd?|deco\\w*|parallax|shadow|shading|art|detail|overlay|sky|cloud");
    static const QRegularExpression sideView =
        wordPattern("ladder|platform\\w*|jump\\w*|gravity|parallax|spike|slope|ledge");

    const QString text = wordsOf(name).join(' ');
    Meaning meaning{.isScenery = text.contains(scenery), .suggestsSideView = text.contains(sideView)};
    const auto rule = std::ranges::find_if(rules, [&](const Rule& one) { return text.contains(one.words); });
    if (rule != rules.end() &&
        !(meaning.isScenery && rule->role == Wall && rule->evidence < Evidence::Collision)) {
        meaning.role = rule->role;
        meaning.evidence = rule->evidence;
    }
    meaning.suggestsSideView |= meaning.role == OneWay;
    return meaning;
}

std::optional<Meaning> meaningOf(const QString& property, const QString& value) {
    static const QRegularExpression open = wordPattern("walkable|passable|traversable|can walk");
    static const QRegularExpression sorts("^(body|body ?type|(tile |object )?type|kind|role|tag|category)$");
    static const QRegularExpression partial("\\b(left|right|down|bottom|group|mask|layer|filter|sound)\\b");
    const Meaning solid{ImportRole::Wall, Meaning::Evidence::Collision};
    const QString name = wordsOf(property).join(' ');
    const QString given = value.trimmed().toLower();
    const bool isOn = given == "true" || given == "1" || given == "yes" || given.isEmpty();
    const bool isOff = given == "false" || given == "0" || given == "no" || given == "none";
    const Meaning own = meaningOf(property);
    const bool saysCollision =
        own.role == ImportRole::Wall && own.evidence >= Meaning::Evidence::Wall && !name.contains(partial);
    if (name.contains(open))
        return isOff ? std::optional(solid) : std::nullopt;
    if (saysCollision && (isOn || isOff))
        return isOn ? solid : Meaning{ImportRole::Ignored};
    if (saysCollision || name.contains(sorts)) {
        const Meaning sort = given == "static" ? solid : meaningOf(value);
        return sort.role == ImportRole::Wall || (saysCollision && sort.role == ImportRole::Automatic) ? solid
                                                                                                      : sort;
    }
    // A door that "needs a key" is no key, so only a plain name counts.
    const bool isPlain = own.role <= ImportRole::OneWay || !name.section("is ", -1).contains(' ');
    return given == "true" ? std::optional(isPlain ? own : Meaning()) : std::nullopt;
}

bool namesAnotherLevel(const QString& property) {
    static const QRegularExpression words = wordPattern("map|level|scene|next");
    const QString name = wordsOf(property).join(' ');
    return name == "to" || name.contains(words);
}

} // namespace carom
