// Checks that a container which keeps its PVC still finds its data on it.
#include "checks/data/detours.hpp"
#include "checks/tables.hpp"
#include "util/secrets.hpp"

namespace checks {
namespace {

void data_path(const Change& change, Findings& findings) {
  for_each_succession(change, findings, [&](const Succession& succession) {
    if (detours_in(change, succession).empty()) return;
    std::map<std::string, Detour> detours;
    for (const auto& earlier : from_what_has_run(change, succession))
      detours.merge(detours_in(change, earlier));
    for (const auto& [claim, detour] : detours) {
      findings
          .add(succession.manifest, util::without_secrets(detour.message) + " " + detour.outcome,
               "Keep the mount, its subPath and the data folder as they are. If the data has been moved, "
               "give --skip data-path.")
          .severity = detour.severity;
    }
  });
}

}  // namespace

std::vector<Check> path_checks() {
  return {{"data-path", Severity::blocker, Cause::data_loss,
           "A workload keeps a Bound PVC, but no longer mounts it, or its subPath or the application's data "
           "folder leads elsewhere.",
           data_path, Check::manifests, Check::data}};
}

}  // namespace checks
