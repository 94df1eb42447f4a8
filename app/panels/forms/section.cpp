#include "panels/forms/section.h"

#include "document/finding.h"
#include "edits/door_keys.h"
#include "looks/icons.h"
#include "looks/looks.h"
#include "looks/mover_kinds.h"

#include <QDir>

namespace carom::editor {

Section::Section() {
    grid_->setContentsMargins(0, 0, 0, 8);
    grid_->setVerticalSpacing(4);
    grid_->setColumnStretch(1, 1);
    addRow(heading_);
}

void Section::addRow(QWidget* widget) {
    grid_->addWidget(widget, grid_->rowCount(), 0, 1, 2);
    lastRow_ = {.controls = {widget}};
}

void Section::addRow(const QString& label, const std::vector<QWidget*>& fields) {
    const int row = grid_->rowCount();
    lastRow_ = {new QLabel(label), new QHBoxLayout};
    lastRow_.label->setTextFormat(Qt::PlainText);
    lastRow_.layout->setSpacing(4);
    grid_->addWidget(lastRow_.label, row, 0);
    grid_->addLayout(lastRow_.layout, row, 1);
    for (QWidget* field : fields)
        extendLastRow(field);
}

void Section::extendLastRow(QWidget* widget) {
    lastRow_.layout->addWidget(widget, qobject_cast<QToolButton*>(widget) ? 0 : 1);
    lastRow_.controls.push_back(widget);
}

void Section::explainLastRow(const QString& help) {
    for (QWidget* control : lastRow_.controls)
        control->setToolTip(plainToolTip(help));
}

std::function<void(bool)> Section::switchOfLastRow() {
    return [row = lastRow_](bool shown) {
        if (row.label)
            row.label->setVisible(shown);
        for (QWidget* control : row.controls)
            control->setVisible(shown);
    };
}

void Section::foldDefaults() {
    unfolder_ = new QToolButton(this);
    unfolder_->setText(QObject::tr("More settings"));
    unfolder_->setCheckable(true);
    unfolder_->setAutoRaise(true);
    unfolder_->setArrowType(Qt::RightArrow);
    unfolder_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    unfolder_->setIconSize({10, 10});
    connect(unfolder_, &QToolButton::toggled, this, [this](bool unfolded) {
        unfolder_->setArrowType(unfolded ? Qt::UpArrow : Qt::RightArrow);
        refresh();
    });
}

void Section::showLooksWith(const QAction* view) {
    view_ = view;
    connect(view, &QAction::toggled, this, &Section::refresh);
}

void Section::addUnfolder() {
    if (unfolder_)
        addRow(unfolder_);
}

bool Section::isFolded(const FieldInfo& field) const {
    if (!field.affectsPlay && view_ && view_->isChecked())
        return false;
    return unfolder_ && !unfolder_->isChecked() && field.presence == FieldPresence::UnlessDefault &&
           !isBasic_(field) && field.key != "name" && field.group().empty() &&
           field.role != FieldRole::Layer && field.role != FieldRole::Heading;
}

NumberRange Section::rangeOf(const FieldInfo& field) {
    constexpr double finestShown = 1e-4;
    const FieldRange& range = field.range;
    const auto bounded = [](double bound) {
        return std::abs(bound) == std::numeric_limits<double>::max()
                   ? std::copysign(limits::coordinate, bound)
                   : bound;
    };
    return {bounded(range.least) + (range.aboveLeast ? finestShown : 0), bounded(range.most)};
}

QStringList Section::choicesOf(const FieldInfo& field, const Level& level) {
    QStringList names;
    for (const FieldChoice& choice : field.choices)
        names << translated(choice.label);
    if (field.role == FieldRole::Layer) {
        for (const Layer& layer : level.layers)
            names << QString::fromStdString(layer.name);
    }
    return names;
}

QString Section::nameOfLinked(const std::string& link, const Document& document) {
    const QString name = nameOf(document.content(), referenceIn(link).value_or(ThingRef()));
    return name.isEmpty() ? QObject::tr("(missing)") : name;
}

QToolButton* Section::keyMenu(const Document& document, const std::function<void(const QString&)>& choose) {
    return menuButton(QObject::tr("Choose a key"), [&document, choose](QMenu& menu) {
        constexpr qsizetype maxKeys = 40;
        menu.addAction(QObject::tr("None"), &menu, [choose] { choose({}); });
        for (const QString& key : keysIn(document.level()).mid(0, maxKeys))
            menu.addAction(iconNamed("thing-key", colorOfKey(key.toStdString(), document.level().types)),
                           menuText(key), &menu, [choose, key] { choose(key); });
        if (menu.actions().size() == 1)
            menu.addAction(QObject::tr("For a new lock, place a key while the door is selected"))
                ->setEnabled(false);
    });
}

TextField::Commit Section::textCommit(FieldRole role, const std::function<void(const QString&)>& set) {
    return [role, set](const QString& typed) {
        if (role != FieldRole::Surface) {
            set(typed);
            return QString();
        }
        const QString text = typed.trimmed();
        const QColor color(text);
        if (!text.isEmpty() && !color.isValid() && QDir::isRelativePath(text))
            return QObject::tr("“%1” is neither a colour, such as #a0522d, nor the whole path of an image.")
                .arg(text);
        set(color.isValid() ? color.name() : QDir::fromNativeSeparators(text));
        return QString();
    };
}

TextField::Commit Section::optionalCommit(NumberRange range,
                                          const std::function<void(std::optional<double>)>& set) {
    return [set, commit = numberCommit(range, set)](const QString& text) {
        if (!text.trimmed().isEmpty())
            return commit(text);
        set(std::nullopt);
        return QString();
    };
}

QString Section::textOf(const Names& names) {
    QStringList words;
    for (const std::string& name : names.all())
        words << QString::fromStdString(name);
    return words.join(", ");
}

Names Section::namesTyped(QString text) {
    Names names;
    for (const QString& word : text.replace(u'，', ',').split(',')) {
        if (!word.trimmed().isEmpty() && names.all().size() <= limits::names)
            names.set(word.trimmed().toStdString());
    }
    return names;
}

QString Section::titleOfPass(std::string_view name) {
    return name == passesPlayer  ? QObject::tr("The player")
           : name == passesBall  ? QObject::tr("Balls")
           : name == passesEnemy ? QObject::tr("Enemies")
                                 : QObject::tr("Sight");
}

} // namespace carom::editor
