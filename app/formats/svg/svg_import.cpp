// Gives the shapes of a drawing their roles. All that is drawn is a wall, unless a name says otherwise.

#include "formats/format.h"
#include "formats/merging/outline.h"
#include "formats/reading/parsers.h"
#include "formats/reading/unpack.h"
#include "formats/roles/role_importer.h"
#include "formats/svg/drawing.h"

#include <carom/pace.h>

namespace carom::svg {
namespace {

/// Figma draws a frame's colour like this.
bool fillsPage(const Figure& figure, const Box& page) {
    if (!figure.isFilled || figure.isStroked || figure.shapes.size() != 1 || page.isEmpty())
        return false;
    const Box bounds = boundsOf(figure.shapes[0].points);
    const Box reach = bounds.grown(length(page.size()) / 200);
    return reach.contains(page.min) && reach.contains(page.max) &&
           std::abs(doubleAreaOf(figure.shapes[0].points)) / 2 > 0.98 * bounds.size().x * bounds.size().y;
}

class FigureSorter {
public:
    explicit FigureSorter(RoleImporter& out) : out_(out) {}

    void add(Figure figure) {
        Named layer{QString::fromStdString(layerNameFrom({}))};
        Named own;
        for (const Label& label : figure.labels) {
            const Named named = namedAs(label.name);
            const bool isKindOfLayer = label.isGroup && (named.isScenery() || givesWalls(named.meaning.role));
            const bool isNestedThing = named.isThing() && &label != figure.labels.data();
            if (isKindOfLayer || (label.isLayer && !isNestedThing)) {
                // A sublayer whose name says nothing is what its layer is.
                layer = {label.name, named.saysSomething() ? named.meaning : layer.meaning};
                own = {};
            } else if (named.saysSomething() || !own.saysSomething()) {
                own = named;
            }
        }
        std::vector<RoleTable::Id> sources;
        const auto addSource = [&](RoleSource::Kind kind, const QString& name, ImportRole role) {
            sources.push_back(out_.roles.enter(kind, name, {role}));
        };
        if (own.role() != ImportRole::Automatic)
            addSource(RoleSource::Kind::Class, own.name, own.role());
        // A start or a zone need not be seen.
        if (!own.isThing() && !layer.isThing() && !figure.isFilled && !figure.isStroked)
            addSource(RoleSource::Kind::Property, unpaintedSource, ImportRole::Ignored);
        else if (!own.saysSomething() && !layer.saysSomething() && fillsPage(figure, out_.frame.area))
            addSource(RoleSource::Kind::Property, backgroundSource, ImportRole::Ignored);
        sources.push_back(out_.roles.enter(RoleSource::Kind::Layer, layer.name, {layer.role()},
                                           RoleTable::Fallback::Always));
        const QString name = own.name.isEmpty() && layer.isThing() ? layer.name : own.name;
        out_.add({.name = name.toStdString(),
                  .layer = layer.name.toStdString(),
                  .shapes = std::move(figure.shapes)},
                 sources);
    }

private:
    struct Named {
        QString name;
        Meaning meaning;

        bool isScenery() const { return meaning.isScenery && meaning.role == ImportRole::Automatic; }
        bool isThing() const { return meaning.role > ImportRole::OneWay; }
        bool saysSomething() const { return meaning.isScenery || meaning.role != ImportRole::Automatic; }
        /// Automatic for a wall, which any shape is that nothing speaks against.
        ImportRole role() const {
            return isScenery()                        ? ImportRole::Ignored
                   : meaning.role == ImportRole::Wall ? ImportRole::Automatic
                                                      : meaning.role;
        }
    };

    Named namedAs(const QString& name) {
        const auto [known, isNew] = meanings_.try_emplace(name);
        if (isNew)
            known->second = meaningOf(name);
        // Such as "Level 1", which is a frame's name.
        if (known->second.evidence == Meaning::Evidence::Ground)
            known->second = {};
        return {name, known->second};
    }

    RoleImporter& out_;
    std::map<QString, Meaning> meanings_;
};

/// An .svgz is an .svg in gzip's form, and either name is used for both.
QByteArray unzipped(const QByteArray& bytes) {
    if (!bytes.startsWith("\x1F\x8B"))
        return bytes;
    std::size_t size = 0;
    // Measuring it first refuses a vast one in little memory.
    const bool isWhole = unpackDeflate(bytes, [&size](QByteArrayView piece) {
        if ((size += piece.size()) > limits::fileBytes)
            refuseAsUnpackingTooFar();
    });
    if (!isWhole)
        refuse(ErrorCode::Syntax, CAROM_TEXT("core", "The file's compressed data is damaged or cut off."));
    QByteArray text;
    unpackDeflate(bytes, [&text](QByteArrayView piece) { text.append(piece); });
    return text;
}

} // namespace
} // namespace carom::svg

namespace carom {

Imported readSvg(const QByteArray& bytes, const QString& path, const ReadOptions& options) {
    Pace parsing(options.progress, 0, parsingShare);
    const Tree tree = parseXml(svg::unzipped(bytes), path, parsing, true);
    const Box page = svg::pageOf(tree.root());
    const double side = page.isEmpty() ? 1280 : std::max(page.size().x, page.size().y);
    return importByRoles(options, parsingShare, [&](RoleImporter& out) {
        out.frame = {page, Vec2{1, 1} * (side / 40), true};
        svg::FigureSorter sorter(out);
        svg::forEachFigure(tree.root(), out.builder, out.pace,
                           std::bind_front(&svg::FigureSorter::add, &sorter));
    });
}

Format svgzFormat() {
    return {CAROM_TEXT("core", "Compressed SVG drawing"), {"svgz"}, readSvg};
}

} // namespace carom
