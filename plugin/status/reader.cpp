#include "plugin/status/reader.hpp"

// For --all-namespaces, this serves most kinds from one cluster-wide list, to keep the number of requests
// low.
namespace status {
namespace {

// These kinds are large, and few namespaces need them: ConfigMaps where a workload has settings in one, and
// the other two where a workload is in trouble.
bool is_listed_by_namespace(const std::string& kind) {
  return kind == "ConfigMap" || kind == "Event" || kind == "ReplicaSet";
}

class StatusReader : public kube::Reader {
 public:
  StatusReader(kube::Snapshot live, helm::Store releases, Reach reach)
      : m_live(std::move(live)), m_releases(std::move(releases)), m_reach(reach) {}

  kube::Objects read(const kube::Key& scope) override {
    if (scope.group == helm::contents_kind.group && scope.kind == helm::contents_kind.kind)
      return read_contents(scope.ns);
    // Namespaces and Secrets are read one by one, since few of those in a list would be needed.
    if (m_reach == Reach::one_namespace || scope.kind == "Namespace" || scope.kind == "Secret")
      return read_as_asked(scope);
    const kube::Kind kind{scope.group, scope.kind};
    auto objects = scope.ns.empty() || is_listed_by_namespace(scope.kind)
                       ? m_live.list(kind, scope.ns)
                       : part_of(m_live.list(kind, ""), scope.ns);
    if (!scope.name.empty())
      std::erase_if(objects, [&](const kube::Object& each) { return each.name() != scope.name; });
    return objects;
  }

  kube::Objects read_metadata(const kube::Key& scope) override {
    const kube::Kind kind{scope.group, scope.kind};
    if (m_reach == Reach::one_namespace) return m_live.list_metadata(kind, scope.ns);
    return part_of(m_live.list_metadata(kind, ""), scope.ns);
  }

  std::optional<kube::Resource> find_resource(const std::string& api_version,
                                              const std::string& kind) override {
    return m_live.find_resource(kube::Object::named(api_version, kind, "", ""));
  }

  kube::Response attempt(const kube::DryRunRequest& request) override { return m_live.attempt(request); }
  kube::Response ask(const kube::ProxyRequest& request) override { return m_live.ask(request); }

 private:
  using ByNamespace = std::map<std::string, kube::Objects>;

  kube::Objects read_as_asked(const kube::Key& scope) const {
    if (scope.name.empty()) return m_live.list({scope.group, scope.kind}, scope.ns);
    const auto object = m_live.find(scope);
    return object ? kube::Objects{*object} : kube::Objects();
  }

  // Reads the contents of Helm's records. The same records have been listed by now, so no RBAC permission can
  // be missing.
  kube::Objects read_contents(const std::string& ns) const {
    return m_releases.in_namespace(ns).last_contents();
  }

  // `all` is a list that the live snapshot keeps.
  const kube::Objects& part_of(const kube::Objects& all, const std::string& ns) {
    const auto [entry, is_new] = m_split.try_emplace(&all);
    if (is_new) {
      for (const auto& each : all) entry->second[each.ns()].push_back(each);
    }
    return entry->second[ns];
  }

  kube::Snapshot m_live;
  helm::Store m_releases;
  Reach m_reach;
  std::map<const kube::Objects*, ByNamespace> m_split;
};

}  // namespace

kube::Snapshot status_snapshot(kube::Snapshot live, const helm::Store& releases, Reach reach) {
  return kube::Snapshot(std::make_shared<StatusReader>(std::move(live), releases, reach));
}

}  // namespace status
