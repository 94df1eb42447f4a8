#include "panels/forms/feel_section.h"

#include "edits/feel.h"
#include "edits/player_body.h"

#include <carom/text.h>

#include <QEvent>
#include <QSlider>

namespace carom::editor {
namespace {

/// Sliders and buttons never take the keyboard, so the designer can play on while tuning.
class FeelSection : public Section {
public:
    FeelSection(Document& document, const ActionLookup& action) : document_(document) {
        heading_->setText(QObject::tr("Feel, in tiles and seconds"));
        connect(action("play"), &QAction::toggled, this, [this](bool isPlaying) {
            selectedAtStart_ = isPlaying ? std::optional(document_.selection()) : std::nullopt;
            refresh();
        });
        addPresets(action);
        for (const FeelDial& dial : feelDials())
            addDial(dial);
        addSize(
            QObject::tr("Body", "the size of the player's"), QObject::tr("Its width and height in tiles."),
            [](const Player& player) { return std::optional(roundedBoxOf(player).size); }, resizeBody);
        addSize(
            QObject::tr("Camera frame"),
            QObject::tr("How many tiles the game shows at once, across and down. Empty or 0: no frame."),
            std::mem_fn(&Player::screen), [](Player& player, Vec2 size) { player.screen = size; },
            [](Player& player) { player.screen.reset(); });
    }

    void refresh() override {
        const Level& level = document_.level();
        const Selection& selection = document_.selection();
        const bool applies =
            level.player && level.player->mode == PlayerMode::Platformer &&
            (selection.count() == selection.of(kindOf<Player>()).size() || selection == selectedAtStart_);
        setVisible(applies);
        if (!applies)
            return;
        const SavedCharacter now = characterOf(level);
        for (const auto& display : displays_)
            display(now);
    }

private:
    /// One drag of a slider is one undo step.
    void tune(const QString& name, const std::function<void(SavedCharacter&)>& change,
              bool isDragged = false) {
        if (!document_.level().player)
            return;
        const auto editing = [&](Draft& draft) {
            SavedCharacter character = characterOf(draft.original().level());
            change(character);
            giveCharacter(draft, character);
        };
        const QString step = QObject::tr("Set: %1").arg(name);
        if ((isDragged ? document_.editInRun(step, editing) : document_.edit(step, editing)) !=
            Document::Outcome::Edited)
            refresh();
    }

    void addPresets(const ActionLookup& action) {
        const QString name = QObject::tr("Character");
        QComboBox* box = namedComboBox(name);
        box->setFocusPolicy(Qt::TabFocus);
        box->setPlaceholderText(QObject::tr("Your own"));
        const std::vector<FeelPreset> presets = feelPresets();
        for (const FeelPreset& preset : presets)
            box->addItem(preset.name);
        connect(box, &QComboBox::activated, this, [this, name, presets](int index) {
            tune(name, [&](SavedCharacter& now) { now = withFeelOf(presets[index], now); });
        });
        displays_.emplace_back([box, presets](const SavedCharacter& now) {
            const auto found = std::ranges::find_if(
                presets, [&](const FeelPreset& preset) { return withFeelOf(preset, now) == now; });
            box->setCurrentIndex(found == presets.end() ? -1 : static_cast<int>(found - presets.begin()));
        });
        addRow(name, {box, actionButton(action("load-character")), actionButton(action("save-character"))});
    }

    void addDial(const FeelDial& dial) {
        constexpr double mostTyped = 1000;
        const auto set = [this, dial](double value, bool isDragged) {
            tune(
                dial.name, [&](SavedCharacter& now) { dial.set(now, value); }, isDragged);
        };
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setAccessibleName(dial.name);
        slider->setFocusPolicy(Qt::NoFocus);
        const auto notchOf = [dial](double value) {
            return static_cast<int>(std::lround(std::clamp(value, dial.least, dial.most) / dial.step));
        };
        slider->setRange(notchOf(dial.least), notchOf(dial.most));
        slider->setPageStep(std::max(1, slider->maximum() / 20));
        slider->installEventFilter(this);
        connect(slider, &QSlider::valueChanged, this,
                [set, dial](int notch) { set(notch * dial.step, true); });
        auto* field = new TextField(document_.notices(), dial.name,
                                    numberCommit({std::min(dial.least, 0.01), mostTyped},
                                                 [set](double value) { set(value, false); }));
        field->setFixedWidth(fontMetrics().horizontalAdvance("00.000") + 8);
        displays_.emplace_back([=](const SavedCharacter& now) {
            const QSignalBlocker quiet(slider);
            slider->setValue(notchOf(dial.get(now)));
            field->display(formatted(dial.get(now)));
        });
        addRow(dial.name, {slider, field});
        explainLastRow(dial.help);
    }

    /// With `remove`, an empty field or 0 takes the size away.
    void addSize(const QString& name, const QString& help,
                 const std::function<std::optional<Vec2>(const Player&)>& get,
                 const std::function<void(Player&, Vec2)>& set,
                 const std::function<void(Player&)>& remove = {}) {
        const auto fieldFor = [&](const QString& axisName, double Vec2::*axis) {
            const auto commit = [this, name, get, set, axis](double tiles) {
                tune(name, [&](SavedCharacter& now) {
                    // Until it has a size, the other side is that of a wide screen.
                    const Vec2 wide{16, 9};
                    Vec2 size = get(now.player).value_or(wide * (tiles * now.tile / wide.*axis));
                    size.*axis = tiles * now.tile;
                    set(now.player, size);
                });
            };
            const auto commitOrRemove = [this, name, commit, remove](std::optional<double> tiles) {
                if (tiles && *tiles > 0)
                    commit(*tiles);
                else
                    tune(name, [&](SavedCharacter& now) { remove(now.player); });
            };
            constexpr double most = 10'000;
            auto* field = new TextField(document_.notices(), axisName.arg(name),
                                        remove ? optionalCommit({0, most}, commitOrRemove)
                                               : numberCommit({0.01, most}, commit));
            displays_.emplace_back([field, get, axis](const SavedCharacter& now) {
                const std::optional<Vec2> size = get(now.player);
                field->display(size ? formatted(*size.*axis / now.tile) : QString());
            });
            return field;
        };
        addRow(name, {fieldFor(QObject::tr("%1 x"), &Vec2::x), fieldFor(QObject::tr("%1 y"), &Vec2::y)});
        explainLastRow(help);
    }

    /// The wheel scrolls the inspector, and must not tune what passes under it.
    bool eventFilter(QObject* /*slider*/, QEvent* event) override {
        if (event->type() != QEvent::Wheel)
            return false;
        event->ignore();
        return true;
    }

    Document& document_;
    /// Of a running playtest. What happened to be selected then does not hide the feel.
    std::optional<Selection> selectedAtStart_;
    std::vector<std::function<void(const SavedCharacter&)>> displays_;
};

} // namespace

Section* makeFeelSection(Document& document, const ActionLookup& action) {
    return new FeelSection(document, action);
}

Section* makeTileSection(Document& document) {
    static constexpr FieldInfo tile{
        .label = CAROM_TEXT("core", "Tile size"),
        .help = CAROM_TEXT(
            "core", "In units. The snap grid starts at this size, and lengths are also shown in tiles."),
        .range = tileField.range};
    using Things = SectionOf<EditorNotes>::Things;
    auto* section = new SectionOf<EditorNotes>(
        document,
        [&document] { return document.selection().isEmpty() ? Things{&document.level().notes} : Things(); },
        [](const Things&) { return QString(); },
        [](Draft& draft, const auto& change) { change(draft.settings().notes); });
    section->addField(tile, &EditorNotes::tile);
    return section;
}

} // namespace carom::editor
