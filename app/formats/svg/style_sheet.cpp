#include "formats/svg/style_sheet.h"

#include "formats/svg/scanner.h"

#include <carom/types.h>

#include <QRegularExpression>

namespace carom::svg {
namespace {

QString declaredIn(const QString& declarations, const char* property) {
    QString value;
    for (const QString& declaration : declarations.split(';')) {
        if (declaration.section(':', 0, 0).trimmed().compare(property, Qt::CaseInsensitive) == 0)
            value = declaration.section(':', 1).section('!', 0, 0).trimmed().toLower();
    }
    return value;
}

bool fits(const QStringList& step, const Node& element) {
    return std::ranges::all_of(step, [&](const QString& part) {
        if (part.startsWith('.'))
            return attributeOf(element, "class").string().simplified().split(' ').contains(part.mid(1));
        return part.startsWith('#') ? attributeOf(element, "id").string() == part.mid(1)
                                    : part == "*" || part == QString::fromUtf8(element.name());
    });
}

} // namespace

void StyleSheet::add(const QString& css) {
    constexpr std::size_t mostRules = 2000;
    static const QRegularExpression comment(R"(/\*.*?(\*/|$))",
                                            QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression partStart("(?=[.#])");
    for (const QString& block : QString(css).remove(comment).split('}')) {
        const QString declarations = block.section('{', 1);
        if (declarations.contains('{') ||
            (declaredIn(declarations, "display") + declaredIn(declarations, "visibility")).isEmpty())
            continue;
        for (QString selector : block.section('{', 0, 0).section(';', -1).split(',')) {
            Rule rule{.declarations = declarations};
            for (const QString& step : selector.replace('>', ' ').simplified().split(' '))
                rule.steps << step.split(partStart, Qt::SkipEmptyParts);
            rule.specificity = static_cast<int>(10'000 * selector.count('#') + 100 * selector.count('.') +
                                                rule.steps.size());
            if (!rule.steps.last().isEmpty())
                rules_.push_back(std::move(rule));
        }
        if (rules_.size() > mostRules)
            refuse(ErrorCode::OverLimit,
                   CAROM_TEXT("core", "More style rules hide or show things than the limit of %1."),
                   mostRules);
    }
    std::ranges::stable_sort(rules_, {}, &Rule::specificity);
}

QString StyleSheet::valueOf(const char* property, std::span<const Node> elements) const {
    const auto applies = [&](const Rule& rule) {
        if (!fits(rule.steps.last(), elements.back()))
            return false;
        qsizetype step = 0;
        for (const Node& outer : elements.first(elements.size() - 1))
            step += step + 1 < rule.steps.size() && fits(rule.steps[step], outer) ? 1 : 0;
        return step + 1 == rule.steps.size();
    };
    QString value = declaredIn(attributeOf(elements.back(), "style").string(), property);
    for (auto rule = rules_.rbegin(); value.isEmpty() && rule != rules_.rend(); ++rule)
        value = applies(*rule) ? declaredIn(rule->declarations, property) : QString();
    return value.isEmpty() ? attributeOf(elements.back(), property).string().trimmed() : value;
}

} // namespace carom::svg
