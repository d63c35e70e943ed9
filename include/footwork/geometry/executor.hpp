#pragma once

#include <functional>

namespace footwork {

/// The host's own threads, lent to a batch call. The default runs everything on the calling thread.
struct Executor {
    /// How many tasks can run at once. It changes only the speed of a batch, never its result.
    int workers = 1;
    /// Calls task(0) to task(count - 1), in any order and on any threads, and returns when all are done.
    /// If a task throws, it lets the others end and throws that exception.
    std::function<void(int count, const std::function<void(int)>& task)> run = {};

    /// Runs the tasks by `run`, or here if it is empty.
    template <class Task>
    void operator()(int count, const Task& task) const {
        if (run && count > 1) {
            run(count, std::cref(task));
        } else {
            for (int index = 0; index < count; ++index) task(index);
        }
    }
};

}  // namespace footwork
