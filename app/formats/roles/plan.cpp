#include "formats/roles/plan.h"

#include "formats/base/files.h"
#include "formats/reading/parsers.h"

#include <carom/level_file.h>
#include <carom/pace.h>

namespace carom {
namespace {

/// A word in a file, and its title.
using PlanWord = std::pair<const char*, const char*>;

constexpr std::array<PlanWord, importRoleCount> roleWords{
    {{"automatic", CAROM_TEXT("core", "Automatic")},
     {"ignored", CAROM_TEXT("core", "Ignored")},
     {"wall", CAROM_TEXT("core", "Wall")},
     {"solid", CAROM_TEXT("core", "Solid cells")},
     {"one-way", CAROM_TEXT("core", "One-way")},
     {"door", CAROM_TEXT("core", "Door")},
     {"zone", CAROM_TEXT("core", "Zone")},
     {"marker", CAROM_TEXT("core", "Marker")},
     {"key", CAROM_TEXT("core", "Key")},
     {"exit", CAROM_TEXT("core", "Exit")},
     {"enemy", CAROM_TEXT("core", "Enemy")},
     {"player", CAROM_TEXT("core", "Player")},
     {"hazard", CAROM_TEXT("core", "Hazard")},
     {"checkpoint", CAROM_TEXT("core", "Checkpoint")},
     {"spring", CAROM_TEXT("core", "Spring")},
     {"ladder", CAROM_TEXT("core", "Ladder")},
     {"coin", CAROM_TEXT("core", "Coin")},
     {"platform", CAROM_TEXT("core", "Moving platform")},
     {"portal", CAROM_TEXT("core", "Portal")}}};
constexpr std::array<PlanWord, 6> sourceWords{{{"layer", CAROM_TEXT("core", "Layer")},
                                               {"class", CAROM_TEXT("core", "Class")},
                                               {"entity", CAROM_TEXT("core", "Entity")},
                                               {"property", CAROM_TEXT("core", "Property")},
                                               {"tag", CAROM_TEXT("core", "Tile tag")},
                                               {"value", CAROM_TEXT("core", "IntGrid value")}}};
constexpr std::array<PlanWord, 3> physicsWords{{{"top-down", ""}, {"side-view", ""}, {"table", ""}}};
constexpr std::array<PlanWord, 4> gameWords{
    {{"doom", "Doom"}, {"heretic", "Heretic"}, {"hexen", "Hexen"}, {"strife", "Strife"}}};
constexpr std::string_view planFormat = "carom-import";

template <typename Choice>
Choice choiceIn(const Node& place, const QString& text, std::span<const PlanWord> words) {
    QStringList all;
    for (const auto& [word, title] : words)
        all << word;
    if (const qsizetype index = all.indexOf(text.trimmed().toLower()); index >= 0)
        return static_cast<Choice>(index);
    place.refuse(ErrorCode::Invalid, CAROM_TEXT("core", "\"%1\" is none of these: %2."), text.left(60), all);
}

ImportPlan planIn(const Node& root) {
    if (root["format"].text() != planFormat)
        root.refuse(ErrorCode::Invalid, CAROM_TEXT("core", "This is not a file of import choices."));
    root["version"].integerIn(1, 1, 1);
    constexpr std::array<PlanWord, 9> keys{{{"format", ""},
                                            {"version", ""},
                                            {"radius", ""},
                                            {"physics", ""},
                                            {"edge", ""},
                                            {"game", ""},
                                            {"start", ""},
                                            {"character", ""},
                                            {"roles", ""}}};
    for (const Node& member : root.children())
        choiceIn<int>(member, QString::fromUtf8(member.name()), keys);
    ImportPlan plan;
    for (const Node& role : root["roles"].children()) {
        const QString key = QString::fromUtf8(role.name());
        const auto kind = choiceIn<RoleSource::Kind>(role, key.section(':', 0, 0), sourceWords);
        plan.roles[RoleSource{kind, key.section(':', 1)}.key()] =
            choiceIn<ImportRole>(role, role.string(), roleWords);
    }
    if (const Node radius = root["radius"])
        plan.radius = radius.numberIn(0.001, 100'000);
    if (const Node physics = root["physics"])
        plan.physics = choiceIn<ImportPhysics>(physics, physics.string(), physicsWords);
    if (const Node edge = root["edge"])
        plan.edgeIsWall = edge.flag();
    if (const Node game = root["game"])
        plan.game = choiceIn<WadGame>(game, game.string(), gameWords);
    if (const Node start = root["start"])
        plan.start = {start["x"].required().numberIn(-limits::coordinate, limits::coordinate),
                      start["y"].required().numberIn(-limits::coordinate, limits::coordinate)};
    if (const Node character = root["character"])
        plan.character = character.blaming([&] { return valueOrRefuse(parseCharacter(character.text())); });
    return plan;
}

std::string_view wordOf(std::span<const PlanWord> words, auto choice) {
    return words[static_cast<std::size_t>(choice)].first;
}

} // namespace

void ProjectSigns::add(const ProjectSigns& other) {
    sideView += other.sideView;
    maps += other.maps;
    for (const auto& [key, votes] : other.walls.asKeyValueRange())
        walls[key] += votes;
}

QString titleOf(ImportRole role) {
    return translated(roleWords.at(static_cast<std::size_t>(role)).second);
}

QStringList wadGameNames() {
    QStringList names;
    for (const auto& [word, title] : gameWords)
        names << title;
    return names;
}

QString RoleSource::key() const {
    return QString::fromUtf8(wordOf(sourceWords, kind)) + ':' + name;
}

QString RoleSource::title() const {
    // A file's own are "name=value".
    return kind == Kind::Property && !name.contains('=') ? translated(qUtf8Printable(name))
                                                         : name.simplified();
}

QString RoleSource::kindTitle() const {
    return translated(sourceWords.at(static_cast<std::size_t>(kind)).second);
}

QByteArray planText(const ImportPlan& plan) {
    JsonWriter out;
    out.beginObject(JsonWriter::Layout::Lines).member("format", planFormat).member("version", 1);
    if (plan.radius)
        out.member("radius", *plan.radius);
    if (plan.physics)
        out.member("physics", wordOf(physicsWords, *plan.physics));
    if (plan.edgeIsWall)
        out.member("edge", *plan.edgeIsWall);
    if (plan.game)
        out.member("game", wordOf(gameWords, *plan.game));
    if (plan.start)
        out.key("start").beginObject().member("x", plan.start->x).member("y", plan.start->y).end();
    if (plan.character)
        out.member("character", characterText(*plan.character));
    out.key("roles").beginObject(JsonWriter::Layout::Lines);
    for (const auto& [key, role] : plan.roles.asKeyValueRange())
        out.member(key.toStdString(), wordOf(roleWords, role));
    return QByteArray::fromStdString(out.end().end().take());
}

Result<ImportPlan> parsePlan(const QByteArray& text, const QString& file) try {
    Pace pace;
    return planIn(parseJson(text, file, pace).root());
} catch (const Refusal& refusal) {
    return refusal.error;
}

std::optional<Error> writePlanFile(const QString& path, ImportPlan followed, const ImportPlan& given) {
    QMap<QString, ImportRole> roles = given.roles;
    roles.insert(followed.roles);
    followed.roles = roles;
    // This map may have no use for them, and the next one may.
    followed.edgeIsWall = given.edgeIsWall ? given.edgeIsWall : followed.edgeIsWall;
    followed.game = given.game ? given.game : followed.game;
    return writeAtomically(path, planText(followed).toStdString());
}

Result<ImportPlan> readPlanFile(const QString& path) {
    const Result<QByteArray> text = readFile(path);
    return text ? parsePlan(*text, path) : inFile(path, text.error());
}

} // namespace carom
