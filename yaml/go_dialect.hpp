// Kubernetes reads YAML with a Go port of libyaml that accepts two things which libyaml refuses: the escape
// \' in double quotes, and a plain scalar that ends in a colon within a flow collection, as in [a:, b].
#pragma once

#include <string>
#include <string_view>

namespace yaml {

// Returns the text with each such \ or : replaced by a Unicode noncharacter, which libyaml takes for a
// letter.
std::string masked_for_libyaml(std::string_view text);

// Undoes that in one scalar of the masked text.
std::string unmasked(std::string_view scalar, bool is_double_quoted);

}  // namespace yaml
