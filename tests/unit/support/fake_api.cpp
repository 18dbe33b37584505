#include "tests/unit/support/fake_api.hpp"

#include <algorithm>

#include "lib/util/text.hpp"

namespace test {
namespace {

using util::Json;

const std::vector<kube::Resource>& served() {
  namespace resources = kube::resources;
  static const std::vector<kube::Resource> all = {
      resources::stateful_sets,
      resources::claims,
      resources::pods,
      resources::config_maps,
      resources::secrets,
      resources::events,
      resources::namespaces,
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
  call.is_eviction = parts.size() > 2;
  call.is_dry_run = util::contains(request.path, "dryRun=All");
  return call;
}

kube::Response refusal(int status, const char* message) {
  return {status, {{"message", message}}};
}

// Only ownerReferences are merged by item.
kube::Object strategically_patched(kube::Object object, Json patch) {
  const Json owners = util::at(patch, "metadata.ownerReferences");
  if (!owners.empty()) patch["metadata"].erase("ownerReferences");
  for (const Json& owner : owners) {
    Json json = disowned(object, util::text(owner, "uid")).json();
    if (!owner.contains("$patch")) json["metadata"]["ownerReferences"].push_back(owner);
    object = kube::Object(json);
  }
  return object.with(patch);
}

}  // namespace

std::string Call::str() const {
  return fmt::format("{} {} {}", is_eviction ? "EVICT" : method, resource.kind, name);
}

kube::Object disowned(const kube::Object& object, const std::string& uid) {
  Json owners;
  for (const Json& owner : object.at("metadata.ownerReferences")) {
    if (util::text(owner, "uid") != uid) owners.push_back(owner);
  }
  return object.with({{"metadata", {{"ownerReferences", owners}}}});
}

kube::Object FakeApi::put(const kube::Object& object) {
  auto old = m_objects.contains(object.key()) ? m_objects.at(object.key()) : kube::Object();
  if (old.json() == object.json()) return old;
  const auto version = std::to_string(++m_version);
  const auto generation =
      util::integer(old.at("metadata.generation")) + (old.at("spec") == object.at("spec") ? 0 : 1);
  return m_objects[object.key()] = object.with({{"metadata",
                                                 {{"uid", old.uid().empty() ? "uid-" + version : old.uid()},
                                                  {"resourceVersion", version},
                                                  {"generation", generation}}}});
}

std::optional<kube::Object> FakeApi::find(const std::string& kind, const std::string& name) const {
  for (const auto& each : all(kind)) {
    if (each.name() == name) return each;
  }
  return std::nullopt;
}

kube::Objects FakeApi::all(const std::string& kind) const {
  kube::Objects found;
  for (const auto& [key, object] : m_objects) {
    if (kind.empty() || key.kind == kind) found.push_back(object);
  }
  return found;
}

kube::Response FakeApi::send(const kube::Request& request) {
  const auto call = call_of(request);
  if (!call) return discovery(request.path);
  if (call->resource.kind == "SelfSubjectAccessReview") return {201, {{"status", {{"allowed", true}}}}};
  if (auto intercepted = intercept(*call)) return *intercepted;
  auto response = answer(*call);
  if (call->is_write() && response.ok()) writes.push_back(call->str());
  return response;
}

kube::Response FakeApi::answer(const Call& call) {
  if (call.method == "GET" && call.name.empty()) return list(call);
  const auto found =
      m_objects.find({kube::group_of(call.resource.api_version), call.resource.kind, call.ns, call.name});
  const auto live = found == m_objects.end() ? std::nullopt : std::optional(found->second);
  if (call.method == "PATCH") return patch(call, live);
  if (call.method == "POST" && !call.is_eviction) {
    if (live && !call.name.empty()) return refusal(409, "already exists");
    return {201, call.is_dry_run ? call.request.body : put(kube::Object(call.request.body)).json()};
  }
  if (!live) return refusal(404, "not found");
  return call.method == "GET" ? kube::Response{200, live->json()} : remove(call, *live);
}

kube::Response FakeApi::list(const Call& call) const {
  std::string selector;
  for (const auto& parameter : util::split(call.request.path, '&')) {
    if (parameter.starts_with("labelSelector=")) selector = parameter.substr(parameter.find('=') + 1);
  }
  const auto terms = util::split(util::replaced(util::replaced(selector, "%2C", ","), "%2F", "/"), ',');
  Json items = Json::array();
  for (const auto& each : all(call.resource.kind)) {
    const auto holds = [&](const std::string& term) {
      const auto name = term.substr(0, term.find("%3D"));
      return name == term ? !each.label(name).empty() : term == name + "%3D" + each.label(name);
    };
    if ((call.ns.empty() || each.ns() == call.ns) && std::ranges::all_of(terms, holds))
      items.push_back(each.json());
  }
  return {200, {{"items", items}}};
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
  if (live && patched.at("spec.volumeClaimTemplates") != live->at("spec.volumeClaimTemplates"))
    return refusal(422, "updates to statefulset spec are forbidden");
  return {200, (call.is_dry_run ? patched : put(patched)).json()};
}

kube::Response FakeApi::remove(const Call& call, const kube::Object& live) {
  const Json& options = call.is_eviction ? util::at(call.request.body, "deleteOptions") : call.request.body;
  for (const auto& each : util::at(options, "preconditions").items()) {
    if (each.value() != live.at("metadata." + each.key())) return refusal(409, "a precondition failed");
  }
  if (!call.is_dry_run) {
    if (util::text(options, "propagationPolicy") == "Orphan") orphan_dependents(live);
    erase(live);
  }
  return {200, live.json()};
}

}  // namespace test
