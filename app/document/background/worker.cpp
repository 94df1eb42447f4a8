#include "document/background/worker.h"

#include "formats/base/translate.h"

#include <carom/pace.h>
#include <carom/text.h>

namespace carom::editor {

Error currentFailure() {
    try {
        throw;
    } catch (const WorkCancelled&) {
        return cancellation();
    } catch (const std::bad_alloc&) {
        return {ErrorCode::OverLimit, {CAROM_TEXT("core", "There is not enough memory.")}};
    } catch (const std::exception& exception) {
        return {.message = {"%1", {exception.what()}}};
    }
}

Worker::Worker(std::function<void(const QString&)> failed) : failed_(std::move(failed)) {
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

void Worker::dispose(std::shared_ptr<void> garbage) {
    const std::lock_guard lock(mutex_);
    garbage_.push_back(std::move(garbage));
    stateChanged_.notify_all();
}

void Worker::run() {
    std::unique_lock lock(mutex_);
    while (true) {
        stateChanged_.wait(lock, [this] { return job_ || closing_ || !garbage_.empty(); });
        if (closing_)
            return;
        if (!garbage_.empty()) {
            auto garbage = std::exchange(garbage_, {});
            lock.unlock();
            garbage.clear();
            lock.lock();
            continue;
        }
        Job job = std::exchange(job_, nullptr);
        const std::uint64_t generation = generation_;
        running_ = true;
        lock.unlock();
        Delivery delivery;
        try {
            delivery = job([&](double) { return generation == generation_; });
        } catch (const std::exception&) {
            delivery = [this, error = currentFailure()] { failed_(translated(error)); };
        }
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
