#include "status/reader.hpp"

#include <algorithm>

namespace status {
namespace {

// These kinds are large, and few namespaces need them: ConfigMaps where Milvus runs, and the other two where
// a workload is in trouble.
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
    // A list of namespaces would grow with the empty ones.
    if (m_reach == Reach::one_namespace || scope.kind == "Namespace") return read_as_asked(scope);
    const kube::Kind kind{scope.group, scope.kind};
    auto objects = scope.ns.empty() || is_listed_by_namespace(scope.kind) ? m_live.list(kind, scope.ns)
                                                                          : by_namespace(kind)[scope.ns];
    if (!scope.name.empty())
      std::erase_if(objects, [&](const kube::Object& each) { return each.name() != scope.name; });
    return objects;
  }

  std::optional<kube::Resource> find_resource(const std::string& api_version,
                                              const std::string& kind) override {
    return m_live.find_resource(kube::Object::named(api_version, kind, "", ""));
  }

  kube::Response attempt(const kube::Trial& trial) override { return m_live.attempt(trial); }

 private:
  using ByNamespace = std::map<std::string, kube::Objects>;

  kube::Objects read_as_asked(const kube::Key& scope) const {
    if (scope.name.empty()) return m_live.list({scope.group, scope.kind}, scope.ns);
    const auto object = m_live.find(scope);
    return object ? kube::Objects{*object} : kube::Objects();
  }

  // These are asked for only once the same records have been listed, so no right can be missing.
  kube::Objects read_contents(const std::string& ns) const {
    return m_releases.in_namespace(ns).last_contents();
  }

  ByNamespace& by_namespace(const kube::Kind& kind) {
    const auto& all = m_live.list(kind, "");
    const auto [entry, is_new] = m_split.try_emplace({kind.group, kind.kind});
    if (is_new) {
      for (const auto& each : all) entry->second[each.ns()].push_back(each);
    }
    return entry->second;
  }

  kube::Snapshot m_live;
  helm::Store m_releases;
  Reach m_reach;
  std::map<std::pair<std::string, std::string>, ByNamespace> m_split;
};

}  // namespace

kube::Snapshot status_snapshot(kube::Snapshot live, const helm::Store& releases, Reach reach) {
  return kube::Snapshot(std::make_shared<StatusReader>(std::move(live), releases, reach));
}

}  // namespace status
