#pragma once

#include <QElapsedTimer>
#include <QProcess>

#include <optional>

namespace carom::bench {

struct ProgramCost {
    double seconds = std::numeric_limits<double>::infinity();
    double processorSeconds = std::numeric_limits<double>::infinity();
    double peakMebibytes = 0;
};

/// The best of `runs`, or nothing if the program fails. GNU time starts it, because a child of this process
/// would inherit this one's peak memory.
inline std::optional<ProgramCost> costOf(const QStringList& command, int runs) {
    ProgramCost best;
    for (int run = 0; run < runs; ++run) {
        QProcess process;
        QElapsedTimer clock;
        clock.start();
        process.start("time", QStringList{"--format", "%U %S %M"} + command);
        if (!process.waitForFinished(-1) || process.exitCode() != 0)
            return {};
        best.seconds = std::min(best.seconds, static_cast<double>(clock.nsecsElapsed()) / 1e9);
        const QByteArrayList figures = process.readAllStandardError().trimmed().split('\n').last().split(' ');
        best.processorSeconds =
            std::min(best.processorSeconds, figures.value(0).toDouble() + figures.value(1).toDouble());
        best.peakMebibytes = figures.value(2).toDouble() / 1024;
    }
    return best;
}

} // namespace carom::bench
