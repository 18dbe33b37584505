// Fits text for a person to the width of a terminal.
#pragma once

#include <cstddef>
#include <cstdio>
#include <string>
#include <string_view>

namespace util {

// Breaks each line that is too long between its words, and keeps its indentation. A line that begins with a
// label and two spaces goes on under its text. A table with a heading in capitals wraps in its last column,
// or becomes a list of records. A command stays on one line if it can, and else goes on after a backslash.
// No word is ever split, so a line may still be too long.
std::string wrapped(std::string_view text, std::size_t width);

// The width of the terminal that the stream goes to. It is 0 for a pipe or a file.
std::size_t terminal_width(std::FILE* stream);

// Wrapped if the stream goes to a terminal, and else unchanged.
std::string fitted(std::string_view text, std::FILE* stream);

}  // namespace util
