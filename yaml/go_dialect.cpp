#include "yaml/go_dialect.hpp"

#include "util/text.hpp"

namespace yaml {
namespace {

constexpr std::string_view masked_backslash = "\xEF\xB7\x90";
constexpr std::string_view masked_colon = "\xEF\xB7\x91";

}  // namespace

std::string masked_for_libyaml(std::string_view text) {
  // Unmasking would change these characters where the text itself has them.
  if (util::contains(text, masked_backslash) || util::contains(text, masked_colon)) return std::string(text);
  std::string masked;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto next = text.substr(i + 1, 1);
    if (text[i] == '\\' && next == "\\") {
      masked += text.substr(i++, 2);
    } else if (text[i] == '\\' && next == "'") {
      masked += masked_backslash;
    } else if (text[i] == ':' && i > 0 && !util::contains("\"' ]}", text.substr(i - 1, 1)) && !next.empty() &&
               util::contains(",?[]{}", next)) {
      masked += masked_colon;
    } else {
      masked += text[i];
    }
  }
  return masked;
}

std::string unmasked(std::string_view scalar, bool is_double_quoted) {
  return util::replaced(util::replaced(scalar, masked_backslash, is_double_quoted ? "" : "\\"), masked_colon,
                        ":");
}

}  // namespace yaml
