#include "panels/forms/motion_sections.h"

#include "controls/controls.h"
#include "edits/game_style.h"
#include "edits/movers.h"
#include "edits/physics_presets.h"
#include "panels/forms/shape_sections.h"

#include <QSlider>

namespace carom::editor {
namespace {

class KeysSection : public Section {
public:
    explicit KeysSection(Document& document) : document_(document) {
        heading_->setText(QObject::tr("Keys in the playtest"));
        auto* rows = new QWidget;
        rows_ = new QFormLayout(rows);
        rows_->setContentsMargins({});
        rows_->setVerticalSpacing(4);
        addRow(rows);
    }

    void refresh() override {
        std::vector<ButtonKey> keys = keysInUse();
        setVisible(!keys.empty());
        if (!std::ranges::equal(keys, shown_, {}, &ButtonKey::button, &ButtonKey::button)) {
            while (rows_->rowCount() > 0)
                rows_->removeRow(0);
            for (const ButtonKey& key : keys)
                addKeyRow(key.button);
        }
        shown_ = std::move(keys);
        for (int row = 0; row < rows_->rowCount(); ++row) {
            auto* box = static_cast<QComboBox*>(rows_->itemAt(row, QFormLayout::FieldRole)->widget());
            box->setCurrentIndex(box->findData(shown_[row].key));
        }
    }

private:
    std::vector<ButtonKey> keysInUse() const {
        constexpr std::size_t maxRows = 40;
        const Level& level = document_.level();
        const Selection& selection = document_.selection();
        std::vector<ButtonKey> keys = keysFor(buttonsOf(level.player, level.movers), level.notes);
        if (!selection.isEmpty() && !keys.empty()) {
            const std::vector<const Mover*> movers = selectedMovers(document_.content(), selection);
            const std::vector<std::string> ofPlayer =
                buttonsOf(selection.of(kindOf<Player>()).empty() ? std::nullopt : level.player, {});
            std::erase_if(keys, [&](const ButtonKey& key) {
                const auto uses = [&](const Mover* mover) {
                    return mover->when == MoverTrigger::Button && mover->button == key.button;
                };
                return std::ranges::count(ofPlayer, key.button) == 0 && std::ranges::none_of(movers, uses);
            });
        }
        keys.resize(std::min(keys.size(), maxRows));
        return keys;
    }

    void addKeyRow(const std::string& button) {
        const QString name = titleOfButton(button).simplified();
        QComboBox* box = namedComboBox(QObject::tr("Key for %1").arg(name));
        for (const int key : keysOnOffer())
            box->addItem(nameOfKey(key), key);
        connect(box, &QComboBox::activated, this, [this, box, button] {
            document_.edit(QObject::tr("Choose a Key"), [&](Draft& draft) {
                chooseKey(draft, {button, box->currentData().toInt()});
            });
        });
        rows_->addRow(plainLabel(fontMetrics().elidedText(name, Qt::ElideRight, 100)), box);
    }

    Document& document_;
    QFormLayout* rows_;
    std::vector<ButtonKey> shown_;
};

/// What a designer sets on a mover of this sort. The rest is folded while it has its default.
bool isBasicForMover(const FieldInfo& field, const Mover& mover) {
    if (isStill(mover))
        return false;
    if (field.key == "needs")
        return isCalledDoor(mover);
    if (field.key == "slide" || field.key == "stops")
        return mover.turn == 0 && mover.rise == 0;
    return field.key != "rise" && field.key != "turn" && field.key != "hidden";
}

void addPar(SectionOf<Physics>& section, Document& document) {
    const QString name = QObject::tr("Par");
    const auto set = [&document, name](double par) {
        document.edit(QObject::tr("Set: %1").arg(name),
                      [par](Draft& draft) { draft.settings().par = std::llround(par); });
    };
    auto* field = new TextField(document.notices(), name, numberCommit({0, limits::count}, set));
    section.addRow(name, {field});
    section.explainLastRow(QObject::tr("The shots that a good player needs, or 0."));
    section.whenShown(
        [field, &document](const auto&) { field->display(QString::number(document.level().par)); });
}

} // namespace

Section* makePhysicsSection(Document& document) {
    using Things = SectionOf<Physics>::Things;
    auto* section = new SectionOf<Physics>(
        document,
        [&document] { return document.selection().isEmpty() ? Things{&document.level().physics} : Things(); },
        [](const Things&) { return QObject::tr("Physics"); },
        [](Draft& draft, const auto& change) { change(draft.settings().physics); });
    QComboBox* presets = namedComboBox(QObject::tr("Preset"));
    presets->setPlaceholderText(QObject::tr("Your own"));
    for (const PhysicsPreset& preset : physicsPresets())
        presets->addItem(preset.name);
    QObject::connect(presets, &QComboBox::activated, section, [&document, section](int index) {
        const PhysicsPreset preset = physicsPresets()[index];
        document.edit(preset.name, [&](Draft& draft) { applyPreset(draft, preset); });
        section->refresh(); // The choice may have been refused.
    });
    section->whenShown([presets](const Things& physics) {
        const std::vector<PhysicsPreset> all = physicsPresets();
        const auto found = std::ranges::find_if(
            all, [&](const PhysicsPreset& preset) { return *physics[0] == withPreset(*physics[0], preset); });
        presets->setCurrentIndex(found == all.end() ? -1 : static_cast<int>(found - all.begin()));
    });
    section->addRow(QObject::tr("Preset"), {presets});
    // A golf course's numbers show on a table, and wherever they are set.
    const auto showForShots = [section, &document](auto isSet) {
        section->whenShown([&document, isSet, show = section->switchOfLastRow()](const Things&) {
            show(stylesOf(document.level()) == tableGames || isSet(document.level()));
        });
    };
    forEachField<Physics>([&](const FieldInfo& field, auto member) {
        section->addField(field, member);
        if (field.key == "fastestShot")
            showForShots([](const Level& level) { return level.physics.fastestShot > 0; });
    });
    addPar(*section, document);
    showForShots([](const Level& level) { return level.par > 0; });
    return section;
}

Section* makeMoverSection(Document& document, const ActionLookup& action) {
    constexpr int notches = 200;
    auto* section = new SectionOf<Mover>(
        document, [&document] { return selectedMovers(document.content(), document.selection()); },
        [](const auto& movers) {
            const auto count = static_cast<int>(movers.size());
            if (std::ranges::all_of(movers, [](const Mover* mover) { return isStill(*mover); }))
                return QObject::tr("Walls with rules");
            if (std::ranges::none_of(movers, [](const Mover* mover) { return mover->floors.empty(); }))
                return QObject::tr("%Ln lift(s)", nullptr, count);
            return std::ranges::all_of(movers, [](const Mover* mover) { return isCalledDoor(*mover); })
                       ? QObject::tr("%Ln door(s)", nullptr, count)
                       : QObject::tr("%Ln mover(s)", nullptr, count);
        },
        changeSelectedMovers);
    section->foldDefaults();
    const auto firstShown = std::make_shared<Mover>();
    section->whenShown([firstShown](const auto& movers) { *firstShown = *movers[0]; });
    section->setBasicFields(
        [firstShown](const FieldInfo& field) { return isBasicForMover(field, *firstShown); });
    auto* scrubber = new QSlider(Qt::Horizontal);
    scrubber->setRange(0, notches);
    scrubber->setAccessibleName(QObject::tr("Preview"));
    scrubber->setToolTip(
        QObject::tr("Shows the mover on its way, without playing. It changes nothing in the level."));
    QObject::connect(scrubber, &QSlider::valueChanged, section,
                     [&document](int notch) { document.setScrub(static_cast<double>(notch) / notches); });
    section->whenShown([&document, scrubber](const auto&) {
        const QSignalBlocker quiet(scrubber);
        scrubber->setValue(static_cast<int>(std::lround(document.scrub() * notches)));
    });
    section->addRow(QObject::tr("Preview"), {scrubber});
    section->whenShown(
        [show = section->switchOfLastRow()](const auto& movers) { show(!isStill(*movers[0])); });
    // What sets it going comes before its numbers, which a door's designer seldom needs.
    for (const bool isTrigger : {true, false}) {
        forEachField<Mover>([&](const FieldInfo& field, auto member) {
            const QStringList triggers{"name", "when", "button", "needs", "spends"};
            if (triggers.contains(QString::fromUtf8(field.key)) != isTrigger)
                return;
            section->addField(field, member, action);
            if (field.key == "slide")
                addSizeInTiles(*section, document, [](const Mover& mover) { return mover.slide; });
        });
    }
    section->addUnfolder();
    return section;
}

Section* makeKeysSection(Document& document) {
    return new KeysSection(document);
}

} // namespace carom::editor
