#include "plugin/status/workloads.hpp"

#include <algorithm>

#include "lib/helm/hooks.hpp"
#include "lib/helm/release.hpp"
#include "lib/kube/model/workloads.hpp"
#include "lib/kube/queries.hpp"

// Finds the workloads and pods of an installation for `status`, and reads the counts of pods that each kind
// of controller keeps in different status fields.
namespace status {
namespace {

std::int64_t pods_wanted_by_job(const kube::Object& job) {
  const auto parallelism = util::integer(job.at("spec.parallelism"), 1);
  const auto succeeded = util::integer(job.at("status.succeeded")) +
                         static_cast<std::int64_t>(job.at("status.uncountedTerminatedPods.succeeded").size());
  // Without a number of completions, no pod is started once one has succeeded.
  if (job.at("spec.completions").is_null()) return succeeded > 0 ? 0 : parallelism;
  return std::max<std::int64_t>(0,
                                std::min(parallelism, util::integer(job.at("spec.completions")) - succeeded));
}

// Whether the Job's state says something about the installation's health now.
bool job_matters(const milvus::Installation& installation, const kube::Object& job) {
  if (job.has_condition("Complete") || job.has_condition("SuccessCriteriaMet") ||
      job.at("spec.suspend") == true)
    return false;
  if (job.has_owner("kind", "CronJob") && job.has_condition("Failed")) return false;  // it is kept as history
  // Helm waits for its hooks. Once a release is deployed, a hook that did not succeed is an earlier
  // attempt's.
  const auto is_deployed = [](const kube::Object& release) { return release.text("status") == "deployed"; };
  return !helm::is_hook(job) || installation.releases.empty() ||
         !std::ranges::all_of(installation.releases, is_deployed);
}

// Helm does not mark a hook as its release's, so only the stored release tells whose it is.
std::set<std::string> hook_jobs(const kube::Snapshot& cluster, const milvus::Installation& installation) {
  std::set<std::string> names;
  for (const auto& release : installation.releases) {
    if (const auto contents = cluster.find(helm::contents_kind, installation.ns, release.name())) {
      for (const util::Json& name : contents->at("hookJobs")) names.insert(util::text(name));
    }
  }
  return names;
}

}  // namespace

Progress Progress::of(const kube::Object& workload) {
  const auto count = [&](const char* path) { return util::integer(workload.at(path)); };
  if (kube::is_job(workload)) {
    // A Job's pod only has to run, so its readiness is not counted.
    return {.wanted = pods_wanted_by_job(workload), .existing = count("status.active")};
  }
  Progress progress{util::integer(workload.at("spec.replicas"), 1), count("status.replicas"),
                    count("status.readyReplicas"), count("status.updatedReplicas")};
  if (workload.kind() == "DaemonSet") {
    progress = {count("status.desiredNumberScheduled"), count("status.currentNumberScheduled"),
                count("status.numberReady"), count("status.updatedNumberScheduled")};
  }
  const auto partition = count("spec.updateStrategy.rollingUpdate.partition");
  progress.is_rolling = progress.existing > progress.updated && workload.at("spec.paused") != true &&
                        workload.text("spec.updateStrategy.type") != "OnDelete" &&
                        (partition == 0 || progress.updated < progress.wanted - partition);
  progress.is_observed = count("status.observedGeneration") >= count("metadata.generation");
  return progress;
}

kube::Objects all_workloads(const kube::Snapshot& cluster, milvus::Installation& installation) {
  auto workloads = installation.workloads;
  installation.attempt([&] {
    std::ranges::copy_if(cluster.list({"apps", "DaemonSet"}, installation.ns), std::back_inserter(workloads),
                         [&](const kube::Object& each) { return installation.includes(each); });
  });
  std::set<std::string> hooks;
  installation.attempt([&] { hooks = hook_jobs(cluster, installation); });
  installation.attempt([&] {
    for (const auto& job : cluster.list({"batch", "Job"}, installation.ns)) {
      if ((installation.includes(job) || hooks.contains(job.name())) && job_matters(installation, job))
        workloads.push_back(job);
    }
  });
  return workloads;
}

std::int64_t ready_updated_pods(const kube::Snapshot& cluster, const kube::Object& workload) {
  const auto progress = Progress::of(workload);
  if (progress.updated == 0) return 0;
  if (progress.updated >= progress.existing) return progress.ready;
  if (kube::is_deployment(workload)) {
    const auto sets = kube::replica_sets_of(cluster, workload);
    return sets.empty() ? 0 : kube::ready_pods(sets.front());
  }
  return std::ranges::count_if(pods_of(cluster, workload), [&](const kube::Object& pod) {
    return kube::is_ready_pod(pod) &&
           (kube::is_stateful_set(workload)
                ? pod.label("controller-revision-hash") == workload.text("status.updateRevision")
                : pod.label("pod-template-generation") ==
                      workload.annotation("deprecated.daemonset.template.generation"));
  });
}

bool selects_pod(const kube::Object& workload, const kube::Object& pod) {
  const util::Json& selector = workload.at("spec.selector");
  return !selector.empty() && kube::selects(selector, pod.at("metadata.labels"));
}

kube::Objects pods_of(const kube::Snapshot& cluster, const kube::Object& workload) {
  const auto owners = kube::Known<kube::Objects>::from([&] {
    return kube::is_deployment(workload) ? kube::replica_sets_of(cluster, workload) : kube::Objects{workload};
  });
  kube::Objects pods;
  for (const auto& pod : cluster.list(kube::kinds::pod, workload.ns())) {
    const auto owns = [&](const kube::Object& owner) { return pod.has_owner("uid", owner.uid()); };
    // The selectors of two workloads may overlap, so they decide only if the owners cannot be read.
    if (owners.is_known() ? std::ranges::any_of(owners.value(), owns) : selects_pod(workload, pod))
      pods.push_back(pod);
  }
  return pods;
}

}  // namespace status
