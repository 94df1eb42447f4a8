#pragma once

#include "formats/reading/tree.h"

#include <carom/vec2.h>

namespace carom::svg {

/// Reads the numbers and letters of one attribute, which need nothing between them. A fault is refused, with
/// the attribute's place.
class Scanner {
public:
    explicit Scanner(const Node& attribute) : Scanner(attribute, attribute.name(), attribute.text()) {}
    /// For the value of a style's property. The texts must outlive it.
    Scanner(const Node& place, std::string_view name, std::string_view text)
        : place_(place), name_(name), text_(text), rest_(text) {}

    bool isAtEnd();
    bool hasNumber();
    double number();
    /// A number with any unit: a length in user units, or an angle in degrees. A percentage is of `whole`.
    double measure(double whole);
    Vec2 point() { return {number(), number()}; }
    /// A 0 or a 1, which may run into the next number.
    bool flag();
    char letter();
    /// The name that comes next, if any.
    std::string_view word();
    void expect(char sign);
    [[noreturn]] void fail() const;

private:
    Node place_;
    std::string_view name_;
    std::string_view text_;
    std::string_view rest_;
};

/// Absent if the element has none. A child element of that name does not count.
Node attributeOf(const Node& element, std::string_view name);
/// In user units. A percentage is of `whole`.
double lengthIn(const Node& attribute, double whole, double fallback = 0);

} // namespace carom::svg
