#include "kube/rights.hpp"

namespace kube {

bool is_forbidden(const Snapshot& cluster, const char* verb, const Object& object) {
  const auto resource = cluster.find_resource(object);
  if (!resource) return false;
  const util::Json attributes = {{"verb", verb},
                                 {"group", object.key().group},
                                 {"resource", resource->plural},
                                 {"namespace", object.ns()},
                                 {"name", object.name()}};
  const Object review({{"apiVersion", "authorization.k8s.io/v1"},
                       {"kind", "SelfSubjectAccessReview"},
                       {"spec", {{"resourceAttributes", attributes}}}});
  const auto& answer = cluster.attempt({Trial::Verb::create, review});
  if (!answer.ok()) throw Unknown("this account may not ask about its own rights");
  return util::at(answer.body, "status.allowed") == false;
}

}  // namespace kube
