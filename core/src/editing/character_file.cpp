#include "level/field_json.h"
#include "level/json/reader.h"

#include <carom/character_file.h>

namespace carom {
namespace {

constexpr json::FileKind characterFile{"carom-character", 1};

const FieldInfo& gravityField() {
    return std::ranges::find(fieldsOf<Physics>(), "gravity", [](const auto& row) { return row.info.key; })
        ->info;
}

Player withoutWhatIsTheLevels(Player player) {
    player.position = {};
    player.leastWindow = Player().leastWindow;
    return player;
}

} // namespace

SavedCharacter fittedTo(SavedCharacter character, double tile) {
    const double factor = tile / std::exchange(character.tile, tile);
    Player& player = character.player;
    character.gravity = character.gravity * factor;
    for (double* value :
         {&player.radius, &player.speed, &player.jump, &player.corner, &player.dash, &player.step})
        *value *= factor;
    for (auto* rate : {&player.accel, &player.brake, &player.airAccel, &player.maxFall, &player.wallSlide}) {
        if (*rate && *rate != limits::speed)
            **rate *= factor;
    }
    for (auto* pair : {&player.size, &player.wallJump, &player.screen}) {
        if (*pair)
            **pair = **pair * factor;
    }
    return character;
}

std::string characterText(const SavedCharacter& character) {
    JsonWriter out;
    out.beginObject(JsonWriter::Layout::Lines);
    out.member("format", characterFile.name).member("version", characterFile.version);
    out.member("tile", character.tile).member("gravity", character.gravity);
    writeRecord(out.key("player"), withoutWhatIsTheLevels(character.player));
    out.end();
    return out.take();
}

Result<SavedCharacter> parseCharacter(std::string_view text) {
    SavedCharacter character;
    json::Shape player = recordOf(character.player, {});
    player.requiredParts = 0;
    std::optional<Error> error =
        json::read(text, characterFile,
                   {requiredMember("tile", shapeOf(tileField, character.tile, {})),
                    requiredMember("gravity", shapeOf(gravityField(), character.gravity, {})),
                    requiredMember("player", std::move(player))});
    if (!error)
        error = faultOfPlayer(character.player);
    if (error)
        return std::move(*error);
    character.player = withoutWhatIsTheLevels(character.player);
    return character;
}

} // namespace carom
