// What a mistyped word was probably meant to be.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace util {

// How many insertions, deletions, replacements and swaps of neighbours turn one into the other.
std::size_t edit_distance(std::string_view a, std::string_view b);

// A sentence to append to a message, ` Did you mean "NAME"?`, or "" if no known name is near the word.
std::string did_you_mean(std::string_view word, const std::vector<std::string>& known);

}  // namespace util
