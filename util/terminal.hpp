// Text for a person.
#pragma once

#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

namespace util {

// Without control characters other than line breaks, so that a name cannot drive the terminal.
std::string printable(std::string_view text);

using Table = std::vector<std::vector<std::string>>;

// In columns. The first row is the heading.
std::string aligned(const Table& rows);

bool takes_colour(std::FILE* stream);

// One line on standard error, which leaves standard output to Helm and to reports.
void say(const std::string& line);

bool has_terminal();

// Asks on the terminal. Returns whether the user answered yes.
bool ask(const std::string& question);

}  // namespace util
