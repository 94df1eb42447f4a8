#pragma once

#include <carom/progress.h>

#include <QObject>

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace carom::editor {

/// Runs one job at a time off the interface's thread. A new job cancels the one before it, and a
/// cancelled job's result is never delivered.
class Worker : public QObject {
    Q_OBJECT
public:
    /// Runs on the interface's thread, with the result.
    using Delivery = std::function<void()>;
    using Job = std::function<Delivery(const Progress&)>;

    Worker();
    ~Worker() override;

    void start(Job job);
    void cancel();
    /// Cancels, and returns only when the running job has ended.
    void cancelAndWait();
    /// From start() until the delivery.
    bool isBusy() const { return busy_; }

signals:
    void finished(QPrivateSignal);

private:
    void run();
    void deliver();

    bool busy_ = false;
    std::atomic<std::uint64_t> generation_ = 0;
    std::mutex mutex_; ///< Guards the four below.
    Job job_;
    Delivery delivery_;
    bool running_ = false;
    bool closing_ = false;
    std::condition_variable stateChanged_;
    std::thread thread_;
};

} // namespace carom::editor
