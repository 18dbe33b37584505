#include "status/survey.hpp"

#include <algorithm>
#include <array>

#include "status/problems.hpp"
#include "status/view.hpp"
#include "storage/journal.hpp"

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
  auto view = describe_installation(cluster, installation);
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
        "--all-namespaces has to list across the whole cluster, and there {}. Name one namespace with -n, or "
        "ask "
        "for a ClusterRoleBinding.",
        unknown.what());
  }
}

// A damaged journal ends a report on its own namespace, but must not end one on all the others.
kube::Snapshot without_damaged_journals(const kube::Snapshot& cluster, Survey& survey) {
  const auto journals =
      kube::Known<kube::Objects>::from([&] { return cluster.list(storage::journal_kind, ""); });
  kube::Objects damaged;
  for (const auto& each : journals.value_or_empty()) {
    try {
      storage::Journal::parse(each);
    } catch (const util::Error& error) {
      survey.unread.insert(error.what());
      damaged.push_back(each);
    }
  }
  return damaged.empty() ? cluster : cluster.overlaid({}, damaged);
}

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

}  // namespace status
