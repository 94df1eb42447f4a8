#pragma once

#include <carom/pace.h>
#include <carom/progress.h>

namespace carom::proof {

/// Limits a search by counting its work, so that it ends alike on every machine. A search whose budget is
/// exhausted stops early: what it has found is still true, but finding nothing proves nothing.
class Budget {
public:
    Budget(Pace& pace, std::size_t units) : pace_(pace), left_(units) {}

    /// False once the budget is exhausted.
    bool spend(std::size_t units) {
        units < largeWork ? pace_.tick() : pace_.poll();
        left_ -= std::min(units, left_);
        return left_ > 0;
    }
    void exhaust() { left_ = 0; }
    /// For the next part of a search, whatever was left.
    void renew(std::size_t units) { left_ = units; }
    std::size_t left() const { return left_; }
    bool isExhausted() const { return left_ == 0; }

private:
    static constexpr std::size_t largeWork = 1000;

    Pace& pace_;
    std::size_t left_;
};

} // namespace carom::proof
