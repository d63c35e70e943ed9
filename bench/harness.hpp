// The benchmark harness. Workloads register themselves; their contenders take turns in one process, and
// results are ratios of medians, which hold up on a noisy machine where plain times do not.
//
//     const bench::Workload tweens("tweens", [](bench::Run& run) {
//         run.compare({"footwork", 100'000, [&] { set.advance(1); }},
//                     {{"switch", 100'000, [&] { plain.advance(1); }, 2.5}});
//     });
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace footwork::bench {

/// One way of doing a workload's job.
struct Contender {
    std::string name{};
    /// How many operations (moves, queries...) one call of `work` does. Times are given for one.
    double operations = 1;
    /// Called many times; each call must cost about the same.
    std::function<void()> work{};
    /// For a peer: the least that its time divided by ours should be, or 0 for no target.
    /// "At most 1.2 times the peer's time" is 1 / 1.2.
    double target = 0;
};

/// Thread CPU time leaves out other programs; work on several threads, or on files, needs the wall clock.
enum class Clock { thread_cpu, wall };

struct CompareOptions {
    /// The name of the result, when it is not the workload's own.
    std::string name{};
    Clock clock = Clock::thread_cpu;
};

/// A contender's time for one operation; `target` is as in Contender.
struct Timing {
    std::string name{};
    double nanoseconds = 0;
    double target = 0;
};

/// A peer's time divided by ours.
struct Ratio {
    std::string workload{};
    std::string peer{};
    double ratio = 0;
    double target = 0;
};

/// What a workload measures and reports through.
class Run {
public:
    Run(std::string workload, bool quick, bool silent);

    /// Whether --quick was given: set-up and all, a workload should then take about half a second.
    bool quick() const { return quick_; }

    /// Times the contenders in turns and reports each peer's ratio. Returns our nanoseconds an operation.
    double compare(const Contender& ours, const std::vector<Contender>& peers,
                   const CompareOptions& options = {});

    /// Reports times that were taken elsewhere, such as in a script.
    void report(const Timing& ours, const std::vector<Timing>& peers, const std::string& title = {});

    /// Prints a line under the results.
    void note(const std::string& text) const;
    /// Reports a figure that is not a time, such as "bytes a mover", beside the most that it should be.
    void limit(const std::string& what, double value, double at_most);
    /// Checks that the timed code gave right answers. A failure ends the program with an error.
    void check(bool right, const std::string& what) const;

    /// The path of `relative` in the folder that FOOTWORK_CORPUS names; empty, with a note, if it is unset.
    std::string corpus(const std::string& relative) const;

    const std::vector<Ratio>& ratios() const { return ratios_; }
    int targets_missed() const { return targets_missed_; }

private:
    const char* verdict(bool met);

    std::string workload_;
    bool quick_;
    bool silent_;
    std::vector<Ratio> ratios_;
    int targets_missed_ = 0;
};

/// A peer whose operation is `count` slides of the 10,000 crowd, with a target of 1: pass it to `compare`
/// for "ours costs at most `count` slides".
Contender slides(double count);

/// Stops the compiler from dropping the work that made `value`.
template <class T>
void keep(const T& value) {
    asm volatile("" : : "g"(&value) : "memory");
}

/// Registers a workload: define one as a constant at namespace scope.
struct Workload {
    Workload(std::string name, std::function<void(Run&)> measure);
};

struct Settings {
    bool quick = false;
    bool json = false;
    bool list = false;
    /// Only workloads whose name holds one of these run; all do if there is none.
    std::vector<std::string> filters{};
};

/// Runs the registered workloads and returns their ratios. Throws if no workload matches a filter.
std::vector<Ratio> run_workloads(const Settings& settings);

}  // namespace footwork::bench
