#include "checks/skip.hpp"

#include "checks/catalogue.hpp"
#include "util/error.hpp"
#include "util/text.hpp"

namespace checks {

Skip Skip::parse(const std::string& text) {
  const auto colon = text.find(':');
  Skip skip{find_check(std::string(util::trimmed(text.substr(0, colon)))).id};
  if (colon == std::string::npos) return skip;
  skip.object = kube::Mention::parse(text.substr(colon + 1));
  if (!skip.object)
    throw util::Error("\"{}\" names no object; write it as {}:StatefulSet/NAME, or with NAMESPACE/NAME", text,
                      skip.check);
  return skip;
}

}  // namespace checks
