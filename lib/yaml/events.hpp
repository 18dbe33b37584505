#pragma once

#include <yaml.h>

#include <string>
#include <string_view>

// Wraps libyaml's event parser for the YAML reader, and bridges the differences between libyaml and the Go
// port of it that Kubernetes uses.
namespace yaml {

// Kubernetes accepts two things that libyaml refuses: the escape \' in double quotes, and a plain scalar that
// ends in a colon within a flow collection, as in [a:, b]. This returns the text with each such \ or :
// replaced by a Unicode noncharacter, which libyaml treats as a letter.
std::string masked_for_libyaml(std::string_view text);

// Undoes masked_for_libyaml() in one scalar.
std::string unmasked(std::string_view scalar, bool is_double_quoted);

// The events that libyaml reads from the text of one document. The text must outlive this object.
class Events {
 public:
  explicit Events(std::string_view text);
  Events(const Events&) = delete;
  Events& operator=(const Events&) = delete;
  ~Events();

  // Returns the next event, which is valid until the next call, or null after the last. Throws a ParseError
  // for a syntax error, a second document that is not empty, or nesting past the limit.
  const yaml_event_t* next();

  // Returns the line of the current event, counted from 1.
  std::size_t line() const { return m_event.start_mark.line + 1; }

 private:
  [[noreturn]] void refuse_syntax() const;

  std::string_view m_text;
  yaml_parser_t m_parser{};
  yaml_event_t m_event{};
  std::size_t m_depth = 0;
  bool m_has_ended = false;  // whether the first document has ended
};

// libyaml's strings are unsigned. A null pointer gives "".
std::string_view view_of(const yaml_char_t* text);
std::string_view scalar_of(const yaml_event_t& event);

[[noreturn]] void refuse_nesting(std::size_t line);

}  // namespace yaml
