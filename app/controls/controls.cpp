#include "controls/controls.h"

#include "formats/base/translate.h"

#include <carom/text.h>

#include <QKeySequence>

namespace carom {
namespace {

/// 0 unless the notes have a key for it that is on offer.
int chosenKeyOf(const std::string& button, const EditorNotes& notes) {
    const auto control = std::ranges::find(notes.controls, button, &EditorNotes::Control::button);
    if (control == notes.controls.end())
        return 0;
    const int key =
        QKeySequence(QString::fromStdString(control->key), QKeySequence::PortableText)[0].toCombined();
    return std::ranges::count(keysOnOffer(), key) > 0 ? key : 0;
}

int usualKeyOf(const std::string& button) {
    const std::map<std::string_view, int> usual{{jumpButton, Qt::Key_Space},
                                                {downButton, Qt::Key_Down},
                                                {"up", Qt::Key_Up},
                                                {"left", Qt::Key_Left},
                                                {"right", Qt::Key_Right}};
    const auto found = usual.find(button);
    return found == usual.end() ? 0 : found->second;
}

} // namespace

std::vector<ButtonKey> keysFor(const std::vector<std::string>& buttons, const EditorNotes& notes) {
    std::vector<int> spare{Qt::Key_Space, Qt::Key_Z, Qt::Key_X, Qt::Key_Q, Qt::Key_E};
    for (int digit = Qt::Key_1; digit <= Qt::Key_9; ++digit)
        spare.push_back(digit);
    std::vector<ButtonKey> keys;
    for (const std::string& button : buttons) {
        const int chosen = chosenKeyOf(button, notes);
        std::erase(spare,
                   keys.emplace_back(ButtonKey{button, chosen != 0 ? chosen : usualKeyOf(button)}).key);
    }
    for (auto& [button, key] : keys) {
        if (key == 0 && !spare.empty()) {
            key = spare.front();
            spare.erase(spare.begin());
        }
    }
    return keys;
}

std::vector<int> keysOnOffer() {
    std::vector<int> keys{Qt::Key_Space, Qt::Key_Left, Qt::Key_Right,
                          Qt::Key_Up,    Qt::Key_Down, Qt::Key_Return};
    for (const char character : std::string_view("ABCDEFGHIJKLMNOQRSTUVWXYZ1234567890"))
        keys.push_back(character);
    return keys;
}

Vec2 directionOfKey(int key) {
    switch (key) {
    case Qt::Key_Left:
    case Qt::Key_A:
        return {-1, 0};
    case Qt::Key_Right:
    case Qt::Key_D:
        return {1, 0};
    case Qt::Key_Up:
    case Qt::Key_W:
        return {0, -1};
    case Qt::Key_Down:
    case Qt::Key_S:
        return {0, 1};
    default:
        return {};
    }
}

bool hasLadders(const Level& level) {
    return level.player && level.player->mode == PlayerMode::Platformer &&
           std::ranges::any_of(level.zones, &Zone::climb);
}

bool holdsButton(int key, const ButtonKey& button, const std::vector<ButtonKey>& all, bool upClimbs) {
    const Vec2 direction = directionOfKey(key);
    const auto isTwin = [&](const ButtonKey& other) { return directionOfKey(other.key) == direction; };
    if (direction == Vec2{} || std::ranges::count(all, key, &ButtonKey::key) > 0)
        return key == button.key;
    return isTwin(button) ||
           (button.button == jumpButton && !upClimbs && direction.y < 0 && std::ranges::none_of(all, isTwin));
}

std::string savedNameOf(int key) {
    return QKeySequence(key).toString(QKeySequence::PortableText).toStdString();
}

QString nameOfKey(int key) {
    if (key >= Qt::Key_Left && key <= Qt::Key_Down)
        return QString("←↑→↓").at(key - Qt::Key_Left);
    return QKeySequence(key).toString(QKeySequence::NativeText);
}

double openestHeading(const Game& game, Vec2 place) {
    return std::ranges::max(
        std::array{90.0, 0.0, 180.0, -90.0, 45.0, 135.0, -45.0, -135.0}, {}, [&](double heading) {
            // A diagonal would otherwise win in every room.
            const double bias = std::fmod(heading, 90) == 0 ? 1 : 0.6;
            return bias * game.cast(place, directionOf(heading) * 4096).value_or(Hit{.t = 1}).t;
        });
}

QString titleOfButton(const std::string& button) {
    constexpr std::array own{CAROM_TEXT("core", "jump"),   CAROM_TEXT("core", "down"),
                             CAROM_TEXT("core", "left"),   CAROM_TEXT("core", "right"),
                             CAROM_TEXT("core", "action"), CAROM_TEXT("core", "dash")};
    const auto found = std::ranges::find(own, button);
    return found == own.end() ? QString::fromStdString(button) : translated(*found);
}

void chooseKey(Draft& draft, const ButtonKey& choice) {
    std::vector<EditorNotes::Control>& controls = draft.settings().notes.controls;
    auto control = std::ranges::find(controls, choice.button, &EditorNotes::Control::button);
    if (control == controls.end())
        control = controls.insert(control, {choice.button});
    control->key = savedNameOf(choice.key);
}

} // namespace carom
