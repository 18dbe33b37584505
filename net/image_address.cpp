#include "net/image_address.hpp"

#include <regex>

namespace net {
namespace {

// The length is tested first, because std::regex takes stack space for each character.
bool is_short_match(const std::string& text, const std::regex& grammar) {
  constexpr std::size_t longest = 255;
  return text.size() <= longest && std::regex_match(text, grammar);
}

}  // namespace

std::optional<std::string> ImageAddress::invalid_part() const {
  static const std::regex host(R"((\[[0-9a-fA-F:]+\]|[a-zA-Z0-9]+((\.|-+)[a-zA-Z0-9]+)*)(:[0-9]+)?)");
  static const std::regex path(R"([a-z0-9]+((/|\.|_|__|-+)[a-z0-9]+)*)");
  static const std::regex label("[a-zA-Z0-9_][a-zA-Z0-9_.-]{0,127}");
  if (!is_short_match(registry, host)) return "registry";
  if (!is_short_match(repository, path)) return "repository";
  if (!tag.empty() && !is_short_match(tag, label)) return "tag";
  if (!digest.empty() && !is_valid_digest(digest)) return "digest";
  return std::nullopt;
}

std::string ImageAddress::reference() const {
  if (!digest.empty()) return digest;
  return tag.empty() ? "latest" : tag;
}

bool is_valid_digest(const std::string& text) {
  static const std::regex digest("sha256:[0-9a-f]{64}|sha384:[0-9a-f]{96}|sha512:[0-9a-f]{128}");
  return is_short_match(text, digest);
}

}  // namespace net
