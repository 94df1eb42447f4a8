#include "checks/findings.h"

#include "checks/space/margins.h"

#include <carom/fixes.h>

#include <array>
#include <charconv>

namespace carom {

EditorNotes::Dismissal dismissalOf(const Problem& problem) {
    EditorNotes::Dismissal dismissal{infoOf(problem.kind).id, problem.walls, problem.position};
    std::ranges::sort(dismissal.walls);
    return dismissal;
}

Findings::Findings(ProblemKind kind, const EditorNotes& notes, const FloorSet* floors, CheckReport& report)
    : kind_(kind), floors_(floors), report_(report) {
    for (const EditorNotes::Dismissal& dismissal : notes.dismissed) {
        if (dismissal.kind == infoOf(kind).id)
            dismissed_.insert(keyOf(dismissal));
    }
}

// Rounded, since the last bits of a position depend on which of its walls was found first.
Findings::Key Findings::keyOf(const EditorNotes::Dismissal& dismissal) {
    const auto coarse = [](double coordinate) { return std::round(coordinate * 1024); };
    Key key{dismissal.walls, coarse(dismissal.position.x), coarse(dismissal.position.y)};
    std::ranges::sort(std::get<0>(key));
    return key;
}

bool Findings::add(Problem problem) {
    problem.kind = kind_;
    // A ledge is no wall that the designer could select, or a fix could change.
    if (floors_ && std::erase_if(problem.walls, [this](WallId wall) { return floors_->ledgeOf(wall); }) > 0)
        problem.fixable = false;
    if (dismissed_.contains(keyOf(dismissalOf(problem)))) {
        ++report_.dismissed;
        return true;
    }
    if (listed_ == maxProblemsOfAKind) {
        cutShort();
        return false;
    }
    ++listed_;
    report_.problems.push_back(std::move(problem));
    return true;
}

void Findings::cutShort() {
    if (report_.cutShort.empty() || report_.cutShort.back() != kind_)
        report_.cutShort.push_back(kind_);
}

std::string lengthText(double value, double unlike) {
    const auto rounded = [](double exact, int decimals) {
        const double scale = std::pow(10.0, decimals);
        return std::round(exact * scale) / scale;
    };
    const bool differs = std::abs(value - unlike) > 2 * touchMargin;
    int decimals = 2;
    while (decimals < 12 && ((value > 0 && rounded(value, decimals) == 0) ||
                             (differs && rounded(value, decimals) == rounded(unlike, decimals))))
        ++decimals;
    std::array<char, 32> text{};
    const double shown = rounded(value, decimals);
    return {text.data(),
            std::to_chars(text.data(), text.data() + text.size(), shown, std::chars_format::fixed).ptr};
}

} // namespace carom
