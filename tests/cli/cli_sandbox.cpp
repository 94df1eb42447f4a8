#include "cli_sandbox.h"

#include <QJsonDocument>

const QByteArray cliRoom = R"("cellSize": 64,
    "player": {"position": [320, 240]},
    "balls": [{"position": [13, 80], "velocity": [-240, 0]}],
    "walls": [{"from": [0, 0], "to": [640, 0]}, {"from": [640, 0], "to": [640, 480]},
              {"from": [640, 480], "to": [0, 480]}, {"from": [0, 480], "to": [0, 0]}])";

QList<QJsonObject> CliRun::lines() const {
    QList<QJsonObject> objects;
    for (const QByteArray& line : out.split('\n')) {
        if (!line.isEmpty())
            objects << QJsonDocument::fromJson(line).object();
    }
    return objects;
}

CliSandbox::CliSandbox() : environment_(QProcessEnvironment::systemEnvironment()) {
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
        environment_.remove(name);
    environment_.insert("LC_ALL", "C");
}

void CliSandbox::write(const QString& name, const QByteArray& bytes) const {
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
}

void CliSandbox::writeLevel(const QString& name, const QByteArray& keys) const {
    write(name, R"({"format": "carom", "version": 1, )" + keys + "}");
}

QByteArray CliSandbox::read(const QString& name) const {
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

CliRun CliSandbox::run(const QStringList& arguments) const {
    return start(CAROM_CLI, arguments);
}

CliRun CliSandbox::runInShell(const QString& line) const {
    return start("sh", {"-c", line, CAROM_CLI});
}

CliRun CliSandbox::start(const QString& program, const QStringList& arguments) const {
    QProcess process;
    process.setWorkingDirectory(folder_.path());
    process.setProcessEnvironment(environment_);
    process.start(program, arguments);
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}
