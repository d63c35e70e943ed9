// Files, for saves. Paths are UTF-8, and a failure is an `io` error that names the file and the cause.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace footwork::saves {

std::uint64_t size_of_file(const std::string& path);

std::string read_file(const std::string& path);

/// Up to `count` bytes; none if it is not a regular file that can be read.
std::string start_of_file(const std::string& path, std::size_t count);

/// Writes a new file beside `path`, flushes it to the disk, and only then renames it over the old one.
void replace_file(const std::string& path, std::string_view bytes);

}  // namespace footwork::saves
