// Checks for a value that the chart ignores, because its name is mistyped.
#include <algorithm>
#include <array>
#include <cctype>

#include "checks/engine/check.hpp"
#include "lib/util/text.hpp"

// The check value-unknown, which warns of a mistyped chart value. It reports a value only if the chart's
// defaults lack it but have a similar name, no template reads it, and it does not appear in the manifests.
namespace checks {
namespace {

// Normalises a value's name for the ways in which charts differ: case, separators, replicas or replicaCount,
// storageClass or storageClassName.
std::string stem_of(const std::string& name) {
  auto stem =
      util::replaced(util::replaced(util::lowercase(name), "replicacount", "replicas"), "classname", "class");
  std::erase_if(stem, [](char c) { return c == '-' || c == '_'; });
  return stem;
}

// Names that differ only in a number, such as zone1 and zone2, are items of a list that the user may extend.
bool differ_in_number(std::string a, std::string b) {
  const bool are_same = a == b;
  for (auto* each : {&a, &b}) std::erase_if(*each, [](unsigned char c) { return std::isdigit(c) != 0; });
  return !are_same && a == b;
}

std::optional<std::string> near_name(const std::string& name, const util::Json& known) {
  const auto stem = stem_of(name);
  if (stem.size() > 64) return std::nullopt;
  std::optional<std::string> nearest;
  std::size_t limit = stem.size() < 3 ? 1 : stem.size() < 9 ? 2 : 3;
  for (const auto& entry : known.items()) {
    const auto other = stem_of(entry.key());
    if (other.size() > 64 || differ_in_number(stem, other)) continue;
    if (const auto distance = util::edit_distance(stem, other); distance < limit) {
      limit = distance;
      nearest = entry.key();
    }
  }
  return nearest;
}

// Returns the same name one level further down, as image.all.tag is for image.tag.
std::optional<std::string> deeper_name(const std::string& name, const util::Json& known) {
  for (const auto& entry : known.items()) {
    if (entry.value().contains(name)) return entry.key() + "." + name;
  }
  return std::nullopt;
}

bool is_name_character(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}

// Whether the chart's text reads this key although its defaults lack it: by its path, by a lookup in quotes,
// or, if `may_be_relative`, as .key or $variable.key inside a block. `path` is "" or ends with a dot.
bool chart_reads(const std::string& text, const std::string& path, const std::string& key,
                 bool may_be_relative) {
  const auto quoted = '"' + key + '"';
  for (auto at = text.find(quoted); at != std::string::npos; at = text.find(quoted, at + 1)) {
    const auto start = text.rfind("{{", at);
    if (start == std::string::npos || text.find("}}", start) < at) continue;
    const auto action = std::string_view(text).substr(start, at - start);
    if (std::ranges::any_of(std::array{"index ", "hasKey ", "get ", "dig ", "pluck "},
                            [&](const char* word) { return util::contains(action, word); }))
      return true;
  }
  const auto wanted = '.' + key;
  for (auto at = text.find(wanted); at != std::string::npos; at = text.find(wanted, at + 1)) {
    if (at + wanted.size() < text.size() && is_name_character(text[at + wanted.size()])) continue;
    auto start = at;
    while (start > 0 &&
           (is_name_character(text[start - 1]) || text[start - 1] == '.' || text[start - 1] == '$'))
      --start;
    auto chain = text.substr(start, at - start) + '.';
    if (!chain.starts_with('.') && !chain.starts_with('$')) continue;  // prose, as in the chart's README
    if (const auto root = chain.find("Values."); root != std::string::npos) {
      if (chain.ends_with("Values." + path)) return true;
      continue;
    }
    chain.erase(0, chain.find('.'));
    if (chain == "." ? may_be_relative : ("." + path).ends_with(chain)) return true;
  }
  return false;
}

// Whether a text, such as a file of settings, has this key and all that is under it.
bool is_written_in(const std::string& text, const std::string& key, const util::Json& value) {
  if (!value.is_structured()) {
    return std::ranges::any_of(util::split(text, '\n'),
                               [&](const std::string& line) {
                                 const auto at = line.find(key);
                                 return at != std::string::npos &&
                                        (key.empty() || !is_name_character(line[at + key.size()])) &&
                                        util::contains(line, util::text(value));
                               }) ||
           (util::contains(util::text(value), "\n") && util::contains(text, key));
  }
  if (!util::contains(text, key)) return false;
  const auto& items = value.items();
  return std::all_of(items.begin(), items.end(), [&](const auto& each) {
    return is_written_in(text, value.is_object() ? each.key() : "", each.value());
  });
}

// Whether the chart has copied this key and value into a manifest, as it does with labels or resources.
bool is_copied_into(const util::Json& manifest, const std::string& key, const util::Json& value) {
  if (manifest.is_string()) return is_written_in(manifest.get_ref<const std::string&>(), key, value);
  if (!manifest.is_structured()) return false;
  return (manifest.contains(key) && util::text(manifest[key]) == util::text(value)) ||
         std::any_of(manifest.begin(), manifest.end(),
                     [&](const util::Json& each) { return is_copied_into(each, key, value); });
}

// Whether the value appears in the rendered manifests. A section's values end up in the objects that are
// named after it, if there are any.
bool is_copied(const Change& change, const std::string& path, const std::string& key,
               const util::Json& value) {
  auto objects = change.objects_and_hooks();
  const auto is_foreign = [section = util::lowercase(path.substr(0, path.find('.')))](
                              const kube::Object& each) { return !util::contains(each.name(), section); };
  if (!value.is_string() && !value.is_structured() && !std::ranges::all_of(objects, is_foreign))
    std::erase_if(objects, is_foreign);
  return std::ranges::any_of(
      objects, [&](const kube::Object& each) { return is_copied_into(each.json(), key, value); });
}

// Whether a template takes this mapping as a whole, into a block or a variable.
bool chart_binds(const std::string& text, const std::string& path) {
  const auto name = ".Values." + path.substr(0, path.size() - 1);
  return util::contains(text, name + " ") || util::contains(text, name + ")") ||
         util::contains(text, name + "}");
}

void find_unknown_values(const Change& change, const util::Json& given, const util::Json& defaults,
                         const util::Json& earlier, const std::string& path, Findings& findings) {
  if (!given.is_object() || !defaults.is_object()) return;
  const auto& text = change.next.chart_text;
  for (const auto& entry : given.items()) {
    const auto& key = entry.key();
    if (defaults.contains(key)) {
      find_unknown_values(change, entry.value(), defaults[key], util::member(earlier, key), path + key + ".",
                          findings);
      continue;
    }
    if (entry.value().is_null() || key == "global") continue;
    auto near = near_name(key, defaults);
    const bool may_be_relative = near || chart_binds(text, path);
    if (!near && !path.empty() && entry.value().is_primitive()) near = deeper_name(key, defaults);
    if (!near || chart_reads(text, path, key, may_be_relative) || is_copied(change, path, key, entry.value()))
      continue;
    findings
        .add(change.as_object(),
             fmt::format("The chart does not know the value {}{}, so it has no effect.", path, key),
             fmt::format("Did you mean {}{}?", path, *near))
        .severity = util::member(earlier, key) == entry.value() ? Severity::info : Severity::warning;
  }
}

void value_unknown(const Change& change, Findings& findings) {
  if (change.operation == Operation::rollback) return;
  if (change.next.chart_version.empty() && change.is_offline()) throw kube::Unknown("it needs a cluster");
  if (change.next.chart_version.empty() && change.helm.sets_values)
    throw kube::Unknown("Helm has rendered only the manifests, without the chart's defaults");
  find_unknown_values(change, change.next.values, change.next.chart_values, change.baseline.values, "",
                      findings);
}

}  // namespace

std::vector<Check> value_checks() {
  return {{.id = "value-unknown",
           .severity = Severity::warning,
           .cause = Cause::bad_input,
           .rule = "A value is set that the chart does not know, and the chart has one of nearly that name.",
           .run = value_unknown,
           .needs = Check::manifests,
           .explanation = {
               "You set a value that the chart does not know, and the chart has one of nearly that name. "
               "Helm ignores it in silence, so the change that you meant would not happen.",
               "Use the name that the finding suggests.", "You wrote etcd.persistence.sise=20Gi:",
               "helm milvus upgrade my zilliztech/milvus -f values.yaml --set etcd.persistence.size=20Gi"}}};
}

}  // namespace checks
