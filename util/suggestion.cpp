#include "util/suggestion.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "util/text.hpp"

namespace util {
namespace {

// Dashes and case are left out, so that keepLargerVolumes is keep-larger-volumes, and the two dashes of a
// flag do not make a short name look long.
std::string letters_of(std::string_view name) {
  auto letters = lowercase(name);
  std::erase_if(letters, [](char c) { return c == '-' || c == '_'; });
  return letters;
}

// Returns nullptr if every name is too many slips away for a word of that length.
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

// For a word that is a name cut short. Returns nullptr unless exactly one name has it.
const std::string* only_name_with(const std::string& letters, const std::vector<std::string>& known) {
  const auto has_it = [&](const std::string& name) { return contains(letters_of(name), letters); };
  if (letters.size() < 4 || std::ranges::count_if(known, has_it) != 1) return nullptr;
  return &*std::ranges::find_if(known, has_it);
}

}  // namespace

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
