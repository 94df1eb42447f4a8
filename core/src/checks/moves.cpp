#include <carom/checks.h>
#include <carom/text.h>

namespace carom {

const char* titleOf(Move move) {
    constexpr std::array titles{CAROM_TEXT("core", "jump"),       CAROM_TEXT("core", "air jump"),
                                CAROM_TEXT("core", "wall slide"), CAROM_TEXT("core", "wall jump"),
                                CAROM_TEXT("core", "dash"),       CAROM_TEXT("core", "climbing")};
    return titles.at(static_cast<std::size_t>(move));
}

std::shared_ptr<const PlatformReach> reachOfPlatformer(const Level&, const Progress&) {
    return nullptr;
}

} // namespace carom
