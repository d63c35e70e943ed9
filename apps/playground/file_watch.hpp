// Notices when any file that a load read, or looked for, has changed.
#pragma once

#include <chrono>
#include <cstdint>
#include <footwork/levels/files.hpp>
#include <functional>
#include <map>
#include <string>

#include "apps/playground/painter.hpp"

namespace footwork::playground {

class FileWatch {
public:
    /// The disk, with every path that is asked for watched from then on. It must not outlive the watch.
    Files files();
    /// Calls `load` if a file has changed, looking a few times a second. True if that succeeded; if it
    /// failed, its message is kept.
    bool reload(const std::function<void()>& load);
    /// Shows the message of the last load, if it failed.
    void draw_error(const Painter& painter) const;

private:
    using Stamp = std::pair<std::int64_t, std::uintmax_t>;  // the time of the last write, and the size
    static Stamp stamp_of(const std::string& path);

    std::map<std::string, Stamp> stamps_;
    std::chrono::steady_clock::time_point next_look_;
    std::string error_;
};

}  // namespace footwork::playground
