#include "lib/kube/queries.hpp"

#include <algorithm>

#include "lib/util/text.hpp"

// Answers common questions from a Snapshot of the cluster: whether a Service has a ready endpoint, which
// ReplicaSets a Deployment owns, and, by a SelfSubjectAccessReview, whether the user lacks a permission.
namespace kube {

bool has_ready_endpoint(const Snapshot& cluster, const std::string& ns, const std::string& service) {
  for (const auto& slice : cluster.list({"discovery.k8s.io", "EndpointSlice"}, ns)) {
    if (slice.label("kubernetes.io/service-name") != service) continue;
    for (const util::Json& endpoint : slice.at("endpoints")) {
      if (util::at(endpoint, "conditions.ready") != false) return true;
    }
  }
  const auto found = cluster.find(kinds::service, ns, service);
  return found && found->text("spec.type") == "ExternalName";
}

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
  const auto& answer = cluster.attempt({DryRunRequest::Verb::create, review});
  if (!answer.ok()) throw Unknown("this user has no RBAC permission to create a SelfSubjectAccessReview");
  return util::at(answer.body, "status.allowed") == false;
}

bool has_mutating_webhook(const Snapshot& cluster, const Object& object) {
  const auto resource = cluster.find_resource(object);
  if (!resource) return false;
  const auto covers_it = [&](const util::Json& rule) {
    const util::Json& groups = util::at(rule, "apiGroups");
    const util::Json& resources = util::at(rule, "resources");
    return (util::holds(groups, object.key().group) || util::holds(groups, "*")) &&
           (util::holds(resources, resource->plural) || util::holds(resources, "*") ||
            util::holds(resources, "*/*"));
  };
  const auto configurations = Known<Objects>::from([&] {
    return cluster.list({"admissionregistration.k8s.io", "MutatingWebhookConfiguration"}, "");
  });
  for (const auto& configuration : configurations.value_or_empty()) {
    for (const util::Json& webhook : configuration.at("webhooks")) {
      const util::Json& rules = util::at(webhook, "rules");
      if (std::any_of(rules.begin(), rules.end(), covers_it)) return true;
    }
  }
  return false;
}

}  // namespace kube
