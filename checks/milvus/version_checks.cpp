// Checks on Milvus's version and on the components that each version has.
#include <array>

#include "checks/milvus/pairs.hpp"
#include "checks/tables.hpp"
#include "util/text.hpp"

namespace checks {
namespace {

// The last series that the rules below were compared with.
constexpr milvus::VersionNumber newest_known = {2, 6, 0};

struct VersionRange {
  milvus::VersionNumber from = {0, 0, 0};
  milvus::VersionNumber below = {99, 0, 0};
  const char* with = "";  // a part of the suffix
  const char* without = nullptr;

  bool holds(const milvus::Version& version) const {
    return version.number >= from && version.number < below && util::contains(version.suffix, with) &&
           (without == nullptr || !util::contains(version.suffix, without));
  }
};

// A step that must not be taken. A row with no `old` range holds for an install too.
struct ForbiddenStep {
  std::optional<VersionRange> old;
  VersionRange next;
  const char* why;
  const char* remedy;
  const char* source;
};

constexpr std::array forbidden_steps = {
    ForbiddenStep{VersionRange{.below = {2, 2, 0}},
                  {.from = {2, 2, 0}},
                  "the format of the metadata changed in 2.2",
                  "Run Milvus's metadata migration first, then give --skip milvus-version-path.",
                  "Milvus's guide \"Upgrade Milvus Cluster with Helm Chart\""},
    ForbiddenStep{VersionRange{.below = {2, 5, 16}},
                  {.from = {2, 6, 0}},
                  "2.6 needs 2.5.16 or later first",
                  "Upgrade to 2.5.16 first (chart 4.2.58), with the mixed coordinator.",
                  "the Milvus chart's README"},
    ForbiddenStep{VersionRange{{2, 6, 0}, {2, 6, 1}, "rc"},
                  {.from = {2, 6, 0}, .without = "rc"},
                  "2.6.0-rc1 cannot be upgraded",
                  "Install the new version beside it, and move the data.",
                  "the Milvus chart's README"},
    ForbiddenStep{std::nullopt,
                  {{2, 4, 13}, {2, 4, 14}, "", "hotfix"},
                  "2.4.13 can fail to find its collections after a restart",
                  "Use 2.4.13-hotfix or later.",
                  "Milvus's release notes for 2.4.13-hotfix"},
};

void milvus_version_path(const Change& change, Findings& findings) {
  for_each_milvus(change, findings, [&](const Milvus* before, const Milvus& after) {
    if (before != nullptr && before->image == after.image) return;
    const auto to = after.version();
    if (to.series() > newest_known) {
      findings.could_not_check(
          fmt::format("Milvus {} is newer than these rules, which end at {}.{}; read its upgrade guide",
                      to.str(), newest_known[0], newest_known[1]));
    }
    const auto from = before == nullptr ? std::nullopt : std::optional(before->version());
    const auto step = from ? fmt::format("Milvus {} -> {}", from->str(), to.str()) : "Milvus " + to.str();
    if (from == to) return;
    for (const auto& rule : forbidden_steps) {
      if (rule.next.holds(to) && (!rule.old || (from && rule.old->holds(*from)))) {
        findings.add(after.object, fmt::format("{}: {}, according to {}.", step, rule.why, rule.source),
                     rule.remedy);
      }
    }
    if (from && to.series() < from->series()) {
      findings.add(
          after.object,
          step +
              ": an older minor version may not read the metadata and indexes that a newer one has written.",
          fmt::format("Stay on {}.{}, or restore a backup into a new installation.", from->number[0],
                      from->number[1]));
    }
  });
}

void milvus_topology(const Change& change, Findings& findings) {
  constexpr milvus::VersionNumber streaming = {2, 6, 0};
  for_each_milvus(change, findings, [&](const Milvus* before, const Milvus& after) {
    if (!after.is_cluster() ||
        (before != nullptr && before->image == after.image && before->roles == after.roles))
      return;
    const auto version = after.version();
    const bool streams = version.series() >= streaming;
    if (streams && before != nullptr && before->is_cluster() && !before->roles.contains("mixcoord") &&
        before->version().series() < streaming) {
      findings.add(after.object,
                   "The cluster runs separate coordinators, and must run the mixed coordinator before it "
                   "moves to 2.6.",
                   after.is_resource ? "First set spec.components.mixCoord on 2.5.16 or later."
                                     : "First upgrade on 2.5.16 or later with mixCoordinator.enabled=true "
                                       "and the other four coordinators disabled.");
    }
    if (after.is_resource) return;  // the operator chooses the nodes
    const auto report = [&](const char* fault, const Remedy& remedy) {
      findings.add(after.object, fmt::format("A cluster of Milvus {} {}.", version.str(), fault), remedy);
    };
    if (streams && !after.roles.contains("streamingnode"))
      report("needs streaming nodes, and would have none",
             "Set streaming.enabled=true, with chart 5.0.0 or later.");
    if (streams && after.running_roles.contains("indexnode"))
      report("has no index nodes, and this one would",
             {"Set indexNode.enabled=false.", {{"indexNode.enabled", "false"}}});
    if (!streams && !after.roles.contains("indexnode")) {
      report("needs index nodes, and would have none",
             "If image.all.tag holds the version back, raise it or keep the chart below 5.0.0. Otherwise set "
             "indexNode.enabled=true.");
    }
  });
}

void milvus_mode_change(const Change& change, Findings& findings) {
  for_each_milvus(change, findings, [&](const Milvus* before, const Milvus& after) {
    if (before == nullptr || before->is_cluster() == after.is_cluster()) return;
    const auto values = after.is_resource
                            ? ChartValues()
                            : ChartValues{{"cluster.enabled", before->is_cluster() ? "true" : "false"}};
    const auto mode = [](const Milvus& milvus) { return milvus.is_cluster() ? "cluster" : "standalone"; };
    findings.add(
        after.object,
        fmt::format("Milvus would change from {} to {}, which it cannot do in place.", mode(*before),
                    mode(after)),
        {fmt::format("Keep {}. To change the mode, install a second Milvus and move the data with a backup.",
                     after.is_resource ? fmt::format("spec.mode: {}", mode(*before))
                                       : fmt::format("cluster.enabled={}", before->is_cluster())),
         values});
  });
}

}  // namespace

std::vector<Check> milvus_version_checks() {
  return {
      {"milvus-version-path", Severity::blocker, Cause::unsupported_step,
       "A step that Milvus forbids: to 2.6 from below 2.5.16, from 2.6.0-rc1, from 2.1 without its "
       "migration, to an older minor version, or to 2.4.13 without its hotfix.",
       milvus_version_path, Check::manifests, Check::running_milvus},
      {"milvus-topology", Severity::blocker, Cause::will_not_start,
       "A cluster moves to 2.6 without having run the mixed coordinator, or its nodes do not fit its "
       "version: 2.6 has streaming nodes, and earlier ones have index nodes.",
       milvus_topology, Check::manifests},
      {"milvus-mode-change", Severity::blocker, Cause::unsupported_step,
       "Standalone becomes cluster, or the reverse.", milvus_mode_change, Check::manifests,
       Check::running_milvus},
  };
}

}  // namespace checks
