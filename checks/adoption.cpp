#include "checks/adoption.hpp"

#include <algorithm>
#include <map>

#include "storage/relabel.hpp"

namespace checks {
namespace {

using storage::Diff;

// A StatefulSet adopts only pods of its own name. What the account may not list is passed over, since a
// resize needs no such right.
kube::Objects adopters_for(const kube::Snapshot& cluster, const kube::Object& workload) {
  const std::vector<kube::Kind> of_pods = {
      {"apps", "DaemonSet"}, kube::kinds::replica_set, {"batch", "Job"}, {"", "ReplicationController"}};
  kube::Objects all;
  for (const auto& kind : kube::is_deployment(workload) ? std::vector{kube::kinds::deployment} : of_pods) {
    const auto listed = kube::Known<kube::Objects>::from([&] { return cluster.list(kind, workload.ns()); });
    std::ranges::copy_if(listed.value_or_empty(), std::back_inserter(all), [&](const kube::Object& each) {
      return each.key() != workload.key() && !each.is_terminating() && !each.at("spec.selector").empty();
    });
  }
  return all;
}

// `replaced` has the selectors of the workloads that come before this one.
std::optional<kube::Object> rival_of(const kube::Snapshot& cluster, const Diff& diff,
                                     const std::map<kube::Key, util::Json>& replaced) {
  const util::Json& before = diff.live.value().at("spec.template.metadata.labels");
  util::Json after = before;
  after.merge_patch(storage::label_patch(diff.live.value(), diff.wanted));
  for (const auto& each : adopters_for(cluster, diff.wanted)) {
    util::Json selector = replaced.contains(each.key()) ? replaced.at(each.key()) : each.at("spec.selector");
    if (each.kind() == "ReplicationController") selector = {{"matchLabels", selector}};
    if (kube::selects(selector, before) || kube::selects(selector, after)) return each;
  }
  return std::nullopt;
}

}  // namespace

void keep_from_adoption(const Proposal& proposal, std::vector<Diff>& diffs) {
  std::map<kube::Key, util::Json> replaced;
  for (auto next = diffs.begin(); next != diffs.end(); ++next) {
    // The plan takes those that stop their pods last.
    const auto may_go = [&](const Diff& each) {
      return !each.replaces() || !rival_of(proposal.cluster, each, replaced);
    };
    auto first =
        std::find_if(next, diffs.end(), [&](const Diff& each) { return !each.stops_pods && may_go(each); });
    if (first == diffs.end())
      first = std::find_if(next, diffs.end(), [](const Diff& each) { return !each.stops_pods; });
    if (first == diffs.end()) first = std::find_if(next, diffs.end(), may_go);
    if (first != diffs.end()) std::rotate(next, first, first + 1);
    if (!next->replaces()) continue;
    if (const auto rival = rival_of(proposal.cluster, *next, replaced)) {
      next->refusals.push_back(
          {storage::Refusal::Cause::immutable, "",
           fmt::format(
               "It must be replaced ({}), and meanwhile {} would take its pods and delete them, since that "
               "selects them too.",
               storage::describe_edits(next->edits), rival->title()),
           fmt::format("First delete {}, or give it a selector that fits only its own pods.",
                       rival->name())});
    } else {
      replaced[next->wanted.key()] = next->wanted.at("spec.selector");
    }
  }
}

}  // namespace checks
