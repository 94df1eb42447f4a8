#include "formats/svg/scanner.h"

#include <QtMath>

namespace carom::svg {
namespace {

bool isLetter(char sign) {
    return (sign >= 'a' && sign <= 'z') || (sign >= 'A' && sign <= 'Z') || sign == '%';
}

/// Numbers need no separator, as in "1.5.5-2", and the e of "2em" is no exponent.
std::size_t numberSizeAt(std::string_view text) {
    const auto past = [&](std::size_t place, std::string_view signs) {
        return place < text.size() && signs.find(text[place]) != std::string_view::npos ? place + 1 : place;
    };
    const auto pastDigits = [&](std::size_t place) {
        return std::min(text.find_first_not_of("0123456789", place), text.size());
    };
    const std::size_t mantissa = pastDigits(past(pastDigits(past(0, "+-")), "."));
    const std::size_t exponent = past(past(mantissa, "eE"), "+-");
    return past(mantissa, "eE") > mantissa && pastDigits(exponent) > exponent ? pastDigits(exponent)
                                                                              : mantissa;
}

QTransform stepNamed(std::string_view name, const std::vector<double>& given, const Scanner& place) {
    const std::size_t count = given.size();
    if (name == "matrix" && count == 6)
        return {given[0], given[1], given[2], given[3], given[4], given[5]};
    if (name == "translate" && (count == 1 || count == 2))
        return QTransform::fromTranslate(given[0], count == 2 ? given[1] : 0);
    if (name == "scale" && (count == 1 || count == 2))
        return QTransform::fromScale(given[0], given.back());
    if (name == "rotate" && count == 1)
        return QTransform().rotate(given[0]);
    if (name == "rotate" && count == 3)
        return QTransform::fromTranslate(given[1], given[2]).rotate(given[0]).translate(-given[1], -given[2]);
    if ((name != "skewX" && name != "skewY") || count != 1)
        place.fail();
    const double slope = std::tan(qDegreesToRadians(given[0]));
    return name == "skewX" ? QTransform().shear(slope, 0) : QTransform().shear(0, slope);
}

} // namespace

bool Scanner::isAtEnd() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" ,\t\r\n"), rest_.size()));
    return rest_.empty();
}

bool Scanner::hasNumber() {
    return !isAtEnd() && std::string_view("0123456789+-.").find(rest_.front()) != std::string_view::npos;
}

double Scanner::number() {
    if (!hasNumber())
        fail();
    const std::size_t size = numberSizeAt(rest_);
    bool isNumber = false;
    const double value = QByteArrayView(rest_.substr(0, size)).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value))
        fail();
    rest_.remove_prefix(size);
    return value;
}

bool Scanner::flag() {
    if (isAtEnd() || (rest_.front() != '0' && rest_.front() != '1'))
        fail();
    return letter() == '1';
}

char Scanner::letter() {
    if (isAtEnd())
        fail();
    return std::exchange(rest_, rest_.substr(1)).front();
}

std::string_view Scanner::word() {
    const std::size_t size = isAtEnd() ? 0 : std::ranges::find_if_not(rest_, isLetter) - rest_.begin();
    return std::exchange(rest_, rest_.substr(size)).substr(0, size);
}

void Scanner::expect(char sign) {
    if (isAtEnd() || rest_.front() != sign)
        fail();
    letter();
}

void Scanner::fail() const {
    attribute_.refuse(ErrorCode::Syntax,
                      CAROM_TEXT("core", "The attribute \"%1\" cannot be read from character %2 on: \"%3\"."),
                      attribute_.name(), attribute_.text().size() - rest_.size() + 1, excerpt(rest_));
}

Node attributeOf(const Node& element, std::string_view name) {
    const Node found = element[name];
    return found.is(Tree::Kind::Text) ? found : Node();
}

double lengthIn(const Node& attribute, double whole, double fallback) {
    constexpr double inch = 96;
    const std::array<std::pair<std::string_view, double>, 9> units{{{"", 1},
                                                                    {"px", 1},
                                                                    {"%", whole / 100},
                                                                    {"in", inch},
                                                                    {"cm", inch / 2.54},
                                                                    {"mm", inch / 25.4},
                                                                    {"pt", inch / 72},
                                                                    {"pc", inch / 6},
                                                                    {"em", 16}}};
    Scanner scanner(attribute);
    if (scanner.isAtEnd() || attribute.text() == "auto")
        return fallback;
    const double number = scanner.number();
    const auto unit = std::ranges::find(units, scanner.word(), &std::pair<std::string_view, double>::first);
    if (unit == units.end() || !scanner.isAtEnd())
        scanner.fail();
    return number * unit->second;
}

QTransform transformIn(const Node& attribute) {
    QTransform whole;
    for (Scanner scanner(attribute); !scanner.isAtEnd() && attribute.text() != "none";) {
        const std::string_view name = scanner.word();
        scanner.expect('(');
        std::vector<double> given;
        while (scanner.hasNumber())
            given.push_back(scanner.number());
        scanner.expect(')');
        whole = stepNamed(name, given, scanner) * whole;
    }
    return whole;
}

} // namespace carom::svg
