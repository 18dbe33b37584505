#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace util {

inline constexpr std::size_t max_input_bytes = std::size_t{128} << 20;

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

// The rest of an open file. `name` is for the error if it is unreadable or past the limit.
std::string read_all(std::FILE* file, std::string_view name);

// "-" is standard input.
std::string read_file(const std::filesystem::path& path);

// Replaces the file whole, or not at all.
void write_file(const std::filesystem::path& path, std::string_view content);

// Writes to standard output, and fails if it cannot.
void print(std::string_view content);

// A file with no name, so that nothing is left behind even if we are killed. Children inherit it.
File anonymous_file(std::string_view content = {});

// A folder that only we may read. It goes with this object.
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
