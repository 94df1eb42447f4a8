#include "formats/base/errors.h"
#include "formats/base/settings.h"
#include "formats/format.h"
#include "formats/writing/values.h"

#include <carom/pace.h>
#include <carom/progress.h>

namespace carom {

namespace {

/// An apostrophe in front keeps a spreadsheet from running the text as a formula.
std::string csvText(const std::string& text) {
    QByteArray field = QByteArray::fromStdString(text);
    const std::size_t first = text.find_first_not_of(' ');
    if (first != std::string::npos &&
        std::string_view("=+-@\t\r\n").find(text[first]) != std::string_view::npos)
        field.prepend('\'');
    if (text.find_first_of(",;\"\t\r\n") != std::string::npos)
        field = '"' + field.replace('"', "\"\"") + '"';
    return field.toStdString();
}

/// One JSON object, so that the columns are the same for every level.
std::string csvProperties(const Properties& properties) {
    if (properties.empty())
        return {};
    JsonWriter json;
    addMembers(json.beginObject(), properties);
    std::string text = json.end().take();
    text.pop_back(); // The line break.
    return csvText(text);
}

/// The names and values of the settings that have these keys.
Properties csvSettings(const std::vector<Setting>& settings, const QStringList& keys) {
    Properties columns;
    for (const Setting& setting : settings) {
        if (keys.contains(QLatin1String(setting.field->key.data(), std::ssize(setting.field->key))))
            std::ranges::move(flattened(setting), std::back_inserter(columns));
    }
    return columns;
}

QStringList writeCsv(const Level& level, QIODevice& device, const WriteOptions& options) {
    // Scripts count on the columns that every table has, so any other comes last, and only if it is used.
    const QStringList fixedKeys{"oneWay", "bounce"};
    QStringList otherKeys = settingsInUse<Wall>(level.walls);
    otherKeys.removeIf([&](const QString& key) { return fixedKeys.contains(key); });

    std::string header = "id,x1,y1,x2,y2,layer,oneWay,bounce,properties";
    for (const Property& column : csvSettings(settingsOf(Wall()), otherKeys))
        header.append(",").append(column.name);
    put(device, header + "\r\n");

    Pace pace(options.progress);
    std::size_t written = 0;
    for (const Wall& wall : level.walls) {
        pace.reach(written++, level.walls.size());
        std::string row = std::to_string(wall.id);
        for (const std::string& field :
             {numberText(wall.from.x), numberText(wall.from.y), numberText(wall.to.x), numberText(wall.to.y),
              csvText(level.layers[wall.layer].name), plainText(wall.oneWay), numberText(wall.bounce),
              csvProperties(wall.properties)})
            row.append(",").append(field);
        for (const Property& column :
             otherKeys.isEmpty() ? Properties() : csvSettings(settingsOf(wall), otherKeys)) {
            const auto* text = std::get_if<std::string>(&column.value);
            row.append(",").append(text ? csvText(*text) : plainText(column.value));
        }
        put(device, row + "\r\n");
    }
    QStringList notes{note(CAROM_TEXT(
        "core", "CSV carries only the walls: no player, balls, markers or settings of the level."))};
    if (!level.zones.empty() || !level.types.empty())
        notes << note(CAROM_TEXT("core", "Zones and types are left out."));
    if (!level.floors.empty())
        notes << note(CAROM_TEXT("core", "Floors and lifts are left out."));
    if (ruleCountOf(level) > 0)
        notes << note(CAROM_TEXT("core", "Rules are left out."));
    if (!level.movers.empty())
        notes << note(CAROM_TEXT("core", "The walls of movers are written at rest, as still ones."));
    return notes;
}

} // namespace

Format csvFormat() {
    return {.name = CAROM_TEXT("core", "CSV table of walls"), .extensions = {"csv"}, .write = writeCsv};
}

} // namespace carom
