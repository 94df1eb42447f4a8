#pragma once

#include "floors/floor_set.h"

#include <carom/checks.h>

#include <set>

namespace carom {

/// Takes the problems of one kind into a report, leaving out those that the designer dismissed.
class Findings {
public:
    /// The report must outlive it, and so must the floors, which may be null.
    Findings(ProblemKind kind, const EditorNotes& notes, const FloorSet* floors, CheckReport& report);

    /// Sets the problem's kind. False once the list is full: the check may then stop.
    bool add(Problem problem);
    /// Says that there may be more problems than are listed.
    void cutShort();

private:
    using Key = std::tuple<std::vector<WallId>, double, double>;
    static Key keyOf(const EditorNotes::Dismissal& dismissal);

    ProblemKind kind_;
    const FloorSet* floors_;
    CheckReport& report_;
    std::set<Key> dismissed_;
    std::size_t listed_ = 0;
};

/// A length for a message: two decimals, or as many more as it takes to tell it from 0 and from `unlike`.
std::string lengthText(double value, double unlike = 0);

} // namespace carom
