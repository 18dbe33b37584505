#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

// Reads and writes whole files, and makes temporary ones. Each function throws an Error if it fails.
namespace util {

inline constexpr std::size_t max_input_bytes = std::size_t{128} << 20;

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

// Reads the rest of an open file. `name` is for the error if the file is unreadable or too large.
std::string read_all(std::FILE* file, std::string_view name);

// The path "-" means standard input.
std::string read_file(const std::filesystem::path& path);

// Replaces the file atomically.
void write_file(const std::filesystem::path& path, std::string_view content);

// Writes to standard output, and fails if it cannot.
void print(std::string_view content);

// Returns a file with no name, so that nothing is left behind if we are killed. Child processes inherit it.
File anonymous_file(std::string_view content = {});

// A folder that only the current user may read. The destructor deletes it.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::filesystem::path& path() const { return m_path; }

 private:
  std::filesystem::path m_path;
};

}  // namespace util
