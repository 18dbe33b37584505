#include "storage/controllers.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace storage {
namespace {

constexpr std::chrono::seconds controller_timeout(60);
constexpr std::chrono::seconds collector_timeout(30);

}  // namespace

bool differs_beyond_status(const kube::Object& a, const kube::Object& b) {
  constexpr std::array fields = {"metadata.uid",         "metadata.generation", "metadata.labels",
                                 "metadata.annotations", "metadata.finalizers", "metadata.ownerReferences"};
  return std::ranges::any_of(fields, [&](const char* path) { return a.at(path) != b.at(path); });
}

Census take_census(const Context& context, const kube::StatefulSet& set) {
  std::vector<std::string> labels;
  for (const auto& label : set.at("spec.selector.matchLabels").items())
    labels.push_back(label.key() + "=" + util::text(label.value()));
  const auto dependents = context.client.list(
      kube::is_deployment(set) ? kube::resources::replica_sets : kube::resources::pods, set.ns(),
      {.labels = fmt::format("{}", fmt::join(labels, ",")), .metadata_only = true});
  Census census;
  if (!kube::is_stateful_set(set)) {
    for (const auto& each : dependents) {
      if (each.has_owner("uid", set.uid())) census.uids.push_back(each.uid());
    }
    census.is_complete = true;
    return census;
  }
  std::int64_t in_place = 0;
  for (const auto& pod : dependents) {
    const auto ordinal = kube::ordinal_after(set.name() + "-", pod.name());
    if (!ordinal) continue;
    census.uids.push_back(pod.uid());
    if (set.runs_ordinal(*ordinal) && !pod.is_terminating() && pod.has_owner("uid", set.uid())) ++in_place;
  }
  census.is_complete = in_place == set.replicas() && in_place == std::ssize(census.uids);
  return census;
}

bool has_foreign_status(const kube::StatefulSet& set) {
  return util::integer(set.at("status.observedGeneration")) > util::integer(set.at("metadata.generation"));
}

std::optional<AtRest> await_rest(const Context& context, const kube::StatefulSet& set,
                                 bool had_foreign_status) {
  using namespace std::chrono_literals;
  const auto now = [&] { return context.clock.now(); };
  const auto start = now();
  auto last_change = start;
  std::optional<AtRest> seen;
  const auto is_over = [&] {
    const auto live = context.read_again(set);
    if (!live || differs_beyond_status(*live, set)) {
      seen.reset();
      return true;
    }
    auto pods = take_census(context, *live);
    if (seen && seen->pods != pods) last_change = now();
    seen = {*live, std::move(pods)};
    if (!kube::is_observed(*live)) return false;
    // The garbage collector needs a moment to learn of a new pod. Without a status to go by, so does the
    // controller.
    const bool is_busy = last_change != start || kube::ready_pods(*live) != kube::wanted_pods(*live);
    const std::chrono::milliseconds quiet =
        had_foreign_status || has_foreign_status(*live) ? 10s : (is_busy ? 2s : 200ms);
    // A pod that is missing is about to be created, unless a full disk or a quota keeps it down for good.
    return (seen->pods.is_complete && now() - last_change > quiet) || now() - start > 20s;
  };
  if (!context.within(controller_timeout).wait_until(is_over)) {
    throw util::Error("the controller has not acted on {} for {} s. Is kube-controller-manager running?",
                      set.title(), controller_timeout.count());
  }
  return seen;
}

kube::Response write_config_map(const Context& context, const kube::Object& config_map) {
  kube::Response response;
  context.within(collector_timeout).wait_until([&] {
    response = context.client.apply(kube::resources::config_maps, config_map);
    return !response.because(kube::Reason::quota_exceeded);
  });
  return response;
}

void require_controllers(const Context& context, const kube::StatefulSet& set) {
  await_rest(context, set);
  const util::Json nobody = {
      {"apiVersion", "v1"}, {"kind", "ConfigMap"}, {"name", "helm-milvus-absent"}, {"uid", "absent"}};
  const auto throwaway = kube::Object::named("v1", "ConfigMap", set.ns(), probe_name)
                             .with({{"metadata", {{"ownerReferences", util::Json::array({nobody})}}}});
  auto written = write_config_map(context, throwaway);
  if (written.conflict())
    written = write_config_map(context, throwaway);  // another run's was being collected
  if (written.denied()) return context.say("(this account may not test the garbage collector)");
  const auto probe = kube::require(std::move(written), "test the garbage collector");
  const auto is_gone = [&] {
    const auto live = context.client.get(kube::resources::config_maps, probe.ns(), probe.name());
    return !live || live->uid() != probe.uid();
  };
  if (context.within(collector_timeout).wait_until(is_gone)) return;
  context.client.remove_config_map(probe);
  throw util::Error(
      "the cluster's garbage collector is stalled, so {} would stay terminating if it were replaced. A CRD "
      "whose "
      "conversion webhook is down can cause that; see the log of kube-controller-manager.\nNothing was "
      "changed.",
      set.title());
}

}  // namespace storage
