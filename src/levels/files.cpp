#include <footwork/levels/files.hpp>

#include "levels/source.hpp"

#include <filesystem>
#include <fstream>
#include <memory>

namespace footwork {
namespace {

std::filesystem::path native_path(const std::string& utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::optional<std::string> read_from_disk(const std::string& path) {
    const levels::Source source(path, {});
    const std::filesystem::path file = native_path(path);
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(file, error);
    if (status.type() == std::filesystem::file_type::not_found) return std::nullopt;
    if (error) source.fail(error.message(), ErrorCode::io);
    if (std::filesystem::is_directory(status)) source.fail("this is a folder, not a file", ErrorCode::io);
    if (!std::filesystem::is_regular_file(status)) source.fail("this is not a regular file", ErrorCode::io);

    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) source.fail(error.message(), ErrorCode::io);
    source.check_size(size);
    std::string bytes(static_cast<std::size_t>(size), '\0');
    std::ifstream stream(file, std::ios::binary);
    if (!stream.read(bytes.data(), static_cast<std::streamsize>(size))) {
        source.fail("the file cannot be read", ErrorCode::io);
    }
    return bytes;
}

std::vector<std::string> list_on_disk(const std::string& folder) {
    std::vector<std::string> names;
    std::error_code error;
    std::filesystem::directory_iterator entry(native_path(folder.empty() ? "." : folder), error);
    for (; !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
        const std::u8string name = entry->path().filename().u8string();
        names.emplace_back(name.begin(), name.end());
    }
    return names;
}

}  // namespace

Files disk_files() { return {read_from_disk, list_on_disk}; }

Files memory_files(std::map<std::string, std::string> contents) {
    const auto shared = std::make_shared<const std::map<std::string, std::string>>(std::move(contents));
    const auto read = [shared](const std::string& path) -> std::optional<std::string> {
        const auto found = shared->find(path);
        if (found == shared->end()) return std::nullopt;
        return found->second;
    };
    const auto list = [shared](const std::string& folder) {
        std::vector<std::string> names;
        for (auto at = shared->lower_bound(folder); at != shared->end() && at->first.starts_with(folder);
             ++at) {
            if (levels::folder_of(at->first) == folder) names.emplace_back(levels::file_name_of(at->first));
        }
        return names;
    };
    return {read, list};
}

}  // namespace footwork
