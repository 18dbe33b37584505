#include "net/challenge.hpp"

#include <algorithm>

#include "util/text.hpp"

namespace net {
namespace {

void skip_any_of(std::string_view& rest, const char* characters) {
  rest.remove_prefix(std::min(rest.find_first_not_of(characters), rest.size()));
}

std::string take_until(std::string_view& rest, const char* delimiters) {
  const auto word = rest.substr(0, rest.find_first_of(delimiters));
  rest.remove_prefix(word.size());
  return std::string(word);
}

std::string take_parameter_value(std::string_view& rest) {
  if (!rest.starts_with('"')) return take_until(rest, ", \t");
  std::string value;
  std::size_t at = 1;
  for (; at < rest.size() && rest[at] != '"'; ++at) {
    if (rest[at] == '\\' && at + 1 < rest.size()) ++at;
    value += rest[at];
  }
  rest.remove_prefix(std::min(at + 1, rest.size()));
  return value;
}

// Commas separate both challenges and their parameters. A word that no "=" follows begins a challenge.
std::vector<Challenge> challenges_in(std::string_view rest) {
  std::vector<Challenge> challenges;
  for (skip_any_of(rest, ", \t"); !rest.empty(); skip_any_of(rest, ", \t")) {
    auto name = util::lowercase(take_until(rest, "=, \t"));
    skip_any_of(rest, " \t");
    if (!rest.starts_with('=')) {
      challenges.push_back({std::move(name)});
      continue;
    }
    skip_any_of(rest, "= \t");
    auto value = take_parameter_value(rest);
    if (!challenges.empty()) challenges.back().parameters.emplace(std::move(name), std::move(value));
  }
  return challenges;
}

}  // namespace

std::string Challenge::parameter(const std::string& name) const {
  const auto found = parameters.find(name);
  return found == parameters.end() ? "" : found->second;
}

std::optional<Challenge> find_challenge(const Response& response, std::string_view scheme) {
  for (const auto& [name, value] : response.headers) {
    if (name != "www-authenticate") continue;
    for (const Challenge& challenge : challenges_in(value)) {
      if (challenge.scheme == scheme) return challenge;
    }
  }
  return std::nullopt;
}

}  // namespace net
