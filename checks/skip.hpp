#pragma once

#include "checks/finding.hpp"
#include "kube/mention.hpp"

namespace checks {

// One value of --skip: ID leaves a whole check out, and ID:Kind/name only its findings on that object.
struct Skip {
  std::string check;
  std::optional<kube::Mention> object;

  // Throws an Error for any other form, or an id that no check has.
  static Skip parse(const std::string& text);

  bool covers(const Finding& finding) const {
    return finding.check == check && (!object || object->is_of(finding.object));
  }
  std::string str() const { return object ? check + ":" + object->str() : check; }
};

}  // namespace checks
