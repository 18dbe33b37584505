#include "kube/replica_sets.hpp"

#include <algorithm>

#include "util/text.hpp"

namespace kube {

Objects replica_sets_of(const Snapshot& cluster, const Object& deployment) {
  Objects sets;
  std::ranges::copy_if(cluster.list(kinds::replica_set, deployment.ns()), std::back_inserter(sets),
                       [&](const Object& each) { return each.has_owner("uid", deployment.uid()); });
  std::ranges::stable_sort(sets, std::greater(), [](const Object& each) {
    return util::parse_integer(each.annotation("deployment.kubernetes.io/revision")).value_or(0);
  });
  return sets;
}

bool reports_progress_of(const Object& deployment, const Object& replica_set) {
  return util::contains(util::text(deployment.condition("Progressing"), "message"),
                        '"' + replica_set.name() + '"');
}

}  // namespace kube
