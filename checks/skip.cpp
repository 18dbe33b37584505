#include "checks/skip.hpp"

#include "checks/catalogue.hpp"
#include "util/error.hpp"
#include "util/text.hpp"

namespace checks {

Skip Skip::parse(const std::string& text) {
  const auto colon = text.find(':');
  Skip skip{find_check(std::string(util::trimmed(text.substr(0, colon)))).id};
  if (colon == std::string::npos) return skip;
  skip.only_gaps = util::trimmed(text.substr(colon + 1)) == "unchecked";
  if (skip.only_gaps) return skip;
  skip.object = kube::Mention::parse(text.substr(colon + 1));
  if (!skip.object)
    throw util::Error(
        "\"{}\" names no object; after the colon write Kind/name, Kind/namespace/name or unchecked", text);
  return skip;
}

std::string Skip::str() const {
  if (object) return check + ":" + object->str();
  return only_gaps ? check + ":unchecked" : check;
}

}  // namespace checks
