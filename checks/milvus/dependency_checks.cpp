// Checks on the Pulsar, etcd and MinIO beside Milvus. These rules are ours, not from Milvus's guides.
#include <algorithm>

#include "checks/tables.hpp"
#include "milvus/instance.hpp"
#include "util/text.hpp"

namespace checks {
namespace {

// The diffs of the StatefulSets whose labels or container have this name; none in a release without Milvus.
std::vector<storage::Diff> dependency_diffs(const Change& change, const char* word) {
  std::vector<storage::Diff> diffs;
  if (std::ranges::none_of(change.next().objects, milvus::runs_milvus)) return diffs;
  std::ranges::copy_if(change.diffs(), std::back_inserter(diffs), [&](const storage::Diff& diff) {
    const util::Json& containers = util::at(kube::pod_spec(diff.wanted), "containers");
    return milvus::application_of(diff.wanted) == word || diff.wanted.label("component") == word ||
           std::any_of(containers.begin(), containers.end(),
                       [&](const util::Json& each) { return util::text(each, "name") == word; });
  });
  return diffs;
}

void pulsar_not_initialized(const Change& change, Findings& findings) {
  for (const auto& diff : dependency_diffs(change, "bookie")) {
    const auto application = milvus::application_of(diff.wanted);
    const auto is_init_job = [&](const kube::Object& each) {
      return kube::is_job(each) && each.ns() == diff.wanted.ns() &&
             milvus::application_of(each) == application && each.name().ends_with("-init");
    };
    const bool has_data =
        std::ranges::any_of(diff.volumes, [](const auto& volume) { return !volume.claims.empty(); });
    if (diff.live || has_data || std::ranges::any_of(change.objects_and_hooks(), is_init_job)) continue;
    findings.add(diff.wanted,
                 "This Pulsar is new, but the chart renders its init Jobs only on install. Its bookies and "
                 "brokers would wait for ever.",
                 {fmt::format("If a new Pulsar is meant, add --set {}.initialize=true for this one upgrade.",
                              application),
                  {{application + ".initialize", "true"}}});
  }
}

void etcd_members(const Change& change, Findings& findings) {
  for (const auto& diff : dependency_diffs(change, "etcd")) {
    const auto members = diff.wanted.replicas();
    const auto now = diff.live ? diff.live->replicas() : 0;
    if (members != now && members > 0 && members % 2 == 0) {
      findings.add(
          diff.wanted,
          fmt::format("etcd with {} members survives no more failures than with {}.", members, members - 1),
          "Choose an odd etcd.replicaCount.");
    }
    if (members > 0 && now - members > 1) {
      findings.add(
          diff.wanted,
          fmt::format("etcd goes from {} members to {} at once, and may lose its quorum.", now, members),
          "Take a snapshot, and remove one member at a time.");
    }
    const auto ready = diff.live ? util::integer(diff.live->at("status.readyReplicas")) : 0;
    if (now < 2 || !change.rolls(diff.wanted)) continue;
    if (change.settings().offline) {
      findings.could_not_check("only the cluster knows whether etcd's members are ready");
    } else if (ready < now) {
      findings.add(
          diff.wanted,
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
  for (const util::Json& container : util::at(kube::pod_spec(set), "containers")) {
    for (const char* field : {"command", "args"}) {
      for (const util::Json& word : util::at(container, field))
        command += util::replaced(util::text(word), "\n", " ") + " ";
    }
  }
  std::vector<std::int64_t> pools;
  std::int64_t listed_singly = 0;
  for (const auto& word : util::split(command, ' ')) {
    if (!word.starts_with("http")) continue;
    std::int64_t drives = 1;
    for (const auto& piece : util::split(word, '{')) {
      const auto ends = util::split(piece.substr(0, piece.find('}')), '.');
      const auto bound = [&](std::size_t i) {
        return std::clamp<std::int64_t>(util::parse_integer(ends[i]).value_or(0), 0, 9999);
      };
      if (util::contains(piece, "...") && ends.size() == 2)
        drives = std::min<std::int64_t>(drives * (bound(1) - bound(0) + 1), 1'000'000);
    }
    if (util::contains(word, "...")) {
      pools.push_back(drives);
    } else {
      ++listed_singly;
    }
  }
  return pools.empty() && listed_singly > 0 ? std::vector{listed_singly} : pools;
}

void minio_pool(const Change& change, Findings& findings) {
  for (const auto& diff : dependency_diffs(change, "minio")) {
    if (!diff.live) continue;
    const auto before = minio_pools(*diff.live);
    const auto after = minio_pools(diff.wanted);
    const auto [old, now] = std::ranges::mismatch(before, after);
    if (old == before.end()) continue;
    findings.add(
        diff.wanted,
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
      {"pulsar-not-initialized", Severity::blocker, Cause::will_not_start,
       "A new Pulsar has neither data nor init Jobs.", pulsar_not_initialized, Check::manifests},
      {"etcd-members", Severity::warning, Cause::will_not_start,
       "etcd gets an even number of members, loses several at once, or rolls while one is unready.",
       etcd_members, Check::manifests},
      {"minio-pool", Severity::blocker, Cause::unsupported_step,
       "The number of drives in an existing pool of a distributed MinIO changes.", minio_pool,
       Check::manifests, Check::data},
  };
}

}  // namespace checks
