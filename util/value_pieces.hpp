// Another program seldom quotes a script, a connection string or a file of settings whole.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace util {

// The pieces of such a text that may be secrets by themselves: its lines, what they assign, and the words
// that are not ordinary language. A setting that may be shown under its own key gives none.
std::vector<std::string> pieces_to_hide(std::string_view text);

}  // namespace util
