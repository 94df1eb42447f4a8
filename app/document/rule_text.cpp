#include "document/rule_text.h"

#include "document/finding.h"
#include "edits/numbers.h"

#include <carom/text.h>
#include <carom/types.h>

namespace carom::editor {
namespace {

class SentenceWriter {
public:
    SentenceWriter(const EditableLevel& level, Qt::TextFormat format)
        : level_(level), isRich_(format == Qt::RichText) {}

    QString sentenceOf(const Rule& rule) const {
        constexpr std::size_t mostActions = 12;
        QStringList actions;
        if (rule.after > 0)
            actions << QObject::tr("wait %1 s").arg(formatted(rule.after));
        for (const Action& action : std::span(rule.then).first(std::min(rule.then.size(), mostActions))) {
            actions << (action.seconds > 0
                            ? QObject::tr("%1 for %2 s").arg(phraseOf(action), formatted(action.seconds))
                            : phraseOf(action));
        }
        if (rule.then.empty())
            actions << QObject::tr("do nothing");
        if (rule.then.size() > mostActions)
            actions << "…";
        return QObject::tr("%1, %2.", "a rule: when, and what then").arg(occasionOf(rule), listOf(actions));
    }

private:
    static QString listOf(QStringList parts) {
        if (parts.size() < 2)
            return parts.value(0);
        const QString last = parts.takeLast();
        return QObject::tr("%1 and %2")
            .arg(parts.join(QObject::tr(", ", "between the parts of a list")), last);
    }

    QString quoted(const QString& name) const {
        return isRich_ ? "<i>" + name.toHtmlEscaped() + "</i>" : QObject::tr("“%1”").arg(name);
    }
    QString counterOf(const std::string& name) const {
        return quoted(QString::fromStdString(excerpt(name)).simplified());
    }

    QString targetOf(const Action& action) const {
        if (action.target.empty())
            return QObject::tr("this");
        const QString name = nameOf(level_, referenceIn(action.target).value_or(ThingRef()));
        if (!name.isEmpty())
            return quoted(name);
        const QString missing = QObject::tr("(missing)");
        return isRich_ ? "<b style='color:#e5534b'>" + missing + "</b>" : missing;
    }

    QString occasionOf(const Rule& rule) const {
        QStringList conditions;
        for (const auto& [name, number] : rule.atLeast)
            conditions << QObject::tr("%1 is at least %2").arg(counterOf(name), QString::number(number));
        for (const auto& [name, number] : rule.below)
            conditions << QObject::tr("%1 is below %2").arg(counterOf(name), QString::number(number));
        if (rule.on == RuleTrigger::Conditions) {
            return conditions.empty() ? QObject::tr("At the start")
                   : rule.once        ? QObject::tr("The first time that %1").arg(listOf(conditions))
                                      : QObject::tr("As soon as %1").arg(listOf(conditions));
        }
        const QString meeting =
            (rule.on == RuleTrigger::Touch ? QObject::tr("%1 touches this") : QObject::tr("%1 leaves this"))
                .arg(nameOf(rule.by));
        conditions.prepend(meeting);
        return (rule.once ? QObject::tr("The first time that %1") : QObject::tr("When %1"))
            .arg(listOf(conditions));
    }

    QString phraseOf(const Action& action) const {
        const QString amount = formatted(std::abs(action.amount));
        switch (action.kind) {
        case ActionKind::Add:
            return (action.amount < 0 ? QObject::tr("take %1 from %2") : QObject::tr("add %1 to %2"))
                .arg(amount, counterOf(action.counter));
        case ActionKind::Set:
            return QObject::tr("set %1 to %2").arg(counterOf(action.counter), formatted(action.amount));
        case ActionKind::Open:
            return QObject::tr("open %1").arg(targetOf(action));
        case ActionKind::Close:
            return QObject::tr("close %1").arg(targetOf(action));
        case ActionKind::Toggle:
            return QObject::tr("open or close %1").arg(targetOf(action));
        case ActionKind::Hide:
            return QObject::tr("hide %1").arg(targetOf(action));
        case ActionKind::Show:
            return QObject::tr("show %1").arg(targetOf(action));
        case ActionKind::Hurt:
            return (action.amount < 0 ? QObject::tr("heal the player by %1")
                                      : QObject::tr("hurt the player by %1"))
                .arg(amount);
        case ActionKind::Checkpoint:
            return QObject::tr("make %1 the checkpoint").arg(targetOf(action));
        case ActionKind::Launch:
            return QObject::tr("launch it at %1 units/s").arg(formatted(length(action.velocity), 0));
        case ActionKind::Teleport:
            return action.to ? QObject::tr("send it to (%1)").arg(formatted(*action.to))
                             : QObject::tr("send it back");
        case ActionKind::Wake:
            return QObject::tr("wake %1").arg(targetOf(action));
        case ActionKind::Finish:
            return QObject::tr("win the level");
        case ActionKind::Lose:
            return QObject::tr("lose the level");
        case ActionKind::Pocket:
            return QObject::tr("take it out of play");
        }
        return {};
    }

    const EditableLevel& level_;
    bool isRich_;
};

} // namespace

QString sentenceOf(const EditableLevel& level, const Rule& rule, Qt::TextFormat format) {
    return SentenceWriter(level, format).sentenceOf(rule);
}

QString nameOf(Toucher toucher) {
    const std::array names{QObject::tr("the player"), QObject::tr("a ball"), QObject::tr("an enemy"),
                           QObject::tr("the cue ball"), QObject::tr("an object ball")};
    return names.at(static_cast<std::size_t>(toucher));
}

const Rule* ruleBehind(const EditableLevel& level, const Event& event) {
    std::span<const Rule> shared;
    std::span<const Rule> own;
    const auto take = [&]<typename T>(const T* thing) {
        if (!thing)
            return;
        own = thing->rules;
        if constexpr (mayBeTyped<T>) {
            if (const ThingType* type = TypeIndex(level.level().types).find(thing->type))
                shared = type->rules;
        }
    };
    if (event.source == Event::Source::Marker)
        take(level.find<Marker>(event.sourceId));
    else if (event.source == Event::Source::Zone)
        take(level.find<Zone>(event.sourceId));
    else if (event.source == Event::Source::Mover)
        take(level.find<Mover>(event.sourceId));
    else
        own = level.level().rules;
    if (event.rule < 0 || event.rule >= std::ssize(shared) + std::ssize(own))
        return nullptr;
    return event.rule < std::ssize(shared) ? &shared[event.rule] : &own[event.rule - shared.size()];
}

} // namespace carom::editor
