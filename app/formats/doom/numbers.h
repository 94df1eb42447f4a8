#pragma once

#include <QStringList>

#include <algorithm>
#include <vector>

namespace carom::doom {

/// Some of a game's numbers for things or lines, written as in "1-4 11 14".
class Numbers {
public:
    Numbers(const char* text) {
        for (const QString& range : QString(text).split(' ', Qt::SkipEmptyParts))
            ranges_.emplace_back(range.section('-', 0, 0).toInt(), range.section('-', -1).toInt());
    }
    bool has(int number) const {
        return std::ranges::any_of(
            ranges_, [=](auto range) { return number >= range.first && number <= range.second; });
    }

private:
    std::vector<std::pair<int, int>> ranges_;
};

} // namespace carom::doom
