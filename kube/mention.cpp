#include "kube/mention.hpp"

#include <algorithm>
#include <map>

#include "util/text.hpp"

namespace kube {

std::optional<Mention> Mention::parse(const std::string& text) {
  // A report writes "Kind namespace/name".
  const auto path = util::replaced(util::trimmed(text), " ", "/");
  const auto parts = util::split(path, '/');
  const bool has_empty_part = std::ranges::count(path, '/') + 1 != std::ssize(parts);
  if (has_empty_part || parts.size() < 2 || parts.size() > 3) return std::nullopt;
  return Mention{parts.front(), parts.size() == 3 ? parts[1] : "", parts.back()};
}

bool Mention::is_of(const Object& object) const {
  static const std::map<std::string, std::string> short_forms = {
      {"pvc", "persistentvolumeclaim"}, {"sts", "statefulset"}, {"deploy", "deployment"}};
  auto wanted = util::lowercase(kind);
  if (short_forms.contains(wanted)) wanted = short_forms.at(wanted);
  return wanted == util::lowercase(object.kind()) && name == object.name() &&
         (ns.empty() || ns == object.ns());
}

std::string Mention::str() const {
  return kind + "/" + (ns.empty() ? "" : ns + "/") + name;
}

}  // namespace kube
