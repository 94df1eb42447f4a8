#include "document/worker.h"

namespace carom::editor {

Worker::Worker() {
    connect(this, &Worker::finished, this, &Worker::deliver, Qt::QueuedConnection);
    thread_ = std::thread(&Worker::run, this);
}

Worker::~Worker() {
    cancel();
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    stateChanged_.notify_all();
    thread_.join();
}

void Worker::start(Job job) {
    cancel();
    busy_ = true;
    const std::lock_guard lock(mutex_);
    job_ = std::move(job);
    stateChanged_.notify_all();
}

void Worker::cancel() {
    busy_ = false;
    const std::lock_guard lock(mutex_);
    ++generation_;
    job_ = nullptr;
    delivery_ = nullptr;
}

void Worker::cancelAndWait() {
    cancel();
    std::unique_lock lock(mutex_);
    stateChanged_.wait(lock, [this] { return !running_; });
}

void Worker::run() {
    std::unique_lock lock(mutex_);
    while (true) {
        stateChanged_.wait(lock, [this] { return job_ || closing_; });
        if (closing_)
            return;
        Job job = std::exchange(job_, nullptr);
        const std::uint64_t generation = generation_;
        running_ = true;
        lock.unlock();
        Delivery delivery = job([&](double) { return generation == generation_; });
        job = nullptr; // Freeing a large level takes a while, so it happens outside the lock.
        lock.lock();
        running_ = false;
        stateChanged_.notify_all();
        if (generation == generation_) {
            delivery_ = std::move(delivery);
            emit finished(QPrivateSignal());
        }
    }
}

void Worker::deliver() {
    std::unique_lock lock(mutex_);
    const Delivery delivery = std::exchange(delivery_, nullptr);
    lock.unlock();
    if (!delivery)
        return;
    busy_ = false;
    delivery();
}

} // namespace carom::editor
