#pragma once

#include <carom/progress.h>

#include <QObject>

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace carom::editor {

/// The exception that is being handled, as an error to show.
Error currentFailure();

/// Runs one job at a time off the interface's thread. A new job cancels the one before it, and a
/// cancelled job's result is never delivered.
class Worker : public QObject {
    Q_OBJECT
public:
    /// Runs on the interface's thread, with the result.
    using Delivery = std::function<void()>;
    using Job = std::function<Delivery(const Progress&)>;

    /// If a job throws, as when memory runs out, `failed` is called in place of its delivery.
    explicit Worker(std::function<void(const QString& reason)> failed);
    ~Worker() override;

    void start(Job job);
    void cancel();
    /// Cancels, and returns only when the running job has ended.
    void cancelAndWait();
    /// Frees it on the worker's thread, since freeing something large takes a while.
    void dispose(std::shared_ptr<void> garbage);
    /// From start() until the delivery.
    bool isBusy() const { return busy_; }

signals:
    void finished(QPrivateSignal);

private:
    void run();
    void deliver();

    std::function<void(const QString&)> failed_;
    bool busy_ = false;
    std::atomic<std::uint64_t> generation_ = 0;
    std::mutex mutex_; ///< Guards the five below.
    Job job_;
    Delivery delivery_;
    std::vector<std::shared_ptr<void>> garbage_;
    bool running_ = false;
    bool closing_ = false;
    std::condition_variable stateChanged_;
    std::thread thread_;
};

} // namespace carom::editor
