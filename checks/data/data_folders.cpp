#include "checks/data/data_folders.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "checks/data/stores.hpp"
#include "util/text.hpp"

namespace checks {
namespace {

constexpr std::array data_words = {"data",       "dbpath",          "dbdir",         "storagepath",
                                   "storagedir", "storedir",        "tsdbpath",      "logdirs",
                                   "waldir",     "journaldirector", "ledgerdirector"};
constexpr std::array expendable_words = {"tmp",  "temp", "cache",  "backup", "snapshot",
                                         "cert", "conf", "plugin", "sock",   "pid"};

// In lower case, and with only its letters: "--data-dir" is "datadir".
std::string letters_of(const std::string& name) {
  auto letters = util::lowercase(name);
  std::erase_if(letters, [](unsigned char c) { return std::isalpha(c) == 0; });
  return letters;
}

bool has_any_word(const std::string& letters, const auto& words) {
  return std::ranges::any_of(words, [&](const auto& word) { return util::contains(letters, word); });
}

bool names_data_folder(const std::string& option, const Store* store) {
  const auto letters = letters_of(option);
  if (store != nullptr && std::ranges::count(util::split(store->folder_options, ' '), letters) > 0)
    return true;
  constexpr std::array other_things = {"source", "url", "file", "password", "secret", "chown", "www"};
  return has_any_word(letters, data_words) && !has_any_word(letters, expendable_words) &&
         !has_any_word(letters, other_things);
}

// MinIO names its drives as URLs, of which only the path is a folder.
std::string without_hosts(std::string line) {
  for (const std::string_view scheme : {"http://", "https://"}) {
    for (auto at = line.find(scheme); at != std::string::npos; at = line.find(scheme, at))
      line.erase(at, line.find_first_of("/ ", at + scheme.size()) - at);
  }
  return line;
}

}  // namespace

bool is_expendable(const std::string& name) {
  const auto letters = letters_of(name);
  return has_any_word(letters, expendable_words) || letters == "log" || letters == "logs";
}

// Flags, variables and the usual formats of settings all put a name before a path, so one reading does for
// all.
std::vector<DataFolder> data_folders_of(const Container& container) {
  const Store* store = store_of(container);
  std::vector<DataFolder> folders;
  for (const auto& whole_line : util::split(container.instructions(), '\n')) {
    if (whole_line.starts_with('#')) continue;
    auto line = without_hosts(whole_line);
    std::ranges::replace_if(
        line,
        [](char c) {
          return util::contains("\t=:,;\"'[]", {&c, 1});
        },
        ' ');
    std::string option;
    for (const auto& word : util::split(line, ' ')) {
      if (!word.starts_with('/')) {
        option = word;
      } else if (names_data_folder(option, store)) {
        folders.push_back({option, word});
      }
    }
  }
  if (!folders.empty() || store == nullptr) return folders;
  for (auto& path : default_folders(*store, container)) folders.push_back({"", std::move(path)});
  return folders;
}

}  // namespace checks
