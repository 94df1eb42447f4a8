#include "formats/svg/scanner.h"

#include <map>
#include <numbers>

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

double Scanner::measure(double whole) {
    constexpr double inch = 96;
    constexpr double fontSize = 16;
    static const std::map<QByteArray, double> units{{"", 1},
                                                    {"px", 1},
                                                    {"in", inch},
                                                    {"cm", inch / 2.54},
                                                    {"mm", inch / 25.4},
                                                    {"q", inch / 101.6},
                                                    {"pt", inch / 72},
                                                    {"pc", inch / 6},
                                                    {"em", fontSize},
                                                    {"rem", fontSize},
                                                    {"ex", fontSize / 2},
                                                    {"ch", fontSize / 2},
                                                    {"deg", 1},
                                                    {"grad", 0.9},
                                                    {"turn", 360},
                                                    {"rad", 180 / std::numbers::pi}};
    const double amount = number();
    const auto size = static_cast<std::size_t>(std::ranges::find_if_not(rest_, isLetter) - rest_.begin());
    const QByteArray name = QByteArrayView(rest_.substr(0, size)).toByteArray().toLower();
    // The drawing is all of the window.
    const bool isShare = QByteArrayList{"%", "vw", "vh", "vmin", "vmax"}.contains(name);
    if (!isShare && !units.contains(name))
        fail();
    rest_.remove_prefix(size);
    return amount * (isShare ? whole / 100 : units.at(name));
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
    const std::size_t size = isAtEnd() ? 0 : std::ranges::find_if_not(rest_, [](char sign) {
                                                 return isLetter(sign) || (sign >= '0' && sign <= '9');
                                             }) - rest_.begin();
    return std::exchange(rest_, rest_.substr(size)).substr(0, size);
}

void Scanner::expect(char sign) {
    if (isAtEnd() || rest_.front() != sign)
        fail();
    letter();
}

void Scanner::fail() const {
    place_.refuse(ErrorCode::Syntax,
                  CAROM_TEXT("core", "The attribute \"%1\" cannot be read from character %2 on: \"%3\"."),
                  name_, text_.size() - rest_.size() + 1, excerpt(rest_));
}

Node attributeOf(const Node& element, std::string_view name) {
    const Node found = element[name];
    return found.is(Tree::Kind::Text) ? found : Node();
}

double lengthIn(const Node& attribute, double whole, double fallback) {
    Scanner scanner(attribute);
    if (scanner.isAtEnd() || attribute.text() == "auto")
        return fallback;
    const double length = scanner.measure(whole);
    if (!scanner.isAtEnd())
        scanner.fail();
    return length;
}

} // namespace carom::svg
