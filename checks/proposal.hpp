#pragma once

#include <set>

#include "gitops/appliers.hpp"
#include "helm/failure.hpp"
#include "helm/options.hpp"
#include "helm/release.hpp"
#include "kube/snapshot.hpp"
#include "net/exchange.hpp"
#include "storage/diff.hpp"
#include "storage/early_claims.hpp"
#include "storage/move/move.hpp"

namespace checks {

// `apply` is for manifests that something other than Helm will apply.
enum class Operation : std::uint8_t { install, upgrade, rollback, apply };

// The plugin's own settings for a change.
struct Settings {
  bool by_client = false;  // helm milvus is about to take the storage steps itself, with the caller's rights
  bool by_hook = false;    // and that caller is the prepare hook, not whoever applies the manifests
  bool keep_in_use = false;
  bool offline = false;             // the cluster is only what the previous manifests imply
  bool claims_are_sampled = false;  // offline, where those imply too many PVCs
  storage::Policy storage;
  storage::LogsClaims logs;
  net::Exchange registries;  // how to reach image registries; empty unless the user gave --check-images
  std::string move_image = storage::default_move_image;
};

// How far a HelmRelease or an Application among the manifests could be rendered.
struct OrderOutcome {
  kube::Object order;
  std::optional<std::string> failure;
  std::set<std::string> doubts;  // what may make its controller's rendering differ
};

// What a command has gathered about a change. Only the first two members are needed; with just `next`
// besides, it is a set of manifests to apply. A Change is built from it.
struct Proposal {
  kube::Snapshot cluster;
  std::string ns;
  std::string release;
  Operation operation = Operation::apply;
  Settings settings;
  helm::Options helm;

  // Their objects have their namespaces filled in. The hooks of `next` are those that this operation runs.
  helm::Release next;
  helm::Release previous;
  std::vector<std::pair<std::int64_t, kube::Objects>> failed;  // the revisions since `previous`, newest first
  std::optional<std::string> why_no_previous;                  // then `previous` is guessed from live objects

  // For Helm's reaction to a failure: the revision to roll back to, if that is not `previous`; and the hooks
  // that the uninstall of a failed install runs.
  std::optional<helm::Release> last_good;
  kube::Objects delete_hooks;

  bool is_automatic = false;  // a rollback that nobody reviews

  // PVCs that this command has created itself, and that hold no data yet.
  std::set<kube::Key> expendable_claims;

  // `previous` holds the live objects of the applier, and not its manifests.
  bool previous_is_live = false;
  std::set<std::string> unseen;  // why it may have others
  bool replaces_all = false;     // the Argo CD application has the sync option Replace=true
  gitops::Applier applier;       // as far as it is known

  // The revision whose settings a Milvus last worked with, if `previous` is not that one.
  kube::Objects last_run;

  kube::Known<helm::History> history;
  std::int64_t target_revision = 0;             // of a rollback
  std::optional<helm::Failure> render_failure;  // then `next` is empty
  kube::Objects definitions;                    // CRDs that are installed ahead of the objects
  std::optional<kube::Objects> rendered_again;  // only where the storage steps rely on the first rendering
  std::string chart_digest;                     // tells two downloads of a chart apart

  std::vector<OrderOutcome> orders;  // what they render is judged as changes of their own

  // The cluster is as an earlier change will leave it, so its pods and their status are still the old ones.
  bool is_foreseen = false;

  bool by_helm() const { return operation != Operation::apply; }
  bool has_prepare_hook() const;
  bool has_program_hook() const;  // a prepare hook that runs helm-milvus
  kube::Objects objects_and_hooks() const;

  // The PVCs that are absent, and that a Job needs before Helm would create them. May throw Unknown.
  std::vector<storage::EarlyClaim> early_claims() const;
};

}  // namespace checks
