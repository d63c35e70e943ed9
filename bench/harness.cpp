#include "bench/harness.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <stdexcept>
#include <utility>

namespace footwork::bench {
namespace {

struct Registered {
    std::string name;
    std::function<void(Run&)> measure;
};

std::vector<Registered>& registry() {
    static std::vector<Registered> workloads;
    return workloads;
}

double nanoseconds_now(Clock clock) {
    timespec now{};
    clock_gettime(clock == Clock::wall ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e9 + static_cast<double>(now.tv_nsec);
}

/// One contender's turns, each about `turn_ns` long, or one call if that takes longer.
class Turns {
public:
    Turns(const Contender& contender, Clock clock, double turn_ns) : contender_(&contender), clock_(clock) {
        double taken = time_calls();
        while (taken < turn_ns / 4) {
            calls_ *= 4;
            taken = time_calls();
        }
        needs_warming_ = taken / static_cast<double>(calls_) < 1e8;
        calls_ = std::max(1L, std::lround(static_cast<double>(calls_) * turn_ns / taken));
    }

    void take() {
        if (needs_warming_) contender_->work();
        samples_.push_back(time_calls() / (static_cast<double>(calls_) * contender_->operations));
    }

    double median() {
        std::ranges::sort(samples_);
        return samples_[samples_.size() / 2];
    }

private:
    double time_calls() const {
        const double start = nanoseconds_now(clock_);
        for (long call = 0; call < calls_; ++call) contender_->work();
        return nanoseconds_now(clock_) - start;
    }

    const Contender* contender_;
    Clock clock_;
    long calls_ = 1;
    /// The contender before has emptied the caches, which matters unless a call is very long.
    bool needs_warming_ = true;
    std::vector<double> samples_;
};

std::string readable_time(double nanoseconds) {
    if (nanoseconds >= 1e7) return fmt::format("{:.1f} ms", nanoseconds / 1e6);
    if (nanoseconds >= 1e4) return fmt::format("{:.1f} us", nanoseconds / 1e3);
    return fmt::format("{:.{}f} ns", nanoseconds, nanoseconds < 10 ? 2 : 1);
}

bool matches(const std::string& name, const std::string& filter) {
    return name.find(filter) != std::string::npos;
}

}  // namespace

Run::Run(std::string workload, bool quick, bool silent)
    : workload_(std::move(workload)), quick_(quick), silent_(silent) {}

double Run::compare(const Contender& ours, const std::vector<Contender>& peers,
                    const CompareOptions& options) {
    const double turn_ns = quick_ ? 8e6 : 25e6;
    const int rounds = quick_ ? 5 : 15;
    std::vector<Turns> turns{Turns(ours, options.clock, turn_ns)};
    for (const Contender& peer : peers) turns.emplace_back(peer, options.clock, turn_ns);
    for (int round = 0; round < rounds; ++round) {
        for (Turns& contender : turns) contender.take();
    }

    std::vector<Timing> timings;
    timings.reserve(peers.size());
    for (std::size_t i = 0; i < peers.size(); ++i)
        timings.push_back({peers[i].name, turns[i + 1].median(), peers[i].target});
    report({ours.name, turns[0].median()}, timings, options.name);
    return turns[0].median();
}

void Run::report(const Timing& ours, const std::vector<Timing>& peers, const std::string& title) {
    const std::string& name = title.empty() ? workload_ : title;
    if (!silent_) fmt::print("{}\n  {:<30}{:>12}\n", name, ours.name, readable_time(ours.nanoseconds));
    for (const Timing& peer : peers) {
        const double ratio = peer.nanoseconds / ours.nanoseconds;
        ratios_.push_back({name, peer.name, ratio, peer.target});
        std::string line =
            fmt::format("{:<30}{:>12}{:>10.2f}x", peer.name, readable_time(peer.nanoseconds), ratio);
        if (peer.target > 0)
            line += fmt::format("   target {:.3g}x: {}", peer.target, verdict(ratio >= peer.target));
        note(line);
    }
}

void Run::note(const std::string& text) const {
    if (silent_) return;
    fmt::print("  {}\n", text);
    std::fflush(stdout);
}

void Run::limit(const std::string& what, double value, double at_most) {
    note(fmt::format("{:<30}{:>12.4g}{:14}at most {:g}: {}", what, value, "", at_most,
                     verdict(value <= at_most)));
}

void Run::check(bool right, const std::string& what) const {
    if (!right) throw std::runtime_error(fmt::format("{}: check failed: {}", workload_, what));
}

std::string Run::corpus(const std::string& relative) const {
    const char* folder = std::getenv("FOOTWORK_CORPUS");
    if (folder != nullptr && *folder != '\0') return fmt::format("{}/{}", folder, relative);
    note(fmt::format("({}: {} is left out, as FOOTWORK_CORPUS is not set)", workload_, relative));
    return {};
}

const char* Run::verdict(bool met) {
    if (!met) ++targets_missed_;
    return met ? "met" : "MISSED";
}

Workload::Workload(std::string name, std::function<void(Run&)> measure) {
    registry().push_back({std::move(name), std::move(measure)});
}

std::vector<Ratio> run_workloads(const Settings& settings) {
    for (const std::string& filter : settings.filters) {
        if (std::ranges::none_of(registry(), [&](const Registered& w) { return matches(w.name, filter); })) {
            throw std::runtime_error(fmt::format("no workload's name holds \"{}\" (see --list)", filter));
        }
    }
    std::vector<Ratio> ratios;
    int missed = 0;
    for (const Registered& workload : registry()) {
        const auto selects = [&](const std::string& filter) { return matches(workload.name, filter); };
        if (!settings.filters.empty() && std::ranges::none_of(settings.filters, selects)) continue;
        if (settings.list) {
            fmt::print("{}\n", workload.name);
            continue;
        }
        Run run(workload.name, settings.quick, settings.json);
        workload.measure(run);
        ratios.insert(ratios.end(), run.ratios().begin(), run.ratios().end());
        missed += run.targets_missed();
    }
    if (!settings.json && !settings.list) {
        fmt::print(
            "\nTimes are medians for one operation; a ratio is the peer's time over ours. "
            "Targets missed: {}.\n",
            missed);
    }
    return ratios;
}

}  // namespace footwork::bench
