#include "checks/data/minio_drives.hpp"

#include <algorithm>

#include "util/text.hpp"

namespace checks {
namespace {

// {0...3} stands for four.
std::int64_t drives_in(const std::string& pattern) {
  std::int64_t drives = 1;
  for (const auto& piece : util::split(pattern, '{')) {
    const auto ends = util::split(piece.substr(0, piece.find('}')), '.');
    const auto bound = [&](std::size_t i) {
      return std::clamp<std::int64_t>(util::parse_integer(ends[i]).value_or(0), 0, 9999);
    };
    if (util::contains(piece, "...") && ends.size() == 2)
      drives = std::min<std::int64_t>(drives * (bound(1) - bound(0) + 1), 1'000'000);
  }
  return drives;
}

// /export-{0...1} stands for two folders. The first few of many are enough to tell where they are.
void add_folders(const std::string& pattern, std::vector<std::string>& folders) {
  const auto open = pattern.find('{');
  const auto close = pattern.find('}', open);
  const auto ends = close == std::string::npos ? std::vector<std::string>()
                                               : util::split(pattern.substr(open + 1, close - open - 1), '.');
  const auto first = ends.size() == 2 ? util::parse_integer(ends[0]) : std::nullopt;
  const auto last = first ? util::parse_integer(ends[1]) : std::nullopt;
  if (!first || !last || *first < 0 || *last < *first || *last > 9999 || pattern.size() > 4096)
    return folders.push_back(pattern);
  for (auto n = *first; n <= *last && folders.size() < 64; ++n)
    add_folders(
        fmt::format("{}{:0{}}{}", pattern.substr(0, open), n, ends[0].size(), pattern.substr(close + 1)),
        folders);
}

// The words after "server" on its command line, or else those of the variables that stand for them.
std::vector<std::string> drive_words(const Container& container) {
  std::vector<std::string> drives;
  const auto line = " " + util::replaced(util::replaced(container.command(), "\n", " "), "\"", "");
  const auto at = line.rfind(" server ");
  std::string before;
  for (const auto& word : util::split(at == std::string::npos ? "" : line.substr(at), ' ')) {
    if (word == "&&" || word == "||" || word == ";") break;
    const bool is_value =
        before == "-S" || before == "-C" || before.ends_with("-dir") || before == "--config";
    if (!is_value && (word.starts_with("http") || word.starts_with('/'))) drives.push_back(word);
    before = word;
  }
  for (const char* name : {"MINIO_VOLUMES", "MINIO_DISTRIBUTED_NODES"}) {
    if (const auto found = container.open_variables().find(name);
        drives.empty() && found != container.open_variables().end())
      drives = util::split(util::replaced(util::replaced(found->second, ",", " "), ";", " "), ' ');
  }
  return drives;
}

}  // namespace

std::vector<std::string> minio_folders(const Container& container) {
  std::vector<std::string> folders;
  for (const auto& word : drive_words(container)) {
    const auto at = word.find('/', word.starts_with("http") ? word.find("//") + 2 : 0);
    if (at != std::string::npos) add_folders(word.substr(at), folders);
  }
  return folders;
}

std::vector<std::int64_t> minio_pools(const Container& container) {
  std::vector<std::int64_t> pools;
  std::int64_t listed_singly = 0;
  for (const auto& word : drive_words(container)) {
    if (util::contains(word, "...")) {
      pools.push_back(drives_in(word));
    } else {
      ++listed_singly;
    }
  }
  if (pools.empty()) pools.push_back(listed_singly);
  return pools.size() == 1 && pools.front() <= 1 ? std::vector<std::int64_t>() : pools;
}

}  // namespace checks
