// Files for tests.
#pragma once

#include <string>
#include <vector>

namespace footwork {

/// A new, empty folder, removed with all that it holds at the end of the scope.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    std::string path(const std::string& name) const { return folder_ + '/' + name; }
    /// Writes a file and returns its path.
    std::string write(const std::string& name, const std::string& bytes) const;
    /// The names of what it holds, sorted.
    std::vector<std::string> names() const;

private:
    std::string folder_;
};

/// All of a file; empty if there is none.
std::string contents_of(const std::string& path);

}  // namespace footwork
