#include "helm/values.hpp"

#include <algorithm>

#include "util/text.hpp"

namespace helm {
namespace {

std::string escaped(const std::string& text, std::string_view special) {
  std::string result;
  for (const char c : text) {
    if (special.find(c) != std::string_view::npos) result += '\\';
    result += c;
  }
  return result;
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

}  // namespace helm
