#include "lib/helm/values.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include "lib/util/text.hpp"

// Writes chart values as the argument of --set, and parses the --set family of flags as Helm does. The parser
// never fails: text that Helm would reject is still returned as a value, because it may be a secret that
// Helm's error would quote.
namespace helm {
namespace {

using util::Json;

std::string escaped(const std::string& text, std::string_view special) {
  std::string result;
  for (const char c : text) {
    if (special.find(c) != std::string_view::npos) result += '\\';
    result += c;
  }
  return result;
}

// Removes and returns the text before the first of these signs that has no backslash before it.
std::string_view take_until(std::string_view& text, std::string_view signs) {
  std::size_t end = 0;
  while (end < text.size() && !util::contains(signs, text.substr(end, 1))) end += text[end] == '\\' ? 2 : 1;
  const auto taken = text.substr(0, end);
  text.remove_prefix(taken.size());
  return taken;
}

bool take(std::string_view& text, char sign) {
  if (!text.starts_with(sign)) return false;
  text.remove_prefix(1);
  return true;
}

std::string unescaped(std::string_view text) {
  std::string result;
  for (std::size_t i = 0; i < text.size(); ++i)
    result += text[text[i] == '\\' && i + 1 < text.size() ? ++i : i];
  return result;
}

Json take_json(std::string_view& text) {
  std::istringstream stream{std::string(text)};
  Json value;
  try {
    stream >> value;
  } catch (const Json::exception&) {
    return std::exchange(text, "");
  }
  if (value.is_number()) return take_until(text, ",");  // the parser reads past a number
  text.remove_prefix(static_cast<std::size_t>(stream.tellg()));
  return value;
}

Json take_value(const std::string& flag, std::string_view& text) {
  if (flag == "set-literal") return std::exchange(text, "");
  if (flag == "set-json") return take_json(text);
  if (!take(text, '{')) {
    const auto value = unescaped(take_until(text, ","));
    return value == "null" ? Json() : Json(value);
  }
  Json items = Json::array();
  do {
    items.push_back(unescaped(take_until(text, ",}")));
  } while (take(text, ','));
  take(text, '}');
  return items;
}

Json under_keys(std::string_view path, Json value) {
  constexpr std::size_t deepest = 100;
  std::vector<std::string> keys;
  do {
    const auto key = take_until(path, ".");
    keys.push_back(unescaped(key.substr(0, key.find('['))));
  } while (take(path, '.') && keys.size() < deepest);
  for (auto key = keys.rbegin(); key != keys.rend(); ++key) value = Json::object({{*key, std::move(value)}});
  return value;
}

void add_assignments(const std::string& flag, std::string_view text, std::vector<Assignment>& all) {
  if (flag == "set-json" && util::trimmed(text).starts_with('{')) all.push_back({flag, "", take_json(text)});
  while (!text.empty()) {
    const auto path = take_until(text, "=,");
    if (take(text, '=')) {
      all.push_back({flag, std::string(path), take_value(flag, text)});
    } else if (!util::trimmed(path).empty()) {
      all.push_back({flag, "", unescaped(path)});
    }
    take(text, ',');
  }
}

// Follows typedVal in Helm's pkg/strvals.
Json typed(const std::string& value) {
  const auto word = util::lowercase(value);
  if (word == "true" || word == "false") return word == "true";
  if (word == "null") return nullptr;
  const auto number = value.starts_with('0') && value != "0" ? std::nullopt : util::parse_integer(value);
  return number ? Json(*number) : Json(value);
}

// Returns the place that a --set path names in the tree, and creates the maps and lists that lead to it.
Json& place_at(Json& tree, std::string_view path) {
  constexpr std::int64_t largest_index = 65536;  // Helm has the same limit.
  Json* place = &tree;
  do {
    if (!place->is_object()) *place = Json::object();
    place = &(*place)[unescaped(take_until(path, ".["))];
    while (take(path, '[')) {
      const auto index = util::parse_integer(take_until(path, "]")).value_or(0);
      take(path, ']');
      if (!place->is_array()) *place = Json::array();
      place = &(*place)[static_cast<std::size_t>(std::clamp<std::int64_t>(index, 0, largest_index))];
    }
  } while (take(path, '.'));
  return *place;
}

}  // namespace

Values merged(Values values, const Values& more) {
  for (const auto& [path, value] : more) {
    const auto found = std::ranges::find(values, path, &Values::value_type::first);
    (found == values.end() ? values.emplace_back(path, "") : *found).second = value;
  }
  return values;
}

Values prefixed(const std::string& prefix, Values values) {
  for (auto& each : values) each.first.insert(0, prefix);
  return values;
}

std::string set_argument(const Values& values) {
  std::string text;
  for (const auto& [path, value] : values)
    text += fmt::format("{}{}={}", text.empty() ? "" : ",", path, escaped(value, "\\,{"));
  return text;
}

Json as_tree(const Values& values) {
  Json tree = Json::object();
  for (const auto& [path, value] : values) place_at(tree, path) = typed(value);
  return tree;
}

std::string path_part(const std::string& key) {
  return escaped(key, "\\,.=[");
}

std::string values_prefix(const kube::Object& object) {
  const auto parts = util::split(object.source().chart_template, '/');
  std::string prefix;
  for (std::size_t i = 1; i + 1 < parts.size() && parts[i] == "charts"; i += 2)
    prefix += path_part(parts[i + 1]) + '.';
  return prefix;
}

std::vector<Assignment> assignments_in(const Flags& flags) {
  std::vector<Assignment> given;
  for (const auto& [name, value] : flags.only({"set", "set-string", "set-literal", "set-json"}).all)
    add_assignments(name, value.value_or(""), given);
  auto all = given;
  for (auto& [flag, path, values] : all) {
    if (path.ends_with(".value")) {
      const auto name =
          std::ranges::find(given, path.substr(0, path.rfind('.')) + ".name", &Assignment::path);
      if (name != given.end()) values = Json::object({{util::text(name->values), std::move(values)}});
    }
    if (!path.empty()) values = under_keys(path, std::move(values));
  }
  return all;
}

}  // namespace helm
