#include "lib/util/files.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "lib/util/error.hpp"

// Reads and writes whole files through C streams, with a limit on the size of what is read. A file is written
// under a temporary name and then renamed, so that a kill never leaves half of it.
namespace util {
namespace {

void write_all(std::FILE* file, std::string_view content, std::string_view name) {
  if (file == nullptr || (!content.empty() && std::fwrite(content.data(), content.size(), 1, file) != 1) ||
      std::fflush(file) != 0) {
    throw Error("cannot write {}: {}", name, std::strerror(errno));
  }
}

}  // namespace

std::string read_all(std::FILE* file, std::string_view name) {
  std::string content;
  std::array<char, 1 << 16> chunk{};
  while (file != nullptr && std::feof(file) == 0 && std::ferror(file) == 0) {
    const auto size = std::fread(chunk.data(), 1, chunk.size(), file);
    if (content.size() + size > max_input_bytes) {
      throw Error("{} is larger than the limit of {} MiB", name, max_input_bytes >> 20);
    }
    content.append(chunk.data(), size);
  }
  if (file == nullptr || std::ferror(file) != 0)
    throw Error("cannot read {}: {}", name, std::strerror(errno));
  return content;
}

std::string read_file(const std::filesystem::path& path) {
  if (path == "-") return read_all(stdin, "standard input");
  const File file(std::fopen(path.c_str(), "rb"), std::fclose);
  return read_all(file.get(), path.native());
}

void write_file(const std::filesystem::path& path, std::string_view content) {
  const auto partial = path.string() + ".part";
  write_all(File(std::fopen(partial.c_str(), "wb"), std::fclose).get(), content, path.native());
  std::filesystem::rename(partial, path);
}

void print(std::string_view content) {
  write_all(stdout, content, "standard output");
}

File anonymous_file(std::string_view content) {
  File file(std::tmpfile(), std::fclose);
  write_all(file.get(), content, "a temporary file");
  std::fseek(file.get(), 0, SEEK_SET);
  return file;
}

TemporaryFolder::TemporaryFolder() {
  auto name = (std::filesystem::temp_directory_path() / "helm-milvus-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) throw Error("cannot make {}: {}", name, std::strerror(errno));
  m_path = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(m_path, ignored);
}

}  // namespace util
