#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

struct CliRun {
    int exitCode = -1; ///< -1 after a crash or a hang.
    QByteArray out;
    QByteArray err;

    /// Standard output, read as JSON Lines.
    QList<QJsonObject> lines() const;
};

/// A temporary folder in which the real carom-cli runs, with no display.
class CliSandbox {
public:
    CliSandbox();

    void write(const QString& name, const QByteArray& bytes) const;
    /// A level with these keys besides `format` and `version`.
    void writeLevel(const QString& name, const QByteArray& keys) const;
    QByteArray read(const QString& name) const;
    QString path(const QString& name = {}) const { return folder_.filePath(name); }
    void setVariable(const QString& name, const QString& value) { environment_.insert(name, value); }

    CliRun run(const QStringList& arguments) const;
    /// Runs a line of `sh`, in which "$0" is carom-cli.
    CliRun runInShell(const QString& line) const;

private:
    CliRun start(const QString& program, const QStringList& arguments) const;

    QTemporaryDir folder_;
    QProcessEnvironment environment_;
};

/// The keys of a 640×480 room, with the player in the middle and a ball that flies left at 4 units a step.
extern const QByteArray cliRoom;
