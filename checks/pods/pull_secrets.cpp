#include "checks/pods/pull_secrets.hpp"

#include "helm/hooks.hpp"
#include "kube/workloads.hpp"

namespace checks {
namespace {

// Whether it is a hook that this operation runs before the ordinary objects.
bool pulls_before_objects(const Change& change, const kube::Object& object) {
  if (!change.by_helm()) return helm::is_pre_hook(object);
  if (change.operation() == Operation::rollback) return helm::runs_at(object, "pre-rollback");
  return helm::runs_at(object, change.operation() == Operation::install ? "pre-install" : "pre-upgrade");
}

// Helm runs hooks one at a time by weight, and deletes those marked hook-succeeded when their phase ends.
bool hook_serves_pull(const Change& change, const kube::Object& hook, const kube::Object& workload) {
  const bool runs_first = pulls_before_objects(change, workload);
  if (helm::is_hook(workload) && pulls_before_objects(change, hook) == runs_first)
    return helm::hook_weight(hook) <= helm::hook_weight(workload);
  return !runs_first && !helm::is_deleted_at(hook, helm::Moment::after_success);
}

// A Secret or a ServiceAccount as the pods will find it. A hook that runs first sees the old ordinary
// objects.
std::optional<kube::Object> object_at_pull(const Change& change, const kube::Object& workload,
                                           const kube::Key& key) {
  const bool runs_first = pulls_before_objects(change, workload);
  if (const kube::Object* next = change.find_next(key); next != nullptr && !runs_first) return *next;
  for (const kube::Object& hook : change.next().hooks) {
    if (hook.key() == key && hook_serves_pull(change, hook, workload)) return hook;
  }
  auto live = change.cluster().find(key);
  const bool is_dropped =
      live && !runs_first && !change.previous_manifest(key).is_null() && !helm::is_kept(*live);
  return is_dropped ? std::nullopt : live;
}

util::Json pull_secret_references(const Change& change, const kube::Object& workload) {
  const util::Json& spec = kube::pod_spec(workload);
  if (const util::Json& own = util::at(spec, "imagePullSecrets"); !own.empty()) return own;

  auto name = util::text(spec, "serviceAccountName");
  if (name.empty()) name = util::text(spec, "serviceAccount");
  const kube::Key key{"", "ServiceAccount", workload.ns(), name.empty() ? "default" : name};
  auto account = object_at_pull(change, workload, key);
  // An update keeps a list that neither manifest mentions, such as one that an administrator has added.
  if (account && !helm::is_hook(*account) && account->at("imagePullSecrets").is_null() &&
      util::at(change.previous_manifest(key), "imagePullSecrets").is_null())
    account = change.cluster().find(key);
  return account ? account->at("imagePullSecrets") : util::Json();
}

}  // namespace

PullSecrets pull_secrets_of(const Change& change, const kube::Object& workload) {
  PullSecrets secrets;
  const auto noting = [](std::string& reason, const auto& step) {
    try {
      step();
    } catch (const kube::Unknown& unknown) {
      reason = unknown.what();
    }
  };
  util::Json references;
  noting(secrets.unreadable, [&] { references = pull_secret_references(change, workload); });
  for (const util::Json& reference : references) {
    const kube::Key key{"", "Secret", workload.ns(), util::text(reference, "name")};
    std::optional<kube::Object> secret;
    if (kube::is_valid_name(key.name))
      noting(secrets.unreadable, [&] { secret = object_at_pull(change, workload, key); });
    if (secret) noting(secrets.malformed, [&] { secrets.keyring.add(*secret); });
  }
  return secrets;
}

}  // namespace checks
