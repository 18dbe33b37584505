#include "lib/kube/model/pod_inputs.hpp"

#include <algorithm>

#include "lib/kube/model/workloads.hpp"
#include "lib/util/encoding.hpp"

// Walks a pod spec for the objects that the pod needs in order to start: its ServiceAccount, PriorityClass
// and RuntimeClass, and the Secrets and ConfigMaps of its environment and mounted volumes.
namespace kube {
namespace {

using util::Json;

// A volume that no container uses is never mounted, so it needs nothing.
bool is_volume_used(const Json& spec, const Json& volume) {
  return std::ranges::any_of(all_containers(spec), [&](const Json* container) {
    const Json& mounts = util::at(*container, "volumeMounts");
    return std::any_of(mounts.begin(), mounts.end(),
                       [&](const Json& each) { return util::at(each, "name") == util::at(volume, "name"); });
  });
}

}  // namespace

std::vector<Reference> references_of_pods(const Object& workload, Optional optional) {
  std::vector<Reference> references;
  const auto add = [&](const Key& key, const std::string& entry = "") {
    const Reference reference{key, entry};
    if (!key.name.empty() && std::ranges::count(references, reference) == 0) references.push_back(reference);
  };
  const auto add_source = [&](const char* kind, const Json& source, const char* name_field = "name") {
    if (optional == Optional::left_out && util::at(source, "optional") == true) return;
    const Key key{"", kind, workload.ns(), util::text(source, name_field)};
    add(key, util::text(source, "key"));
    for (const Json& item : util::at(source, "items")) add(key, util::text(item, "key"));
  };

  const Json& spec = pod_spec(workload);
  const auto account = util::text(spec, "serviceAccountName");
  add({"", "ServiceAccount", workload.ns(), account.empty() ? util::text(spec, "serviceAccount") : account});
  add({"scheduling.k8s.io", "PriorityClass", "", util::text(spec, "priorityClassName")});
  add({"node.k8s.io", "RuntimeClass", "", util::text(spec, "runtimeClassName")});
  for (const Json* container : all_containers(spec)) {
    for (const Json& variable : util::at(*container, "env")) {
      add_source("Secret", util::at(variable, "valueFrom.secretKeyRef"));
      add_source("ConfigMap", util::at(variable, "valueFrom.configMapKeyRef"));
    }
    for (const Json& source : util::at(*container, "envFrom")) {
      add_source("Secret", util::at(source, "secretRef"));
      add_source("ConfigMap", util::at(source, "configMapRef"));
    }
  }
  for (const Json& volume : util::at(spec, "volumes")) {
    if (!is_volume_used(spec, volume)) continue;
    add_source("Secret", util::at(volume, "secret"), "secretName");
    add_source("Secret", util::at(volume, "csi.nodePublishSecretRef"));
    add_source("ConfigMap", util::at(volume, "configMap"));
    for (const Json& source : util::at(volume, "projected.sources")) {
      add_source("Secret", util::at(source, "secret"));
      add_source("ConfigMap", util::at(source, "configMap"));
    }
  }
  return references;
}

Json with_encoded_data(Json object) {
  if (util::text(object, "kind") != "Secret" || !util::member(object, "stringData").is_object())
    return object;
  if (!object["data"].is_object()) object["data"] = Json::object();
  for (const auto& each : object["stringData"].items())
    object["data"][each.key()] = util::to_base64(util::text(each.value()));
  object.erase("stringData");
  return object;
}

std::map<std::string, std::string> entries_of(const Object& object) {
  std::map<std::string, std::string> entries;
  for (const std::string field : {"data", "binaryData", "stringData"}) {
    const bool is_encoded = field == (object.kind() == "Secret" ? "data" : "binaryData");
    for (const auto& entry : object.at(field).items()) {
      const auto text = util::text(entry.value());
      entries[entry.key()] = is_encoded ? util::from_base64(text).value_or(text) : text;
    }
  }
  return entries;
}

}  // namespace kube
