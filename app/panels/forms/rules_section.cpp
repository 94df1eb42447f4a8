#include "edits/groups.h"
#include "edits/movers.h"
#include "panels/forms/rules_form.h"

#include <carom/text.h>

#include <set>

namespace carom::editor {
namespace {

class RulesSection : public Section {
public:
    explicit RulesSection(Document& document) : document_(document) {
        heading_->hide();
        shared_ = new RulesForm(document, {[this] { return type() ? &type()->rules : nullptr; },
                                           [] { return kindOf<Marker>(); },
                                           [this](Draft& draft, const auto& change) {
                                               ThingType changed = *type();
                                               change(changed.rules);
                                               draft.setType(type()->name, changed);
                                           }});
        own_ = new RulesForm(document,
                             {[this] { return commonRules(); }, [this] { return owner(); }, changeRules});
        addRow(shared_);
        addRow(own_);
    }

    void refresh() override {
        const Selection& selection = document_.selection();
        const bool isShown = selection.isEmpty() || owner();
        setVisible(isShown);
        if (!isShown)
            return;
        if (std::exchange(shownFor_, selection.things) != selection.things) {
            shared_->fold();
            own_->fold();
        }
        const bool hasShared = type() && !type()->rules.empty();
        shared_->setVisible(hasShared);
        if (hasShared)
            shared_->display(
                QObject::tr("Rules of the type “%1”").arg(QString::fromStdString(excerpt(type()->name))));
        own_->display(hasShared ? QObject::tr("Its own rules") : QObject::tr("Rules"));
    }

private:
    /// The one kind with rules that is selected. A room that merely has such things in it has none.
    RuleOwner owner() const {
        const Selection& selection = document_.selection();
        const EditableLevel& level = document_.content();
        if (selection.count() > largeSelection)
            return std::nullopt;
        const auto isLoose = [&](WallId wall) {
            return level.moverOf(wall) == 0 &&
                   closedGroupOf(level, {kindOf<Wall>(), wall}, document_.within()) == 0;
        };
        std::vector<ThingKind> kinds;
        for (const ThingKind kind : {kindOf<Marker>(), kindOf<Zone>()}) {
            if (!selection.of(kind).empty())
                kinds.push_back(kind);
        }
        if (!selectedMovers(level, selection).empty())
            kinds.push_back(kindOf<Mover>());
        return kinds.size() == 1 && std::ranges::none_of(selection.walls(), isLoose) ? RuleOwner(kinds[0])
                                                                                     : std::nullopt;
    }

    const Rules* commonRules() const {
        if (document_.selection().isEmpty())
            return &document_.level().rules;
        std::vector<const Rules*> all;
        if (!owner())
            return nullptr;
        forEachSelected(document_.content(), document_.selection(), [&]<typename T>(const T& thing) {
            if constexpr (mayHaveRules<T>)
                all.push_back(&thing.rules);
        });
        for (const Mover* mover : selectedMovers(document_.content(), document_.selection()))
            all.push_back(&mover->rules);
        return std::ranges::all_of(all, [&](const Rules* rules) { return *rules == *all[0]; }) ? all[0]
                                                                                               : nullptr;
    }

    /// The one that all the selected markers or zones have, or null.
    const ThingType* type() const {
        std::set<std::string_view> names;
        if (!owner())
            return nullptr;
        forEachSelected(document_.content(), document_.selection(), [&]<typename T>(const T& thing) {
            if constexpr (mayBeTyped<T>)
                names.insert(thing.type);
        });
        return names.size() == 1 ? TypeIndex(document_.level().types).find(*names.begin()) : nullptr;
    }

    static void changeRules(Draft& draft, const std::function<void(Rules&)>& change) {
        if (draft.selection.isEmpty())
            return change(draft.settings().rules);
        const auto changeOwn = [&](auto& thing) { change(thing.rules); };
        changeSelectedMarkers(draft, changeOwn);
        changeSelected<Zone>(draft, changeOwn);
        changeSelectedMovers(draft, changeOwn);
    }

    Document& document_;
    RulesForm* shared_;
    RulesForm* own_;
    decltype(Selection::things) shownFor_;
};

} // namespace

Section* makeRulesSection(Document& document) {
    return new RulesSection(document);
}

} // namespace carom::editor
