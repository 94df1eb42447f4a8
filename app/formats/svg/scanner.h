#pragma once

#include "formats/reading/tree.h"

#include <carom/vec2.h>

#include <QTransform>

namespace carom::svg {

/// Reads the numbers and letters of one attribute, which need nothing between them. A fault is refused, with
/// the attribute's place.
class Scanner {
public:
    explicit Scanner(const Node& attribute) : attribute_(attribute), rest_(attribute.text()) {}

    bool isAtEnd();
    bool hasNumber();
    double number();
    Vec2 point() { return {number(), number()}; }
    /// A 0 or a 1, which may run into the next number.
    bool flag();
    char letter();
    /// The letters that come next, if any.
    std::string_view word();
    void expect(char sign);
    [[noreturn]] void fail() const;

private:
    Node attribute_;
    std::string_view rest_;
};

/// Absent if the element has none. A child element of that name does not count.
Node attributeOf(const Node& element, std::string_view name);
/// In user units. A percentage is of `whole`.
double lengthIn(const Node& attribute, double whole, double fallback = 0);
QTransform transformIn(const Node& attribute);

} // namespace carom::svg
