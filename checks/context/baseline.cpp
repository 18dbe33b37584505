#include "checks/context/baseline.hpp"

#include <algorithm>
#include <set>

#include "lib/helm/hooks.hpp"
#include "lib/kube/model/compare.hpp"
#include "lib/kube/model/pod_inputs.hpp"
#include "lib/kube/model/workloads.hpp"
#include "lib/milvus/operators.hpp"
#include "lib/plan/claims.hpp"
#include "lib/plan/early_claims.hpp"

// Reconstructs the previous release from live objects, by their names and by the tracking labels and
// annotations of Helm, Argo CD or Flux. For --offline it does the reverse, and derives the cluster's objects
// and PVCs from the previous manifests.
namespace checks {
namespace {

using gitops::Applier;
using gitops::Tool;
using kube::Object;

bool is_workload_or_service(const Object& object) {
  return !kube::pod_spec(object).is_null() || object.kind() == "Service" ||
         object.is(milvus::resource_kind.group, milvus::resource_kind.kind);
}

std::set<std::string> release_labels_of(const kube::Objects& objects) {
  std::set<std::string> labels;
  for (const Object& object : objects) {
    if (!object.ns().empty()) labels.insert(helm::release_label(object));
  }
  labels.erase("");
  return labels;
}

std::vector<kube::Kind> kinds_to_list() {
  auto kinds = milvus::kinds_with_size_fields();
  kinds.insert(kinds.end(), {kube::kinds::service,
                             kube::kinds::pod,
                             {"", "ConfigMap"},
                             {"apps", "DaemonSet"},
                             {"batch", "Job"},
                             {"batch", "CronJob"}});
  return kinds;
}

// Adds the owners of an object, and theirs. Pruning one of them could delete it.
void add_owners(const kube::Snapshot& cluster, const Object& dependent, std::map<kube::Key, Object>& owners) {
  for (const util::Json& reference : dependent.at("metadata.ownerReferences")) {
    const auto key = kube::owner_key(cluster, dependent, reference);
    const auto owner = owners.contains(key) || key.kind == "Namespace" ? std::nullopt : cluster.find(key);
    if (!owner) continue;
    owners.emplace(key, *owner);
    add_owners(cluster, *owner, owners);
  }
}

// Returns the live objects that may belong to the application. Adds to `unchecked` why some could not be
// read.
kube::Objects candidates_for(const Context& context, const std::set<std::string>& namespaces,
                             const std::set<kube::Key>& tracked, std::set<std::string>& unchecked) {
  std::map<kube::Key, Object> found;
  const auto add_all = [&](const kube::Kind& kind, const std::string& ns) {
    for (const Object& live : context.cluster.list(kind, ns)) found.emplace(live.key(), live);
  };
  const auto add = [&](const kube::Key& key) {
    if (const auto live = context.cluster.find(key)) found.emplace(key, *live);
  };
  const auto noting = [](std::set<std::string>& reasons, const auto& read) {
    try {
      read();
    } catch (const kube::Unknown& unknown) {
      reasons.insert(unknown.what());
    }
  };
  for (const auto& ns : namespaces) {
    try {
      for (const auto& kind : {kube::kinds::claim, kube::kinds::stateful_set, kube::kinds::deployment})
        add_all(kind, ns);
    } catch (const kube::Unknown& unknown) {
      throw util::Error("with no release to read, the live workloads must be readable: {}", unknown.what());
    }
    for (const auto& kind : kinds_to_list()) noting(unchecked, [&] { add_all(kind, ns); });
    noting(unchecked, [&] { add({"", "Namespace", "", ns}); });
    std::map<kube::Key, Object> owners;
    for (const Object& claim : context.cluster.list(kube::kinds::claim, ns))
      noting(unchecked, [&] { add_owners(context.cluster, claim, owners); });
    found.merge(owners);
  }
  for (const auto& key : tracked) noting(unchecked, [&] { add(key); });
  std::set<std::string> left_to_checks;
  for (const Object& object : context.objects_and_hooks()) {
    for (const auto& reference : kube::references_of_pods(object, kube::Optional::included)) {
      if (!reference.object.ns.empty()) noting(left_to_checks, [&] { add(reference.object); });
    }
  }
  kube::Objects all;
  for (const auto& [key, live] : found) all.push_back(live);
  return all;
}

// Returns a sample of the StatefulSet's ordinals: those at both ends of its range, before and after the
// change, and those whose PVC a pod mounts.
std::set<std::int64_t> sampled_ordinals(const kube::StatefulSet& set, const kube::Objects& next,
                                        const std::set<std::int64_t>& mounted) {
  constexpr std::int64_t reach = 4;
  std::set<std::int64_t> ordinals = mounted;
  const auto add_ends = [&](const kube::StatefulSet& each) {
    const auto within_int32 = [](std::int64_t number) {
      return std::clamp<std::int64_t>(number, 0, INT32_MAX);
    };
    const auto first = within_int32(each.first_ordinal());
    for (auto step = -reach; step < reach; ++step)
      ordinals.insert({first + step, first + within_int32(each.replicas()) + step});
  };
  add_ends(set);
  for (const Object& each : next) {
    if (each.name() == set.name() && kube::is_stateful_set(each)) add_ends(kube::StatefulSet(each));
  }
  std::erase_if(ordinals, [&](std::int64_t ordinal) { return !set.runs_ordinal(ordinal); });
  return ordinals;
}

}  // namespace

kube::Objects live_counterparts(const kube::Objects& objects, const kube::Snapshot& cluster) {
  std::map<kube::Key, Object> found;
  std::set<std::string> appliers;
  std::set<std::string> namespaces;
  const auto releases = release_labels_of(objects);
  try {
    for (const Object& object : objects) {
      if (object.kind() == "CustomResourceDefinition" || object.ns().empty()) continue;
      namespaces.insert(object.ns());
      if (const auto live = is_workload_or_service(object) ? cluster.find(object.key()) : std::nullopt) {
        found.emplace(live->key(), *live);
        appliers.insert(gitops::applier_of(*live).name);
      }
    }
    appliers.erase("");
    for (const auto& ns : namespaces) {
      for (const kube::Kind& kind :
           {kube::kinds::deployment, kube::kinds::stateful_set, kube::kinds::service}) {
        for (const Object& live : cluster.list(kind, ns)) {
          const bool ours = appliers.contains(gitops::applier_of(live).name) ||
                            releases.contains(helm::release_label(live));
          if (ours && live.at("metadata.ownerReferences").empty()) found.emplace(live.key(), live);
        }
      }
    }
  } catch (const kube::Unknown& unknown) {
    throw util::Error("with no release to read, the live workloads must be readable: {}", unknown.what());
  }
  kube::Objects counterparts;
  for (const auto& [key, object] : found) counterparts.push_back(object);
  return counterparts;
}

Applier applier_among(const kube::Objects& objects, const kube::Snapshot& cluster, Tool tool) {
  std::vector<Applier> votes;
  for (const Object& object : objects) {
    if (!is_workload_or_service(object) && !kube::is_claim(object)) continue;
    const auto live = cluster.find_if_readable(object.key());
    if (!live) continue;
    auto applier = tool == Tool::unknown ? gitops::applier_of(*live) : gitops::applier_under(tool, *live);
    if (!applier.name.empty()) votes.push_back(std::move(applier));
  }
  if (votes.empty()) return {tool};
  return std::ranges::max(votes, {}, [&](const Applier& each) { return std::ranges::count(votes, each); });
}

void read_live_application(Context& context, const std::set<std::string>& namespaces,
                           const std::set<kube::Key>& tracked) {
  const Applier& applier = context.applier;
  std::map<kube::Key, Object> wanted;
  for (const Object& object : context.next.objects) wanted.emplace(object.key(), object);
  // The application may be taking its objects over from another, whose other objects then stay.
  const Applier former = applier_among(context.next.objects, context.cluster, Tool::unknown);
  const auto releases = release_labels_of(context.next.objects);
  const auto belongs = [&](const Object& live) {
    if (live.is_terminating() || helm::is_prepare_hook(live) ||
        (!kube::is_claim(live) && !live.at("metadata.ownerReferences").empty()))
      return false;
    if (applier.name.empty())  // the tool that applies these leaves no tracking labels
      return gitops::applier_of(live).name.empty() && releases.contains(helm::release_label(live)) &&
             !kube::applied_manifest(live).is_null();
    return gitops::applier_under(applier.tool, live) == applier ||
           (!former.name.empty() && gitops::applier_of(live) == former);
  };
  for (const Object& live : candidates_for(context, namespaces, tracked, context.baseline.why_incomplete)) {
    if (const auto manifest = wanted.find(live.key()); manifest != wanted.end()) {
      context.baseline.objects.emplace_back(live.json(), manifest->second.source());
    } else if (belongs(live) && !(helm::is_hook(live) &&
                                  std::ranges::count(context.next.hooks, live.key(), &Object::key) > 0)) {
      context.baseline.objects.push_back(live);
    }
  }
  context.baseline.source = Baseline::Source::live;
}

std::set<std::string> namespaces_with_data(const kube::Objects& objects) {
  std::set<std::string> namespaces;
  for (const Object& object : objects) {
    if (milvus::holds_or_mounts_data(object)) namespaces.insert(object.ns());
  }
  return namespaces;
}

bool implies_too_many_claims(const kube::Objects& objects) {
  constexpr std::int64_t most = 10'000;
  std::int64_t count = 0;
  for (const Object& object : objects) {
    if (kube::is_stateful_set(object))
      count += plan::replicas_within_limit(kube::StatefulSet(object)) *
               std::ssize(object.at("spec.volumeClaimTemplates"));
  }
  return count > most;
}

kube::Objects implied_cluster(const kube::Objects& objects, const kube::Objects& next) {
  const bool samples = implies_too_many_claims(objects);
  std::map<std::string, std::set<std::int64_t>> mounted;  // by the prefix of the PVC's name
  for (const auto* side : {&objects, &next}) {
    for (const Object& object : *side) {
      auto names = kube::mounted_claims(object);
      if (kube::is_claim(object)) names.push_back(object.name());
      for (const auto& name : names) {
        const auto prefix = name.substr(0, name.rfind('-') + 1);
        if (const auto ordinal = kube::ordinal_after(prefix, name)) mounted[prefix].insert(*ordinal);
      }
    }
  }
  kube::Objects live;
  const auto add_bound = [&](const kube::Claim& claim) {
    live.push_back(claim.with(
        {{"status", {{"phase", "Bound"}, {"capacity", {{"storage", claim.requested_size().str()}}}}}}));
  };
  for (const Object& object : objects) {
    if (kube::is_claim(object)) {
      add_bound(kube::Claim(object));
      continue;
    }
    live.push_back(object);
    if (!kube::is_stateful_set(object)) continue;
    const kube::StatefulSet set(object);
    for (const auto& each : set.templates()) {
      if (samples) {
        for (const auto ordinal : sampled_ordinals(set, next, mounted[set.claim_prefix(each)]))
          add_bound(set.claim_for(each, ordinal));
      } else {
        for (auto ordinal = set.first_ordinal(); set.runs_ordinal(ordinal); ++ordinal)
          add_bound(set.claim_for(each, ordinal));
      }
    }
  }
  return live;
}

kube::Objects outside_claims(const kube::Objects& previous, const kube::Objects& next) {
  const plan::ClaimDeclarations before(previous);
  const plan::ClaimDeclarations after(next);
  kube::Objects claims;
  for (const Object& object : previous) {
    for (const auto& name : kube::mounted_claims(object)) {
      if (before.find(object.ns(), name) || after.find(object.ns(), name)) continue;
      claims.push_back(Object::named("v1", "PersistentVolumeClaim", object.ns(), name)
                           .with({{"spec", {{"resources", {{"requests", {{"storage", "1"}}}}}}}}));
    }
  }
  return claims;
}

}  // namespace checks
