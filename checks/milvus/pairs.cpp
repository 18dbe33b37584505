#include "checks/milvus/pairs.hpp"

#include <algorithm>

#include "kube/compare.hpp"
#include "milvus/operators.hpp"

namespace checks {

void for_each_milvus(const Change& change, Findings& findings,
                     const std::function<void(const Milvus*, const Milvus&)>& judge) {
  auto before =
      milvus::from_deployments(change.previous().objects, change.cluster(), change.settings().offline);
  for (Milvus& milvus : before)
    findings.attempt([&] {
      milvus::take_live_version(milvus, change.previous().objects, change.next().objects, change.cluster());
    });
  const auto after =
      milvus::from_deployments(change.next().objects, change.cluster(), change.settings().offline);
  findings.for_each(after, [&](const Milvus& milvus) {
    const auto is_beside = [&](const Milvus& each) { return each.object.ns() == milvus.object.ns(); };
    auto old = std::ranges::find_if(
        before, [&](const Milvus& each) { return is_beside(each) && each.name == milvus.name; });
    // If a namespace, or the whole change, has only one Milvus, it counts as the same one under a new name.
    if (std::ranges::count_if(before, is_beside) == 1 && std::ranges::count_if(after, is_beside) == 1)
      old = std::ranges::find_if(before, is_beside);
    if (before.size() == 1 && after.size() == 1) old = before.begin();
    judge(old == before.end() ? nullptr : &*old, milvus);
  });
  findings.for_each(change.next().objects, [&](const kube::Object& object) {
    if (!object.is(milvus::resource_kind.group, milvus::resource_kind.kind)) return;
    const auto live = change.cluster().find(object.key());
    if (!live) return judge(nullptr, milvus::from_resource(object));
    // The live resource keeps the operator's defaults, and loses the fields that are no longer in the
    // manifest.
    const auto old = milvus::from_resource(*live);
    const auto applied = live->with(kube::client_side_patch(change.last_applied(*live), object.json()));
    judge(&old, milvus::from_resource(kube::Object(applied.json(), object.source())));
  });
}

}  // namespace checks
