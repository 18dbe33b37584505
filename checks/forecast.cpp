#include "checks/forecast.hpp"

#include "checks/dry_run.hpp"
#include "helm/hooks.hpp"

namespace checks {
namespace {

// What the server would store. Returns nothing if it refuses the object, or was not asked about all of it.
std::optional<kube::Object> as_stored(const Change& change, const kube::Object& object) {
  if (!change.settings().storage.only_template.empty() || helm::is_prepare_hook(object) ||
      !server_accepts(change, object) || kube::pod_spec(as_tried(change, object)) != kube::pod_spec(object))
    return std::nullopt;
  kube::Object stored(dry_run(change, object).body, object.source());
  if (!kube::makes_pods(stored)) return std::nullopt;
  if (change.recreation_of(object) != nullptr) {  // it was tried with its live ones
    util::Json json = stored.json();
    for (const char* path : {"/spec/selector", "/spec/serviceName", "/spec/template/metadata/labels"}) {
      const util::Json::json_pointer place(path);
      if (object.json().contains(place)) json[place] = object.json().at(place);
    }
    stored = kube::Object(json, object.source());
  }
  if (change.must_clear_rolling_update(object)) return stored.with(kube::recreate_strategy_patch());
  if (!kube::is_stateful_set(object)) return stored;
  return stored.with({{"spec", {{"volumeClaimTemplates", object.at("spec.volumeClaimTemplates")}}}});
}

// The manifest, with the live number of replicas if it leaves that to others.
kube::Object as_estimated(const Change& change, const kube::Object& object, const kube::Object& live) {
  const bool keeps_count = object.at("spec.replicas").is_null() &&
                           util::at(change.previous_manifest(object.key()), "spec.replicas").is_null();
  return object.with({{"status", live.at("status")},
                      {"spec", {{"replicas", (keeps_count ? live : object).at("spec.replicas")}}}});
}

}  // namespace

Forecast make_forecast(const Change& change, const kube::Object& manifest) {
  const auto live = helm::is_hook(manifest) ? std::nullopt : change.cluster().find(manifest.key());
  // The status that the server gives a new DaemonSet says that it wants no pods.
  if (!live)
    return {manifest, live, as_stored(change, manifest).value_or(manifest).with({{"status", nullptr}})};
  const bool rolls = change.rolls(manifest);
  if (const auto stored = rolls || change.helm().force_replace ? as_stored(change, manifest) : std::nullopt)
    return {manifest, live, *stored, kube::pod_template(*stored) != kube::pod_template(*live)};
  const auto estimate = as_estimated(change, manifest, *live);
  if (rolls) return {manifest, live, estimate, true};
  util::Json unchanged = estimate.json();
  if (live->at("spec").contains("template")) unchanged["spec"]["template"] = live->at("spec.template");
  return {manifest, live, kube::Object(std::move(unchanged), manifest.source())};
}

}  // namespace checks
