// Checks on the Pulsar, etcd and MinIO beside Milvus. These rules are ours, not from Milvus's guides.
#include <algorithm>

#include "checks/milvus.hpp"
#include "kube/text.hpp"

namespace checks {
namespace {

// The plans of the StatefulSets whose labels or container have this name; none in a release without Milvus.
std::vector<storage::Plan> dependency_plans(const Change& change, const char* word) {
  std::vector<storage::Plan> plans;
  if (std::ranges::none_of(change.next.objects, runs_milvus)) return plans;
  std::ranges::copy_if(change.plans(), std::back_inserter(plans), [&](const storage::Plan& plan) {
    const kube::Json& containers = kube::at(kube::pod_spec(plan.wanted), "containers");
    return application_of(plan.wanted) == word || plan.wanted.label("component") == word ||
           std::any_of(containers.begin(), containers.end(),
                       [&](const kube::Json& each) { return kube::text(each, "name") == word; });
  });
  return plans;
}

void pulsar_not_initialized(const Change& change, Findings& findings) {
  for (const auto& plan : dependency_plans(change, "bookie")) {
    const auto application = application_of(plan.wanted);
    const auto is_init_job = [&](const kube::Object& each) {
      return kube::is_job(each) && each.ns() == plan.wanted.ns() && application_of(each) == application &&
             each.name().ends_with("-init");
    };
    const bool has_data =
        std::ranges::any_of(plan.volumes, [](const auto& volume) { return !volume.claims.empty(); });
    if (plan.live || has_data || std::ranges::any_of(change.objects_and_hooks(), is_init_job)) continue;
    findings.add(plan.wanted,
                 "This Pulsar is new, but the chart renders its init Jobs only on install. Its bookies and "
                 "brokers would wait for ever.",
                 fmt::format("If a new Pulsar is meant, add --set {}.initialize=true for this one upgrade.",
                             application));
  }
}

void etcd_members(const Change& change, Findings& findings) {
  for (const auto& plan : dependency_plans(change, "etcd")) {
    const auto members = plan.wanted.replicas();
    const auto now = plan.live ? plan.live->replicas() : 0;
    if (members != now && members > 0 && members % 2 == 0) {
      findings.add(
          plan.wanted,
          fmt::format("etcd with {} members survives no more failures than with {}.", members, members - 1),
          "Choose an odd etcd.replicaCount.");
    }
    if (members > 0 && now - members > 1) {
      findings.add(
          plan.wanted,
          fmt::format("etcd goes from {} members to {} at once, and may lose its quorum.", now, members),
          "Take a snapshot, and remove one member at a time.");
    }
    const auto ready = plan.live ? kube::integer(plan.live->at("status.readyReplicas")) : 0;
    if (now < 2 || !change.rolls(plan.wanted)) continue;
    if (change.flags.offline) {
      findings.could_not_check("only the cluster knows whether etcd's members are ready");
    } else if (ready < now) {
      findings.add(
          plan.wanted,
          fmt::format(
              "etcd would restart its members while only {} of {} are ready, and may lose its quorum.", ready,
              now),
          "Bring every member back first.");
    }
  }
}

// The drives of each server pool on MinIO's command line, where {0...3} stands for four.
std::vector<std::int64_t> minio_pools(const kube::Object& set) {
  std::string command;
  for (const kube::Json& container : kube::at(kube::pod_spec(set), "containers")) {
    for (const char* field : {"command", "args"}) {
      for (const kube::Json& word : kube::at(container, field))
        command += kube::replaced(kube::text(word), "\n", " ") + " ";
    }
  }
  std::vector<std::int64_t> pools;
  std::int64_t listed_singly = 0;
  for (const auto& word : kube::split(command, ' ')) {
    if (!word.starts_with("http")) continue;
    std::int64_t drives = 1;
    for (const auto& piece : kube::split(word, '{')) {
      const auto ends = kube::split(piece.substr(0, piece.find('}')), '.');
      const auto bound = [&](std::size_t i) {
        return std::clamp<std::int64_t>(kube::parse_integer(ends[i]).value_or(0), 0, 9999);
      };
      if (kube::contains(piece, "...") && ends.size() == 2)
        drives = std::min<std::int64_t>(drives * (bound(1) - bound(0) + 1), 1'000'000);
    }
    if (kube::contains(word, "...")) {
      pools.push_back(drives);
    } else {
      ++listed_singly;
    }
  }
  return pools.empty() && listed_singly > 0 ? std::vector{listed_singly} : pools;
}

void minio_pool(const Change& change, Findings& findings) {
  for (const auto& plan : dependency_plans(change, "minio")) {
    if (!plan.live) continue;
    const auto before = minio_pools(*plan.live);
    const auto after = minio_pools(plan.wanted);
    const auto [old, now] = std::ranges::mismatch(before, after);
    if (old == before.end()) continue;
    findings.add(
        plan.wanted,
        fmt::format(
            "A pool of {} drives would have {}. MinIO does not start on a pool whose size has changed.", *old,
            now == after.end() ? 0 : *now),
        "Keep minio.replicas and minio.drivesPerNode. For more room, raise minio.persistence.size, or add a "
        "pool with minio.zones.");
  }
}

}  // namespace

std::vector<Check> milvus_dependency_checks() {
  return {
      {"pulsar-not-initialized", Severity::blocker, "A new Pulsar has neither data nor init Jobs.",
       pulsar_not_initialized, Check::manifests},
      {"etcd-members", Severity::warning,
       "etcd gets an even number of members, loses several at once, or rolls while one is unready.",
       etcd_members, Check::manifests},
      {"minio-pool", Severity::blocker,
       "The number of drives in an existing pool of a distributed MinIO changes.", minio_pool,
       Check::manifests, Check::data},
  };
}

}  // namespace checks
