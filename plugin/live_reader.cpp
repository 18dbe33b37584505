#include "plugin/live_reader.hpp"

#include "kube/secrets.hpp"
#include "plugin/releases.hpp"
#include "storage/journal.hpp"

namespace plugin {

kube::Objects list_journals(kube::Client& client, const std::string& ns) {
  return client.list(kube::resources::config_maps, ns, {.labels = storage::journal_label});
}

kube::Objects LiveReader::read_or_throw(const kube::Key& scope) {
  if (scope.group == checks::kinds::helm_release.group) return list_releases(m_client, scope.ns);
  if (scope.group == checks::kinds::journal.group) return list_journals(m_client, scope.ns);
  const auto known = m_versions.find({scope.group, scope.kind});
  const auto resource =
      known != m_versions.end() ? known->second : m_client.find_any_version(scope.group, scope.kind);
  if (!resource) return {};
  if (scope.name.empty()) return m_client.list(*resource, scope.ns);
  const auto object = m_client.get(*resource, scope.ns, scope.name);
  if (object) kube::remember_secrets_of(*object);
  return object ? kube::Objects{*object} : kube::Objects();
}

kube::Objects LiveReader::read(const kube::Key& scope) {
  try {
    return read_or_throw(scope);
  } catch (const kube::ApiError& error) {
    if (!error.response.denied()) throw;
    if (scope.group == checks::kinds::helm_release.group)
      throw checks::Unknown("this account may not read Helm's releases");
    throw checks::Unknown("this account may not read {} objects{}", scope.kind,
                          scope.ns.empty() || scope.ns == m_client.ns() ? "" : " in " + scope.ns);
  }
}

std::optional<kube::Resource> LiveReader::find_resource(const std::string& api_version,
                                                        const std::string& kind) {
  try {
    auto resource = m_client.find_resource(api_version, kind);
    if (resource) m_versions.emplace(std::pair(kube::group_of(api_version), kind), *resource);
    return resource;
  } catch (const kube::ApiError& error) {
    if (!error.response.denied()) throw;
    throw checks::Unknown("{}", error.what());
  }
}

kube::Response LiveReader::attempt(const checks::Trial& trial) {
  if (!m_with_dry_runs) throw checks::Unknown("it takes a dry run");
  const auto resource = find_resource(trial.object.api_version(), trial.object.kind());
  if (!resource) throw checks::Unknown("{} is not served yet", trial.object.kind());
  return m_client.attempt(*resource, trial);
}

}  // namespace plugin
