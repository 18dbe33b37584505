// Checks on what a failed revision has left. Helm upgrades from the deployed revision, and so knows nothing
// of it.
#include <algorithm>

#include "checks/tables.hpp"
#include "helm/hooks.hpp"
#include "helm/patch.hpp"
#include "kube/workloads.hpp"
#include "util/text.hpp"

namespace checks {
namespace {

// A rollback goes from the last revision's manifest, so it removes only what that has.
std::string way_out(const Change& change, std::int64_t failed, const kube::Object& object, const char* verb) {
  const auto by_hand = fmt::format("kubectl {} {} {} -n {}", verb, util::lowercase(object.kind()),
                                   util::shell_word(object.name()), util::shell_word(change.ns()));
  const auto deployed = helm::deployed_revision(change.history().value());
  if (!deployed || failed != change.next_revision() - 1) return "First remove that with " + by_hand;
  return fmt::format("First roll back, which removes that: helm milvus rollback {} {} -n {}. Or use {}",
                     change.release(), deployed->number, util::shell_word(change.ns()), by_hand);
}

void judge_fields(const Change& change, std::int64_t revision, const kube::Object& failed,
                  const kube::Object& wanted, const kube::Object& live, Findings& findings) {
  if (change.helm().server_side || change.helm().force_replace) return;
  auto paths =
      helm::fields_left_by(failed, change.previous_manifest(failed.key()), wanted.json(), live.json());
  std::erase_if(paths, [](const std::string& path) {
    return path == "metadata.namespace" || path.starts_with("status");
  });
  if (paths.empty()) return;
  const bool holds_pods_back =
      std::ranges::any_of(paths,
                          [](const std::string& path) { return path.starts_with("spec.template.spec."); }) &&
      (kube::is_rolling_deployment(live) || kube::ready_pods(live) < kube::wanted_pods(live));
  findings
      .add(wanted,
           fmt::format(
               "Revision {} set {} and failed. This upgrade does not set that, but Helm would leave it in "
               "place{}.",
               revision, util::listed(paths), holds_pods_back ? ", and the pods are not Ready with it" : ""),
           way_out(change, revision, wanted, "edit"))
      .severity = holds_pods_back ? Severity::blocker : Severity::warning;
}

void left_by_failure(const Change& change, Findings& findings) {
  for (const auto& revision : change.proposal().failed) {
    findings.for_each(revision.second, [&](const kube::Object& failed) {
      const auto live = findings.has(failed) ? std::nullopt : change.cluster().find(failed.key());
      if (!live) return;
      if (const kube::Object* wanted = change.find_next(failed.key())) {
        judge_fields(change, revision.first, failed, *wanted, *live, findings);
      } else if (kube::is_deployment(failed) && change.find_previous(failed.key()) == nullptr &&
                 live->annotation(helm::release_name_annotation) == change.release() &&
                 !helm::is_kept(*live)) {
        findings
            .add(failed,
                 fmt::format(
                     "Revision {} created it and failed. This upgrade does not have it, but Helm would "
                     "leave it running.",
                     revision.first),
                 way_out(change, revision.first, failed, "delete"))
            .severity = Severity::warning;
      }
    });
  }
}

}  // namespace

std::vector<Check> failed_revision_checks() {
  return {
      {"left-by-failure", Severity::blocker, Cause::earlier_state,
       "A field that only a failed revision set would stay, in pods that are not Ready with it. Warns of any "
       "other such field, and of a Deployment that only a failed revision has.",
       left_by_failure}};
}

}  // namespace checks
