// Checks on what a failed revision has left. Helm upgrades from the deployed revision, and so knows nothing
// of it.
#include <algorithm>
#include <set>
#include <span>

#include "checks/tables.hpp"
#include "helm/hooks.hpp"
#include "helm/patch.hpp"
#include "kube/workloads.hpp"
#include "milvus/activity.hpp"
#include "util/cluster_flags.hpp"
#include "util/text.hpp"

namespace checks {
namespace {

bool has_started_later_milvus(const Change& change) {
  const auto is_past_it = [&](const milvus::Milvus& deployed) {
    const auto ran = milvus::Version::of_image(milvus::activity_of(deployed, change.cluster()).newest);
    return ran && ran->series() > milvus::Version::of_image(deployed.image).value_or(*ran).series();
  };
  return std::ranges::any_of(milvus::from_deployments(change.previous().objects, change.cluster(), false),
                             is_past_it);
}

// The objects on which one failed revision has left the same thing.
struct Leftover {
  std::int64_t revision = 0;
  std::vector<std::string> paths;  // none if it has left the objects themselves
  bool holds_pods_back = false;
  kube::Objects objects;
};

// Returns nothing if it has left nothing of this object.
std::optional<Leftover> leftover_of(const Change& change, std::int64_t revision, const kube::Object& failed) {
  const auto live = change.cluster().find(failed.key());
  if (!live) return std::nullopt;
  const kube::Object* wanted = change.find_next(failed.key());
  if (wanted == nullptr) {
    const bool stays = kube::is_deployment(failed) && change.find_previous(failed.key()) == nullptr &&
                       live->annotation(helm::release_name_annotation) == change.release() &&
                       !helm::is_kept(*live);
    return stays ? std::optional(Leftover{revision, {}, false, {failed}}) : std::nullopt;
  }
  if (change.helm().server_side || change.helm().force_replace) return std::nullopt;
  auto paths =
      helm::fields_left_by(failed, change.previous_manifest(failed.key()), wanted->json(), live->json());
  std::erase_if(paths, [](const std::string& path) {
    return path == "metadata.namespace" || path.starts_with("status");
  });
  if (paths.empty()) return std::nullopt;
  const bool holds_pods_back =
      std::ranges::any_of(paths,
                          [](const std::string& path) { return path.starts_with("spec.template.spec."); }) &&
      (kube::is_rolling_deployment(*live) || kube::ready_pods(*live) < kube::wanted_pods(*live));
  return Leftover{revision, paths, holds_pods_back, {*wanted}};
}

// A rollback goes from the last revision's manifest, so it removes only what that has.
std::string way_out(const Change& change, const Leftover& left) {
  std::string by_hand = fmt::format(
      "kubectl {} {}", left.paths.empty() ? "delete" : "edit",
      util::kubectl_flags(left.objects.front().ns().empty() ? change.ns() : left.objects.front().ns()));
  for (const auto& each : left.objects)
    by_hand += ' ' + util::shell_word(util::lowercase(each.kind()) + '/' + each.name());
  const auto deployed = helm::deployed_revision(change.history().value());
  if (!deployed || left.revision != change.next_revision() - 1 || has_started_later_milvus(change))
    return "First remove that with " + by_hand;
  return fmt::format("First roll back, which removes that: helm milvus rollback {} {} {}\nOr use {}",
                     change.release(), deployed->number, util::helm_flags(change.ns()), by_hand);
}

void report_leftover(const Change& change, const Leftover& left, Findings& findings) {
  auto message = left.paths.empty() ? fmt::format(
                                          "Revision {} created it and failed. This upgrade does not have it, "
                                          "but Helm would leave it running.",
                                          left.revision)
                                    : fmt::format(
                                          "Revision {} set {} and failed. This upgrade does not set that, "
                                          "but Helm would leave it in place{}.",
                                          left.revision, util::listed(left.paths),
                                          left.holds_pods_back ? ", and the pods are not Ready with it" : "");
  if (left.objects.size() > 1)
    message += fmt::format(" The same holds for {}.",
                           util::listed(kube::names_of(std::span(left.objects).subspan(1))));
  findings.add(left.objects.front(), message, way_out(change, left)).severity =
      left.holds_pods_back ? Severity::blocker : Severity::warning;
}

void left_by_failure(const Change& change, Findings& findings) {
  std::vector<Leftover> all;
  std::set<kube::Key> seen;
  for (const auto& revision : change.proposal().failed) {
    findings.for_each(revision.second, [&](const kube::Object& failed) {
      const auto left =
          seen.contains(failed.key()) ? std::nullopt : leftover_of(change, revision.first, failed);
      if (!left) return;
      seen.insert(failed.key());
      const auto same = std::ranges::find_if(all, [&](const Leftover& each) {
        return each.revision == left->revision && each.paths == left->paths &&
               each.holds_pods_back == left->holds_pods_back && each.objects.front().ns() == failed.ns();
      });
      if (same == all.end()) return all.push_back(*left);
      same->objects.push_back(left->objects.front());
    });
  }
  findings.for_each(all, [&](const Leftover& each) { report_leftover(change, each, findings); });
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
