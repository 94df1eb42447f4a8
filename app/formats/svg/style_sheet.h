#pragma once

#include "formats/reading/tree.h"

#include <carom/types.h>

#include <span>

namespace carom::svg {

/// The rules of a drawing's `style` elements that hide and show things.
class StyleSheet {
public:
    void add(const QString& css);
    /// Of `display` or `visibility`, for the last of these elements, which is inside the others. Its own
    /// style counts first, then the rules, and then its attribute. Empty if none says.
    QString valueOf(const char* property, std::span<const Node> elements) const;

private:
    struct Rule {
        QList<QStringList> steps; ///< For each element of the selector, its tag, `.class` and `#id`.
        int specificity = 0;
        QString declarations;
    };

    std::vector<Rule> rules_;
};

} // namespace carom::svg
