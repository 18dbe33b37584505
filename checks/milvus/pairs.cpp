#include "checks/milvus/pairs.hpp"

#include <algorithm>

#include "kube/compare.hpp"
#include "milvus/last_use.hpp"
#include "milvus/operators.hpp"

namespace checks {
namespace {

// Returns null for a new one.
const Milvus* predecessor_of(const Milvus& milvus, const std::vector<Milvus>& before,
                             const std::vector<Milvus>& after) {
  const auto is_beside = [&](const Milvus& each) { return each.object.ns() == milvus.object.ns(); };
  auto old = std::ranges::find_if(
      before, [&](const Milvus& each) { return is_beside(each) && each.name == milvus.name; });
  // If a namespace, or the whole change, has only one Milvus, it counts as the same one under a new name.
  if (std::ranges::count_if(before, is_beside) == 1 && std::ranges::count_if(after, is_beside) == 1)
    old = std::ranges::find_if(before, is_beside);
  if (before.size() == 1 && after.size() == 1) old = before.begin();
  return old == before.end() ? nullptr : &*old;
}

std::optional<Past> past_before(const Change& change, const Milvus* old, const Milvus& after) {
  if (old == nullptr) {
    if (change.settings().offline || (change.by_helm() && change.operation() != Operation::install))
      return std::nullopt;
    return milvus::past_on_kept_claims(after, change.next().objects, change.cluster());
  }
  if (change.proposal().is_foreseen) return Past::as_deployed(*old);
  return milvus::past_of(*old, change.previous().objects, change.proposal().last_run, change.cluster());
}

}  // namespace

void for_each_milvus(const Change& change, Findings& findings,
                     const std::function<void(const Past*, const Milvus&)>& judge) {
  const auto before =
      milvus::from_deployments(change.previous().objects, change.cluster(), change.settings().offline);
  const auto after =
      milvus::from_deployments(change.next().objects, change.cluster(), change.settings().offline);
  findings.for_each(after, [&](const Milvus& milvus) {
    const Milvus* old = predecessor_of(milvus, before, after);
    auto past = old == nullptr ? std::nullopt : std::optional(Past::as_deployed(*old));
    findings.attempt([&] { past = past_before(change, old, milvus); });
    judge(past ? &*past : nullptr, milvus);
  });
  findings.for_each(change.next().objects, [&](const kube::Object& object) {
    if (!object.is(milvus::resource_kind.group, milvus::resource_kind.kind)) return;
    const auto live = change.cluster().find(object.key());
    if (!live) return judge(nullptr, milvus::from_resource(object));
    const auto past = change.proposal().is_foreseen ? Past::as_deployed(milvus::from_resource(*live))
                                                    : milvus::past_of_resource(*live);
    // The live resource keeps the operator's defaults, and loses the fields that are no longer in the
    // manifest.
    const auto applied = live->with(kube::client_side_patch(change.last_applied(*live), object.json()));
    judge(&past, milvus::from_resource(kube::Object(applied.json(), object.source())));
  });
}

Remedy setting_values(const std::string& text, const helm::Values& values, const std::string& more) {
  return {fmt::format("{} --set {}{}", text, helm::set_argument(values), more.empty() ? "" : "\n" + more),
          values};
}

kube::Objects claims_left_by_reinstall(const Change& change, const Milvus& after) {
  if (!change.previous().objects.empty()) return {};
  return kube::Known<kube::Objects>::from(
             [&] { return milvus::claims_left_out(after, change.next().objects, change.cluster()); })
      .value_or_empty();
}

std::vector<Effect> effects_on_queues(const Change& change, const Milvus& before, const Milvus& after) {
  std::vector<Effect> effects;
  const auto add = [&](const kube::Objects& objects, const Milvus& with, const Milvus& without) {
    for (const auto& object : objects) {
      const auto queue = milvus::bundled_queue_of(object);
      if ((kube::is_claim(object) || (kube::makes_pods(object) && with.includes(object))) &&
          with.bundled_queues.contains(queue) && !without.bundled_queues.contains(queue))
        effects.push_back({object.key()});
    }
  };
  add(change.previous().objects, before, after);
  add(change.next().objects, after, before);
  add(claims_left_by_reinstall(change, after), before, after);
  return effects;
}

}  // namespace checks
