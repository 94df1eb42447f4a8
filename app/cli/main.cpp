#include "cli/console.h"
#include "cli/level_operand.h"
#include "cli/subcommand.h"
#include "formats/base/errors.h"

#include <QGuiApplication>
#include <QLocale>

#include <clocale>
#include <csignal>

namespace carom::cli {

namespace {

constexpr int troubleExitCode = 2;

QList<Subcommand> commandList() {
    return {
        infoCommand(),  convertCommand(), simulateCommand(), checkCommand(),
        solveCommand(), pathCommand(),    replayCommand(),
    };
}

QString syntaxOf(const Subcommand& command) {
    return command.name + ' ' + command.operands.join(' ');
}

QString overview(const QList<Subcommand>& commands) {
    QStringList lines{
        QCoreApplication::translate("cli", "Inspects, converts, plays and checks Carom levels."), ""};
    for (const Subcommand& command : commands)
        lines << "  " + command.name.leftJustified(10) + command.summary;
    lines << ""
          << QCoreApplication::translate("cli", "“carom-cli COMMAND --help” lists a command's own options.");
    lines << QCoreApplication::translate(
        "cli", "Exit codes: 0 success, 1 errors, no solution, no way or a replay that differs, 2 trouble.");
    return lines.join('\n');
}

Error usageError(const QString& cause) {
    return failure(ErrorCode::Invalid, CAROM_TEXT("core", "%1 See “carom-cli --help”."), cause);
}

Result<Outcome> dispatch(const QStringList& words) {
    QCommandLineParser arguments;
    arguments.addOptions({{{"h", "help"}, QCoreApplication::translate("cli", "Show this help.")},
                          {"version", QCoreApplication::translate("cli", "Show Carom's version.")}});
    arguments.addOptions(inputOptions());
    // The first pass only finds the command, whose own options are still unknown.
    arguments.parse(words);
    const QString name = arguments.positionalArguments().value(0);
    const QList<Subcommand> commands = commandList();
    const auto command = std::ranges::find(commands, name, &Subcommand::name);
    const bool known = command != commands.end();
    if (known)
        arguments.addOptions(command->options);
    else if (!name.isEmpty())
        return usageError(QCoreApplication::translate("cli", "Unknown command “%1”.").arg(name));
    if (!arguments.parse(words))
        return usageError(arguments.errorText());

    if (arguments.isSet("version")) {
        printLine("carom-cli " CAROM_VERSION);
        return Outcome::Passed;
    }
    if (arguments.isSet("help")) {
        arguments.setApplicationDescription(known ? command->summary : overview(commands));
        arguments.addPositionalArgument(
            known ? command->operands.first() : "LEVEL",
            QCoreApplication::translate("cli", "A level in any format that Carom reads."),
            known ? syntaxOf(*command) : "COMMAND LEVEL…");
        print(arguments.helpText().toStdString());
        return Outcome::Passed;
    }
    if (!known)
        return usageError(QCoreApplication::translate("cli", "A command is needed."));
    if (arguments.positionalArguments().size() != 1 + command->operands.size())
        return usageError(QCoreApplication::translate("cli", "Expected “%1”.").arg(syntaxOf(*command)));
    return command->run(arguments);
}

/// The labels of a PNG map need Qt's fonts, which take a while to load, though no display.
std::unique_ptr<QCoreApplication> applicationFor(int& argc, char** argv) {
    const auto isPng = [](const char* word) {
        return QString::fromLocal8Bit(word).endsWith(".png", Qt::CaseInsensitive);
    };
    if (std::none_of(argv, argv + argc, isPng))
        return std::make_unique<QCoreApplication>(argc, argv);
    // Qt would remark on the desktop that it does not find, and scripts read standard error.
    qInstallMessageHandler(
        [](QtMsgType /*type*/, const QMessageLogContext& /*place*/, const QString& /*text*/) {});
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    return std::make_unique<QGuiApplication>(argc, argv);
}

int exitCodeOf(const QStringList& words) {
    const Result<Outcome> verdict = dispatch(words);
    const std::optional<Error> error = verdict ? finishOutput() : verdict.error();
    if (!error)
        return static_cast<int>(*verdict);
    tell(translated(*error));
    return troubleExitCode;
}

} // namespace

} // namespace carom::cli

int main(int argc, char** argv) {
#ifdef Q_OS_UNIX
    // A closed pipe and a cap on file size are then failed writes like any other.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
#ifdef Q_OS_LINUX
    // In a plain C locale, as on many build servers, newer Qt would complain on standard error.
    qputenv("LC_ALL", "C.UTF-8");
#endif
    const std::unique_ptr<QCoreApplication> application = carom::cli::applicationFor(argc, argv);
    QLocale::setDefault(QLocale::c());
#ifdef Q_OS_UNIX
    // Qt has just adopted the user's locale, but scripts read the system's error texts too.
    std::setlocale(LC_MESSAGES, "C");
#endif
    try {
        return carom::cli::exitCodeOf(QCoreApplication::arguments());
    } catch (const std::bad_alloc&) {
        carom::cli::tell(QCoreApplication::translate("cli", "There is not enough memory."));
    } catch (const std::exception& exception) {
        carom::cli::tell(exception.what());
    }
    return carom::cli::troubleExitCode;
}
