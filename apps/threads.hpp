// oneTBB as the executor of batch calls, for the project's own programs.
#pragma once

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <footwork/geometry/executor.hpp>

namespace footwork {

class Threads {
public:
    /// `count` includes the calling thread, and may be more than the machine has cores.
    explicit Threads(int count)
        : allowance_(tbb::global_control::max_allowed_parallelism, count), arena_(count) {}

    /// Usable for as long as this object lives.
    Executor executor() {
        if (arena_.max_concurrency() == 1) return {};
        return {arena_.max_concurrency(), [this](int count, const std::function<void(int)>& task) {
                    arena_.execute([&] { tbb::parallel_for(0, count, task); });
                }};
    }

private:
    tbb::global_control allowance_;
    tbb::task_arena arena_;
};

}  // namespace footwork
