#include "lib/yaml/reader.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "lib/util/text.hpp"
#include "lib/yaml/events.hpp"

// Builds JSON from libyaml's events by the rules of the Go library that Kubernetes uses: YAML 1.1 scalars,
// aliases and merge keys. Text that is valid JSON goes to the JSON parser instead. Limits on size, nesting
// and aliases keep a bad document from exhausting memory.
namespace yaml {
namespace {

constexpr std::array true_words = {"y", "Y", "yes", "Yes", "YES", "true", "True", "TRUE", "on", "On", "ON"};
constexpr std::array false_words = {"n",     "N",     "no",  "No",  "NO", "false",
                                    "False", "FALSE", "off", "Off", "OFF"};
constexpr std::array null_words = {"", "~", "null", "Null", "NULL"};

std::optional<util::Json> yaml_integer(std::string_view digits) {
  const bool negative = digits.starts_with('-');
  if (negative || digits.starts_with('+')) digits.remove_prefix(1);
  int base = 10;
  if (digits.size() > 1 && digits[0] == '0') {
    const auto prefix = util::lowercase(digits.substr(1, 1));
    base = prefix == "x" ? 16 : (prefix == "b" ? 2 : 8);
    if (util::contains("xbo", prefix)) digits.remove_prefix(2);
  }
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
  if (error != std::errc() || end != digits.data() + digits.size()) return std::nullopt;
  if (!negative) return util::Json(value);
  if (value > std::uint64_t{1} << 63) return std::nullopt;
  return util::Json(static_cast<std::int64_t>(0 - value));
}

std::optional<util::Json> yaml_float(const std::string& digits) {
  if (digits.empty() || digits.find_first_not_of("0123456789+-.eE") != std::string::npos) return std::nullopt;
  char* end = nullptr;
  const double value = std::strtod(digits.c_str(), &end);
  if (*end != '\0' || !std::isfinite(value)) return std::nullopt;
  // On the way to JSON, 1e9 becomes an integer.
  if (value == std::trunc(value) && std::abs(value) < 9e18)
    return util::Json(static_cast<std::int64_t>(value));
  return util::Json(value);
}

void count_value(std::size_t& values, std::size_t line) {
  if (++values > max_values)
    throw ParseError(line, fmt::format("more than the limit of {} values in one document", max_values));
}

// Builds JSON straight from the parser's events, so that quoting is known and aliases can be counted.
class JsonBuilder {
 public:
  JsonBuilder(std::size_t& alias_budget, bool is_masked)
      : m_alias_budget(alias_budget), m_is_masked(is_masked) {}

  util::Json read(std::string_view text) {
    Events events(text);
    while (const yaml_event_t* event = events.next()) {
      m_line = events.line();
      if (event->type == YAML_SCALAR_EVENT) add_scalar(*event);
      if (event->type == YAML_ALIAS_EVENT) add_alias(view_of(event->data.alias.anchor));
      if (event->type == YAML_SEQUENCE_START_EVENT)
        open(util::Json::array(), view_of(event->data.sequence_start.anchor));
      if (event->type == YAML_MAPPING_START_EVENT)
        open(util::Json::object(), view_of(event->data.mapping_start.anchor));
      if (event->type == YAML_SEQUENCE_END_EVENT || event->type == YAML_MAPPING_END_EVENT) close();
    }
    return std::move(m_result);
  }

 private:
  struct Node {
    util::Json value;
    std::string anchor;
    std::size_t bytes = 64;  // roughly what a copy costs
    std::size_t depth = 0;
    bool is_merge_key = false;
  };
  struct Collection {
    Node node;
    std::optional<Node> key;
  };

  Node copy_of(const Node& node) {
    if (node.bytes > m_alias_budget) {
      throw ParseError(m_line, fmt::format("aliases expand past the limit of {} MiB", max_alias_bytes >> 20));
    }
    m_alias_budget -= node.bytes;
    return {node.value, "", node.bytes, node.depth};
  }

  void add_scalar(const yaml_event_t& event) {
    const auto& scalar = event.data.scalar;
    auto value = m_is_masked ? unmasked(scalar_of(event), scalar.style == YAML_DOUBLE_QUOTED_SCALAR_STYLE)
                             : std::string(scalar_of(event));
    const auto tag = view_of(scalar.tag);
    const bool is_plain = tag.empty() && scalar.style == YAML_PLAIN_SCALAR_STYLE;
    const bool is_typed = is_plain || tag.ends_with(":int") || tag.ends_with(":bool") ||
                          tag.ends_with(":float") || tag.ends_with(":null");
    Node node{.anchor = std::string(view_of(scalar.anchor))};
    node.bytes += value.size();
    node.is_merge_key = value == "<<" && (is_plain || tag.ends_with(":merge"));
    node.value = is_typed ? plain_scalar(value) : util::Json(std::move(value));
    add(std::move(node));
  }

  void add_alias(std::string_view name) {
    if (std::ranges::any_of(m_open, [&](const Collection& each) { return each.node.anchor == name; }))
      throw ParseError(m_line, "an alias refers to the value that holds it");
    const auto found = m_anchors.find(name);
    // The name stays out of the message: it may be the rest of an unquoted password that begins with a star.
    if (found == m_anchors.end())
      throw ParseError(m_line,
                       "the referenced anchor is not defined (a value that begins with * needs quotes)");
    if (m_open.size() + found->second.depth > max_nesting) refuse_nesting(m_line);
    add(copy_of(found->second));
  }

  void open(util::Json empty, std::string_view anchor) {
    m_open.push_back({{std::move(empty), std::string(anchor)}});
  }

  void close() {
    Node node = std::move(m_open.back().node);
    m_open.pop_back();
    add(std::move(node));
  }

  // Like Kubernetes, and unlike the YAML specification, a merge overrides the keys above it.
  void merge(util::Json& into, const util::Json& from) const {
    if (from.is_array()) {
      for (auto each = from.rbegin(); each != from.rend(); ++each) merge(into, *each);
    } else if (from.is_object()) {
      into.update(from);
    } else {
      throw ParseError(m_line, "the value of << must be a mapping or a list of mappings");
    }
  }

  void add(Node node) {
    count_value(m_values, m_line);
    if (!node.anchor.empty()) m_anchors.insert_or_assign(node.anchor, copy_of(node));
    if (m_open.empty()) {
      m_result = std::move(node.value);
      return;
    }
    auto& [parent, key] = m_open.back();
    parent.bytes += node.bytes;
    parent.depth = std::max(parent.depth, node.depth + 1);
    if (parent.value.is_array()) {
      parent.value.push_back(std::move(node.value));
    } else if (!key) {
      if (node.value.is_structured())
        throw ParseError(m_line, "a key must be a scalar; is this an unrendered template?");
      key = std::move(node);
    } else {
      if (key->is_merge_key) {
        merge(parent.value, node.value);
      } else {
        parent.value[util::text(key->value)] = std::move(node.value);
      }
      key.reset();
    }
  }

  std::size_t& m_alias_budget;
  bool m_is_masked;
  util::Json m_result;
  std::size_t m_line = 1;
  std::size_t m_values = 0;
  std::vector<Collection> m_open;
  std::map<std::string, Node, std::less<>> m_anchors;
};

// The JSON parser builds the whole value before we can count anything, so text that is clearly past a limit
// is refused first. The limit on depth has a wide margin, because brackets inside strings are counted too.
void refuse_what_would_not_fit(std::string_view text) {
  constexpr std::size_t margin = 50;
  std::size_t depth = 0;
  std::size_t values = 0;
  std::size_t line = 1;
  for (const char c : text) {
    if (c == '\n') ++line;
    if (c == '[' || c == '{') ++depth;
    if (c == ']' || c == '}') depth -= depth > 0 ? 1 : 0;
    if (depth > 0 && (c == ',' || c == '[' || c == '{')) count_value(values, line);
    if (depth > max_nesting * margin) refuse_nesting(line);
  }
}

std::size_t depth_of(const util::Json& value, std::size_t most) {
  if (!value.is_structured() || most == 0) return 0;
  std::size_t deepest = 0;
  for (const util::Json& each : value) deepest = std::max(deepest, depth_of(each, most - 1));
  return deepest + 1;
}

// Returns nothing unless the text is a JSON object. libyaml lacks some of JSON's escapes (surrogate pairs).
std::optional<util::Json> as_json(std::string_view text) {
  if (!util::trimmed(text).starts_with('{')) return std::nullopt;
  refuse_what_would_not_fit(text);
  util::Json value = util::Json::parse(text, nullptr, false);
  if (value.is_discarded()) return std::nullopt;
  if (depth_of(value, max_nesting + 1) > max_nesting) refuse_nesting(1);
  return value;
}

}  // namespace

util::Json plain_scalar(const std::string& text) {
  if (text.size() <= 5) {
    const auto among = [&](const auto& words) { return std::ranges::find(words, text) != words.end(); };
    if (among(null_words)) return nullptr;
    if (among(true_words)) return true;
    if (among(false_words)) return false;
  }
  if (!util::contains("0123456789+-.", text.substr(0, 1))) return text;
  const auto digits = util::replaced(text, "_", "");
  if (auto number = yaml_integer(digits)) return *number;
  return yaml_float(digits).value_or(util::Json(text));
}

util::Json parse(std::string_view text, std::size_t& alias_budget) {
  if (text.size() > max_document_bytes) {
    throw ParseError(
        1, fmt::format("larger than the limit of {} MiB for one document", max_document_bytes >> 20));
  }
  if (auto value = as_json(text)) return std::move(*value);
  try {
    return JsonBuilder(alias_budget, false).read(text);
  } catch (const ParseError&) {
    const auto masked = masked_for_libyaml(text);
    if (masked == text) throw;
    return JsonBuilder(alias_budget, true).read(masked);
  }
}

util::Json parse(std::string_view text) {
  std::size_t alias_budget = max_alias_bytes;
  return parse(text, alias_budget);
}

bool has_repeated_key(std::string_view text) {
  struct Collection {
    bool is_mapping;
    std::size_t nodes = 0;  // keys and values so far
    std::set<std::string> keys;
  };
  std::vector<Collection> open;
  const auto masked = masked_for_libyaml(text);
  try {
    Events events(masked);
    while (const yaml_event_t* event = events.next()) {
      const auto type = event->type;
      if (type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT) open.pop_back();
      const bool opens = type == YAML_SEQUENCE_START_EVENT || type == YAML_MAPPING_START_EVENT;
      if (!opens && type != YAML_SCALAR_EVENT && type != YAML_ALIAS_EVENT) continue;
      const bool is_key = !open.empty() && open.back().is_mapping && open.back().nodes++ % 2 == 0;
      if (is_key && type == YAML_SCALAR_EVENT && !open.back().keys.emplace(scalar_of(*event)).second)
        return true;
      if (opens) open.push_back({type == YAML_MAPPING_START_EVENT});
    }
  } catch (const ParseError&) {  // NOLINT(bugprone-empty-catch): it is JSON, with escapes that YAML lacks
  }
  return false;
}

std::optional<std::string> top_level_scalar(std::string_view text, std::string_view key) {
  if (text.size() > max_document_bytes) return std::nullopt;
  struct Collection {
    bool is_mapping;
    std::size_t nodes = 0;  // keys and values so far
  };
  std::vector<Collection> open;
  std::optional<std::string> found;
  std::size_t values = 0;
  bool follows_key = false;  // whether the last top-level key was `key`
  try {
    Events events(text);
    while (const yaml_event_t* event = events.next()) {
      const auto type = event->type;
      if (type == YAML_ALIAS_EVENT) return std::nullopt;
      if (type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT) open.pop_back();
      const bool opens = type == YAML_SEQUENCE_START_EVENT || type == YAML_MAPPING_START_EVENT;
      if (!opens && type != YAML_SCALAR_EVENT) continue;
      count_value(values, events.line());
      const auto scalar = opens ? "" : scalar_of(*event);
      const bool is_key = !open.empty() && open.back().is_mapping && open.back().nodes++ % 2 == 0;
      // libyaml accepts any key, but parse() refuses a collection as a key, and some merges.
      if (is_key && (opens || scalar == "<<")) return std::nullopt;
      if (open.size() == 1) {
        if (follows_key) found = scalar.empty() ? std::nullopt : std::optional<std::string>(scalar);
        follows_key = is_key && scalar == key;
      }
      if (opens) open.push_back({type == YAML_MAPPING_START_EVENT});
    }
  } catch (const ParseError&) {
    return std::nullopt;
  }
  return found;
}

}  // namespace yaml
