#include "checks/snapshot.hpp"

#include <algorithm>
#include <array>

#include "kube/text.hpp"

namespace checks {

kube::Objects FixedReader::read(const kube::Key& scope) {
  kube::Objects found;
  std::ranges::copy_if(m_objects, std::back_inserter(found), [&](const kube::Object& each) {
    return each.is(scope.group, scope.kind) && (scope.ns.empty() || each.ns() == scope.ns) &&
           (scope.name.empty() || each.name() == scope.name);
  });
  return found;
}

std::optional<kube::Resource> FixedReader::find_resource(const std::string& api_version,
                                                         const std::string& kind) {
  constexpr std::array cluster_wide = {"Namespace",         "PersistentVolume", "StorageClass",
                                       "PriorityClass",     "IngressClass",     "ClusterRole",
                                       "ClusterRoleBinding"};
  const bool namespaced = std::ranges::find(cluster_wide, kind) == cluster_wide.end() &&
                          !kind.ends_with("Definition") && !kind.ends_with("WebhookConfiguration");
  return kube::Resource{api_version, kind, kube::lowercase(kind) + (kind.ends_with('s') ? "es" : "s"),
                        namespaced};
}

kube::Response FixedReader::attempt(const Trial& /*trial*/) {
  throw Unknown("it needs a cluster");
}

const Snapshot::Reading& Snapshot::read(const kube::Key& scope) const {
  if (const auto known = m_readings.find(scope); known != m_readings.end()) return known->second;
  Reading reading;
  try {
    reading.objects = m_reader->read(scope);
    std::ranges::stable_sort(reading.objects, {}, &kube::Object::name);
  } catch (const Unknown& unknown) {
    reading.failure = unknown.what();
  }
  return m_readings[scope] = std::move(reading);
}

const kube::Objects& Snapshot::list(const Kind& kind, const std::string& ns) const {
  const Reading& reading = read({kind.group, kind.kind, ns, ""});
  if (!reading.failure.empty()) throw Unknown("{}", reading.failure);
  return reading.objects;
}

std::optional<kube::Object> Snapshot::find(const kube::Key& key) const {
  if (key.name.empty()) return std::nullopt;
  // One list serves a whole kind, except where it would be large and mostly not ours.
  const bool by_name = key.ns.empty() || key.kind == "Secret" || key.kind == "ConfigMap";
  const Reading& first = read({key.group, key.kind, key.ns, by_name ? key.name : ""});
  const Reading& reading =
      first.failure.empty() ? first : read(key);  // the caller may get what it may not list
  if (!reading.failure.empty()) throw Unknown("{}", reading.failure);
  const auto found = std::ranges::lower_bound(reading.objects, key.name, {}, &kube::Object::name);
  return found != reading.objects.end() && found->name() == key.name ? std::optional(*found) : std::nullopt;
}

std::optional<kube::Object> Snapshot::find(const Kind& kind, const std::string& ns,
                                           const std::string& name) const {
  return find({kind.group, kind.kind, ns, name});
}

std::optional<kube::Resource> Snapshot::find_resource(const kube::Object& object) const {
  return m_reader->find_resource(object.api_version(), object.kind());
}

const kube::Response& Snapshot::attempt(const Trial& trial) const {
  const auto id = kube::Json{static_cast<int>(trial.verb), trial.manager, trial.strict, trial.force,
                             trial.object.json(),          trial.patch}
                      .dump(-1, ' ', false, kube::Json::error_handler_t::replace);
  if (const auto known = m_attempts.find(id); known != m_attempts.end()) return known->second;
  auto response = m_reader->attempt(trial);
  return m_attempts[id] = std::move(response);
}

}  // namespace checks
