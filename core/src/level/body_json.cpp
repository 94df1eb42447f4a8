#include "level/body_json.h"

#include <carom/text.h>
#include <carom/vec2.h>

namespace carom {

namespace {

constexpr std::string_view slideName = "slide";
constexpr std::string_view pushOutName = "pushOut";

json::Shape modeShape(PlayerMode& mode) {
    return {json::Shape::Kind::Text, {}, [&mode](const json::Token& value) -> json::Fault {
                if (value.text != slideName && value.text != pushOutName)
                    return json::invalid(
                        CAROM_TEXT("core", "Unknown mode \"%1\". The modes are \"slide\" and \"pushOut\"."),
                        {excerpt(value.text)});
                mode = value.text == slideName ? PlayerMode::Slide : PlayerMode::PushOut;
                return {};
            }};
}

json::Shape velocityShape(Vec2& velocity, double most) {
    return json::then(json::point(velocity, most), [&velocity, most]() -> json::Fault {
        if (length(velocity) <= most)
            return {};
        return json::overLimit(CAROM_TEXT("core", "The speed %1 is past the limit of %2 units a second."),
                               {numberText(length(velocity)), numberText(most)});
    });
}

} // namespace

json::Shape playerShape(std::optional<Player>& player, BodyLimits most) {
    return json::optional(player, [most](Player& read) {
        return json::record({
            member("position", json::point(read.position, most.coordinate)),
            member("radius", json::number(read.radius, 0, limits::coordinate)),
            member("speed", json::number(read.speed, 0, limits::speed)),
            member("mode", modeShape(read.mode)),
        });
    });
}

json::Shape ballsShape(std::vector<Ball>& balls, BodyLimits most) {
    const auto ballShape = [most](Ball& ball) {
        return json::record({
            member("position", json::point(ball.position, most.coordinate)),
            member("velocity", velocityShape(ball.velocity, most.speed)),
            member("radius", json::number(ball.radius, 0, limits::coordinate)),
        });
    };
    return json::list(balls, ballShape,
                      {limits::balls, CAROM_TEXT("core", "There are more balls than the limit of %1.")});
}

void writeBodies(JsonWriter& out, const std::optional<Player>& player, const std::vector<Ball>& balls) {
    if (player) {
        out.key("player").beginObject().member("position", player->position);
        out.member("radius", player->radius).member("speed", player->speed);
        out.member("mode", player->mode == PlayerMode::Slide ? slideName : pushOutName).end();
    }
    if (balls.empty())
        return;
    out.key("balls").beginArray(JsonWriter::Layout::Lines);
    for (const Ball& ball : balls) {
        out.beginObject().member("position", ball.position).member("velocity", ball.velocity);
        out.member("radius", ball.radius).end();
    }
    out.end();
}

} // namespace carom
