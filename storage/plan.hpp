// What it takes to bring one StatefulSet's storage to a wanted state. Pure.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "kube/workloads.hpp"

namespace storage {

struct Policy {
  bool keep_larger = false;                  // a template may shrink; its claims keep their size
  bool restart_pods = false;                 // a template may be added
  std::optional<std::string> default_class;  // if it is known

  // The user has named this template: only its claims are resized, even if it has the size already, and a
  // request that never completed may be lowered.
  std::string only_template;

  bool by_helm = true;  // and not by a GitOps controller, which does not roll back by itself
};

struct Refusal {
  enum class Cause : std::uint8_t { shrink, class_change, immutable };

  Cause cause;
  std::string claim_template;  // "" if it is about the StatefulSet
  std::string message;
  std::string remedy;
  bool only_as_update = false;  // no obstacle if the StatefulSet is created anew
};

// One wanted claim template.
struct Volume {
  std::string name;
  std::optional<kube::Quantity> from;  // nothing if it is new
  kube::Quantity to;
  std::vector<kube::Claim> claims;
  std::vector<kube::Claim> to_resize;
  bool must_resize = false;  // otherwise the claims only lag behind their template, and follow if they can
};

// A plan can grow claims and replace a StatefulSet. It has no way to say "delete a claim".
struct Plan {
  kube::StatefulSet wanted;
  std::optional<kube::StatefulSet> live;
  std::vector<Volume> volumes;
  std::vector<Refusal> refusals;
  std::vector<std::string> changes;  // in words, such as "data: 10Gi -> 20Gi"
  bool needs_client = false;         // the hook would refuse it

  // A hook of the chart deletes the StatefulSet, and Helm then creates it anew. Only its claims are ours.
  bool left_to_chart = false;

  bool is_in_release = false;  // a Helm release is known to hold the live StatefulSet

  bool replaces() const { return !changes.empty() && refusals.empty() && !left_to_chart; }
  bool adds_template() const;
  bool has_work() const;
};

// `claims` are those of its namespace, sorted by name.
Plan plan_change(const kube::StatefulSet& wanted, const std::optional<kube::StatefulSet>& live,
                 std::span<const kube::Object> claims, const Policy& policy);

// Whether claims could be deleted if Helm or a GitOps controller found the StatefulSet absent and created it
// from a manifest: whenScaled is Delete, and that manifest may have fewer replicas than there are.
bool recreation_deletes_claims(const kube::StatefulSet& live, const kube::StatefulSet& wanted, bool by_helm);

// The claims named <template>-<statefulset>-<n>, for any n, that are not another StatefulSet's.
std::vector<kube::Claim> claims_of(const kube::StatefulSet& set, const kube::Claim& claim_template,
                                   std::span<const kube::Object> claims);

// "10Gi -> 5Gi is smaller", with a word on units if only the i of Gi was lost.
std::string describe_shrink(const kube::Quantity& from, const kube::Quantity& to);

// Sets a claim's request, unless someone has changed it since it was read.
kube::Json resize_patch(const kube::Claim& claim, const kube::Quantity& size);

}  // namespace storage
