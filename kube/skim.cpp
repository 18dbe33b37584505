#include "kube/skim.hpp"

#include <algorithm>
#include <cctype>
#include <vector>

#include "kube/encoding.hpp"
#include "kube/text.hpp"
#include "kube/yaml.hpp"

namespace kube {
namespace {

constexpr auto nowhere = std::string_view::npos;

bool is_blank_or_comment(std::string_view text) {
  const auto first = text.find_first_not_of(' ');
  return first == nowhere || (first > 0 && text[first] == '#');
}

bool starts_plain(std::string_view text) {
  constexpr std::string_view indicators = "?:,[]{}#&*!|>'\"%@`";
  return !text.empty() && indicators.find(text[0]) == nowhere && text != "-" && !text.starts_with("- ");
}

// Where the colon of "key: value" stands, if it comes before any comment.
std::size_t key_end(std::string_view text) {
  text = text.substr(0, text.find(" #"));
  const auto colon = text.find(": ");
  return colon == nowhere && text.ends_with(':') ? text.size() - 1 : colon;
}

// Just past the closing quote. Nowhere if the line ends first; 0 for an escape that we do not know.
std::size_t quote_end(std::string_view text, char quote, std::size_t from) {
  for (auto i = from; i < text.size(); ++i) {
    if (quote == '"' && text[i] == '\\') {
      if (++i < text.size() && !contains("\"\\nrt ", text.substr(i, 1))) return 0;
    } else if (text[i] == quote) {
      if (quote == '"' || text.substr(i + 1, 1) != "'") return i + 1;
      ++i;
    }
  }
  return nowhere;
}

// {}, [], or a list of simple words on one line.
bool is_simple_flow(std::string_view text) {
  if (text.starts_with("{}")) return is_blank_or_comment(text.substr(2));
  const auto end = text.find(']');
  if (text[0] != '[' || end == nowhere || !is_blank_or_comment(text.substr(end + 1))) return false;
  const auto words = split(text.substr(1, end - 1), ',');
  const auto commas = static_cast<std::size_t>(std::ranges::count(text.substr(0, end), ','));
  return words.size() + (words.empty() ? 1 : 0) == commas + 1 &&
         std::ranges::all_of(words, [](const std::string& word) {
           if (word[0] == '"' || word[0] == '\'') return quote_end(word, word[0], 1) == word.size();
           return std::ranges::all_of(word, [](unsigned char c) { return std::isalnum(c) != 0; });
         });
}

class Skimmer {
 public:
  std::string_view kind;

  // False as soon as the parser must decide.
  bool read(std::string_view line) {
    const auto indent = line.find_first_not_of(' ');
    if (indent == nowhere) {
      m_widest_blank = std::max(m_widest_blank, line.size());
      return true;
    }
    const auto text = line.substr(indent);
    const bool deeper = !m_levels.empty() && indent > m_levels.back().indent;
    if (m_state == State::literal && deeper) {
      if (m_literal_indent == 0 && (m_widest_blank > indent || text[0] == '\t')) return false;
      if (m_literal_indent == 0) m_literal_indent = indent;
      return indent >= m_literal_indent;
    }
    if (contains(text, "\t")) return false;
    if (m_state == State::quoted) return deeper && read_quoted(text, 0);
    if (text[0] == '#') {
      if (m_state != State::awaiting_value) m_state = State::complete;
      return true;
    }
    if (m_state == State::plain && deeper)
      return !m_in_kind && key_end(text) == nowhere && !contains(text, " #");
    return read_entry(indent, text);
  }

  // Whether the last line belongs to the containers or the affinity of a pod's spec.
  bool is_in_pod_details() const {
    return std::ranges::adjacent_find(m_levels, [](const Level& outer, const Level& inner) {
             return outer.key == "spec" &&
                    (inner.key == "containers" || inner.key == "initContainers" || inner.key == "affinity");
           }) != m_levels.end();
  }

  bool is_complete() const { return m_state != State::quoted; }

 private:
  enum class State : std::uint8_t { awaiting_value, complete, plain, quoted, literal };
  struct Level {
    std::size_t indent;
    bool is_list;
    std::string_view key;  // the current one, in a mapping
  };

  bool enter(std::size_t indent, bool is_list) {
    const bool opens = m_levels.empty()
                           ? indent == 0 && !is_list
                           : indent > m_levels.back().indent ||
                                 (indent == m_levels.back().indent && is_list && !m_levels.back().is_list);
    if (opens) {
      m_levels.push_back({indent, is_list});
      return m_state == State::awaiting_value && m_levels.size() < max_nesting;
    }
    while (!m_levels.empty() && (m_levels.back().indent > indent ||
                                 (m_levels.back().indent == indent && m_levels.back().is_list && !is_list))) {
      m_levels.pop_back();
    }
    return !m_levels.empty() && m_levels.back().indent == indent && m_levels.back().is_list == is_list;
  }

  bool read_entry(std::size_t indent, std::string_view text) {
    m_in_kind = false;
    bool in_list = false;
    while (text == "-" || text.starts_with("- ")) {
      if (!enter(indent, true)) return false;
      m_state = State::awaiting_value;
      if (is_blank_or_comment(text.substr(1))) return true;
      const auto skipped = text.find_first_not_of(' ', 1);
      indent += skipped;
      text.remove_prefix(skipped);
      in_list = true;
    }
    const auto colon = starts_plain(text) ? key_end(text) : nowhere;
    if (colon == nowhere) {
      // Helm's toYaml puts an empty collection on a line of its own.
      const bool below_its_key =
          m_state == State::awaiting_value && !m_levels.empty() && indent > m_levels.back().indent;
      return (in_list || (below_its_key && (text == "{}" || text == "[]"))) && read_value(text);
    }
    const auto key = trimmed(text.substr(0, colon));
    if (key == "<<" || colon > 1000 || !enter(indent, false)) return false;
    m_levels.back().key = key;
    const auto value = text.substr(colon + 1);
    if (indent == 0 && key == "kind") {
      m_in_kind = true;
      kind = trimmed(value.substr(0, value.find(" #")));
      if (!starts_plain(kind)) return false;
    }
    m_state = State::awaiting_value;
    return is_blank_or_comment(value) || read_value(trimmed(value));
  }

  bool read_value(std::string_view text) {
    m_state = State::complete;
    if (text[0] == '|' || text[0] == '>') {
      m_state = State::literal;
      m_literal_indent = m_widest_blank = 0;
      return is_blank_or_comment(text.substr(text.size() > 1 && (text[1] == '-' || text[1] == '+') ? 2 : 1));
    }
    if (text[0] == '"' || text[0] == '\'') {
      m_quote = text[0];
      return read_quoted(text, 1);
    }
    if (text[0] == '[' || text[0] == '{') return is_simple_flow(text);
    if (!contains(text, " #")) m_state = State::plain;
    return starts_plain(text) && key_end(text) == nowhere;
  }

  bool read_quoted(std::string_view text, std::size_t from) {
    const auto end = quote_end(text, m_quote, from);
    m_state = end == nowhere ? State::quoted : State::complete;
    return end == nowhere || (end != 0 && is_blank_or_comment(text.substr(end)));
  }

  std::vector<Level> m_levels;
  State m_state = State::awaiting_value;
  char m_quote = '"';
  bool m_in_kind = false;
  std::size_t m_literal_indent = 0;
  std::size_t m_widest_blank = 0;
};

// Gives each line, with its line break, to `after_line`. False as soon as the parser must decide.
bool skim(std::string_view document, Skimmer& skimmer, const auto& after_line) {
  while (!document.empty()) {
    const auto whole = document.substr(0, std::min(document.find('\n'), document.size()) + 1);
    document.remove_prefix(whole.size());
    auto line = whole.substr(0, whole.find('\n'));
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (contains(line, "\r") || has_control_character(line) || !is_utf8(line) || !skimmer.read(line))
      return false;
    after_line(whole);
  }
  return !skimmer.kind.empty() && skimmer.is_complete();
}

}  // namespace

std::optional<std::string_view> skim_kind(std::string_view document) {
  Skimmer skimmer;
  return skim(document, skimmer, [](std::string_view /*line*/) {}) ? std::optional(skimmer.kind)
                                                                   : std::nullopt;
}

std::string without_pod_details(std::string_view document) {
  Skimmer skimmer;
  std::string outline;
  const auto keep = [&](std::string_view line) {
    if (!skimmer.is_in_pod_details()) outline += line;
  };
  return skim(document, skimmer, keep) ? outline : std::string(document);
}

}  // namespace kube
