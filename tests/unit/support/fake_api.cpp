#include "tests/unit/support/fake_api.hpp"

#include <algorithm>

#include "lib/kube/model/workloads.hpp"
#include "lib/util/text.hpp"

namespace test {
namespace {

using util::Json;

const std::vector<kube::Resource>& served() {
  namespace resources = kube::resources;
  static const std::vector<kube::Resource> all = {
      resources::stateful_sets,
      resources::deployments,
      resources::replica_sets,
      resources::controller_revisions,
      resources::budgets,
      resources::volumes,
      resources::claims,
      resources::pods,
      resources::config_maps,
      resources::secrets,
      resources::events,
      resources::namespaces,
      resources::nodes,
      {"storage.k8s.io/v1", "StorageClass", "storageclasses", false},
      {"authorization.k8s.io/v1", "SelfSubjectAccessReview", "selfsubjectaccessreviews", false}};
  return all;
}

kube::Response discovery(const std::string& path) {
  Json body;
  for (const auto& each : served()) {
    body["groups"].push_back({{"name", kube::group_of(each.api_version)},
                              {"versions", Json::array({{{"groupVersion", each.api_version}}})}});
    if (each.path("") == path + "/" + each.plural)
      body["resources"].push_back(
          {{"name", each.plural}, {"kind", each.kind}, {"namespaced", each.namespaced}});
  }
  return {200, body};
}

// Returns nothing for a request that names no resource.
std::optional<Call> call_of(const kube::Request& request) {
  auto parts = util::split(request.path.substr(0, request.path.find('?')), '/');
  const std::ptrdiff_t prefix = parts[0] == "api" ? 2 : 3;
  if (std::ssize(parts) <= prefix) return std::nullopt;
  parts.erase(parts.begin(), parts.begin() + prefix);
  Call call{.method = request.method, .request = request};
  if (parts.size() > 2 && parts[0] == "namespaces") {
    call.ns = parts[1];
    parts.erase(parts.begin(), parts.begin() + 2);
  }
  const auto place = std::ranges::find(served(), parts[0], &kube::Resource::plural) - served().begin();
  call.resource = served().at(static_cast<std::size_t>(place));
  call.name = parts.size() > 1 ? parts[1] : util::text(request.body, "metadata.name");
  call.is_eviction = parts.size() > 2 && parts[2] == "eviction";
  call.is_log = parts.size() > 2 && parts[2] == "log";
  call.is_dry_run = util::contains(request.path, "dryRun=All");
  return call;
}

kube::Response refusal(int status, const char* message) {
  return {status, {{"message", message}}};
}

// Only ownerReferences, and the containers of a pod template, are merged by item.
kube::Object strategically_patched(kube::Object object, Json patch) {
  const Json owners = util::at(patch, "metadata.ownerReferences");
  if (!owners.empty()) patch["metadata"].erase("ownerReferences");
  for (const Json& owner : owners) {
    Json json = disowned(object, util::text(owner, "uid")).json();
    if (!owner.contains("$patch")) json["metadata"]["ownerReferences"].push_back(owner);
    object = kube::Object(json);
  }
  if (!util::at(patch, "spec.template.spec.containers").is_null()) {
    for (Json& container : patch["spec"]["template"]["spec"]["containers"]) {
      for (Json live : object.at("spec.template.spec.containers")) {
        if (util::at(live, "name") != util::at(container, "name")) continue;
        live.merge_patch(container);
        container = std::move(live);
      }
    }
  }
  return object.with(patch);
}

std::string place_of(const kube::Key& key) {
  return key.name + ' ' + key.ns;
}

bool is_changed_by(const Json& value, const Json& patch) {
  if (!patch.is_object()) return value != patch;
  for (auto each = patch.begin(); each != patch.end(); ++each) {
    if (is_changed_by(util::member(value, each.key()), *each)) return true;
  }
  return false;
}

// What admission and the server's defaults add to a new object.
void add_defaults(Json& json, const std::string& kind) {
  const bool is_claim = kind == "PersistentVolumeClaim";
  if ((is_claim || kind == "Pod") && !json.contains("status")) json["status"]["phase"] = "Pending";
  if (!is_claim) return;
  json["metadata"]["finalizers"].push_back(protection_finalizer);
  if (!json["spec"].contains("storageClassName")) json["spec"]["storageClassName"] = "standard";
}

const char* immutable_field_error(const kube::Object& live, const kube::Object& patched) {
  const auto differs = [&](const char* path) { return patched.at(path) != live.at(path); };
  if (kube::is_stateful_set(live) &&
      (differs("spec.volumeClaimTemplates") || differs("spec.selector") || differs("spec.serviceName")))
    return "updates to statefulset spec are forbidden";
  return kube::is_deployment(live) && differs("spec.selector") ? "spec.selector: field is immutable"
                                                               : nullptr;
}

}  // namespace

std::string Call::str() const {
  return fmt::format("{} {} {}", is_eviction ? "EVICT" : method, resource.kind, name);
}

kube::Object owned_by(const kube::Object& dependent, const kube::Object& owner) {
  if (dependent.has_owner("uid", owner.uid())) return dependent;
  Json json = dependent.json();
  json["metadata"]["ownerReferences"].push_back({{"apiVersion", owner.api_version()},
                                                 {"kind", owner.kind()},
                                                 {"name", owner.name()},
                                                 {"uid", owner.uid()}});
  return kube::Object(std::move(json));
}

kube::Object disowned(const kube::Object& object, const std::string& uid) {
  if (!object.has_owner("uid", uid)) return object;
  Json owners;
  for (const Json& owner : object.at("metadata.ownerReferences")) {
    if (util::text(owner, "uid") != uid) owners.push_back(owner);
  }
  return object.with({{"metadata", {{"ownerReferences", owners}}}});
}

kube::Object FakeApi::put(const kube::Object& object) {
  const auto old = stored(object.key());
  if (old && (&old->json() == &object.json() || old->json() == object.json())) return *old;
  if (object.is_terminating() && object.at("metadata.finalizers").empty() &&
      util::integer(object.at("metadata.deletionGracePeriodSeconds")) == 0) {
    erase(object);
    return object;
  }
  Json json = object.json();
  Json& metadata = json["metadata"];
  Counters& counters = m_counters[object.title()];
  if (old) {
    metadata["uid"] = old->uid();
    metadata["creationTimestamp"] = old->at("metadata.creationTimestamp");
    metadata["generation"] =
        util::integer(old->at("metadata.generation")) + (old->at("spec") == object.at("spec") ? 0 : 1);
  } else {
    if (kube::is_claim(object)) ++m_seconds;
    metadata["uid"] = fmt::format("{:x}-{}", std::hash<std::string>()(object.title()), ++counters.creations);
    metadata["creationTimestamp"] = fmt::format("2020-01-01T00:{:02}:{:02}Z", m_seconds / 60, m_seconds % 60);
    metadata["generation"] = 1;
    add_defaults(json, object.kind());
  }
  metadata["resourceVersion"] = std::to_string(++counters.version);
  ++m_changes[object.kind()];
  return m_objects[object.kind()]
      .insert_or_assign(place_of(object.key()), kube::Object(std::move(json)))
      .first->second;
}

kube::Object FakeApi::amend(const kube::Object& object, const Json& patch) {
  return is_changed_by(object.json(), patch) ? put(object.with(patch)) : object;
}

void FakeApi::request_deletion(const kube::Object& object) {
  if (object.is_terminating()) return;
  const bool needs_kubelet = !object.text("spec.nodeName").empty() && !kube::is_finished_pod(object);
  if (!needs_kubelet && object.at("metadata.finalizers").empty()) return erase(object);
  amend(object, {{"metadata",
                  {{"deletionTimestamp", "2020-01-02T00:00:00Z"},
                   {"deletionGracePeriodSeconds", needs_kubelet ? 30 : 0}}}});
}

void FakeApi::erase(const kube::Object& object) {
  ++m_changes[object.kind()];
  m_objects[object.kind()].erase(place_of(object.key()));
}

std::optional<kube::Object> FakeApi::stored(const kube::Key& key) const {
  const auto objects = m_objects.find(key.kind);
  if (objects == m_objects.end()) return std::nullopt;
  const auto found = objects->second.find(place_of(key));
  return found == objects->second.end() ? std::nullopt : std::optional(found->second);
}

std::optional<kube::Object> FakeApi::find(const std::string& kind, const std::string& name) const {
  const auto objects = m_objects.find(kind);
  if (objects == m_objects.end()) return std::nullopt;
  const auto found = objects->second.lower_bound(name);
  if (found == objects->second.end() || found->second.name() != name) return std::nullopt;
  return found->second;
}

kube::Objects FakeApi::all(const std::string& kind) const {
  kube::Objects found;
  for (const auto& [each_kind, objects] : m_objects) {
    if (!kind.empty() && each_kind != kind) continue;
    for (const auto& each : objects) found.push_back(each.second);
  }
  return found;
}

int FakeApi::changes_of(const std::vector<std::string>& kinds) const {
  int sum = 0;
  for (const auto& kind : kinds) {
    if (const auto found = m_changes.find(kind); found != m_changes.end()) sum += found->second;
  }
  return sum;
}

kube::Response FakeApi::send(const kube::Request& request) {
  const auto call = call_of(request);
  if (!call) return discovery(request.path);
  if (call->resource.kind == "SelfSubjectAccessReview") return {201, {{"status", {{"allowed", true}}}}};
  if (auto intercepted = intercept(*call)) return *intercepted;
  auto response = answer(*call);
  if (call->is_write() && response.ok()) {
    writes.push_back(call->str());
    watch();
  }
  return response;
}

kube::Response FakeApi::answer(const Call& call) {
  if (call.method == "GET" && call.name.empty()) return list(call);
  const auto live = stored({"", call.resource.kind, call.ns, call.name});
  if (call.method == "PATCH") return patch(call, live);
  if (call.method == "POST" && !call.is_eviction) {
    if (live && !call.name.empty()) return refusal(409, "already exists");
    return {201, call.is_dry_run ? call.request.body : put(kube::Object(call.request.body)).json()};
  }
  if (!live) return refusal(404, "not found");
  if (call.is_log) return {200, last_log_line(*live)};
  return call.method == "GET" ? kube::Response{200, live->json()} : remove(call, *live);
}

kube::Response FakeApi::list(const Call& call) const {
  std::string selector;
  for (const auto& parameter : util::split(call.request.path, '&')) {
    if (parameter.starts_with("labelSelector=")) selector = parameter.substr(parameter.find('=') + 1);
  }
  const auto terms = util::split(util::replaced(util::replaced(selector, "%2C", ","), "%2F", "/"), ',');
  kube::Response response{200, Json::object()};
  Json& items = response.body["items"] = Json::array();
  for (const auto& each : all(call.resource.kind)) {
    const auto holds = [&](const std::string& term) {
      const auto name = term.substr(0, term.find("%3D"));
      return name == term ? !each.label(name).empty() : term == name + "%3D" + each.label(name);
    };
    if ((call.ns.empty() || each.ns() == call.ns) && std::ranges::all_of(terms, holds))
      items.push_back(each.json());
  }
  return response;
}

kube::Response FakeApi::patch(const Call& call, const std::optional<kube::Object>& live) {
  const Json& body = call.request.body;
  if (!live && !util::contains(call.request.content_type, "apply")) return refusal(404, "not found");
  const auto version = util::text(body, "metadata.resourceVersion");
  if (live && !version.empty() && version != live->text("metadata.resourceVersion"))
    return refusal(409, "the object has been modified");

  auto patched = live.value_or(kube::Object());
  try {
    patched =
        body.is_array() ? kube::Object(patched.json().patch(body)) : strategically_patched(patched, body);
  } catch (const Json::exception&) {
    return refusal(422, "the patch does not apply");
  }
  if (const char* error = live ? immutable_field_error(*live, patched) : nullptr) return refusal(422, error);
  return {200, (call.is_dry_run ? patched : put(patched)).json()};
}

kube::Response FakeApi::remove(const Call& call, const kube::Object& live) {
  const Json& options = call.is_eviction ? util::at(call.request.body, "deleteOptions") : call.request.body;
  for (const auto& each : util::at(options, "preconditions").items()) {
    if (each.value() != live.at("metadata." + each.key())) return refusal(409, "a precondition failed");
  }
  if (!call.is_dry_run) {
    if (util::text(options, "propagationPolicy") == "Orphan") orphan_dependents(live);
    request_deletion(live);
  }
  return {200, live.json()};
}

}  // namespace test
