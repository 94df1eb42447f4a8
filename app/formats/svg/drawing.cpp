#include "formats/svg/drawing.h"

#include "formats/svg/outlines.h"
#include "formats/svg/transforms.h"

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

/// Illustrator writes "_x5F_" for an underscore, and the same for any sign that an id cannot have.
QString unescaped(const QString& id) {
    static const QRegularExpression escape("_x([0-9A-F]{2,4})_");
    QString name;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(id)) {
        name +=
            id.sliced(done, match.capturedStart() - done) + QChar(match.captured(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return name + id.sliced(done);
}

/// What shows of a fill or a stroke. Each part is inherited by itself.
struct Paint {
    bool hasColor = false;
    bool hasOpacity = true;
    bool hasWidth = true;

    bool shows() const { return hasColor && hasOpacity && hasWidth; }
    void follow(const QString& color, const QString& opacity, const QString& width = {}) {
        static const QRegularExpression clear(
            R"(^(#\w{3}0|#\w{6}00|(rgb|hsl)a?\((.*,.*,.*,|.*/) *[0.]+%? *\))$)");
        const bool mayHaveAlpha = color.size() == 5 || color.size() > 7;
        if (!color.isEmpty() && color != u"inherit")
            hasColor =
                color != u"none" && color != u"transparent" && !(mayHaveAlpha && color.contains(clear));
        hasOpacity = isAboveZero(opacity, hasOpacity);
        hasWidth = isAboveZero(width, hasWidth);
    }
    static bool isAboveZero(const QString& amount, bool inherited) {
        const auto isNonZeroDigit = [](QChar sign) { return sign >= u'1' && sign <= u'9'; };
        return amount.isEmpty() || amount.front().isLetter() ? inherited
                                                             : std::ranges::any_of(amount, isNonZeroDigit);
    }
};

class DrawingReader {
public:
    DrawingReader(LevelBuilder& builder, Pace& pace, std::function<void(Figure)> visit)
        : builder_(builder), pace_(pace), visit_(std::move(visit)) {}

    void run(const Node& root) {
        const Box page = pageOf(root);
        const double side = page.isEmpty() ? Box::infinity : std::max(page.size().x, page.size().y);
        const double tolerance = std::clamp(side / 4000, 1e-6, 0.1);
        index(root);
        walk(root, {{{}, page.isEmpty() ? Vec2{} : page.size(), tolerance}});
        if (hasCurves_)
            builder_.addNote(
                note(CAROM_TEXT("core", "Curves became smooth walls, within %1 units."), tolerance));
    }

private:
    /// What an element has from those round it.
    struct Context {
        UserSpace space;
        Paint fill{true};
        Paint stroke;
        bool isVisible = true;
        bool hasOpacity = true;
        bool isOutermost = true; ///< Any named group round it only wraps the whole drawing, as a frame does.
        bool isOnlyGroup = true; ///< Among its siblings.
        Node user;               ///< The `use` that it is the target of.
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

    /// Inkscape's label, Illustrator's or Affinity's name, or an id that no program has made up.
    QString nameOf(const Node& element) const {
        static const QRegularExpression madeUp(
            R"(^([a-z]{1,2}|(path|rect|circle|ellipse|line|poly\w+|use|g|svg)[-\d]*|XMLID_\d+_|)"
            R"((Vector|Rectangle|Ellipse|Line|Polygon|Star|Union|Subtract)[ _\d]*)$)");
        static const QRegularExpression copyNumber(R"(_\d+_?$)");
        if (const Node given = attributeOf(element, "label").orElse(attributeOf(element, "data-name")))
            return given.string();
        QString id;
        // Affinity's `serif:id` comes after `id`, and the tree keeps no prefixes.
        for (const Node& child : element.children()) {
            if (child.name() == "id" && child.is(Tree::Kind::Text))
                id = child.string();
        }
        // Figma and Illustrator number the things that share a name, from the second on.
        if (const QString first = id.contains('_') ? QString(id).remove(copyNumber) : QString();
            !first.isEmpty() && byId_.contains(first.toStdString()))
            id = first;
        return id.isEmpty() || id.contains(madeUp) ? QString() : unescaped(id);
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
        if (const ElementStyle style = styles_.styleOf(trail_); style.value("display") != "none") {
            const QString visibility = style.value("visibility");
            context.isVisible = visibility == "visible" ||
                                (context.isVisible && visibility != "hidden" && visibility != "collapse");
            context.hasOpacity &= Paint::isAboveZero(style.value("opacity"), true);
            context.fill.follow(style.value("fill"), style.value("fill-opacity"));
            context.stroke.follow(style.value("stroke"), style.value("stroke-opacity"),
                                  style.value("stroke-width"));
            if (trail_.size() > 1)
                context.space.toLevel = transformOf(element, style, context.space.viewport,
                                                    [&] { return boundsOfContent(element, context); }) *
                                        context.space.toLevel;
            const std::size_t labelCount = labels_.size();
            addLabel(element, context);
            enter(element, context);
            labels_.resize(labelCount);
        }
        trail_.pop_back();
    }

    /// In its own coordinates.
    Box boundsOfContent(const Node& element, Context context) {
        Box bounds;
        auto outer = std::exchange(visit_, [&bounds](Figure figure) {
            bounds.include(ForeignThing{.shapes = std::move(figure.shapes)}.bounds());
        });
        context.space.toLevel = {};
        enter(element, context);
        visit_ = std::move(outer);
        return bounds;
    }

    void addLabel(const Node& element, Context& context) {
        const bool isGroup = element.name() == "g";
        const bool isInkscapeLayer = attributeOf(element, "groupmode").text() == "layer";
        const QString name = trail_.size() > 1 ? nameOf(element) : QString();
        if (name.isEmpty() && !isInkscapeLayer)
            return;
        labels_.push_back({name.isEmpty() ? attributeOf(element, "id").string() : name, isGroup,
                           hasInkscapeLayers_ ? isInkscapeLayer : isGroup && context.isOutermost});
        context.isOutermost &= isGroup && context.isOnlyGroup;
    }

    void enter(const Node& element, Context context) {
        const std::string_view tag = element.name();
        const Node user = std::exchange(context.user, {});
        if (tag == "use") {
            const std::string_view link = attributeOf(element, "href").text();
            const auto target = link.starts_with('#') ? byId_.find(link.substr(1)) : byId_.end();
            if (target == byId_.end())
                return builder_.count(
                    CAROM_TEXT("core", "Copies skipped because their original is not in this file: %1."));
            shift(element, context.space);
            context.user = element;
            walk(target->second, context);
        } else if (tag == "g" || tag == "a" || tag == "switch" || tag == "svg" || (tag == "symbol" && user)) {
            if (trail_.size() > 1 && (tag == "svg" || tag == "symbol"))
                openPort(element, user, context.space);
            std::vector<Node> children = element.children();
            std::erase_if(children, [](const Node& child) {
                return !child.is(Tree::Kind::Record) || attributeOf(child, "requiredExtensions") ||
                       child.name() == "title" || child.name() == "desc" || child.name() == "metadata";
            });
            // A switch draws only the first child that it can.
            children.resize(tag == "switch" ? std::min<std::size_t>(children.size(), 1) : children.size());
            context.isOnlyGroup = std::ranges::count(children, "g", &Node::name) < 2;
            for (const Node& child : children)
                walk(child, context);
        } else if (tag == "text" || tag == "image") {
            builder_.count(CAROM_TEXT("core", "Texts and images skipped: %1."));
        } else if (context.isVisible) {
            draw(element, context);
        }
    }

    static void shift(const Node& element, UserSpace& space) {
        space.toLevel.translate(lengthIn(attributeOf(element, "x"), space.viewport.x),
                                lengthIn(attributeOf(element, "y"), space.viewport.y));
    }

    static void openPort(const Node& element, const Node& user, UserSpace& space) {
        const auto side = [&](const char* name, double whole) {
            return lengthIn(attributeOf(user, name).orElse(attributeOf(element, name)), whole, whole);
        };
        shift(element, space);
        space.viewport = {side("width", space.viewport.x), side("height", space.viewport.y)};
        if (const std::optional<Box> view = viewBoxOf(element)) {
            space.toLevel =
                fitOf(*view, space.viewport, attributeOf(element, "preserveAspectRatio").string()) *
                space.toLevel;
            space.viewport = view->size();
        }
    }

    void draw(const Node& element, const Context& context) {
        element.blaming([&] {
            Figure figure{.shapes = outlinesOf(element, context.space, builder_),
                          .labels = labels_,
                          .isStroked = context.hasOpacity && context.stroke.shows()};
            for (ForeignShape& shape : figure.shapes) {
                hasCurves_ |= std::ranges::count(shape.curved, true) > 0;
                if (!context.hasOpacity || !context.fill.shows() || !spansArea(shape.points))
                    continue;
                if (!shape.closed && shape.points.back() == shape.points.front())
                    shape.points.pop_back();
                figure.isFilled = shape.closed = true;
            }
            if (!figure.shapes.empty())
                visit_(std::move(figure));
        });
    }

    /// False if they lie in one line.
    static bool spansArea(std::span<const Vec2> points) {
        return points.size() > 2 && std::ranges::any_of(points, [&](Vec2 point) {
                   return std::abs(cross(normalized(points[1] - points[0]), point - points[0])) > 1e-9;
               });
    }

    LevelBuilder& builder_;
    Pace& pace_;
    std::function<void(Figure)> visit_;
    StyleSheet styles_;
    std::map<std::string_view, Node> byId_;
    std::vector<Node> trail_; ///< The element that is being read, and those round it.
    std::vector<Label> labels_;
    std::size_t elementCount_ = 0;
    std::size_t walked_ = 0;
    bool hasInkscapeLayers_ = false;
    bool hasCurves_ = false;
};

} // namespace

Box pageOf(const Node& root) {
    if (root.name() != "svg")
        root.refuse(ErrorCode::Invalid, CAROM_TEXT("core", "This is not an SVG drawing."));
    if (const std::optional<Box> view = viewBoxOf(root))
        return *view;
    const Vec2 size{lengthIn(attributeOf(root, "width"), 0), lengthIn(attributeOf(root, "height"), 0)};
    return size.x > 0 && size.y > 0 ? Box{{}, size} : Box();
}

void forEachFigure(const Node& root, LevelBuilder& builder, Pace& pace,
                   const std::function<void(Figure)>& visit) {
    DrawingReader(builder, pace, visit).run(root);
}

} // namespace carom::svg
