#include "lib/util/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <charconv>

// Implements the string helpers. A suggestion for a mistyped word is the known name with the smallest edit
// distance, or else the only name that contains the word.
namespace util {
namespace {

// Dashes and case are left out, so that keepLargerVolumes is keep-larger-volumes, and the two dashes of a
// flag do not make a short name look long.
std::string letters_of(std::string_view name) {
  auto letters = lowercase(name);
  std::erase_if(letters, [](char c) { return c == '-' || c == '_'; });
  return letters;
}

// Returns nullptr if every name needs too many edits for a word of this length.
const std::string* nearest_name(const std::string& letters, const std::vector<std::string>& known) {
  const std::string* nearest = nullptr;
  std::size_t limit = letters.size() < 3 ? 1 : letters.size() < 6 ? 2 : letters.size() < 12 ? 3 : 4;
  for (const auto& name : known) {
    const auto other = letters_of(name);
    if (letters.size() >= other.size() + limit) continue;
    if (const auto distance = edit_distance(letters, other); distance < limit) {
      limit = distance;
      nearest = &name;
    }
  }
  return nearest;
}

// Finds the name that the word abbreviates. Returns nullptr unless exactly one name contains the word.
const std::string* only_name_with(const std::string& letters, const std::vector<std::string>& known) {
  const auto has_it = [&](const std::string& name) { return contains(letters_of(name), letters); };
  if (letters.size() < 4 || std::ranges::count_if(known, has_it) != 1) return nullptr;
  return &*std::ranges::find_if(known, has_it);
}

}  // namespace

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string_view trimmed(std::string_view text) {
  const auto first = text.find_first_not_of(" \t\r\n");
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

std::string lowercase(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return result;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (auto found = text.find(from); found != std::string_view::npos; found = text.find(from)) {
    result.append(text.substr(0, found)).append(to);
    text.remove_prefix(found + from.size());
  }
  return result.append(text);
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> pieces;
  for (std::size_t start = 0; start < text.size();) {
    const auto end = std::min(text.find(separator, start), text.size());
    if (const auto piece = trimmed(text.substr(start, end - start)); !piece.empty())
      pieces.emplace_back(piece);
    start = end + 1;
  }
  return pieces;
}

std::string listed(const std::vector<std::string>& items, std::size_t most) {
  if (items.size() <= most) return fmt::format("{}", fmt::join(items, ", "));
  const auto end = items.begin() + static_cast<std::ptrdiff_t>(most);
  return fmt::format("{} and {} more", fmt::join(items.begin(), end, ", "), items.size() - most);
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

std::string shell_word(std::string_view text) {
  const auto plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || contains("-_./=:,@", std::string(1, static_cast<char>(c)));
  };
  if (!text.empty() && std::ranges::all_of(text, plain)) return std::string(text);
  return "'" + replaced(text, "'", R"('\'')") + "'";
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      cost[i][j] = std::min(
          {cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
    }
  }
  return cost.back().back();
}

std::string did_you_mean(std::string_view word, const std::vector<std::string>& known) {
  const auto letters = letters_of(word);
  const std::string* name = nearest_name(letters, known);
  if (name == nullptr) name = only_name_with(letters, known);
  return name == nullptr ? "" : fmt::format(" Did you mean \"{}\"?", *name);
}

}  // namespace util
