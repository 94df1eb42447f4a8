#include "formats/svg/style_sheet.h"

#include "formats/svg/scanner.h"

#include <QRegularExpression>

#include <set>

namespace carom::svg {
namespace {

bool isWanted(std::string_view property) {
    static const std::set<std::string_view> wanted{
        "display",      "visibility",       "opacity",        "fill",
        "fill-opacity", "stroke",           "stroke-opacity", "stroke-width",
        "transform",    "transform-origin", "transform-box"};
    return wanted.contains(property);
}

QString withoutComments(QString css) {
    static const QRegularExpression comment(R"(/\*.*?(\*/|$))",
                                            QRegularExpression::DotMatchesEverythingOption);
    return css.remove(comment);
}

/// All the parts of a selector that it matches.
QStringList partsOf(const Node& element) {
    QStringList parts{"*", QString::fromUtf8(element.name()), '#' + attributeOf(element, "id").string()};
    for (const QString& name :
         attributeOf(element, "class").string().simplified().split(' ', Qt::SkipEmptyParts))
        parts << '.' + name;
    parts.removeDuplicates();
    return parts;
}

} // namespace

StyleSheet::Declarations StyleSheet::declarationsIn(const QString& text) {
    Declarations all;
    for (const QString& declaration : text.toLower().split(';', Qt::SkipEmptyParts)) {
        if (const std::string property = declaration.section(':', 0, 0).trimmed().toStdString();
            isWanted(property))
            (declaration.contains('!') ? all.important : all.normal)[property] =
                declaration.section(':', 1).section('!', 0, 0).trimmed();
    }
    return all;
}

void StyleSheet::add(const QString& css) {
    const QString text = withoutComments(css);
    QString selectors;
    for (qsizetype at = 0, start = 0, depth = 0; at < text.size(); ++at) {
        if (text[at] == '{' && depth++ == 0) {
            selectors = text.sliced(start, at - start).section(';', -1).trimmed();
            start = at + 1;
        } else if (text[at] == '}' && depth > 0 && --depth == 0) {
            // Such as @media and @keyframes, which are about other occasions.
            if (!selectors.startsWith('@')) {
                const Declarations declarations = declarationsIn(text.sliced(start, at - start));
                for (const QString& selector : selectors.split(','))
                    addRule(selector, declarations);
            }
            start = at + 1;
        }
    }
}

void StyleSheet::addRule(QString selector, const Declarations& declarations) {
    constexpr std::size_t mostAlike = 2000;
    static const QRegularExpression partStart("(?=[.#])");
    Rule rule{.rank = {10'000 * selector.count('#') + 100 * selector.count('.'), ruleCount_++},
              .declarations = declarations};
    bool isChild = false;
    for (const QString& word : selector.replace('>', " > ").simplified().split(' ', Qt::SkipEmptyParts)) {
        if (word != ">") {
            rule.steps.append({word.split(partStart, Qt::SkipEmptyParts), isChild});
            rule.rank.first += word.front().isLetter() ? 1 : 0;
        }
        isChild = word == ">";
    }
    if (rule.steps.isEmpty() || (declarations.normal.isEmpty() && declarations.important.isEmpty()))
        return;
    std::vector<Rule>& alike = rules_[rule.steps.last().parts.last()];
    alike.push_back(std::move(rule));
    if (alike.size() > mostAlike)
        refuse(ErrorCode::OverLimit,
               CAROM_TEXT("core", "More style rules are for one tag, class or id than the limit of %1."),
               mostAlike);
}

bool StyleSheet::matches(const Rule& rule, std::span<const Node> elements) {
    if (std::cmp_greater(rule.steps.size(), elements.size()))
        return false;
    // Whether the steps so far can end at each element.
    std::vector<bool> ends(elements.size(), false);
    for (const Step& step : rule.steps) {
        const std::vector<bool> before = ends;
        const bool isFirst = &step == rule.steps.data();
        bool isInside = isFirst;
        for (std::size_t index = 0; index < elements.size(); ++index) {
            const bool follows = step.isChild ? index > 0 && before[index - 1] : isInside;
            const bool counts = &step != &rule.steps.last() || index + 1 == elements.size();
            const QStringList parts = follows && counts ? partsOf(elements[index]) : QStringList();
            ends[index] =
                std::ranges::all_of(step.parts, [&](const QString& part) { return parts.contains(part); });
            isInside = isInside || before[index];
        }
    }
    return ends.back();
}

ElementStyle StyleSheet::styleOf(std::span<const Node> elements) {
    ElementStyle style;
    for (const Node& attribute : elements.back().children()) {
        if (!attribute.is(Tree::Kind::Text))
            break;
        if (isWanted(attribute.name()) && attribute.name() != "transform")
            style[std::string(attribute.name())] = attribute.string().trimmed().toLower();
    }
    std::map<decltype(Rule::rank), const Declarations*> applied;
    for (const QString& part : rules_.isEmpty() ? QStringList() : partsOf(elements.back())) {
        const auto alike = rules_.find(part);
        for (const Rule& rule : alike == rules_.end() ? std::span<const Rule>() : *alike) {
            if (matches(rule, elements))
                applied[rule.rank] = &rule.declarations;
        }
    }
    const Node text = attributeOf(elements.back(), "style");
    const auto [own, isNew] = ownStyles_.try_emplace(text.text());
    if (isNew)
        own->second = declarationsIn(withoutComments(text.string()));
    applied[{std::numeric_limits<qsizetype>::max(), 0}] = &own->second;
    for (const auto weight : {&Declarations::normal, &Declarations::important}) {
        for (const auto& [rank, declarations] : applied) {
            if (style.isEmpty())
                style = declarations->*weight; // Shared, and so not copied.
            else
                style.insert(declarations->*weight);
        }
    }
    return style;
}

} // namespace carom::svg
