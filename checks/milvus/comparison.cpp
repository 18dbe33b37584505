#include "checks/milvus/comparison.hpp"

#include <algorithm>

#include "checks/engine/merging.hpp"
#include "lib/kube/model/compare.hpp"
#include "lib/milvus/claim_record.hpp"
#include "lib/milvus/operators.hpp"
#include "lib/util/shown_values.hpp"
#include "lib/util/text.hpp"

// Pairs each Milvus of a change, whether from the chart or a Milvus resource, with what last ran on its data.
// It compares their settings, and compares addresses by the backend that they lead to and not by their text.
namespace checks {
namespace {

using milvus::Backend;

std::optional<LastRun> last_run_before(const Change& change, const Milvus* old, const Milvus& after) {
  if (old == nullptr) {
    if (change.is_offline() || (change.by_helm() && change.operation != Operation::install))
      return std::nullopt;
    return milvus::last_run_on_retained_claims(after, change.next.objects, change.cluster);
  }
  if (change.cluster_source == ClusterSource::predicted) return LastRun::as_deployed(*old);
  return milvus::last_run_of(*old, change.baseline.objects, change.baseline.last_run, change.cluster);
}

// Returns what stands for all of a Milvus: its release or, where that does not identify it, its name.
kube::Object whole_of(const Change& change, const Milvus& milvus, bool is_alone) {
  if (const auto release = is_alone ? release_of(change, milvus.object) : std::nullopt) return *release;
  return kube::Object::named("", "Milvus", milvus.object.ns(),
                             milvus.name.empty() ? milvus.object.name() : milvus.name);
}

// Hides the backend's name if it may hold a secret. The name is a host's, or that of a public object store,
// such as "Amazon S3".
Backend to_show(Backend backend) {
  if (!util::may_show({"host"}, util::replaced(backend.name, " ", "-"))) backend.name = util::hidden_value;
  return backend;
}

}  // namespace

void for_each_milvus(const Change& change, Findings& findings,
                     const std::function<void(const LastRun*, const Milvus&)>& judge) {
  const auto& before = change.milvus().before;
  const auto& after = change.milvus().after;
  findings.for_each(after, [&](const Milvus& milvus) {
    findings.set_subject(milvus.object, whole_of(change, milvus, after.size() == 1));
    const Milvus* old = predecessor_of(milvus, before, after);
    auto last_run = old == nullptr ? std::nullopt : std::optional(LastRun::as_deployed(*old));
    findings.attempt([&] { last_run = last_run_before(change, old, milvus); });
    judge(last_run ? &*last_run : nullptr, milvus);
  });
  findings.for_each(change.next.objects, [&](const kube::Object& object) {
    if (!object.is(milvus::resource_kind.group, milvus::resource_kind.kind)) return;
    const auto live = change.cluster.find(object.key());
    if (!live) return judge(nullptr, milvus::from_resource(object));
    const auto last_run = change.cluster_source == ClusterSource::predicted
                              ? LastRun::as_deployed(milvus::from_resource(*live))
                              : milvus::last_run_of_resource(*live);
    // The live resource keeps the operator's defaults, and loses the fields that are no longer in the
    // manifest.
    const auto applied = live->with(kube::client_side_patch(change.last_applied(*live), object.json()));
    judge(&last_run, milvus::from_resource(kube::Object(applied.json(), object.source())));
  });
}

kube::Objects claims_left_by_reinstall(const Change& change, const Milvus& after) {
  if (!change.baseline.objects.empty()) return {};
  return kube::Known<kube::Objects>::from(
             [&] { return milvus::claims_left_out(after, change.next.objects, change.cluster); })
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
  add(change.baseline.objects, before, after);
  add(change.next.objects, after, before);
  add(claims_left_by_reinstall(change, after), before, after);
  return effects;
}

std::vector<Backend> backends_of(const Milvus& milvus, const char* key, const kube::Objects& objects) {
  std::vector<Backend> backends;
  for (const auto& address : util::split(milvus.setting(key), ','))
    backends.push_back(milvus::backend_of(address, milvus.object.ns(), objects));
  return backends;
}

std::optional<BackendChange> backend_change(const Change& change, const Milvus& before, const Milvus& after,
                                            const char* key) {
  return backend_change(backends_of(before, key, change.baseline.objects),
                        backends_of(after, key, change.next.objects));
}

std::optional<BackendChange> backend_change(const std::vector<Backend>& from,
                                            const std::vector<Backend>& to) {
  const auto same = [](const Backend& a, const Backend& b) {
    return a.name == b.name || (!a.service.empty() && a.service == b.service);
  };
  if (from.empty() || to.empty() || std::ranges::find_first_of(from, to, same) != from.end())
    return std::nullopt;
  return BackendChange{to_show(from.front()), to_show(to.front())};
}

std::optional<std::string> setting_change(const Milvus& before, const Milvus& after, const Setting& setting) {
  const auto value = [&](const Milvus& milvus) {
    auto text = milvus.setting(setting.key, setting.otherwise);
    while (text.ends_with('/')) text.pop_back();
    return text;
  };
  if (value(before) == value(after)) return std::nullopt;
  return fmt::format("{} changes from \"{}\" to \"{}\"", setting.key, util::shown(setting.key, value(before)),
                     util::shown(setting.key, value(after)));
}

}  // namespace checks
