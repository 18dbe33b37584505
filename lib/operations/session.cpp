#include "lib/operations/session.hpp"

#include "lib/helm/patch.hpp"
#include "lib/kube/model/manifests.hpp"
#include "lib/kube/proxy.hpp"
#include "lib/operations/move/journal.hpp"
#include "lib/operations/replace/journal.hpp"
#include "lib/operations/stages/journal.hpp"

// Implements the reader behind a snapshot of the live cluster. It serves Helm releases and journals as if
// they were kinds of the API server, and turns a read that RBAC forbids into kube::Unknown.
namespace operations {
namespace {

class LiveReader : public kube::Reader {
 public:
  LiveReader(kube::Client& client, helm::Store releases, DryRuns dry_runs)
      : m_client(client), m_proxy(client), m_releases(std::move(releases)), m_dry_runs(dry_runs) {}

  kube::Objects read(const kube::Key& scope) override { return read_if_allowed(scope, {}); }

  kube::Objects read_metadata(const kube::Key& scope) override {
    return read_if_allowed(scope, {.metadata_only = true});
  }

  std::optional<kube::Resource> find_resource(const std::string& api_version,
                                              const std::string& kind) override {
    try {
      auto resource = m_client.find_resource(api_version, kind);
      if (resource) m_versions.emplace(std::pair(kube::group_of(api_version), kind), *resource);
      return resource;
    } catch (const kube::ApiError& error) {
      if (!error.response.denied()) throw;
      throw kube::Unknown("{}", error.what());
    }
  }

  std::string served_version(const kube::Object& object) override {
    try {
      if (const auto resource = m_client.find_any_version(object.key().group, object.kind()))
        return resource->api_version;
      if (!helm::is_built_in(object)) return "";
      // Some of Kubernetes' own kinds have moved to another group, as Ingress has.
      for (const auto& each : m_client.served_kinds()) {
        if (!each.ends_with("/" + object.kind())) continue;
        auto version = each.substr(0, each.rfind('/'));
        if (helm::is_built_in(kube::Object::named(version, object.kind(), "", ""))) return version;
      }
    } catch (const kube::ApiError&) {  // NOLINT(bugprone-empty-catch): the answer only improves some advice
    }
    return "";
  }

  kube::Response attempt(const kube::DryRunRequest& request) override {
    if (m_dry_runs == DryRuns::none) throw kube::Unknown("it needs a dry-run request");
    const auto resource = find_resource(request.object.api_version(), request.object.kind());
    if (!resource) throw kube::Unknown("{} is not served yet", request.object.kind());
    return m_client.attempt(*resource, request);
  }

  kube::Response ask(const kube::ProxyRequest& request) override { return m_proxy.ask(request); }

 private:
  kube::Objects read_if_allowed(const kube::Key& scope, const kube::ListOptions& options) {
    try {
      return read_or_throw(scope, options);
    } catch (const kube::ApiError& error) {
      if (!error.response.denied()) throw;
      if (scope.group == helm::release_kind.group) throw kube::Unknown("{}", unreadable_releases);
      throw kube::Unknown("this user has no RBAC permission to read {} objects{}", scope.kind,
                          scope.ns.empty() || scope.ns == m_releases.ns() ? "" : " in " + scope.ns);
    }
  }

  kube::Objects read_or_throw(const kube::Key& scope, const kube::ListOptions& options) {
    if (scope.group == helm::release_kind.group) {
      const auto releases = m_releases.in_namespace(scope.ns);
      return scope.kind == helm::contents_kind.kind ? releases.last_contents() : releases.last_revisions();
    }
    if (scope.group == journal_kind.group) {
      if (scope.kind == stages_kind.kind) return list_stages_journals(m_client, scope.ns);
      return scope.kind == move_kind.kind ? list_move_journals(m_client, scope.ns)
                                          : list_journals(m_client, scope.ns);
    }
    const auto known = m_versions.find({scope.group, scope.kind});
    const auto resource =
        known != m_versions.end() ? known->second : m_client.find_any_version(scope.group, scope.kind);
    if (!resource) return {};
    if (scope.name.empty()) return m_client.list(*resource, scope.ns, options);
    const auto object = m_client.get(*resource, scope.ns, scope.name);
    if (object) kube::remember_secrets_of(*object);
    return object ? kube::Objects{*object} : kube::Objects();
  }

  kube::Client& m_client;
  kube::Proxy m_proxy;
  helm::Store m_releases;
  DryRuns m_dry_runs;
  std::map<std::pair<std::string, std::string>, kube::Resource> m_versions;  // the API versions in use
};

}  // namespace

kube::Snapshot live_snapshot(kube::Client& client, const helm::Store& releases, DryRuns dry_runs) {
  return kube::Snapshot(std::make_shared<LiveReader>(client, releases, dry_runs));
}

}  // namespace operations
