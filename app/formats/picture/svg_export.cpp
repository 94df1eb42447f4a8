#include "formats/base/errors.h"
#include "formats/format.h"
#include "formats/picture/picture.h"
#include "formats/writing/xml_writer.h"
#include "looks/icons.h"

#include <QBuffer>

namespace carom {

namespace {

/// Keeps the level's own coordinates, so that a vector editor shows the designer's numbers.
class SvgSink final : public PictureSink {
public:
    explicit SvgSink(XmlWriter& xml) : xml_(xml) {}

    void begin(const Box& area, double scale, QSize pixels) override {
        xml_.begin("svg")
            .set("xmlns", "http://www.w3.org/2000/svg")
            .set("xmlns:xlink", "http://www.w3.org/1999/xlink");
        pixel_ = 1 / scale;
        xml_.set("width", pixels.width()).set("height", pixels.height());
        xml_.set("viewBox", numberText(area.min.x) + ' ' + numberText(area.min.y) + ' ' +
                                numberText(area.size().x) + ' ' + numberText(area.size().y));
        xml_.set("stroke-width", 2 / scale).set("stroke-linecap", "round");
        xml_.set("font-family", "sans-serif")
            .set("font-size", mapFontPixels / scale)
            .set("text-anchor", "middle");
    }

    void beginGroup(const std::string& title, QColor color) override {
        if (std::exchange(inGroup_, true))
            xml_.end();
        const std::string name = color.name().toStdString();
        xml_.begin("g").set("fill", name).set("stroke", name).begin("title").addText(title).end();
    }

    void addBox(const Box& box, double opacity) override {
        xml_.begin("rect").set("x", box.min.x).set("y", box.min.y);
        xml_.set("width", box.size().x).set("height", box.size().y);
        xml_.set("fill-opacity", opacity).set("stroke", "none").end();
    }

    void addArea(std::span<const std::vector<Vec2>> outlines, double opacity) override {
        std::string path;
        for (const std::vector<Vec2>& outline : outlines) {
            for (const Vec2& point : outline)
                path +=
                    (&point == outline.data() ? 'M' : 'L') + numberText(point.x) + ' ' + numberText(point.y);
            path += 'Z';
        }
        xml_.begin("path")
            .set("d", path)
            .set("fill-rule", "evenodd")
            .set("fill-opacity", opacity)
            .set("stroke", "none")
            .end();
    }

    void addLine(const Segment& line, bool dashed) override {
        xml_.begin("line")
            .set("x1", line.from.x)
            .set("y1", line.from.y)
            .set("x2", line.to.x)
            .set("y2", line.to.y);
        if (dashed)
            xml_.set("stroke-dasharray", numberText(2 * pixel_) + ' ' + numberText(4 * pixel_));
        xml_.end();
    }

    void addDisc(Vec2 centre, double radius) override {
        xml_.begin("circle")
            .set("cx", centre.x)
            .set("cy", centre.y)
            .set("r", radius)
            .set("stroke", "none")
            .end();
    }

    void addIcon(const Box& place, const Appearance& look, const std::string& name) override {
        const std::string id = idOf(look);
        xml_.begin("use").set("xlink:href", '#' + id);
        xml_.set("transform", "translate(" + numberText(place.min.x) + ' ' + numberText(place.min.y) +
                                  ") scale(" + numberText(place.size().x / iconUnits) + ')');
        xml_.begin("title").addText(name).end().end();
    }

    /// The viewer chooses the font, so this allows for a wide one.
    double widthOf(const QString& label) const override {
        double ems = 0;
        for (const QChar letter : label)
            ems += letter.unicode() >= 0x1100 || letter.toLower() == 'm' || letter.toLower() == 'w' ? 1
                   : letter.isUpper()                                                               ? 0.75
                                                                                                    : 0.62;
        return ems * mapFontPixels;
    }

    void addLabel(Vec2 centre, const QString& label) override {
        xml_.begin("text")
            .set("x", centre.x)
            .set("y", centre.y + mapFontPixels * pixel_ / 3)
            .set("stroke", "none");
        xml_.addText(label.toStdString()).end();
    }

private:
    /// Each is spelt out once. It fills the square from 0 to `iconUnits`.
    std::string idOf(const Appearance& look) {
        const auto [known, isNew] = icons_.try_emplace(look.icon + look.color.name() + look.image,
                                                       "icon" + std::to_string(icons_.size()));
        if (!isNew)
            return known->second;
        xml_.begin("defs").begin("g").set("id", known->second);
        QBuffer png;
        if (!look.image.isEmpty() && QImage(look.image).save(&png, "png"))
            xml_.begin("image")
                .set("width", iconUnits)
                .set("height", iconUnits)
                .set("xlink:href", "data:image/png;base64," + png.data().toBase64().toStdString())
                .end();
        else
            copyShapes(iconMarkup(look.icon, look.color));
        xml_.end().end();
        return known->second;
    }

    void copyShapes(const QByteArray& markup) {
        for (QXmlStreamReader icon(markup); !icon.atEnd();) {
            if (icon.readNext() == QXmlStreamReader::EndElement)
                xml_.end();
            if (!icon.isStartElement())
                continue;
            xml_.begin(icon.name() == u"svg" ? "g" : icon.name().toLatin1().constData());
            for (const QXmlStreamAttribute& attribute : icon.attributes()) {
                if (attribute.name() != u"viewBox")
                    xml_.set(attribute.name().toLatin1().constData(),
                             attribute.value().toString().toStdString());
            }
        }
    }

    static constexpr double iconUnits = 24;

    XmlWriter& xml_;
    double pixel_ = 1;
    std::map<QString, std::string> icons_;
    bool inGroup_ = false;
};

QStringList writeSvg(const Level& level, QIODevice& device, const WriteOptions& options) {
    XmlWriter xml(device);
    SvgSink sink(xml);
    const QStringList notes = drawPicture(level, options, sink);
    return notes + xml.finish();
}

} // namespace

Format svgFormat() {
    return {.name = CAROM_TEXT("core", "SVG picture"),
            .extensions = {"svg"},
            .read = readSvg,
            .write = writeSvg,
            .picture = true};
}

} // namespace carom
