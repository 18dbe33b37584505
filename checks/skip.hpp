#pragma once

#include "checks/finding.hpp"
#include "kube/mention.hpp"

namespace checks {

// One value of --skip. ID leaves a whole check out, and ID:Kind/name only its findings on that object.
// ID:unchecked accepts that the check cannot be made, or only in part, and keeps all that it finds.
struct Skip {
  std::string check;
  std::optional<kube::Mention> object;
  bool only_gaps = false;

  // Throws an Error for any other form, or an id that no check has.
  static Skip parse(const std::string& text);

  bool is_whole() const { return !object && !only_gaps; }
  bool covers(const Finding& finding) const {
    return finding.check == check && (is_whole() || (object && object->is_of(finding.object)));
  }
  std::string str() const;
};

}  // namespace checks
