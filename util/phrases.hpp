// Where a line of text for a person may be broken.
#pragma once

#include <string_view>
#include <vector>

namespace util {

// Words that belong on one line: a single word, a flag with its value, or a command that the user may paste.
struct Phrase {
  std::string_view gap;  // the spaces before it
  std::string_view text;
  std::vector<std::string_view> parts;  // a shell takes a backslash and a line break between these
};

// The views point into `line`. A text in single quotes counts as one word.
std::vector<Phrase> phrases_of(std::string_view line);

// Whether the text is a command or a flag from its first word to its last, and not a sentence about one.
bool is_command(std::string_view text);

// Whether a shell would read on, because a single quote is still open at the end of the text.
bool ends_in_quotes(std::string_view text);

}  // namespace util
