#include "formats/format.h"
#include "formats/reading/parsers.h"
#include "formats/roles/furnisher.h"
#include "formats/svg/outlines.h"
#include "formats/svg/style_sheet.h"

#include <carom/types.h>

#include <QRegularExpression>

namespace carom::svg {
namespace {

/// Absent if there is none, or it has no area.
std::optional<Box> viewBoxOf(const Node& element) {
    Scanner scanner(attributeOf(element, "viewBox"));
    if (scanner.isAtEnd())
        return {};
    const Vec2 corner = scanner.point();
    const Vec2 size = scanner.point();
    return size.x > 0 && size.y > 0 ? std::optional(Box{corner, corner + size}) : std::nullopt;
}

/// Takes a view box into a port of this size at the origin.
QTransform fitOf(const Box& view, Vec2 port, const QString& rule) {
    Vec2 scale{port.x / view.size().x, port.y / view.size().y};
    if (!rule.contains("none"))
        scale.x = scale.y = rule.contains("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y);
    const auto shareOf = [&](const char* least, const char* most) {
        return rule.contains(least) ? 0 : rule.contains(most) ? 1 : 0.5;
    };
    return {scale.x,
            0,
            0,
            scale.y,
            (port.x - view.size().x * scale.x) * shareOf("xMin", "xMax") - view.min.x * scale.x,
            (port.y - view.size().y * scale.y) * shareOf("YMin", "YMax") - view.min.y * scale.y};
}

/// Inkscape's label, Illustrator's name, or an id that no program has made up.
QString labelOf(const Node& element) {
    static const QRegularExpression madeUp(
        R"(^([a-z]{1,2}|(path|rect|circle|ellipse|line|poly\w+|use|g|svg)[-\d]*)$)");
    const QString id = attributeOf(element, "id").string();
    const Node given = attributeOf(element, "label").orElse(attributeOf(element, "data-name"));
    return given ? given.string() : id.contains(madeUp) ? QString() : id;
}

/// Walks a drawing, and hands over each shape that shows.
class DrawingReader {
public:
    using Take = std::function<void(ForeignThing thing, const QString& label)>;

    DrawingReader(const Node& root, LevelBuilder& builder, Pace& pace)
        : root_(root), builder_(builder), pace_(pace) {
        if (root.name() != "svg")
            root.refuse(ErrorCode::Invalid, CAROM_TEXT("core", "This is not an SVG drawing."));
        index(root);
        page = viewBoxOf(root).value_or(
            Box{{}, {lengthIn(attributeOf(root, "width"), 0), lengthIn(attributeOf(root, "height"), 0)}});
        if (!(page.size().x > 0 && page.size().y > 0))
            page = {};
    }

    void run(Take take) {
        take_ = std::move(take);
        const double side = page.isEmpty() ? Box::infinity : std::max(page.size().x, page.size().y);
        const double tolerance = std::clamp(side / 4000, 1e-6, 0.1);
        walk(root_, {{{}, page.isEmpty() ? Vec2{} : page.size(), tolerance}, layerNameFrom({})});
        if (hasCurves_)
            builder_.addNote(
                note(CAROM_TEXT("core", "Curves became smooth walls, within %1 units."), tolerance));
    }

    Box page;

private:
    /// What an element has from those round it.
    struct Context {
        Placing placing;
        std::string layer;
        QString label;
        bool isVisible = true;
        Node user; ///< The `use` that it is the target of.
    };

    void index(const Node& element) {
        pace_.tick();
        ++elementCount_;
        if (const Node id = attributeOf(element, "id"))
            byId_.emplace(id.text(), element);
        if (element.name() == "style")
            styles_.add(element.string());
        hasInkscapeLayers_ |= attributeOf(element, "groupmode").text() == "layer";
        for (const Node& child : element.children()) {
            if (child.is(Tree::Kind::Record))
                index(child);
        }
    }

    void walk(const Node& element, Context context) {
        constexpr std::size_t mostCopies = 1'000'000;
        pace_.reach(std::min(++walked_, elementCount_), 2 * elementCount_);
        if (walked_ > elementCount_ + mostCopies)
            element.refuse(ErrorCode::OverLimit,
                           CAROM_TEXT("core", "The drawing repeats more elements than the limit of %1."),
                           mostCopies);
        if (trail_.size() > std::size_t{2} * limits::nesting)
            element.refuse(ErrorCode::Invalid, CAROM_TEXT("core", "\"%1\" includes itself."),
                           excerpt(attributeOf(element, "id").text()));
        trail_.push_back(element);
        if (styles_.valueOf("display", trail_) != "none") {
            const QString visibility = styles_.valueOf("visibility", trail_);
            context.isVisible = visibility == "visible" ||
                                (context.isVisible && visibility != "hidden" && visibility != "collapse");
            if (trail_.size() > 1)
                context.placing.toLevel =
                    transformIn(attributeOf(element, "transform")) * context.placing.toLevel;
            enter(element, std::move(context));
        }
        trail_.pop_back();
    }

    void enter(const Node& element, Context context) {
        const std::string_view tag = element.name();
        const Node user = std::exchange(context.user, {});
        const QString label = labelOf(element);
        // Illustrator and Figma write their layers as the outermost groups.
        if (tag == "g" && (hasInkscapeLayers_ ? attributeOf(element, "groupmode").text() == "layer"
                                              : trail_.size() == 2 && !label.isEmpty())) {
            context.layer =
                layerNameFrom((label.isEmpty() ? attributeOf(element, "id").string() : label).toStdString());
        } else if (trail_.size() > 1 && !label.isEmpty() &&
                   (context.label.isEmpty() || meaningOf(label).role != ImportRole::Automatic)) {
            context.label = label;
        }
        if (tag == "use") {
            const std::string_view link = attributeOf(element, "href").text();
            const auto target = link.starts_with('#') ? byId_.find(link.substr(1)) : byId_.end();
            if (target == byId_.end())
                return builder_.count(
                    CAROM_TEXT("core", "Copies skipped because their original is not in this file: %1."));
            shift(element, context.placing);
            context.user = element;
            walk(target->second, std::move(context));
        } else if (tag == "g" || tag == "a" || tag == "switch" || tag == "svg" || (tag == "symbol" && user)) {
            if (trail_.size() > 1 && (tag == "svg" || tag == "symbol"))
                openPort(element, user, context.placing);
            for (const Node& child : element.children()) {
                if (!child.is(Tree::Kind::Record) || attributeOf(child, "requiredExtensions"))
                    continue;
                walk(child, context);
                if (tag == "switch")
                    break;
            }
        } else if (tag == "text" || tag == "image") {
            builder_.count(CAROM_TEXT("core", "Texts and images skipped: %1."));
        } else if (context.isVisible) {
            draw(element, context);
        }
    }

    static void shift(const Node& element, Placing& placing) {
        placing.toLevel.translate(lengthIn(attributeOf(element, "x"), placing.viewport.x),
                                  lengthIn(attributeOf(element, "y"), placing.viewport.y));
    }

    static void openPort(const Node& element, const Node& user, Placing& placing) {
        const auto side = [&](const char* name, double whole) {
            return lengthIn(attributeOf(user, name).orElse(attributeOf(element, name)), whole, whole);
        };
        shift(element, placing);
        placing.viewport = {side("width", placing.viewport.x), side("height", placing.viewport.y)};
        if (const std::optional<Box> view = viewBoxOf(element)) {
            placing.toLevel =
                fitOf(*view, placing.viewport, attributeOf(element, "preserveAspectRatio").string()) *
                placing.toLevel;
            placing.viewport = view->size();
        }
    }

    void draw(const Node& element, const Context& context) {
        element.blaming([&] {
            ForeignThing thing{.layer = context.layer,
                               .shapes = outlinesOf(element, context.placing, builder_)};
            for (const ForeignShape& shape : thing.shapes)
                hasCurves_ |= std::ranges::count(shape.curved, true) > 0;
            if (!thing.shapes.empty())
                take_(std::move(thing), context.label);
        });
    }

    Node root_;
    LevelBuilder& builder_;
    Pace& pace_;
    Take take_;
    StyleSheet styles_;
    std::map<std::string_view, Node> byId_;
    std::vector<Node> trail_;
    std::size_t elementCount_ = 0;
    std::size_t walked_ = 0;
    bool hasInkscapeLayers_ = false;
    bool hasCurves_ = false;
};

void furnish(const Node& root, Furnisher& out) {
    DrawingReader reader(root, out.builder, out.pace);
    const double side = reader.page.isEmpty() ? 1280 : std::max(reader.page.size().x, reader.page.size().y);
    out.frame = {reader.page, Vec2{1, 1} * (side / 40), true};
    std::map<QString, Meaning> meanings;
    const auto meaningIn = [&](const QString& name) {
        const auto [known, isNew] = meanings.try_emplace(name);
        return isNew ? known->second = meaningOf(name) : known->second;
    };
    reader.run([&](ForeignThing thing, const QString& label) {
        const QString layer = QString::fromStdString(thing.layer);
        // All that is drawn is a wall, unless its name says that it is something else.
        Meaning meaning = meaningIn(layer);
        if (meaning.role == ImportRole::Wall || meaning.role == ImportRole::Automatic)
            meaning.role = meaning.isScenery && meaning.role != ImportRole::Wall ? ImportRole::Ignored
                                                                                 : ImportRole::Automatic;
        std::vector sources{
            out.book.enter(RoleSource::Kind::Layer, layer, meaning, RoleBook::Fallback::Wall)};
        if (const Meaning own = meaningIn(label);
            own.role > ImportRole::Wall || own.role == ImportRole::Ignored) {
            sources.push_back(out.book.enter(RoleSource::Kind::Class, label, own));
            thing.name = label.toStdString();
        }
        out.add(std::move(thing), sources);
    });
}

} // namespace
} // namespace carom::svg

namespace carom {

Imported readSvg(const QByteArray& bytes, const QString& path, const ReadOptions& options) {
    Pace parsing(options.progress, 0, parsingShare);
    const Tree tree = parseXml(bytes, path, parsing, true);
    if (options.plan)
        return importByRoles(options, parsingShare, [&](Furnisher& out) { svg::furnish(tree.root(), out); });
    return buildLevel(options.progress, parsingShare, [&](LevelBuilder& builder, Pace& pace) {
        Masonry masonry(builder, pace);
        svg::DrawingReader(tree.root(), builder, pace)
            .run([&](const ForeignThing& thing, const QString& /*label*/) {
                for (const ForeignShape& shape : thing.shapes)
                    masonry.addAsDrawn(shape, {.layer = builder.addLayer({thing.layer})});
            });
    });
}

} // namespace carom
