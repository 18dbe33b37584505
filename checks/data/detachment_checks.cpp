// Checks that data stays where its workload can reach it.
#include <algorithm>
#include <map>
#include <set>

#include "checks/context/applied_object.hpp"
#include "checks/data/transitions.hpp"
#include "lib/milvus/chart_values.hpp"
#include "lib/milvus/claim_record.hpp"
#include "lib/milvus/operators.hpp"
#include "lib/plan/claims.hpp"
#include "lib/util/text.hpp"

// The check data-detached, which blocks a change after which no workload mounts a Bound PVC. The data stays,
// but the application starts without it. Typical causes are a rename, persistence turned off, another first
// ordinal, and a reinstall with other values.
namespace checks {
namespace {

using kube::StatefulSet;

bool runs_for_long(const kube::Object& object) {
  return !kube::pod_spec(object).is_null() && object.key().group != "batch";
}

// Whether a pod that is not of the previous release mounts this PVC.
bool has_other_users(const Change& change, const kube::Object& claim) {
  return std::ranges::any_of(plan::pods_mounting(change.cluster, claim), [&](const std::string& name) {
    const auto pod = change.cluster.find(kube::kinds::pod, claim.ns(), name).value();
    return std::ranges::none_of(change.baseline.objects, [&](const kube::Object& old) {
      if (kube::is_pod(old) || kube::is_job(old)) return name.starts_with(old.name());
      return runs_for_long(old) && old.ns() == pod.ns() &&
             kube::selects(old.at("spec.selector"), pod.at("metadata.labels"));
    });
  });
}

// Whether the release drops this object, and its PVCs stay behind.
bool leaves_data_behind(const Change& change, const kube::Object& old) {
  if (change.find_next(old.key()) != nullptr) return false;
  const auto live = change.cluster.find(old.key());
  // An object that stays only because an earlier applier tracks it is no longer the application's. Data that
  // is deleted is not detached, and claim-deleted reports it.
  return !(live && change.is_protected(*live)) && !change.deletions().deletes_through(old.key());
}

// If the object is of a dependency of the Milvus chart that is turned off as a whole, returns the value that
// turns it on again.
helm::Values values_that_keep(const Change& change, const kube::Object& old) {
  auto prefix = milvus::chart_prefix(old, change.baseline.objects);
  // A live object, or one that Flux has stored, does not tell its template. The new manifests do.
  const auto runner = std::ranges::find_if(change.next.objects, milvus::runs_milvus);
  if (prefix && old.source().chart_template.empty() && runner != change.next.objects.end())
    prefix = helm::values_prefix(*runner);
  const auto dependency = milvus::dependency_of(old);
  const auto is_of_it = [&](const kube::Object& each) { return milvus::dependency_of(each) == dependency; };
  if (!prefix || dependency.empty() || std::ranges::any_of(change.next.objects, is_of_it)) return {};
  return {{*prefix + dependency + ".enabled", "true"}};
}

// Reports the retained PVCs of an earlier Milvus that a reinstall would not mount.
void check_reinstall(const Change& change, const milvus::Milvus& milvus, Findings& findings) {
  std::map<std::string, kube::Objects> by_dependency;
  for (const auto& claim : milvus::claims_left_out(milvus, change.next.objects, change.cluster))
    by_dependency[milvus::dependency_of(claim)].push_back(claim);
  for (const auto& [dependency, claims] : by_dependency) {
    helm::Values values;
    if (!dependency.empty()) values = {{dependency + ".enabled", "true"}};
    if (dependency == "minio")
      values.emplace_back("minio.mode",
                          claims.front().name().starts_with("export-") ? "distributed" : "standalone");
    findings.add(
        claims.front(),
        fmt::format("The earlier installation had data in {}, and nothing would mount that. Milvus would "
                    "start without it.",
                    util::listed(kube::names_of(claims), 3)),
        {"Install with the earlier values. If the data is no longer needed, give --skip data-detached.",
         milvus.values(values)});
  }
}

// A replica's PVC is named by its ordinal, so with another first ordinal the pods start on other PVCs.
// Raising it while the last ordinal stays is only a scale-down.
void check_ordinals(const Change& change, const kube::Object& manifest, Findings& findings) {
  if (!kube::is_stateful_set(manifest)) return;
  auto found = change.cluster.find(manifest.key());
  if (const kube::Object* old = change.find_previous(manifest.key()); !found && old != nullptr) found = *old;
  if (!found || StatefulSet(*found).first_ordinal() == StatefulSet(manifest).first_ordinal()) return;
  const StatefulSet live(*found);
  const auto applied = applied_by(change, live, manifest);
  // A StatefulSet that is scaled to 0 will run again.
  const StatefulSet after(StatefulSet(applied).replicas() > 0 ? applied
                                                              : applied.with({{"spec", {{"replicas", 1}}}}));
  const auto could_run = std::max(live.replicas(), after.replicas());
  std::vector<std::string> left;
  std::set<std::int64_t> with_data;
  for (const auto& claim : bound_claims_of(change, live)) {
    const auto ordinal = util::parse_integer(claim.name().substr(claim.name().rfind('-') + 1)).value();
    const auto place = ordinal - live.first_ordinal();
    if (after.runs_ordinal(ordinal)) {
      with_data.insert(ordinal);
    } else if (place >= 0 && place < could_run && !change.deletions().deletes(claim.key())) {
      left.push_back(claim.name());
    }
  }
  if (after.first_ordinal() == live.first_ordinal() || left.empty() ||
      std::ssize(with_data) >= after.replicas())
    return;
  findings.add(manifest,
               fmt::format("Its first ordinal goes from {} to {}, so pods would start on new, empty PVCs, "
                           "and nothing would mount {}.",
                           live.first_ordinal(), after.first_ordinal(), util::listed(left, 3)),
               "Keep spec.ordinals.start. If the data is no longer needed, give --skip data-detached.");
}

void data_detached(const Change& change, Findings& findings) {
  findings.for_each(change.next.objects,
                    [&](const kube::Object& manifest) { check_ordinals(change, manifest, findings); });
  if (change.baseline.objects.empty() && !change.is_offline()) {
    findings.for_each(change.milvus().after,
                      [&](const milvus::Milvus& each) { check_reinstall(change, each, findings); });
  }
  // The PVCs of a volumeClaimTemplate are compared by their common prefix, so that those which a scale-down
  // leaves behind do not count as detached.
  std::set<std::pair<std::string, std::string>> in_use;
  for (const kube::Object& object : change.next.objects) {
    for (const auto& name : kube::mounted_claims(object)) in_use.emplace(object.ns(), name);
    if (!kube::is_stateful_set(object)) continue;
    for (const auto& each : StatefulSet(object).templates())
      in_use.emplace(object.ns(), StatefulSet(object).claim_prefix(each));
  }
  const auto report = [&](const kube::Object& old, bool stays, const std::vector<std::string>& claims) {
    findings.add(
        old,
        fmt::format("It {}, and nothing else would mount {}. The data stays there, but the application would "
                    "start without it.",
                    stays ? "gives up its volumes" : "is dropped or renamed", util::listed(claims, 3)),
        {"Keep the values that name it and turn its persistence on. If the data is no longer needed, give "
         "--skip data-detached.",
         values_that_keep(change, old)});
  };
  findings.for_each(change.baseline.objects, [&](const kube::Object& old) {
    if (!milvus::size_fields(old).empty() && leaves_data_behind(change, old)) {
      if (const auto left = claims_left_by_operator(change, old); !left.empty()) report(old, false, left);
    }
    const bool stays = change.find_next(old.key()) != nullptr;
    if (!runs_for_long(old) || (!stays && !leaves_data_behind(change, old))) return;
    auto claims =
        kube::is_stateful_set(old) ? bound_claims_of(change, StatefulSet(old)) : std::vector<kube::Claim>();
    for (const auto& name : kube::mounted_claims(old)) {
      if (const auto live = change.cluster.find(kube::kinds::claim, old.ns(), name);
          live && kube::Claim(*live).is_bound())
        claims.emplace_back(*live);
    }
    std::erase_if(claims, [&](const kube::Claim& claim) {
      const auto prefix = claim.name().substr(0, claim.name().rfind('-') + 1);
      return in_use.contains({claim.ns(), claim.name()}) ||
             (in_use.contains({claim.ns(), prefix}) && kube::ordinal_after(prefix, claim.name())) ||
             change.deletions().deletes(claim.key()) || has_other_users(change, claim);
    });
    if (!claims.empty()) report(old, stays, kube::names_of(claims));
  });
}

}  // namespace

std::vector<Check> detachment_checks() {
  return {
      {.id = "data-detached",
       .severity = Severity::blocker,
       .cause = Cause::data_loss,
       .rule = "A bound PVC loses its last workload, as after a rename, with persistence off or with another "
               "first ordinal, or in a reinstall of Milvus. A scale-down does not count.",
       .run = data_detached,
       .needs = Check::manifests,
       .guards = Check::data,
       .runs_in = Places::binary_hook,
       .explanation =
           {"A Bound PVC loses the last workload that mounts it, as after a rename, with persistence turned "
            "off, or in a reinstall of Milvus with other values. The data stays there, but the application "
            "starts without it, and looks empty.",
            "Keep the values that name the workload and turn its persistence on. If the data is no longer "
            "needed, give --skip data-detached.",
            "You set etcd.persistence.enabled=false, so etcd would start on an empty folder. Turn it on "
            "again:",
            "helm milvus upgrade my zilliztech/milvus -f values.yaml --set etcd.persistence.enabled=true"}},
  };
}

}  // namespace checks
