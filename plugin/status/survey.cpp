#include "plugin/status/survey.hpp"

#include <algorithm>
#include <array>

#include "lib/operations/replace/journal.hpp"
#include "lib/operations/stages/journal.hpp"
#include "plugin/status/problems.hpp"
#include "plugin/status/view.hpp"

// Finds the installations that `status` was asked about, and collects the view and the problems of each. For
// --all-namespaces, its reader serves most kinds from one cluster-wide list, to keep the number of requests
// low.
namespace status {
namespace {

void add_installation(const kube::Snapshot& cluster, const std::string& ns, const std::string& name,
                      Survey& survey) {
  auto installation = milvus::find_installation(cluster, ns, name);
  auto problems = find_problems(cluster, installation);
  if (installation.is_empty() && problems.empty()) {
    survey.unread.merge(installation.unread);
    return;
  }
  auto view = describe_installation(cluster, installation, survey.query.chosen);
  view["notChecked"] = installation.unread;
  survey.entries.push_back({std::move(view), std::move(problems)});
}

void add_namespace(const kube::Snapshot& cluster, const std::string& ns, Survey& survey) {
  for (const auto& name : milvus::installation_names(cluster, ns, survey.unread)) {
    if (survey.query.name.empty() || name == survey.query.name) add_installation(cluster, ns, name, survey);
  }
}

std::set<std::string> namespaces_to_search(const kube::Snapshot& cluster, Survey& survey) {
  try {
    return milvus::installation_namespaces(cluster, survey.unread);
  } catch (const kube::Unknown& unknown) {
    throw util::Error(
        "--all-namespaces has to list across the whole cluster, but {}. Name one namespace with -n, or ask "
        "for a ClusterRoleBinding.",
        unknown.what());
  }
}

// Returns the cluster without the journals that cannot be parsed. Such a journal fails a report on its own
// namespace, but must not fail a report on all namespaces.
kube::Snapshot without_damaged_journals(const kube::Snapshot& cluster, Survey& survey) {
  kube::Objects damaged;
  const auto try_all = [&](const kube::Kind& kind, const auto& parse) {
    const auto journals = kube::Known<kube::Objects>::from([&] { return cluster.list(kind, ""); });
    for (const auto& each : journals.value_or_empty()) {
      try {
        parse(each);
      } catch (const util::Error& error) {
        survey.unread.insert(error.what());
        damaged.push_back(each);
      }
    }
  };
  try_all(operations::journal_kind, operations::Journal::parse);
  try_all(operations::stages_kind, operations::StagesJournal::parse);
  return damaged.empty() ? cluster : cluster.overlaid({}, damaged);
}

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
    // Namespaces are read one by one, since a list of them would also hold all those without an installation.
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

  kube::Response attempt(const kube::DryRunRequest& request) override { return m_live.attempt(request); }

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

const char* name_of(Health health) {
  return std::array{"healthy", "unhealthy", "unknown", "deleted"}.at(static_cast<std::size_t>(health));
}

Health Entry::health() const {
  const bool is_deleted = util::at(view, "deleted") == true;
  if (!problems.empty() || (!is_deleted && util::at(view, "endpoint.ready") == false))
    return Health::unhealthy;
  if (!util::at(view, "notChecked").empty()) return Health::unknown;
  return is_deleted ? Health::deleted : Health::healthy;
}

bool Survey::passes() const {
  return unread.empty() && std::ranges::all_of(entries, [&](const Entry& each) {
           return each.health() == Health::healthy ||
                  (each.health() == Health::deleted && query.name.empty());
         });
}

Survey take_survey(const kube::Snapshot& cluster, const Query& query) {
  Survey survey{query};
  if (query.ns.empty()) {
    const auto namespaces = namespaces_to_search(cluster, survey);
    const auto readable = without_damaged_journals(cluster, survey);
    for (const auto& ns : namespaces) add_namespace(readable, ns, survey);
  } else if (query.name.empty()) {
    add_namespace(cluster, query.ns, survey);
  } else {
    add_installation(cluster, query.ns, query.name, survey);
  }
  if (!query.name.empty() && survey.entries.empty()) {
    throw util::Error("nothing named {} is in {}{}", query.name,
                      query.ns.empty() ? "any namespace" : "namespace " + query.ns,
                      survey.unread.empty() ? "" : ", but " + *survey.unread.begin());
  }
  return survey;
}

kube::Snapshot status_snapshot(kube::Snapshot live, const helm::Store& releases, Reach reach) {
  return kube::Snapshot(std::make_shared<StatusReader>(std::move(live), releases, reach));
}

}  // namespace status
