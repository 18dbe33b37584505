#include "lib/util/relayed_text.hpp"

#include <algorithm>
#include <cctype>

#include "lib/util/secrets.hpp"
#include "lib/util/text.hpp"

// Removes possible secrets from the error messages of Helm, the API server and other Go programs. It hides
// the values that the plugin has read, and replaces each Go or JSON structure in a message with "...".
namespace util {
namespace {

constexpr auto npos = std::string_view::npos;

// Returns the position of the quote that closes the one at `start`. Where the whole structure is inside a
// quoted string, its own quotes have backslashes before them.
std::size_t closing_quote(std::string_view text, std::size_t start) {
  const auto backslashes_before = [&](std::size_t at) {
    return at - 1 - text.find_last_not_of('\\', at - 1);
  };
  const auto level = backslashes_before(start);
  auto at = text.find('"', start + 1);
  while (at != npos && backslashes_before(at) % (2 * level + 2) != level) at = text.find('"', at + 1);
  return at;
}

// Returns the position after the bracket that closes the one at `start`. Go prints the strings of a map
// without quotes, so their brackets may not match; the structure then reaches to the last bracket.
std::size_t end_of_structure(std::string_view text, std::size_t start) {
  const char open = text[start];
  const char close = open == '{' ? '}' : ']';
  int depth = 0;
  for (auto at = start; at < text.size(); ++at) {
    if (open == '{' && text[at] == '"') at = std::min(closing_quote(text, at), text.size() - 1);
    if (text[at] == open) ++depth;
    if (text[at] != close || --depth > 0) continue;
    // A bracket ends the structure only if a delimiter follows. Any other is probably part of a value.
    if (at + 1 == text.size() || contains(" \n\"\\:,.;)]", text.substr(at + 1, 1))) return at + 1;
    depth = text[at + 1] == open ? 0 : 1;
  }
  const auto last = text.rfind(close);
  return last == npos || last < start ? text.size() : last + 1;
}

// Whether a bracket begins "map[key:", {"key":, {Field: or a list of strings. In the name of a type, as
// in map[string]interface {}, it does not.
bool begins_structure(std::string_view text, std::size_t at) {
  const auto before = text.substr(0, at);
  const auto rest = text.substr(at + 1);
  const auto key_end = std::min(rest.find_first_of(": \n[]{}"), rest.size());
  const bool has_key = key_end > 0 && rest.substr(key_end).starts_with(':');
  if (text[at] == '[')
    return (before.ends_with("map") && has_key) ||
           (before.ends_with("Invalid value: ") && rest.starts_with('"'));
  const bool follows_type =
      before.ends_with('}') || (at > 0 && std::isalnum(static_cast<unsigned char>(before.back())) != 0);
  const bool has_quote = rest.starts_with('"') || rest.starts_with('\\');
  // The server names an item of a list by its key, as in k:{"name":"main"}.
  return follows_type ? has_key || has_quote : has_key && has_quote && !before.ends_with("k:");
}

// Returns where a structure starts, including the name of its type and a list whose first item it is.
std::size_t start_of_structure(std::string_view text, std::size_t bracket) {
  return bracket == 0 ? 0 : text.find_last_of(" \n\"=(:", bracket - 1) + 1;
}

std::string without_structures(std::string_view text) {
  std::string result;
  std::size_t copied = 0;
  for (auto at = text.find_first_of("{["); at != npos;
       at = text.find_first_of("{[", std::max(at + 1, copied))) {
    if (!begins_structure(text, at)) continue;
    const auto start = std::max(start_of_structure(text, at), copied);
    const bool is_in_list = text[start] == '[' && !text.substr(start).starts_with("[]");
    result.append(text.substr(copied, start - copied)).append("...");
    copied = std::max(end_of_structure(text, at), is_in_list ? end_of_structure(text, start) : 0);
  }
  return result.append(text.substr(copied));
}

// Replaces each `lead` and what follows it, up to `end` or to the end of its line.
void replace_after(std::string& text, std::string_view lead, std::string_view end, std::string_view with) {
  for (auto at = text.find(lead); at != npos; at = text.find(lead, at + with.size()))
    text.replace(at, std::min(text.find(end, at + lead.size()), text.find('\n', at)) - at, with);
}

}  // namespace

std::string relayed_text(std::string_view message) {
  std::string text(message);
  // Go's YAML readers quote a part of a value: what follows the star of an unquoted password, or its start.
  replace_after(text, "unknown anchor '", "\n", "unknown anchor (a value that begins with * needs quotes)");
  replace_after(text, "!!str `", " into ", "a string");
  replace_after(text, "&value.valueUnstructured{", "\n", "another type");
  // Values go first, since their own brackets would end a structure too early.
  return without_structures(without_values(text));
}

}  // namespace util
