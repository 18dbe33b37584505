#include "lib/plan/stages.hpp"

#include <algorithm>
#include <numeric>

#include "lib/kube/model/workloads.hpp"
#include "lib/util/text.hpp"

// A Deployment is paused by spec.paused, a StatefulSet by a partition, and a DaemonSet by OnDelete. The first
// two also bring a deleted pod back on its old template.
namespace plan {
namespace {

using util::Json;

constexpr const char* partition_field = "spec.updateStrategy.rollingUpdate.partition";
constexpr const char* strategy_field = "spec.updateStrategy.type";

// No autoscaler reaches this partition, so the replicas that it adds get the old template too.
constexpr std::int64_t partition_above_all = 1000000;

Json labelled(const Json& value, const Json& spec) {
  Json patch = {{"metadata", {{"labels", {{staged_label, value}}}}}};
  if (!spec.is_null()) patch["spec"] = spec;
  return patch;
}

Json strategy_with(const char* field, const Json& value) {
  return {{"updateStrategy", {{field, value}}}};
}

// Returns nothing if someone has changed the pause since, as a chart does that sets a partition of its own.
Json resumed_spec(const kube::Object& live, const Resumption& resumption) {
  if (kube::is_deployment(live)) return resumption.stays_paused ? Json() : Json{{"paused", nullptr}};
  if (!kube::is_stateful_set(live))
    return resumption.stays_paused ? Json() : strategy_with("type", "RollingUpdate");
  if (live.text(partition_field) != live.label(staged_label)) return nullptr;
  return strategy_with("rollingUpdate", resumption.lacks_rolling_update ? Json() : Json{{"partition", 0}});
}

}  // namespace

bool is_staged(const kube::Object& workload) {
  return kube::is_replaceable(workload) && !workload.label(staged_label).empty();
}

bool keeps_old_pods(const kube::Object& workload) {
  return workload.at("spec.paused") == true || workload.text(strategy_field) == "OnDelete" ||
         util::integer(workload.at(partition_field)) > 0;
}

Json staging_patch(const kube::Object& live, std::int64_t wanted_replicas) {
  if (kube::is_deployment(live)) return labelled("true", {{"paused", true}});
  if (!kube::is_stateful_set(live)) return labelled("true", strategy_with("type", "OnDelete"));
  // The old template of a store often lists its members, so replicas that the chart adds need the new one.
  const auto replicas = kube::wanted_pods(live);
  const auto partition = wanted_replicas > replicas && replicas > 0 ? replicas : partition_above_all;
  return labelled(std::to_string(partition), strategy_with("rollingUpdate", {{"partition", partition}}));
}

Json resuming_patch(const kube::Object& live, const Resumption& resumption) {
  return is_staged(live) ? labelled(nullptr, resumed_spec(live, resumption)) : Json();
}

std::string field_that_resumes(const Json& previous, const kube::Object& wanted, bool is_server_side) {
  std::string field = kube::is_deployment(wanted)     ? "spec.paused"
                      : kube::is_stateful_set(wanted) ? partition_field
                                                      : strategy_field;
  const auto has = [](const Json& manifest, const std::string& path) {
    return manifest.contains(Json::json_pointer("/" + util::replaced(path, ".", "/")));
  };
  if (has(wanted.json(), field)) return field;
  // The field also goes with a mapping above it. A patch removes one that the manifest drops or sets to null.
  // A server-side apply removes a dropped one only if Helm manages more in it than the field that we took.
  for (auto path = field; path != "spec"; path.resize(path.rfind('.'))) {
    const Json& old = util::at(previous, path);
    const auto managed = old.flatten();
    const auto taken = managed.count(util::replaced(field.substr(path.size()), ".", "/"));
    if (has(wanted.json(), path) ? !is_server_side && wanted.at(path).is_null()
        : is_server_side         ? !old.is_null() && managed.size() > taken
                                 : has(previous, path))
      return path;
  }
  return "";
}

Dependencies closure_of(const Dependencies& direct) {
  Dependencies all(direct.size());
  for (std::size_t start = 0; start < direct.size(); ++start) {
    for (std::vector<std::size_t> next = {start}; !next.empty();) {
      const auto each = next.back();
      next.pop_back();
      std::ranges::copy_if(direct[each], std::back_inserter(next),
                           [&](std::size_t needed) { return all[start].insert(needed).second; });
    }
  }
  return all;
}

std::vector<std::size_t> stages_of(const Dependencies& direct, const std::set<std::size_t>& rolling) {
  const auto needs = closure_of(direct);
  Dependencies earlier(needs.size());
  for (std::size_t each = 0; each < needs.size(); ++each) {
    for (const auto other : needs[each]) {
      if (rolling.contains(other) && !needs[other].contains(each)) earlier[each].insert(other);
    }
  }
  // A workload has more earlier ones than any of those has, so in this order their stages are known.
  std::vector<std::size_t> order(needs.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t each) { return earlier[each].size(); });
  std::vector<std::size_t> stages(needs.size());
  for (const auto each : order) {
    for (const auto other : earlier[each]) stages[each] = std::max(stages[each], stages[other] + 1);
  }
  return stages;
}

}  // namespace plan
