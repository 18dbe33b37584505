#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Small helpers for strings: searching, splitting, wording lists and counts, quoting for a shell, and
// suggesting the name that a mistyped word was meant to be.
namespace util {

bool contains(std::string_view text, std::string_view part);
std::string_view trimmed(std::string_view text);
std::string lowercase(std::string_view text);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

// Returns the pieces trimmed, and leaves out the empty ones.
std::vector<std::string> split(std::string_view text, char separator);

// Returns "a, b, c", or "a, b and 7 more" if there are more than `most` items.
std::string listed(const std::vector<std::string>& items, std::size_t most = 5);

// Returns "1 PVC" or "3 PVCs".
std::string counted(std::size_t count, std::string_view noun);

// Returns nothing unless the whole text is a decimal integer.
std::optional<std::int64_t> parse_integer(std::string_view text);

// Quotes the text, where necessary, as one word of a shell command that we print for the user to run.
std::string shell_word(std::string_view text);

// Counts the insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`.
std::size_t edit_distance(std::string_view a, std::string_view b);

// Returns ` Did you mean "NAME"?` to append to a message, or "" if no known name is near the word.
std::string did_you_mean(std::string_view word, const std::vector<std::string>& known);

}  // namespace util
