#include "storage/restart.hpp"

#include <algorithm>

#include "util/cluster_flags.hpp"

namespace storage {
namespace {

std::optional<std::int64_t> pod_ordinal(const kube::StatefulSet& set, const kube::Object& pod) {
  return kube::ordinal_after(set.name() + "-", pod.name());
}

void restart_pod(const Context& context, const kube::StatefulSet& set, const kube::Object& pod) {
  std::string obstacle;
  const auto evict = [&] {
    if (const auto down = other_pod_down(set, pod, context.client.list(kube::resources::pods, set.ns()))) {
      obstacle = "pod " + *down + " is not Ready";
      return false;
    }
    const auto answer = context.client.evict(pod);
    obstacle = answer.message();
    return is_evicted(context, pod, answer);
  };
  if (!context.wait_until(evict))
    throw util::Error("{} was not restarted: {}\nRun the same command again to go on.", pod.title(),
                      obstacle);
  context.say(pod.title() + ": evicted");

  const auto is_back = [&] {
    const auto now = context.client.get(kube::resources::pods, pod.ns(), pod.name());
    return now && now->uid() != pod.uid() && kube::is_ready_pod(*now);
  };
  if (!context.wait_until(is_back)) {
    throw util::Error(
        "{} did not come back Ready, so no other pod was restarted. See kubectl describe pod {} {}",
        pod.title(), pod.name(), util::kubectl_flags(pod.ns()));
  }
  context.say(pod.title() + ": Ready");
}

}  // namespace

kube::Objects pods_lacking_volumes(const kube::StatefulSet& set, std::span<const kube::Object> pods) {
  const auto templates = set.templates();
  const auto prefix = set.name() + "-";
  kube::Objects lacking;
  for (auto pod = std::ranges::lower_bound(pods, prefix, {}, &kube::Object::name);
       pod != pods.end() && pod->name().starts_with(prefix); ++pod) {
    const auto ordinal = pod_ordinal(set, *pod);
    if (!ordinal || !set.runs_ordinal(*ordinal) ||
        !kube::selects(set.at("spec.selector"), pod->at("metadata.labels")))
      continue;
    const auto mounted = kube::mounted_claims(*pod);
    const auto lacks = [&](const kube::Claim& each) {
      return std::ranges::count(mounted, set.claim_prefix(each) + std::to_string(*ordinal)) == 0;
    };
    if (std::ranges::any_of(templates, lacks)) lacking.push_back(*pod);
  }
  return lacking;
}

std::optional<std::string> other_pod_down(const kube::StatefulSet& set, const kube::Object& pod,
                                          std::span<const kube::Object> pods) {
  for (auto ordinal = set.first_ordinal(); set.runs_ordinal(ordinal); ++ordinal) {
    auto name = fmt::format("{}-{}", set.name(), ordinal);
    const auto found = std::ranges::find(pods, name, &kube::Object::name);
    if (name != pod.name() && (found == pods.end() || !kube::is_ready_pod(*found))) return name;
  }
  return std::nullopt;
}

void require_eviction_may_pass(const kube::Object& pod, const kube::Response& answer) {
  if (!answer.ok() && answer.status != 429 && answer.status < 500 && !answer.not_found() &&
      !answer.conflict())
    throw kube::ApiError("evict " + pod.title(), answer);
}

bool is_evicted(const Context& context, const kube::Object& pod, const kube::Response& answer) {
  require_eviction_may_pass(pod, answer);
  if (!answer.not_found() && !answer.conflict()) return answer.ok();
  // The server also reports a conflict if it could not update the PodDisruptionBudget, and the pod then
  // stays.
  const auto now = context.client.get(kube::resources::pods, pod.ns(), pod.name());
  return !now || now->uid() != pod.uid() || now->is_terminating();
}

void restart_pods(const Context& context, const kube::StatefulSet& set, kube::Objects pods) {
  std::ranges::sort(pods, {}, [&](const kube::Object& pod) { return pod_ordinal(set, pod); });
  for (const auto& pod : pods) restart_pod(context, set, pod);
}

}  // namespace storage
