#include "formats/svg/transforms.h"

#include "formats/svg/scanner.h"

#include <QtMath>

namespace carom::svg {
namespace {

/// `name` is in lower case. Lengths are in user units, and angles in degrees.
QTransform stepNamed(const QByteArray& name, const std::vector<double>& given, const Scanner& place) {
    const std::size_t count = given.size();
    const auto takes = [&](const char* wanted, std::size_t least, std::size_t most) {
        return name == wanted && count >= least && count <= most;
    };
    const auto slope = [](double degrees) { return std::tan(qDegreesToRadians(degrees)); };
    const double first = count > 0 ? given[0] : 0;
    const double second = count > 1 ? given[1] : 0;
    if (takes("matrix", 6, 6))
        return {first, second, given[2], given[3], given[4], given[5]};
    if (takes("translate", 1, 2) || takes("translatex", 1, 1) || takes("translate3d", 3, 3))
        return QTransform::fromTranslate(first, second);
    if (takes("translatey", 1, 1))
        return QTransform::fromTranslate(0, first);
    if (takes("translatez", 1, 1))
        return {};
    if (takes("scale", 1, 2) || takes("scale3d", 3, 3))
        return QTransform::fromScale(first, count > 1 ? second : first);
    if (takes("scalex", 1, 1))
        return QTransform::fromScale(first, 1);
    if (takes("scaley", 1, 1))
        return QTransform::fromScale(1, first);
    if (takes("rotate", 1, 1) || takes("rotatez", 1, 1))
        return QTransform().rotate(first);
    if (takes("rotate", 3, 3))
        return QTransform::fromTranslate(second, given[2]).rotate(first).translate(-second, -given[2]);
    if (takes("skew", 1, 2) || takes("skewx", 1, 1))
        return QTransform().shear(slope(first), slope(second));
    if (!takes("skewy", 1, 1))
        place.fail();
    return QTransform().shear(0, slope(first));
}

/// Percentages are of `size`.
QTransform transformIn(Scanner scanner, Vec2 size) {
    QTransform whole;
    while (!scanner.isAtEnd()) {
        const QByteArray name = QByteArrayView(scanner.word()).toByteArray().toLower();
        if (name == "none")
            break;
        scanner.expect('(');
        std::vector<double> given;
        while (scanner.hasNumber())
            given.push_back(scanner.measure(name.startsWith("scale")                ? 1
                                            : given.empty() && name != "translatey" ? size.x
                                                                                    : size.y));
        scanner.expect(')');
        whole = stepNamed(name, given, scanner) * whole;
    }
    return whole;
}

Vec2 originIn(const Node& element, const QString& text, const Box& box) {
    if (text.isEmpty())
        return box.min;
    QStringList words = text.simplified().split(' ') << "center";
    if (words[0] == "top" || words[0] == "bottom" || words[1] == "left" || words[1] == "right")
        words.swapItemsAt(0, 1);
    const auto offsetOf = [&](const QString& word, double whole) {
        const std::string bytes = word.toStdString();
        return word == "left" || word == "top"       ? 0
               : word == "right" || word == "bottom" ? whole
               : word == "center"                    ? whole / 2
                                  : Scanner(element, "transform-origin", bytes).measure(whole);
    };
    return box.min + Vec2{offsetOf(words[0], box.size().x), offsetOf(words[1], box.size().y)};
}

} // namespace

QTransform transformOf(const Node& element, const ElementStyle& style, Vec2 viewport,
                       const std::function<Box()>& boundsOfContent) {
    const std::string styled = style.value("transform").toStdString();
    Scanner steps =
        styled.empty() ? Scanner(attributeOf(element, "transform")) : Scanner(element, "transform", styled);
    if (steps.isAtEnd())
        return {};
    const Box box =
        style.value("transform-box", "view-box") == "view-box" ? Box{{}, viewport} : boundsOfContent();
    if (box.isEmpty())
        return {};
    const Vec2 origin = originIn(element, style.value("transform-origin"), box);
    return QTransform::fromTranslate(-origin.x, -origin.y) * transformIn(steps, box.size()) *
           QTransform::fromTranslate(origin.x, origin.y);
}

} // namespace carom::svg
