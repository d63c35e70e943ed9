#include "saves/disk.hpp"

#include <fcntl.h>

#include <cerrno>
#include <filesystem>
#include <footwork/geometry/error.hpp>
#include <fstream>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#include <sys/stat.h>
#else
#include <unistd.h>
#endif

namespace footwork::saves {
namespace {

namespace fs = std::filesystem;

// Streams can neither refuse an existing file nor flush to the disk.
#ifdef _WIN32
int create_new(const fs::path& path) {
    return _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
}
int flush_to_disk(int file) { return _commit(file); }
void flush_folder(const fs::path& /*folder*/) {}
#else
int create_new(const fs::path& path) {
    return open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}
int flush_to_disk(int file) { return fsync(file); }
// Makes a rename outlast a power cut. Some file systems cannot, and the file is whole either way.
void flush_folder(const fs::path& folder) {
    const int handle = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (handle < 0) return;
    fsync(handle);
    close(handle);
}
#endif

fs::path native(const std::string& path) { return std::u8string(path.begin(), path.end()); }

std::error_code last_error() { return {errno, std::generic_category()}; }

[[noreturn]] void cannot(const char* verb, const std::string& path, const std::string& cause) {
    fail(ErrorCode::io, printable(path) + ": cannot " + verb + " the save: " + cause);
}

std::error_code write_and_close(int file, std::string_view bytes) {
    std::error_code error;
    while (!bytes.empty() && !error) {
        const auto written = write(file, bytes.data(), static_cast<unsigned>(bytes.size()));
        if (written >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno != EINTR) {
            error = last_error();
        }
    }
    if (!error && flush_to_disk(file) != 0) error = last_error();
    if (close(file) != 0 && !error) error = last_error();
    return error;
}

}  // namespace

std::uint64_t size_of_file(const std::string& path) {
    std::error_code error;
    const std::uint64_t size = fs::file_size(native(path), error);
    if (error) cannot("read", path, error.message());
    return size;
}

std::string start_of_file(const std::string& path, std::size_t count) {
    std::error_code ignored;
    if (!fs::is_regular_file(native(path), ignored)) return {};
    std::ifstream file(native(path), std::ios::binary);
    std::string bytes(count, '\0');
    file.read(bytes.data(), static_cast<std::streamsize>(count));
    bytes.resize(static_cast<std::size_t>(file.gcount()));
    return bytes;
}

std::string read_file(const std::string& path) {
    const auto size = static_cast<std::size_t>(size_of_file(path));
    errno = 0;
    std::string bytes = start_of_file(path, size);
    if (bytes.size() != size && errno != 0) cannot("read", path, last_error().message());
    return bytes;
}

void replace_file(const std::string& path, std::string_view bytes) {
    // Through any symbolic link, so that the link stays one.
    std::error_code error;
    fs::path target = fs::absolute(native(path), error);
    if (!error) target = fs::weakly_canonical(target, error);
    if (error) cannot("write", path, error.message());
    std::error_code ignored;
    const fs::file_status old = fs::status(target, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old)) cannot("write", path, "it is not a regular file");

    fs::path draft;
    int file = -1;
    for (int attempt = 0; file < 0; ++attempt) {
        draft = fs::path(target).concat("." + std::to_string(attempt) + ".tmp");
        file = create_new(draft);
        if (file < 0 && errno != EEXIST) cannot("write", path, last_error().message());
    }
    if (fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
    error = write_and_close(file, bytes);
    if (!error) fs::rename(draft, target, error);
    if (error) {
        fs::remove(draft, ignored);
        cannot("write", path, error.message());
    }
    flush_folder(target.parent_path());
}

}  // namespace footwork::saves
