#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lib/kube/model/workloads.hpp"
#include "lib/plan/claims.hpp"
#include "lib/plan/problem.hpp"

// Compares the live storage of a workload, or a standalone PVC, with the wanted one. The result says what the
// plugin must grow, move or replace, and what it refuses to do.
namespace plan {

// What the user has allowed, and what is known about the command that applies the change.
struct Policy {
  bool keep_larger = false;                  // a template may shrink; its PVCs keep their size
  bool keep_smaller = false;                 // a template may grow; its PVCs keep their size
  bool restart_pods = false;                 // a template may be added
  std::optional<std::string> default_class;  // the default StorageClass, if it is known
  bool must_know_default = false;  // if false, keep_larger lets a template return to an unknown default

  // Set by helm milvus resize and move. Only the PVCs of this template are changed, even if the template has
  // the wanted values already.
  std::string only_template;

  bool by_helm = true;  // false under a GitOps controller, which does not roll back by itself

  bool recreate = false;  // the selector and the serviceName may change

  bool move_volumes = false;  // a PVC that cannot take a change gets another volume
  bool sets_size = false;     // helm milvus move was given a size, which also applies to larger PVCs
};

// A difference in a field that cannot be updated, so that the StatefulSet must be replaced.
struct Edit {
  enum class Field : std::uint8_t {
    size,
    template_size_only,
    storage_class,
    access_mode,
    volume_mode,
    added_template,
    pod_management_policy,
    selector,
    service_name,
    other
  };

  Field field;
  std::string claim_template;  // "" if it is about the StatefulSet
  std::string from;
  std::string to;

  // "data: 10Gi -> 20Gi"
  std::string str() const;
};

// "data: 10Gi -> 20Gi, logs: 1Gi -> 2Gi"
std::string describe_edits(const std::vector<Edit>& edits);

// A difference that the plugin will not apply. Its remedy names no command of the plugin.
struct Refusal : Problem {
  enum class Cause : std::uint8_t { shrink, storage_class, access_or_volume_mode, immutable };

  // The command-line option that would let the plugin apply it.
  enum class Option : std::uint8_t { none, move_volumes, recreate, restart_pods };

  Cause cause = Cause::immutable;
  std::string claim_template;  // "" if it is about the workload
  Option option = Option::none;
  bool only_as_update = false;  // it would be allowed if a chart's hook deleted the StatefulSet first
};

// A PVC that gets another volume.
struct Moving {
  kube::Claim claim;
  kube::Quantity size;
};

// One wanted volumeClaimTemplate, with its live PVCs.
struct Volume {
  std::string name;
  std::optional<kube::Quantity> from;  // nothing if it is new
  kube::Quantity to;
  std::vector<kube::Claim> claims;
  std::vector<kube::Claim> to_resize;
  bool must_resize = false;  // if false, the PVCs only lag behind an unchanged template, and may fail to grow
  std::vector<Moving> to_move;
  std::optional<std::string> default_class;  // the StorageClass to move to, if the template names none
};

// The differences of one workload. A Deployment or a DaemonSet has a Diff only if it is to be replaced, or
// has a journal.
struct Diff {
  kube::Workload wanted;
  std::optional<kube::Workload> live;
  std::vector<Volume> volumes;
  std::vector<Refusal> refusals;
  std::vector<Edit> edits;
  bool beyond_shell_hook = false;  // the shell hook would refuse this change

  // A hook of the chart deletes the StatefulSet, and Helm then creates it again. The plugin only grows its
  // PVCs.
  bool left_to_chart = false;

  bool stops_pods = false;  // a Deployment whose old pods must be gone before new ones start

  // The user may not ask what a webhook would set in the volumeClaimTemplates, so the live values were
  // assumed.
  bool assumes_webhook = false;

  bool replaces() const { return !edits.empty() && refusals.empty() && !left_to_chart; }
  bool recreates() const;  // whether it is replaced for a new selector or serviceName
  bool adds_template() const;
  bool has_work() const;
};

// Compares a workload with its live version. `claims` are the PVCs of its namespace, sorted by name.
Diff diff_storage(const kube::Workload& wanted, const std::optional<kube::Workload>& live,
                  std::span<const kube::Object> claims, const Policy& policy);

// Whether PVCs could be deleted if Helm or a GitOps controller found the StatefulSet absent and created it
// from a manifest: whenScaled is Delete, and that manifest may have fewer replicas than there are.
bool recreation_deletes_claims(const kube::Workload& live, const kube::Workload& wanted, bool by_helm);

// Whether the PVC's capacity is still below `size`, so that Kubernetes lets it lower its request to that
// size.
bool can_lower_request(const kube::Claim& claim, const kube::Quantity& size);

// Returns "10Gi -> 5Gi is smaller", with a note on units if only the i of Gi was lost.
std::string describe_shrink(const kube::Quantity& from, const kube::Quantity& to);

// The differences of a standalone PVC, which comes from no volumeClaimTemplate.
struct ClaimDiff {
  kube::Claim wanted;
  Volume volume;  // named after the PVC, which is its only one

  bool has_work() const { return !volume.to_resize.empty() || !volume.to_move.empty(); }
};

// Compares a standalone PVC with its live version. A difference that the plugin will not apply results in no
// work; the checks report it.
ClaimDiff diff_claim(const kube::Claim& wanted, const kube::Claim& live, const Policy& policy);

}  // namespace plan
