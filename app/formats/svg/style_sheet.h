#pragma once

#include "formats/reading/tree.h"

#include <QHash>
#include <QMap>

#include <span>
#include <unordered_map>

namespace carom::svg {

/// The values that one element is given, by property and in lower case. It has only the properties that
/// decide whether and where something is drawn.
using ElementStyle = QMap<std::string, QString>;

/// The rules of a drawing's `style` elements. A selector may have tags, classes and ids.
class StyleSheet {
public:
    void add(const QString& css);
    /// For the last of these elements, which is inside the others. By CSS's cascade, its attributes count
    /// least, then the rules, then its own style, and most what is `!important`. The `transform` attribute is
    /// left out, as its syntax is another.
    ElementStyle styleOf(std::span<const Node> elements);

private:
    struct Declarations {
        ElementStyle normal;
        ElementStyle important;
    };
    /// One element of a selector.
    struct Step {
        QStringList parts;    ///< Its tag, `.class` and `#id`.
        bool isChild = false; ///< It must lie right inside the one before.
    };
    struct Rule {
        QList<Step> steps;
        std::pair<qsizetype, std::size_t> rank; ///< Its specificity, and then its place.
        Declarations declarations;
    };

    static Declarations declarationsIn(const QString& text);
    static bool matches(const Rule& rule, std::span<const Node> elements);
    void addRule(QString selector, const Declarations& declarations);

    QHash<QString, std::vector<Rule>> rules_;                      ///< By the last part of the selector.
    std::unordered_map<std::string_view, Declarations> ownStyles_; ///< By their text. Most are repeated.
    std::size_t ruleCount_ = 0;
};

} // namespace carom::svg
