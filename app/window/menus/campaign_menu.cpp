#include "window/campaign/campaign_session.h"
#include "window/files/level_files.h"
#include "window/menus/menus.h"

namespace carom::editor {
namespace {

/// The one that is chosen on the map, or else the tab's own.
std::size_t levelAtHand(const Editor& editor, const CampaignSession& session) {
    return session.document.indexOf(editor.document()).value_or(session.map.chosen());
}

/// Of the current level: the selected one, or else the only one that leads nowhere yet.
std::optional<ThingRef> exitToLeadOn(const Editor& editor) {
    std::vector<LevelExit> exits = exitsOf(editor.document().level());
    for (const LevelExit& exit : exits) {
        if (editor.document().selection().has(exit.thing))
            return exit.thing;
    }
    std::erase_if(exits, [](const LevelExit& exit) { return !exit.leadsTo.empty(); });
    return exits.size() == 1 ? std::optional(exits.front().thing) : std::nullopt;
}

void leadToNewLevel(Editor& editor, LevelFiles& files) {
    LevelTab& tab = editor.tab();
    const std::optional<ThingRef> thing = exitToLeadOn(editor);
    if (!thing)
        return editor.notices().remark(QObject::tr("Select an exit first."));
    CampaignSession* session = tab.document.campaign() ? sessionOf(editor, tab) : files.makeCampaign();
    if (!session)
        return;
    session->document.catchUp();
    for (const LevelExit& exit :
         exitsOf(tab.document.level(), session->document.indexOf(tab.document).value_or(0))) {
        if (exit.thing == *thing)
            linkToNewLevel(session->document, exit, std::nullopt);
    }
    session->openLevel(session->document.atlas().size() - 1);
}

void removeChosenLevel(Editor& editor, CampaignSession& session) {
    const std::size_t level = session.map.chosen();
    // Its unsaved work goes on in a tab of its own.
    if (session.document.isUnsaved(session.document.atlas()[level].path))
        session.openLevel(level);
    editor.setCurrent(session.tab);
    removeLevel(session.document, level);
}

void showProblemInItsLevel(CampaignSession& session, const Panels& panels) {
    const Problem* problem = panels.problems().current();
    const std::optional<std::size_t> level =
        problem ? session.document.atlas().find(problem->level) : std::nullopt;
    if (!level)
        return;
    const auto row = std::count_if(session.tab.checker.report()->problems.data(), problem,
                                   [&](const Problem& other) { return other.level == problem->level; });
    LevelTab* tab = session.openLevel(*level);
    if (!tab)
        return;
    const auto choose = [&panels, row] { panels.problems().chooseRow(static_cast<int>(row)); };
    if (tab->checker.report())
        return choose();
    // A level that has just been opened gets its report in a moment.
    auto* once = new QObject(tab);
    QObject::connect(
        &tab->checker, &Checker::reportChanged, once,
        [=] {
            if (!tab->checker.report())
                return;
            if (tab->canvas.isVisible())
                choose();
            once->deleteLater();
        },
        Qt::QueuedConnection);
}

void connectMap(CampaignSession& session, Commands& commands, const Panels& panels) {
    ProblemsPanel& problems = panels.problems();
    QObject::connect(&problems, &ProblemsPanel::problemChosen, &session, [&] {
        if (const auto level =
                problems.current() ? session.document.atlas().find(problems.current()->level) : std::nullopt)
            session.map.choose(*level);
    });
    QObject::connect(&problems, &ProblemsPanel::problemActivated, &session,
                     [&] { showProblemInItsLevel(session, panels); });
    QObject::connect(&session.map, &CampaignMap::menuWanted, &session, [&](QPoint place) {
        auto* menu = new QMenu(&session.map);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        commands.refresh();
        if (session.map.exitOfMenu())
            commands.addTo(menu, {"unlink-exit", ""});
        commands.addTo(menu, {"open-level", "play", "rename-level", "start-level", "remove-level", "",
                              "add-level", "add-level-file", "", "fit"});
        menu->popup(place);
    });
}

} // namespace

void fillCampaignMenu(QMenu* menu, Editor& editor, Commands& commands, LevelFiles& files,
                      const Panels& panels) {
    const auto session = [&editor] { return sessionOf(editor, editor.tab()); };
    const auto isInOne = [&editor] { return editor.document().campaign() != nullptr; };
    const auto isOnMap = [&editor] { return editor.tab().campaign != nullptr; };
    const auto add = [&](const QString& id, const QString& text,
                         const std::function<void(CampaignSession&)>& run,
                         const std::function<bool()>& isEnabled, const QString& icon = {}) {
        commands.add(
            menu,
            {.id = id, .text = text, .run = [=] { run(*session()); }, .isEnabled = isEnabled, .icon = icon});
    };
    QObject::connect(&editor, &Editor::campaignOpened, &commands,
                     [&](CampaignSession& opened) { connectMap(opened, commands, panels); });

    commands.add(menu, {.id = "campaign",
                        .text = QObject::tr("&Map of the Campaign"),
                        .shortcuts = {Qt::Key_F9},
                        .run =
                            [&, session] {
                                if (CampaignSession* own = session(); !own)
                                    files.makeCampaign();
                                else if (editor.tab().campaign)
                                    own->openLevel(own->map.chosen());
                                else {
                                    own->map.choose(levelAtHand(editor, *own));
                                    editor.setCurrent(own->tab);
                                }
                            },
                        .textNow =
                            [isInOne] {
                                return isInOne() ? QObject::tr("&Map of the Campaign")
                                                 : QObject::tr("&Make a Campaign…");
                            }});
    commands.add(menu, {"lead-on",
                        QObject::tr("Lead the Exit to a &New Level"),
                        {},
                        [&] { leadToNewLevel(editor, files); },
                        [isOnMap] { return !isOnMap(); }});
    add(
        "play-campaign", QObject::tr("&Playtest from the First Level"),
        [&](CampaignSession& own) {
            if (own.openLevel(own.document.atlas().start())) {
                editor.playtest().stop();
                commands.action("play")->trigger();
            }
        },
        isInOne, "play");
    menu->addSeparator();
    add(
        "add-level", QObject::tr("&Add a Level"),
        [&editor](CampaignSession& own) {
            own.map.choose(levelAtHand(editor, own));
            editor.setCurrent(own.tab);
            own.map.addLevel();
        },
        isInOne, "add-layer");
    add(
        "add-level-file", QObject::tr("Add a Level's &File…"),
        [&, session](CampaignSession& /*own*/) {
            // The file is listed by its way from the campaign's, which an example does not have yet.
            if (editor.file().origin().isBuiltIn() && !files.save())
                return;
            CampaignSession& own = *session();
            const FormatInfo native = knownFormats().front();
            if (const QString file = askFileToOpen(editor, QObject::tr("Add a Level's File"),
                                                   {{native.name, native.extensions}});
                !file.isEmpty()) {
                editor.setCurrent(own.tab);
                addLevelFile(own.document, file);
            }
        },
        isInOne, "open");
    add(
        "open-level", QObject::tr("&Open the Level"),
        [](CampaignSession& own) { own.openLevel(own.map.chosen()); }, isOnMap);
    add(
        "rename-level", QObject::tr("&Rename the Level"),
        [&](CampaignSession& own) {
            own.map.choose(levelAtHand(editor, own));
            editor.setCurrent(own.tab);
            panels.reveal(*own.form).focusName();
        },
        isInOne);
    add(
        "start-level", QObject::tr("&Start the Campaign Here"),
        [&editor](CampaignSession& own) {
            Campaign list = own.document.campaign();
            list.start = list.levels[levelAtHand(editor, own)].name;
            own.document.edit(QObject::tr("Start the Campaign Here"), std::move(list));
        },
        isInOne);
    add(
        "unlink-exit", QObject::tr("Let the &Exit End the Campaign"),
        [](CampaignSession& own) {
            linkExit(own.document, own.map.exitOfMenu().value_or(LevelExit()), std::nullopt);
        },
        [=] { return isOnMap() && !session()->map.exitOfMenu().value_or(LevelExit()).leadsTo.empty(); });
    add(
        "remove-level", QObject::tr("Remo&ve the Level"),
        [&editor](CampaignSession& own) { removeChosenLevel(editor, own); },
        [=] { return isOnMap() && session()->document.atlas().size() > 1; }, "remove");

    const auto on = [&](const char* id) { return [action = commands.action(id)] { action->trigger(); }; };
    commands.setOnMap("delete", on("remove-level"));
    commands.setOnMap("inspect", on("rename-level"));
    commands.setOnMap("fit", [session] { session()->map.fit(); });
    for (const char* id : {"play", "first-person"}) {
        commands.setOnMap(id, [session, again = on(id)] {
            if (session()->openLevel(session()->map.chosen()))
                again();
        });
    }
    for (const char* id : {"undo", "redo", "search-commands", "settings", "next-problem", "show-me",
                           "show-solution", "play-recording", "show-inspector", "show-problems",
                           "show-history", "reset-layout", "next-tab", "previous-tab"})
        commands.setOnMap(id);
    for (QAction* action : commands.actions()) {
        const QMenu* top = action->data().value<QMenu*>();
        while (qobject_cast<QMenu*>(top->parent()))
            top = qobject_cast<QMenu*>(top->parent());
        const bool isForAny = top == menu || top->actions().contains(commands.action("quit")) ||
                              top->actions().contains(commands.action("about"));
        if (isForAny && action->objectName() != "export-map")
            commands.setOnMap(action->objectName());
    }
}

} // namespace carom::editor
