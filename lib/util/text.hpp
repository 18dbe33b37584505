#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What a mistyped word was probably meant to be.
namespace util {

bool contains(std::string_view text, std::string_view part);
std::string_view trimmed(std::string_view text);
std::string lowercase(std::string_view text);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

// The trimmed, non-empty pieces.
std::vector<std::string> split(std::string_view text, char separator);

// "a, b, c", or "a, b and 7 more" past `most`.
std::string listed(const std::vector<std::string>& items, std::size_t most = 5);

// "1 PVC", "3 PVCs".
std::string counted(std::size_t count, std::string_view noun);

// The whole text as a decimal integer.
std::optional<std::int64_t> parse_integer(std::string_view text);

// As one word of a shell command that we print for the user to run.
std::string shell_word(std::string_view text);

// How many insertions, deletions, replacements and swaps of neighbours turn one into the other.
std::size_t edit_distance(std::string_view a, std::string_view b);

// A sentence to append to a message, ` Did you mean "NAME"?`, or "" if no known name is near the word.
std::string did_you_mean(std::string_view word, const std::vector<std::string>& known);

}  // namespace util
