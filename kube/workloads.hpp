// Names for the fields of PVCs, StatefulSets and pods.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "kube/object.hpp"
#include "kube/quantity.hpp"

namespace kube {

// A PersistentVolumeClaim, or a StatefulSet's template for one.
class Claim : public Object {
 public:
  explicit Claim(Object object) : Object(std::move(object)) {}

  // Throws an Error if the PVC has no valid size.
  Quantity requested_size() const;
  Quantity capacity() const;

  // Nothing means the cluster's default, and "" no StorageClass at all.
  std::optional<std::string> storage_class() const;
  std::vector<std::string> access_modes() const;
  std::string volume_mode() const;
  bool is_bound() const { return text("status.phase") == "Bound"; }
};

class StatefulSet : public Object {
 public:
  explicit StatefulSet(Object object) : Object(std::move(object)) {}

  std::vector<Claim> templates() const;
  std::optional<Claim> find_template(const std::string& name) const;
  std::int64_t replicas() const { return util::integer(at("spec.replicas"), 1); }
  std::int64_t first_ordinal() const { return util::integer(at("spec.ordinals.start")); }
  bool runs_ordinal(std::int64_t ordinal) const;
  std::string pod_management_policy() const;
  bool is_in_partitioned_rollout() const;

  // Whether its retention policy says Delete for "whenDeleted" or for "whenScaled".
  bool deletes_claims(std::string_view when) const {
    return util::member(at("spec.persistentVolumeClaimRetentionPolicy"), when) == "Delete";
  }

  // "<template>-<statefulset>-", which an ordinal completes to a PVC's name.
  std::string claim_prefix(const Claim& claim_template) const;

  // The PVC that the controller would make.
  Claim claim_for(const Claim& claim_template, std::int64_t ordinal) const;
};

bool is_claim(const Object& object);
bool is_stateful_set(const Object& object);
bool is_job(const Object& object);
bool is_pod(const Object& object);
bool is_deployment(const Object& object);

// The n of "<prefix><n>".
std::optional<std::int64_t> ordinal_after(std::string_view prefix, std::string_view name);

// The spec of a pod, or of the pods that a workload makes; null for other objects.
const util::Json& pod_spec(const Object& object);

// The PVCs that it names as volumes. A StatefulSet's templates are not among them.
std::vector<std::string> mounted_claims(const Object& object);

bool is_ready_pod(const Object& pod);
bool is_finished_pod(const Object& pod);

}  // namespace kube
