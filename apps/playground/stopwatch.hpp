#pragma once

#include <algorithm>
#include <chrono>

namespace footwork::playground {

/// How long a job takes, as a running mean of about its last 40 runs.
class Stopwatch {
public:
    void time(auto job) {
        const auto start = std::chrono::steady_clock::now();
        job();
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        runs_ = std::min(runs_ + 1, 40);
        mean_ += (taken.count() - mean_) / runs_;
    }
    double mean_seconds() const { return mean_; }

private:
    double mean_ = 0;
    int runs_ = 0;
};

}  // namespace footwork::playground
