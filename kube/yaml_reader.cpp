#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <map>
#include <optional>
#include <sstream>
#include <vector>

#include "kube/encoding.hpp"
#include "kube/text.hpp"
#include "kube/yaml.hpp"

namespace kube {
namespace {

[[noreturn]] void refuse_nesting(std::size_t line) {
  throw YamlError(line, fmt::format("nested deeper than the limit of {} levels", max_nesting));
}

void count_value(std::size_t& values, std::size_t line) {
  if (++values > max_values)
    throw YamlError(line, fmt::format("more than the limit of {} values in one document", max_values));
}

std::size_t line_of(const YAML::Mark& mark) {
  return static_cast<std::size_t>(std::max(mark.line, 0)) + 1;
}

// yaml-cpp decodes the escapes \N and \_ to Latin-1.
std::string with_escapes_mended(std::string text) {
  for (std::size_t i = 0; i < text.size(); i += utf8_length(text[i])) {
    if (text[i] == '\x85' || text[i] == '\xA0') text.insert(i, "\xC2");
  }
  return text;
}

// Builds JSON straight from the parser's events, so that quoting is known and aliases can be counted.
class JsonBuilder : public YAML::EventHandler {
 public:
  explicit JsonBuilder(std::size_t& alias_budget) : m_alias_budget(alias_budget) {}

  Json result;
  std::size_t line = 1;

  void OnDocumentStart(const YAML::Mark& mark) override { line = line_of(mark); }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& /*mark*/, YAML::anchor_t anchor) override { add({nullptr, anchor}); }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    line = line_of(mark);
    const auto found = m_anchors.find(anchor);
    if (found == m_anchors.end()) throw YamlError(line, "an alias refers to the value that holds it");
    if (m_open.size() + found->second.depth > max_nesting) refuse_nesting(line);
    add(copy_of(found->second));
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    line = line_of(mark);

    const bool typed = tag == "?" || tag.ends_with(":int") || tag.ends_with(":bool") ||
                       tag.ends_with(":float") || tag.ends_with(":null");
    Node node{typed ? plain_scalar(value) : Json(with_escapes_mended(value)), anchor};
    node.bytes += value.size();
    node.is_merge_key = value == "<<" && tag != "!";
    add(std::move(node));
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(mark, Json::array(), anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(mark, Json::object(), anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Node {
    Json value;
    YAML::anchor_t anchor = YAML::NullAnchor;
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
      throw YamlError(line, fmt::format("aliases expand past the limit of {} MiB", max_alias_bytes >> 20));
    }
    m_alias_budget -= node.bytes;
    return {node.value, YAML::NullAnchor, node.bytes, node.depth};
  }

  void open(const YAML::Mark& mark, Json empty, YAML::anchor_t anchor) {
    line = line_of(mark);
    if (m_open.size() >= max_nesting) refuse_nesting(line);
    m_open.push_back({{std::move(empty), anchor}});
  }

  void close() {
    Node node = std::move(m_open.back().node);
    m_open.pop_back();
    add(std::move(node));
  }

  // Like Kubernetes, and unlike the YAML specification, a merge overrides the keys above it.
  void merge(Json& into, const Json& from) const {
    if (from.is_array()) {
      for (auto each = from.rbegin(); each != from.rend(); ++each) merge(into, *each);
    } else if (from.is_object()) {
      into.update(from);
    } else {
      throw YamlError(line, "the value of << must be a mapping or a list of mappings");
    }
  }

  void add(Node node) {
    count_value(m_values, line);
    if (node.anchor != YAML::NullAnchor) m_anchors.insert_or_assign(node.anchor, copy_of(node));
    if (m_open.empty()) {
      result = std::move(node.value);
      return;
    }
    auto& [parent, key] = m_open.back();
    parent.bytes += node.bytes;
    parent.depth = std::max(parent.depth, node.depth + 1);
    if (parent.value.is_array()) {
      parent.value.push_back(std::move(node.value));
    } else if (!key) {
      if (node.value.is_structured())
        throw YamlError(line, "a key must be a scalar; is this an unrendered template?");
      key = std::move(node);
    } else {
      if (key->is_merge_key) {
        merge(parent.value, node.value);
      } else {
        parent.value[text(key->value)] = std::move(node.value);
      }
      key.reset();
    }
  }

  std::size_t& m_alias_budget;
  std::size_t m_values = 0;
  std::vector<Collection> m_open;
  std::map<YAML::anchor_t, Node> m_anchors;
};

// yaml-cpp reads a whole flow collection ahead before we see an event, and takes hundreds of bytes for each
// of its tokens. So what is plainly past a limit must be refused before it starts. Brackets within text
// seldom pile up, but we allow for them with a wide margin.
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

// Kubernetes refuses these too. yaml-cpp would take some for the end of the input.
void refuse_what_is_no_text(std::string_view text) {
  for (std::size_t line = 1; !text.empty(); ++line) {
    const auto content = text.substr(0, text.find('\n'));
    if (!is_utf8(content)) throw YamlError(line, "the text is not UTF-8");
    if (has_control_character(content)) throw YamlError(line, "a control character is not allowed");
    text.remove_prefix(std::min(content.size() + 1, text.size()));
  }
}

// The parser's words do not name these common causes.
std::string hint_at(std::string_view text, std::size_t line) {
  for (; line > 1 && contains(text, "\n"); --line) text.remove_prefix(text.find('\n') + 1);
  text = text.substr(0, text.find('\n'));
  if (contains(trimmed(text), "\r")) return " (a line ends in a carriage return alone)";
  if (contains(text.substr(0, text.find_first_not_of(" \t")), "\t")) return " (a tab cannot indent YAML)";
  if (text.starts_with("```")) return " (this is a Markdown fence)";
  return "";
}

std::size_t depth_of(const Json& value, std::size_t most) {
  if (!value.is_structured() || most == 0) return 0;
  std::size_t deepest = 0;
  for (const Json& each : value) deepest = std::max(deepest, depth_of(each, most - 1));
  return deepest + 1;
}

// JSON has escapes, such as surrogate pairs, that YAML lacks.
std::optional<Json> as_json(std::string_view text) {
  if (!trimmed(text).starts_with('{')) return std::nullopt;
  Json value = Json::parse(text, nullptr, false);
  if (value.is_discarded()) return std::nullopt;
  if (depth_of(value, max_nesting + 1) > max_nesting) refuse_nesting(1);
  return value;
}

}  // namespace

Json parse_yaml(std::string_view text, std::size_t& alias_budget) {
  if (text.size() > max_document_bytes) {
    throw YamlError(
        1, fmt::format("larger than the limit of {} MiB for one document", max_document_bytes >> 20));
  }
  refuse_what_would_not_fit(text);
  if (auto value = as_json(text)) return std::move(*value);
  refuse_what_is_no_text(text);

  // yaml-cpp lets the end of input close an open quote, but not the end of a document.
  const auto last_line =
      static_cast<std::size_t>(std::ranges::count(text, '\n')) + (text.ends_with('\n') ? 0 : 1);
  std::istringstream input(std::string(text) + (text.ends_with('\n') ? "...\n" : "\n...\n"));
  JsonBuilder builder(alias_budget);
  try {
    YAML::Parser parser(input);
    parser.HandleNextDocument(builder);
    JsonBuilder rest(alias_budget);
    if (parser.HandleNextDocument(rest) && (!rest.result.is_null() || rest.line < last_line)) {
      throw YamlError(rest.line, "text after the end of the document; is a --- missing?");
    }
  } catch (const YAML::DeepRecursion& error) {
    refuse_nesting(line_of(error.mark));
  } catch (const YAML::Exception& error) {
    const auto line = std::clamp<std::size_t>(line_of(error.mark), 1, std::max<std::size_t>(last_line, 1));
    if (error.msg == YAML::ErrorMsg::DOC_IN_SCALAR) throw YamlError(line, "a quote is never closed");
    // The parser adds the alias's name, which is the rest of an unquoted password that begins with a star.
    if (error.msg.starts_with(YAML::ErrorMsg::UNKNOWN_ANCHOR))
      throw YamlError(line, "the referenced anchor is not defined (a value that begins with * needs quotes)");
    const char* no_break_space = contains(text, ":\xC2\xA0") ? " (a no-break space follows a colon)" : "";
    throw YamlError(line, error.msg.substr(0, error.msg.find(": ")) + hint_at(text, line) + no_break_space);
  }
  return std::move(builder.result);
}

Json parse_yaml(std::string_view text) {
  std::size_t alias_budget = max_alias_bytes;
  return parse_yaml(text, alias_budget);
}

}  // namespace kube
