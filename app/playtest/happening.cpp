#include "playtest/happening.h"

#include "document/rule_text.h"

#include <carom/text.h>

#include <QObject>

namespace carom::editor {
namespace {

bool isNews(const Game& game, const Event& event) {
    using enum Event::Kind;
    if (event.kind == Enter || event.kind == Leave) {
        // A teleport or a rule says all that there is to say of its zone.
        const auto saysMore = [&](const Event& other) {
            return (isJump(other) || other.kind == Rule) && other.source == event.source &&
                   other.sourceId == event.sourceId;
        };
        if (std::ranges::any_of(game.events(), saysMore))
            return false;
    } else if (event.kind != Teleport) {
        return event.kind >= Take;
    }
    // With no player, the game is about the balls.
    return game.bodies().player ? event.body == playerBody : event.body >= 0;
}

/// The rule as a sentence, after its owner, with the counters that it looks at as the step has left them.
QString textOfRule(const Game& game, const EditableLevel& level, const Event& event, const QString& name) {
    const Rule* rule = ruleBehind(level, event);
    const QString owner =
        event.source == Event::Source::None ? QObject::tr("Level") : QObject::tr("“%1”").arg(name);
    if (!rule)
        return owner;
    QStringList counters;
    for (const Counts* counts : {&rule->atLeast, &rule->below}) {
        for (const auto& [counter, number] : *counts)
            counters << QString::fromStdString(excerpt(counter)) + " = " +
                            QString::number(game.counter(counter));
    }
    const QString text = QObject::tr("%1: %2").arg(owner, sentenceOf(level, *rule));
    return counters.empty() ? text : text + " (" + counters.join(", ") + ')';
}

QString textOfEvent(const Game& game, const EditableLevel& level, const Event& event) {
    const QString name = QString::fromStdString(excerpt(event.name));
    const bool isLevels = event.source == Event::Source::None;
    switch (event.kind) {
    case Event::Kind::Enter:
        return QObject::tr("Entered “%1”").arg(name);
    case Event::Kind::Leave:
        return QObject::tr("Left “%1”").arg(name);
    case Event::Kind::Teleport:
        return isLevels ? QObject::tr("Teleported") : QObject::tr("Teleported by “%1”").arg(name);
    case Event::Kind::Take:
        return QObject::tr("Took “%1”").arg(name);
    case Event::Kind::Catch:
        return QObject::tr("Caught by “%1”").arg(name);
    case Event::Kind::Finish:
        return isLevels ? QObject::tr("Finished") : QObject::tr("Finished at “%1”").arg(name);
    case Event::Kind::Hurt:
        return isLevels ? QObject::tr("Was hurt") : QObject::tr("Hurt by “%1”").arg(name);
    case Event::Kind::Die:
        return QObject::tr("Died");
    case Event::Kind::Checkpoint:
        return QObject::tr("New checkpoint");
    case Event::Kind::Lose:
        return QObject::tr("Lost");
    case Event::Kind::Travel:
        return QObject::tr("Went on to “%1”").arg(name);
    case Event::Kind::Expire:
        return QObject::tr("Time is up · %1").arg(textOfRule(game, level, event, name));
    case Event::Kind::Runaway:
        return QObject::tr("Rules set each other off without end · %1")
            .arg(textOfRule(game, level, event, name));
    default:
        return textOfRule(game, level, event, name);
    }
}

} // namespace

std::vector<Happening> happeningsOf(const Game& game, const EditableLevel& level) {
    constexpr std::size_t mostInAStep = 8;
    std::vector<Happening> happenings;
    for (bool hasLeft = false; const Event& event : game.events()) {
        // The rules of the next level are not this one's to put into words.
        hasLeft = hasLeft || event.kind == Event::Kind::Travel;
        if (hasLeft && Happening{event.kind}.isAboutRule())
            continue;
        const bool isWeighty = Happening{event.kind}.endsRun() || event.kind == Event::Kind::Runaway;
        if ((happenings.size() < mostInAStep || isWeighty) && isNews(game, event))
            happenings.push_back({event.kind, textOfEvent(game, level, event)});
    }
    return happenings;
}

} // namespace carom::editor
