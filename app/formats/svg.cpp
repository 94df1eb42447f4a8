#include "formats/errors.h"
#include "formats/format.h"
#include "formats/writing/picture.h"
#include "formats/writing/xml_writer.h"

namespace carom {

namespace {

/// Keeps the level's own coordinates, so that a vector editor shows the designer's numbers.
class SvgSink final : public PictureSink {
public:
    explicit SvgSink(XmlWriter& xml) : xml_(xml) {}

    void begin(const Box& area, double scale, QSize pixels) override {
        xml_.begin("svg").set("xmlns", "http://www.w3.org/2000/svg");
        xml_.set("width", pixels.width()).set("height", pixels.height());
        xml_.set("viewBox", numberText(area.min.x) + ' ' + numberText(area.min.y) + ' ' +
                                numberText(area.size().x) + ' ' + numberText(area.size().y));
        xml_.set("stroke-width", 2 / scale).set("stroke-linecap", "round");
        xml_.set("font-family", "sans-serif").set("font-size", 12 / scale).set("text-anchor", "middle");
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

    void addLine(const Segment& line) override {
        xml_.begin("line")
            .set("x1", line.from.x)
            .set("y1", line.from.y)
            .set("x2", line.to.x)
            .set("y2", line.to.y)
            .end();
    }

    void addDisc(Vec2 centre, double radius) override {
        xml_.begin("circle")
            .set("cx", centre.x)
            .set("cy", centre.y)
            .set("r", radius)
            .set("stroke", "none")
            .end();
    }

    void addLabel(Vec2 position, const std::string& text) override {
        xml_.begin("text")
            .set("x", position.x)
            .set("y", position.y)
            .set("stroke", "none")
            .addText(text)
            .end();
    }

private:
    XmlWriter& xml_;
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
    return {
        .name = CAROM_TEXT("core", "SVG picture"), .extensions = {"svg"}, .write = writeSvg, .picture = true};
}

} // namespace carom
