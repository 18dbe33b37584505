#include "util/value_pieces.hpp"

#include <algorithm>
#include <cctype>

#include "util/shown_values.hpp"
#include "util/text.hpp"

namespace util {
namespace {

constexpr std::string_view separators = " \t\r\"'`\\=:,;@&?|<>(){}[]";

// Such as "Ready", "read-only" or "/usr/bin/env".
bool is_ordinary(std::string_view word) {
  constexpr std::size_t longest = 14;
  std::size_t letters = 0;
  for (const char c : word) {
    letters = std::isalpha(static_cast<unsigned char>(c)) != 0 ? letters + 1 : 0;
    if (letters > longest || (letters == 0 && !contains("-_./$", {&c, 1}))) return false;
  }
  return true;
}

std::string_view unquoted(std::string_view text) {
  constexpr std::string_view quotes = " \t\"',;";
  text.remove_prefix(std::min(text.find_first_not_of(quotes), text.size()));
  return text.substr(0, text.find_last_not_of(quotes) + 1);
}

void add_words(std::string_view line, std::vector<std::string>& pieces) {
  std::string_view previous;
  std::size_t end = 0;
  for (auto start = line.find_first_not_of(separators); start != std::string_view::npos;
       start = line.find_first_not_of(separators, end)) {
    const auto gap = line.substr(end, start - end);
    end = std::min(line.find_first_of(separators, start), line.size());
    const auto word = line.substr(start, end - start);
    const bool is_assigned = gap.find_first_of("=:") != std::string_view::npos && gap != ": ";
    const bool is_announced = (previous.starts_with('-') || gap == ": ") && suggests_secret(previous);
    const bool is_suspect = is_assigned || is_announced || !is_ordinary(word);
    if (is_suspect && !may_show({is_assigned || is_announced ? previous : ""}, word))
      pieces.emplace_back(word);
    previous = word;
  }
}

void add_line(std::string_view line, std::vector<std::string>& pieces) {
  if (line.ends_with(':')) return add_words(line, pieces);
  if (line.starts_with("- ")) line.remove_prefix(2);
  const auto sign = std::min(line.find('='), line.find(": "));
  if (sign != std::string_view::npos) {
    const auto key = unquoted(line.substr(0, sign));
    const auto value = unquoted(line.substr(sign + 1));
    if (!may_show({key}, value)) {
      pieces.emplace_back(value);
    } else if (!value.empty() && key.find_first_of(separators) == std::string_view::npos) {
      return;
    }
  }
  if (!may_show({""}, unquoted(line))) pieces.emplace_back(unquoted(line));
  add_words(line, pieces);
}

}  // namespace

std::vector<std::string> pieces_to_hide(std::string_view text) {
  std::vector<std::string> pieces;
  for (const auto& line : split(text, '\n')) add_line(line, pieces);
  return pieces;
}

}  // namespace util
