#include <algorithm>
#include <set>
#include <span>

#include "checks/engine/check.hpp"
#include "lib/helm/hooks.hpp"
#include "lib/helm/patch.hpp"
#include "lib/kube/model/workloads.hpp"
#include "lib/milvus/last_run.hpp"
#include "lib/util/text.hpp"

// The check left-by-failure, which finds fields and Deployments that only a failed revision has applied. Helm
// upgrades from the deployed revision, so it knows nothing of them and leaves them in place.
namespace checks {
namespace {

bool has_started_later_milvus(const Change& change) {
  const auto is_past_it = [&](const milvus::Milvus& deployed) {
    const auto ran = milvus::Version::of_image(milvus::activity_of(deployed, change.cluster).newest);
    return ran && ran->series() > milvus::Version::of_image(deployed.image).value_or(*ran).series();
  };
  return std::ranges::any_of(change.milvus().before, is_past_it);
}

// What one failed revision has left, on all the objects where it is the same.
struct Leftover {
  std::int64_t revision = 0;
  std::vector<std::string> paths;  // the leftover fields; empty if the objects themselves are the leftover
  bool keeps_pods_unready = false;
  kube::Objects objects;
};

// Returns what the failed revision has left of this object, if anything.
std::optional<Leftover> leftover_of(const Change& change, std::int64_t revision, const kube::Object& failed) {
  const auto live = change.cluster.find(failed.key());
  if (!live) return std::nullopt;
  const kube::Object* wanted = change.find_next(failed.key());
  if (wanted == nullptr) {
    const bool stays = kube::is_deployment(failed) && change.find_previous(failed.key()) == nullptr &&
                       live->annotation(helm::release_name_annotation) == change.release &&
                       !helm::is_kept(*live);
    return stays ? std::optional(Leftover{revision, {}, false, {failed}}) : std::nullopt;
  }
  if (change.helm.server_side || change.helm.force_replace) return std::nullopt;
  auto paths =
      helm::fields_left_by(failed, change.previous_manifest(failed.key()), wanted->json(), live->json());
  std::erase_if(paths, [](const std::string& path) {
    return path == "metadata.namespace" || path.starts_with("status");
  });
  if (paths.empty()) return std::nullopt;
  const bool keeps_pods_unready =
      std::ranges::any_of(paths,
                          [](const std::string& path) { return path.starts_with("spec.template.spec."); }) &&
      (kube::is_rolling_deployment(*live) || kube::ready_pods(*live) < kube::wanted_pods(*live));
  return Leftover{revision, paths, keeps_pods_unready, {*wanted}};
}

util::Message advice_to_remove(const Change& change, const Leftover& left) {
  auto by_hand = util::Command("kubectl {}", left.paths.empty() ? "delete" : "edit")
                     .in(left.objects.front().ns().empty() ? change.ns : left.objects.front().ns());
  for (const auto& each : left.objects)
    by_hand = by_hand.with(util::Command("{}", util::lowercase(each.kind()) + '/' + each.name()));
  const auto deployed = helm::deployed_revision(change.baseline.history.value());
  if (!deployed || left.revision != change.next_revision() - 1 || has_started_later_milvus(change))
    return util::message("First remove that with {}", by_hand);
  return util::message(
      "First roll back, which removes that: {}\nOr use {}",
      util::Command("helm milvus rollback {} {}", change.release, deployed->number).in(change.ns), by_hand);
}

void report_leftover(const Change& change, const Leftover& left, Findings& findings) {
  auto message = left.paths.empty()
                     ? fmt::format(
                           "Revision {} created it and failed. This upgrade does not have it, but Helm would "
                           "leave it running.",
                           left.revision)
                     : fmt::format(
                           "Revision {} set {} and failed. This upgrade does not set that, but Helm would "
                           "leave it in place{}.",
                           left.revision, util::listed(left.paths),
                           left.keeps_pods_unready ? ", and the pods are not Ready with it" : "");
  if (left.objects.size() > 1)
    message += fmt::format(" The same holds for {}.",
                           util::listed(kube::names_of(std::span(left.objects).subspan(1))));
  findings.add(left.objects.front(), message, advice_to_remove(change, left)).severity =
      left.keeps_pods_unready ? Severity::blocker : Severity::warning;
}

void left_by_failure(const Change& change, Findings& findings) {
  std::vector<Leftover> all;
  std::set<kube::Key> seen;
  for (const auto& revision : change.baseline.failed) {
    findings.for_each(revision.second, [&](const kube::Object& failed) {
      const auto left =
          seen.contains(failed.key()) ? std::nullopt : leftover_of(change, revision.first, failed);
      if (!left) return;
      seen.insert(failed.key());
      const auto same = std::ranges::find_if(all, [&](const Leftover& each) {
        return each.revision == left->revision && each.paths == left->paths &&
               each.keeps_pods_unready == left->keeps_pods_unready &&
               each.objects.front().ns() == failed.ns();
      });
      if (same == all.end()) return all.push_back(*left);
      same->objects.push_back(left->objects.front());
    });
  }
  findings.for_each(all, [&](const Leftover& each) { report_leftover(change, each, findings); });
}

}  // namespace

std::vector<Check> failed_revision_checks() {
  return {{.id = "left-by-failure",
           .severity = Severity::blocker,
           .cause = Cause::earlier_state,
           .rule = "A field that only a failed revision set would stay, in pods that are not Ready with it. "
                   "Warns of any other such field, and of a Deployment that only a failed revision has.",
           .run = left_by_failure,
           .explanation = {
               "A failed revision has set a field, or created a Deployment, that this upgrade does not have. "
               "Helm upgrades from the last deployed revision, knows nothing of it, and leaves it in place. "
               "It blocks where the pods are not Ready with that field.",
               "First roll back to the deployed revision, which removes it, if the finding offers that. "
               "Otherwise remove it by hand, with the command that the finding gives.",
               "Revision 2 added a nodeSelector that no node has and failed, and you have taken it out of "
               "the values. Go back to revision 1 first:",
               "helm milvus rollback my 1\nhelm milvus upgrade my zilliztech/milvus -f values.yaml"}}};
}

}  // namespace checks
