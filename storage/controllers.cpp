#include "storage/controllers.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "kube/text.hpp"

namespace storage {
namespace {

constexpr std::chrono::seconds controller_timeout(60);
constexpr std::chrono::seconds collector_timeout(30);

bool differs_beyond_status(const kube::Object& a, const kube::Object& b) {
  constexpr std::array fields = {"metadata.uid",         "metadata.generation", "metadata.labels",
                                 "metadata.annotations", "metadata.finalizers", "metadata.ownerReferences"};
  return std::ranges::any_of(fields, [&](const char* path) { return a.at(path) != b.at(path); });
}

bool has_all_pods_ready(const kube::StatefulSet& set) {
  return kube::integer(set.at("status.replicas")) == set.replicas() &&
         kube::integer(set.at("status.readyReplicas")) == set.replicas();
}

}  // namespace

std::optional<kube::StatefulSet> await_rest(const Context& context, const kube::StatefulSet& set) {
  using namespace std::chrono_literals;
  const auto now = std::chrono::steady_clock::now;
  const auto start = now();
  auto last_change = start;
  std::string version;
  std::optional<kube::StatefulSet> live;
  const auto is_over = [&] {
    live = context.read_again(set);
    if (live && differs_beyond_status(*live, set)) live.reset();
    if (!live) return true;
    if (const auto seen = live->text("metadata.resourceVersion"); std::exchange(version, seen) != seen)
      last_change = now();
    // With pods missing, the controller may be about to create one. But a full disk can keep a pod down for
    // good, so a quiet moment will do, and a pod that keeps crashing is not waited for.
    return live->at("status.observedGeneration") == live->at("metadata.generation") &&
           (has_all_pods_ready(*live) || now() - last_change > 2s || now() - start > 20s);
  };
  if (!context.within(controller_timeout).wait_until(is_over)) {
    throw kube::Error("the controller has not acted on {} for {} s. Is kube-controller-manager running?",
                      set.title(), controller_timeout.count());
  }
  return live;
}

kube::Response write_config_map(const Context& context, const kube::Object& config_map) {
  kube::Response response;
  context.within(collector_timeout).wait_until([&] {
    response = context.client.apply(kube::resources::config_maps, config_map);
    return !kube::contains(kube::text(response.body, "message"), "exceeded quota");
  });
  return response;
}

void require_controllers(const Context& context, const kube::StatefulSet& set) {
  await_rest(context, set);
  auto written = write_config_map(context, kube::Object::named("v1", "ConfigMap", set.ns(), probe_name));
  if (written.denied()) return context.say("(this account may not test the garbage collector)");
  const auto probe = kube::require(std::move(written), "test the garbage collector");
  // Another run may be using the same probe.
  if (auto deleted = context.client.orphan(probe); !deleted.conflict() && !deleted.not_found())
    kube::require(std::move(deleted), "delete " + probe.title());
  const auto is_gone = [&] {
    const auto live = context.client.get(kube::resources::config_maps, probe.ns(), probe.name());
    return !live || live->uid() != probe.uid();
  };
  if (context.within(collector_timeout).wait_until(is_gone)) return;
  context.client.patch(kube::resources::config_maps, probe, {{"metadata", {{"finalizers", nullptr}}}});
  throw kube::Error(
      "the cluster's garbage collector is stalled, so {} would stay terminating if it were replaced. A CRD "
      "whose "
      "conversion webhook is down can cause that; see the log of kube-controller-manager.\nNothing was "
      "changed.",
      set.title());
}

}  // namespace storage
