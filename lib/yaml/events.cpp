#include "lib/yaml/events.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lib/util/text.hpp"
#include "lib/yaml/reader.hpp"

// Runs libyaml's parser over one document, limits its nesting, and turns its errors into messages with a line
// and a hint. It also masks two constructs that Kubernetes accepts and libyaml refuses.
namespace yaml {
namespace {

constexpr std::string_view masked_backslash = "\xEF\xB7\x90";
constexpr std::string_view masked_colon = "\xEF\xB7\x91";

// libyaml's messages do not name these common causes.
std::string hint_at(std::string_view text, std::size_t line) {
  if (util::contains(util::replaced(text, "\r\n", ""), "\r"))
    return " (a line ends in a carriage return alone)";
  if (util::contains(text, ":\xC2\xA0")) return " (a no-break space follows a colon)";
  for (; line > 1 && util::contains(text, "\n"); --line) text.remove_prefix(text.find('\n') + 1);
  text = text.substr(0, text.find('\n'));
  if (util::contains(text.substr(0, text.find_first_not_of(" \t")), "\t"))
    return " (a tab cannot indent YAML)";
  if (text.starts_with("```")) return " (this is a Markdown fence)";
  return "";
}

bool is_of_empty_document(const yaml_event_t& event) {
  return event.type == YAML_DOCUMENT_START_EVENT || event.type == YAML_DOCUMENT_END_EVENT ||
         (event.type == YAML_SCALAR_EVENT && scalar_of(event).empty());
}

std::size_t line_at(std::string_view text, std::size_t offset) {
  return static_cast<std::size_t>(std::ranges::count(text.substr(0, offset), '\n')) + 1;
}

}  // namespace

std::string masked_for_libyaml(std::string_view text) {
  // Unmasking would change these characters where the text itself has them.
  if (util::contains(text, masked_backslash) || util::contains(text, masked_colon)) return std::string(text);
  std::string masked;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto next = text.substr(i + 1, 1);
    if (text[i] == '\\' && next == "\\") {
      masked += text.substr(i++, 2);
    } else if (text[i] == '\\' && next == "'") {
      masked += masked_backslash;
    } else if (text[i] == ':' && i > 0 && !util::contains("\"' ]}", text.substr(i - 1, 1)) && !next.empty() &&
               util::contains(",?[]{}", next)) {
      masked += masked_colon;
    } else {
      masked += text[i];
    }
  }
  return masked;
}

std::string unmasked(std::string_view scalar, bool is_double_quoted) {
  return util::replaced(util::replaced(scalar, masked_backslash, is_double_quoted ? "" : "\\"), masked_colon,
                        ":");
}

Events::Events(std::string_view text) : m_text(text) {
  yaml_parser_initialize(&m_parser);
  yaml_parser_set_input_string(
      &m_parser, reinterpret_cast<const unsigned char*>(text.empty() ? "" : text.data()), text.size());
}

Events::~Events() {
  yaml_event_delete(&m_event);
  yaml_parser_delete(&m_parser);
}

const yaml_event_t* Events::next() {
  do {
    yaml_event_delete(&m_event);
    if (yaml_parser_parse(&m_parser, &m_event) == 0) refuse_syntax();
  } while (m_has_ended && is_of_empty_document(m_event));
  const auto type = m_event.type;
  if (type == YAML_STREAM_END_EVENT) return nullptr;
  if (m_has_ended) refuse_syntax();
  m_has_ended = type == YAML_DOCUMENT_END_EVENT;
  if (type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT) --m_depth;
  if ((type == YAML_SEQUENCE_START_EVENT || type == YAML_MAPPING_START_EVENT) && ++m_depth > max_nesting)
    refuse_nesting(line());
  return &m_event;
}

// libyaml's messages are constants, so none of them quotes the text.
void Events::refuse_syntax() const {
  const std::string problem = m_parser.problem == nullptr ? "" : m_parser.problem;
  const std::string context = m_parser.context == nullptr ? "" : m_parser.context;
  if (m_parser.error == YAML_READER_ERROR) {
    throw ParseError(line_at(m_text, m_parser.problem_offset), util::contains(problem, "control")
                                                                   ? "a control character is not allowed"
                                                                   : "the text is not UTF-8");
  }
  if (problem == "found unexpected end of stream")
    throw ParseError(m_parser.context_mark.line + 1, "a quote is never closed");

  // The parser notices a missing colon only on the next line that has content.
  const auto& mark = context == "while scanning a simple key" ? m_parser.context_mark : m_parser.problem_mark;
  const auto at = std::min(problem.empty() ? line() : mark.line + 1, line_at(m_text, m_text.size() - 1));
  throw ParseError(at, (m_has_ended ? "text after the end of the document; is a --- missing?" : problem) +
                           hint_at(m_text, at));
}

std::string_view view_of(const yaml_char_t* text) {
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

std::string_view scalar_of(const yaml_event_t& event) {
  return {reinterpret_cast<const char*>(event.data.scalar.value), event.data.scalar.length};
}

void refuse_nesting(std::size_t line) {
  throw ParseError(line, fmt::format("nested deeper than the limit of {} levels", max_nesting));
}

}  // namespace yaml
