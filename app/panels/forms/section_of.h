#pragma once

#include "document/teleporters.h"
#include "edits/actions.h"
#include "edits/numbers.h"
#include "edits/types.h"
#include "looks/mover_kinds.h"
#include "panels/forms/fields_form.h"
#include "panels/forms/section.h"

#include <carom/types.h>

#include <set>

namespace carom::editor {

/// A section whose fields show what all the things have in common, and set it on all of them.
template <typename Thing>
class SectionOf : public Section {
public:
    using Things = std::vector<const Thing*>;
    using Mutation = std::function<void(Thing&)>;
    using Changer = std::function<void(Draft&, const Mutation&)>;

    SectionOf(Document& document, std::function<Things()> things, std::function<QString(const Things&)> title,
              Changer change)
        : document_(document), things_(std::move(things)), title_(std::move(title)),
          change_(std::move(change)) {}

    /// The fields added from now on change things this way.
    void changeThrough(Changer change) { change_ = std::move(change); }
    void whenShown(std::function<void(const Things&)> display) { displays_.push_back(std::move(display)); }

    void refresh() override {
        const Things things = things_();
        setVisible(!things.empty());
        if constexpr (requires { things.front()->id; }) {
            const std::pair shown(things.size(), things.empty() ? 0 : things.front()->id);
            if (std::exchange(shown_, shown) != shown)
                offDefault_.clear();
        }
        if (things.empty())
            return;
        heading_->setText(title_(things));
        heading_->setVisible(!heading_->text().isEmpty());
        for (const auto& display : displays_)
            display(things);
    }

    TextField* number(const QString& name, NumberRange range, std::function<double(const Thing&)> get,
                      std::function<void(Thing&, double)> set) {
        auto* field = new TextField(document_.notices(), name,
                                    numberCommit(range, setter<double>(name, std::move(set))));
        // Compared as they are shown, so that rounding noise does not read as "mixed".
        whenShown([field, get](const Things& things) {
            const auto value =
                common(things, [&](const Thing& thing) { return roundedTo(get(thing), 1e-4); });
            field->display(value ? std::optional(formatted(*value, 4)) : std::nullopt);
        });
        return field;
    }

    /// `point` gives the thing's point, const or not.
    template <typename Point>
    void addPoint(const QString& name, Point point, NumberRange range = {}) {
        const auto axis = [&](const QString& axisName, double Vec2::*member) {
            return number(
                axisName.arg(name), range,
                [=](const Thing& thing) { return std::invoke(point, thing).*member; },
                [=](Thing& thing, double value) { std::invoke(point, thing).*member = value; });
        };
        addRow(name, {axis(QObject::tr("%1 x"), &Vec2::x), axis(QObject::tr("%1 y"), &Vec2::y)});
    }

    /// Adds a PropertiesForm or a FieldsForm.
    template <typename Form, typename Access>
    void addProperties(Access properties) {
        using PropertiesChange = std::function<void(Properties&)>;
        auto* form =
            new Form(document_, setter<PropertiesChange>(QObject::tr("Properties"),
                                                         [=](Thing& thing, const PropertiesChange& change) {
                                                             change(std::invoke(properties, thing));
                                                         }));
        whenShown([this, form, properties](const Things& things) {
            std::vector<const Properties*> all;
            for (const Thing* thing : things)
                all.push_back(&std::invoke(properties, *thing));
            std::optional<std::string> type;
            if constexpr (mayBeTyped<Thing>)
                type = common(things, [](const Thing& thing) { return thing.type; });
            form->display(all, type ? TypeIndex(document_.level().types).find(*type) : nullptr);
        });
        addRow(form);
    }

    /// Adds the control for one row of the thing's table, if the designer edits it.
    /// A surface, a patrol and stops need `action`, for the commands that set them.
    template <typename Type, std::same_as<Thing> Owner>
    void addField(const FieldInfo& field, Type Owner::*member, const ActionLookup& action = {}) {
        // Rules have a form of their own.
        if (!field.label || std::is_same_v<Type, Rules>)
            return;
        const QString name = translated(field.label);
        if constexpr (std::is_same_v<Type, bool>) {
            addFlag(name, member);
        } else if constexpr (std::is_same_v<Type, double>) {
            addRow(name, {number(name, rangeOf(field), member,
                                 [member](Thing& thing, double value) { thing.*member = value; })});
        } else if constexpr (std::is_same_v<Type, std::optional<double>>) {
            addOptionalNumber(name, member, rangeOf(field));
        } else if constexpr (std::is_same_v<Type, Vec2>) {
            addPoint(name, member, rangeOf(field));
        } else if constexpr (std::is_same_v<Type, std::string> || std::is_same_v<Type, RareText>) {
            if constexpr (std::is_same_v<Type, std::string> &&
                          (mayBeTyped<Thing> || std::is_same_v<Thing, Action>)) {
                if (field.role == FieldRole::Link)
                    addLink(name, member);
            }
            if (field.role != FieldRole::Link)
                field.role == FieldRole::Type ? addType(name) : addText(name, member, field, action);
        } else if constexpr (std::is_same_v<Type, std::vector<Vec2>>) {
            addRoute(name, member, action(field.role == FieldRole::Shift ? "add-stop" : "patrol"));
        } else if constexpr (std::is_same_v<Type, Names>) {
            addNames(name, member, field.role);
        } else if constexpr (std::is_same_v<Type, std::optional<Vec2>>) {
            field.role == FieldRole::Destination ? addDestination(name, field, member)
                                                 : addOptionalPair(name, member, rangeOf(field));
        } else if constexpr (std::is_same_v<Type, Properties>) {
            addProperties<PropertiesForm>(member);
        } else if constexpr (std::is_enum_v<Type> || std::is_same_v<Type, std::uint32_t>) {
            const bool mayHaveNone = field.role == FieldRole::Layer &&
                                     static_cast<std::uint32_t>(defaultsOf<Thing>().*member) == noLayer;
            const auto choices = [this, &field, mayHaveNone] {
                return (mayHaveNone ? QStringList(QObject::tr("None")) : QStringList()) +
                       choicesOf(field, document_.level());
            };
            addChoice(name, choices, member, mayHaveNone ? static_cast<int>(noLayer) : 0);
        } else {
            static_assert(std::is_same_v<Type, ThingId> || std::is_same_v<Type, std::vector<WallId>> ||
                              std::is_same_v<Type, Property::Value> || std::is_same_v<Type, Rules> ||
                              std::is_same_v<Type, std::vector<TypeField>>,
                          "Each type of field needs a control here, or an editor of its own.");
        }
        if (field.help)
            explainLastRow(translated(field.help));
        // These fields have several rows, and manage their visibility themselves.
        if (field.role == FieldRole::Destination || field.role == FieldRole::Type)
            return;
        whenShown([this, &field, member, show = switchOfLastRow()](const Things& things) {
            const bool folded = isFolded(field) && !offDefault_.contains(&field);
            const bool isShown = std::ranges::any_of(things, [&](const Thing* thing) {
                return appliesTo(field, *thing) && (!folded || thing->*member != defaultsOf<Thing>().*member);
            });
            if (isShown && folded)
                offDefault_.insert(&field);
            show(isShown);
        });
    }

    /// Makes one undo step of setting a value on all the things.
    template <typename Value>
    std::function<void(const Value&)> setter(const QString& name, std::function<void(Thing&, Value)> set) {
        return [this, name, set, change = change_](const Value& value) {
            // A half-typed field commits as it is hidden, when its things have already gone.
            if (things_().empty())
                return;
            document_.edit(QObject::tr("Set: %1").arg(name),
                           [&](Draft& draft) { change(draft, [&](Thing& thing) { set(thing, value); }); });
        };
    }

private:
    /// Emptying the field takes the number away.
    void addOptionalNumber(const QString& name, auto member, NumberRange range) {
        const auto set = setter<std::optional<double>>(
            name, [member](Thing& thing, std::optional<double> value) { thing.*member = value; });
        auto* field = new TextField(document_.notices(), name, optionalCommit(range, set));
        whenShown([&, field, member](const Things& things) {
            const auto text = common(things, [&](const Thing& thing) {
                return thing.*member ? formatted(*(thing.*member), 4) : QString();
            });
            field->display(text);
            if constexpr (std::is_same_v<Thing, Floor>)
                field->setPlaceholderText(text ? QObject::tr("open sky") : TextField::tr("mixed"));
            // In grey, the radius that applies while the field is empty.
            if constexpr (std::is_same_v<Thing, Marker>) {
                const auto radius = common(things, [this](const Marker& marker) {
                    return touchRadiusOf(document_.level(), marker);
                });
                field->setPlaceholderText(text && radius ? formatted(*radius, 4) : TextField::tr("mixed"));
            }
        });
        addRow(name, {field});
    }

    /// Emptying either field takes both numbers away.
    void addOptionalPair(const QString& name, auto member, NumberRange range) {
        const auto fieldFor = [&](const QString& axisName, double Vec2::*axis) {
            const auto set =
                setter<std::optional<double>>(name, [=](Thing& thing, std::optional<double> value) {
                    std::optional<Vec2>& pair = thing.*member;
                    pair = value ? std::optional(pair.value_or(Vec2{*value, *value})) : std::nullopt;
                    if (value)
                        *pair.*axis = *value;
                });
            auto* field = new TextField(document_.notices(), axisName.arg(name), optionalCommit(range, set));
            whenShown([field, member, axis](const Things& things) {
                field->display(common(things, [&](const Thing& thing) {
                    return thing.*member ? formatted(*(thing.*member).*axis, 4) : QString();
                }));
            });
            return field;
        };
        addRow(name, {fieldFor(QObject::tr("%1 x"), &Vec2::x), fieldFor(QObject::tr("%1 y"), &Vec2::y)});
    }

    /// With a menu for a key, a swatch for a colour, and for a surface also the command that picks an image.
    void addText(const QString& name, auto member, const FieldInfo& info, const ActionLookup& action) {
        const FieldRole role = info.role;
        const auto set = setter<QString>(
            name, [member](Thing& thing, const QString& text) { thing.*member = text.toStdString(); });
        auto* field = new TextField(document_.notices(), name, textCommit(role, set));
        whenShown([field, member, role](const Things& things) {
            field->display(common(things, [&](const Thing& thing) {
                return QString::fromStdString(RareText(thing.*member).text());
            }));
            // The end of a path has its file name.
            if (role == FieldRole::Surface)
                field->end(false);
        });
        std::vector<QWidget*> row{field};
        if (role == FieldRole::Key)
            row.push_back(keyMenu(document_, set));
        if (role == FieldRole::Color || role == FieldRole::Surface) {
            QToolButton* swatch = colorButton(
                name, [field] { return field->text(); }, set);
            whenShown([field, swatch](const Things&) { showColor(*swatch, field->text()); });
            row.push_back(swatch);
        }
        if (role == FieldRole::Surface)
            row.push_back(actionButton(action(std::is_same_v<Thing, Wall> ? "wall-image"
                                              : info.key == "surface"     ? "floor-image"
                                                                          : "ceiling-image")));
        addRow(name, row);
    }

    /// An action's target, or the mover that a thing rides on.
    void addLink(const QString& name, auto member) {
        const auto set = setter<std::string>(
            name, [member](Thing& thing, const std::string& link) { thing.*member = link; });
        const QString nothing =
            std::is_same_v<Thing, Action> ? QObject::tr("This thing") : QObject::tr("None");
        const auto accepts = [this](ThingRef other) {
            if constexpr (std::is_same_v<Thing, Action>)
                return suitsAsTarget(document_.content(), things_().front()->kind, other);
            else
                return other.kind == kindOf<Mover>() &&
                       hasMotion(*document_.content().template find<Mover>(other.id));
        };
        const auto offer = [this, nothing, accepts, set](QMenu& menu) {
            offerNearThings(menu, document_, nothing, accepts, set);
        };
        QLabel* target = plainLabel();
        whenShown([this, target, member, nothing](const Things& things) {
            const auto link = common(things, [&](const Thing& thing) { return thing.*member; });
            target->setText(!link           ? TextField::tr("mixed")
                            : link->empty() ? nothing
                                            : nameOfLinked(*link, document_));
        });
        addRow(name, {target, menuButton(name, offer)});
    }

    /// Its points are drawn on the canvas.
    void addRoute(const QString& name, auto member, QAction* chooser) {
        QLabel* count = plainLabel();
        const auto clear =
            setter<int>(name, [member](Thing& thing, int /*unused*/) { (thing.*member).clear(); });
        QToolButton* remover = iconButton("remove", QObject::tr("Remove"), [clear] { clear(0); });
        whenShown([count, remover, member](const Things& things) {
            const auto size =
                common(things, [&](const Thing& thing) { return static_cast<int>((thing.*member).size()); });
            count->setText(!size        ? TextField::tr("mixed")
                           : *size == 0 ? QObject::tr("None")
                                        : QObject::tr("%Ln point(s)", nullptr, *size));
            remover->setEnabled(size != 0);
        });
        addRow(name, {count, actionButton(chooser), remover});
    }

    void addNames(const QString& name, auto member, FieldRole role) {
        const auto set =
            setter<Names>(name, [member](Thing& thing, const Names& names) { thing.*member = names; });
        auto* field = new TextField(document_.notices(), name, [set](const QString& text) {
            set(namesTyped(text));
            return QString();
        });
        whenShown([field, member](const Things& things) {
            field->display(common(things, [&](const Thing& thing) { return textOf(thing.*member); }));
        });
        if (role != FieldRole::Passes)
            return addRow(name, {field});
        const auto offer = [this, name, member](QMenu& menu) {
            for (const std::string_view pass : standardPasses) {
                QAction* action = menu.addAction(titleOfPass(pass));
                action->setCheckable(true);
                action->setChecked(std::ranges::all_of(
                    things_(), [&](const Thing* thing) { return (thing->*member).has(pass); }));
                connect(action, &QAction::triggered, this,
                        setter<bool>(
                            name, [member, pass](Thing& thing, bool on) { (thing.*member).set(pass, on); }));
            }
        };
        addRow(name, {field, menuButton(QObject::tr("Choose what passes"), offer)});
    }

    /// A switch, and the point while that is on.
    void addDestination(const QString& name, const FieldInfo& field, auto member) {
        auto* box = new QCheckBox(name);
        connect(box, &QCheckBox::clicked, this, setter<bool>(name, [&, member](Thing& thing, bool on) {
                    if (!on)
                        (thing.*member).reset();
                    if constexpr (std::is_same_v<Thing, Zone>) {
                        if (on && !(thing.*member))
                            thing.*member = firstDestinationOf(document_, thing);
                    } else if (on && !(thing.*member)) {
                        const Box& owner = document_.selectedBounds();
                        thing.*member =
                            owner.isEmpty()
                                ? Vec2{}
                                : Vec2{owner.max.x + usualDoorWidth(document_.level()), owner.centre().y};
                    }
                }));
        addRow(box);
        whenShown(
            [&field, show = switchOfLastRow()](const Things& things) { show(appliesTo(field, *things[0])); });
        const auto axis = [&](const QString& axisName, double Vec2::*coordinate) {
            return number(
                axisName.arg(QObject::tr("Destination")), {},
                [=](const Thing& thing) { return (thing.*member).value_or(Vec2{}).*coordinate; },
                [=](Thing& thing, double value) { *(thing.*member).*coordinate = value; });
        };
        addRow(QObject::tr("Destination"),
               {axis(QObject::tr("%1 x"), &Vec2::x), axis(QObject::tr("%1 y"), &Vec2::y)});
        whenShown([box, member, show = switchOfLastRow()](const Things& things) {
            const std::optional<bool> on =
                common(things, [&](const Thing& thing) { return (thing.*member).has_value(); });
            showFlag(*box, on);
            show(on == true);
        });
    }

    void addType(const QString& name) {
        if constexpr (mayBeTyped<Thing>) {
            QComboBox* box = namedComboBox(name);
            connect(box, &QComboBox::activated, this, [this, box, name] {
                document_.edit(QObject::tr("Set: %1").arg(name),
                               [type = box->currentData().toString()](Draft& draft) {
                                   retypeSelected<Thing>(draft, type.toStdString());
                               });
            });
            whenShown([this, box](const Things& things) {
                const auto type =
                    common(things, [](const Thing& thing) { return QString::fromStdString(thing.type); });
                box->clear();
                box->addItem(QObject::tr("None"), QString());
                for (const ThingType& offered : offeredTypes(document_.level()))
                    box->addItem(QString::fromStdString(offered.name).simplified(),
                                 QString::fromStdString(offered.name));
                box->setPlaceholderText(type.value_or(TextField::tr("mixed")));
                box->setCurrentIndex(!type ? -1 : type->isEmpty() ? 0 : box->findData(*type));
            });
            addRow(name, {box});
            addProperties<FieldsForm>(&Thing::properties);
        }
    }

    void addFlag(const QString& name, auto member) {
        auto* box = new QCheckBox(name);
        connect(box, &QCheckBox::clicked, this,
                setter<bool>(name, [member](Thing& thing, bool on) { thing.*member = on; }));
        whenShown([box, member](const Things& things) {
            showFlag(*box, common(things, [&](const Thing& thing) { return thing.*member; }));
        });
        addRow(box);
    }

    /// `Index` counts through the texts that `choices` gives, from `first`.
    template <typename Index, typename Owner>
    void addChoice(const QString& name, const std::function<QStringList()>& choices, Index Owner::*member,
                   int first) {
        QComboBox* box = namedComboBox(name);
        box->setToolTip(name);
        box->setPlaceholderText(TextField::tr("mixed"));
        const auto set = setter<int>(name, [member, first](Thing& thing, int index) {
            thing.*member = static_cast<Index>(first + index);
        });
        connect(box, &QComboBox::activated, this, [this, set](int index) {
            set(index);
            refresh(); // The choice may have been refused.
        });
        whenShown([box, choices, member, first](const Things& things) {
            box->clear();
            box->addItems(choices());
            box->setCurrentIndex(common(things, [&](const Thing& thing) {
                                     return static_cast<int>(thing.*member) - first;
                                 }).value_or(-1));
        });
        addRow(name, {box});
    }

    template <typename Get>
    static auto common(const Things& things, Get get) {
        const auto first = get(*things.front());
        const bool same =
            std::ranges::all_of(things, [&](const Thing* thing) { return get(*thing) == first; });
        return same ? std::optional(first) : std::nullopt;
    }

    Document& document_;
    std::function<Things()> things_;
    std::function<QString(const Things&)> title_;
    Changer change_;
    std::vector<std::function<void(const Things&)>> displays_;
    std::pair<std::size_t, ThingId> shown_; ///< How many things there are, and the first of them.
    /// Folded fields that these things have shown. They stay when set back, and do not vanish under the
    /// cursor.
    std::set<const FieldInfo*> offDefault_;
};

} // namespace carom::editor
