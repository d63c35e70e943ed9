#include "apps/playground/file_watch.hpp"

#include <fmt/core.h>

#include <filesystem>

namespace footwork::playground {

FileWatch::Stamp FileWatch::stamp_of(const std::string& path) {
    std::error_code absent;  // then both have a fixed value
    return {std::filesystem::last_write_time(path, absent).time_since_epoch().count(),
            std::filesystem::file_size(path, absent)};
}

Files FileWatch::files() {
    Files files = disk_files();
    files.read = [this, read = files.read](const std::string& path) {
        stamps_[path] = stamp_of(path);
        return read(path);
    };
    return files;
}

bool FileWatch::reload(const std::function<void()>& load) {
    const auto now = std::chrono::steady_clock::now();
    if (now < next_look_) return false;
    next_look_ = now + std::chrono::milliseconds(250);
    bool changed = false;
    for (auto& [path, stamp] : stamps_) {
        const Stamp latest = stamp_of(path);
        changed = changed || latest != stamp;
        stamp = latest;
    }
    if (!changed) return false;
    try {
        load();
        error_.clear();
        fmt::print(stderr, "footwork: reloaded\n");
    } catch (const Error& error) {
        error_ = printable(error.what());
        fmt::print(stderr, "footwork: {}\n", error_);
    }
    return error_.empty();
}

void FileWatch::draw_error(const Painter& painter) const {
    if (!error_.empty())
        painter.overlay().notice({12, 12}, error_ + "\nThis is the last map that loaded.", palette::red);
}

}  // namespace footwork::playground
