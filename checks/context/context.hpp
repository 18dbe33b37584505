#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "lib/gitops/appliers.hpp"
#include "lib/helm/failure.hpp"
#include "lib/helm/release.hpp"
#include "lib/plan/early_claims.hpp"
#include "lib/plan/move.hpp"

// Defines Context, which holds what a command has gathered about a change: the new manifests, the baseline
// that they replace, and the cluster. The files from_helm, from_manifests and from_gitops build it.
namespace checks {

// `apply` is for manifests that something other than Helm will apply.
enum class Operation : std::uint8_t { install, upgrade, rollback, apply };

// Who acts on the verdict.
enum class Executor : std::uint8_t {
  applier,             // Helm or a GitOps controller, later; the checks only predict what it will do
  cli,                 // this command, with the user's RBAC permissions
  automatic_rollback,  // this command too, in a rollback that no user reviews
  binary_hook,         // this program in the prepare hook's pod, with the hook's RBAC permissions
};

// What is available to run the storage steps (growing PVCs, replacing StatefulSets) that plain Helm cannot.
// Each can do all that the ones before it can.
enum class Capability : std::uint8_t { none, shell_hook, binary_hook, cli };

// The plugin's own settings for a change.
struct Settings {
  Executor executor = Executor::applier;
  bool keep_in_use = false;
  plan::Policy storage;
  plan::LogsClaims logs;
  net::Exchange registries;  // how to reach image registries; empty unless the user gave --check-images
  std::string move_image = plan::default_move_image;
  std::optional<bool> staged;  // unset leaves it to the change
  std::chrono::milliseconds stage_min_ready{};
};

enum class ClusterSource : std::uint8_t {
  live,
  implied,    // offline: only the objects that the previous manifests imply
  predicted,  // as an earlier change will leave it, but with the old pods and their old status
};

// What the change replaces. The objects have their namespaces filled in.
struct Baseline : helm::Release {
  enum class Source : std::uint8_t {
    stored,   // the manifests of a Helm revision, or of --previous
    live,     // the live objects that carry the applier's tracking labels or annotations
    guessed,  // only the live objects that the new manifests name, so what would be deleted is not known
  };

  Source source = Source::stored;
  std::string why_guessed;
  std::set<std::string> why_incomplete;  // why the applier may have objects besides these

  kube::Known<helm::History> history;
  std::vector<std::pair<std::int64_t, kube::Objects>>
      failed;  // the failed revisions after this one, newest first

  // `last_good` is the revision that Helm would roll back to after a failure. `last_run` has the objects of
  // the revision whose settings Milvus last worked with. Each is set only if it is not this revision.
  std::optional<helm::Release> last_good;
  kube::Objects last_run;

  // Reads the objects of any revision in the history. It is set only for a rollback, and may throw Unknown.
  std::function<kube::Objects(std::int64_t)> objects_of_revision;

  // Replaces the release, and keeps the fields above.
  void set_release(helm::Release release) { static_cast<helm::Release&>(*this) = std::move(release); }
};

// How far a HelmRelease or an Application among the manifests could be rendered.
struct GitOpsRendering {
  kube::Object gitops_object;
  std::optional<std::string> failure;
  std::set<std::string> doubts;  // what may make its controller's rendering differ
};

// What rendering has given besides the new manifests.
struct Rendering {
  std::optional<helm::Failure> failure;         // if this is set, there are no new manifests
  kube::Objects definitions;                    // CRDs that are installed ahead of the objects
  kube::Objects delete_hooks;                   // the hooks that the uninstall of a failed install runs
  std::optional<kube::Objects> repeated;        // a second rendering, if the storage steps rely on the first
  std::string chart_digest;                     // tells two downloads of a chart apart
  std::vector<GitOpsRendering> gitops_objects;  // their charts are judged as separate changes
};

// Only `cluster` and `ns` are required. A context that adds just `next` describes a set of manifests to
// apply.
struct Context {
  kube::Snapshot cluster;
  std::string ns;
  std::string release;
  Operation operation = Operation::apply;
  Settings settings;
  helm::Options helm;

  // The objects have their namespaces filled in. The hooks are those that this operation runs.
  helm::Release next;
  Rendering rendering;
  Baseline baseline;

  ClusterSource cluster_source = ClusterSource::live;
  std::string values_location;       // where a HelmRelease or an Application has its chart's values, or ""
  gitops::Applier applier;           // as far as it is known
  bool syncs_with_replace = false;   // the Argo CD Application has the sync option Replace=true
  std::int64_t target_revision = 0;  // of a rollback
  bool uninstalls = false;           // Flux uninstalls the release, whose last revision is the baseline

  // PVCs that this command has created itself, and that hold no data yet.
  std::set<kube::Key> expendable_claims;

  bool by_helm() const { return operation != Operation::apply; }
  bool is_offline() const { return cluster_source == ClusterSource::implied; }

  // Whether someone else makes the change later, perhaps with other RBAC permissions.
  bool is_prediction() const { return settings.executor == Executor::applier; }

  // Returns what the executor can do or, for a prediction, what the prepare hook among the manifests can.
  Capability capability() const;
  bool has_prepare_hook() const;

  kube::Objects objects_and_hooks() const;

  // Returns the PVCs that are absent, and that a Job needs before Helm would create them. May throw Unknown.
  std::vector<plan::EarlyClaim> find_early_claims() const;
};

}  // namespace checks
