// A build step that makes a level, checks it, mends it and saves it, with nothing but the public headers.

#include <carom/checks.h>
#include <carom/editing.h>
#include <carom/level_file.h>

#include <iostream>

int main() try {
    carom::EditableLevel level(carom::Level{.player = carom::Player{{100, 100}}});
    const auto edit = [&level](const auto& change) {
        carom::Draft draft(level);
        change(draft);
        level.apply(*draft.finish());
        std::cout << carom::checkLevel(level.level()).value_or(carom::CheckReport()).problems.size() << ' ';
    };
    edit([](carom::Draft& draft) {
        const std::vector<carom::Vec2> corners{{64, 0}, {200, 0}, {200, 200}, {0, 200}, {0, 0}};
        for (std::size_t i = 1; i < corners.size(); ++i)
            draft.add(carom::Wall{.from = corners[i - 1], .to = corners[i]});
    });
    edit([&](carom::Draft& draft) {
        carom::fixProblems(draft, carom::checkLevel(level.level()).value_or(carom::CheckReport()).problems);
    });
    std::cout << carom::parseLevel(carom::levelText(level.level()))->walls.size() << '\n';
} catch (const std::exception& exception) {
    std::cerr << exception.what() << '\n';
    return 2;
}
