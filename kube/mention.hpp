#pragma once

#include <optional>
#include <string>

#include "kube/object.hpp"

namespace kube {

// An object as a user names it: Kind/name, or Kind/namespace/name. The kind may be in any case, or be pvc,
// sts or deploy.
struct Mention {
  std::string kind;
  std::string ns;  // "" for any
  std::string name;

  static std::optional<Mention> parse(const std::string& text);

  bool is_of(const Object& object) const;
  std::string str() const;
};

}  // namespace kube
