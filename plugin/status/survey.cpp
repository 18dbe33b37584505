#include "plugin/status/survey.hpp"

#include <algorithm>
#include <array>

#include "lib/operations/replace/journal.hpp"
#include "lib/operations/stages/journal.hpp"
#include "plugin/status/drift.hpp"
#include "plugin/status/problems.hpp"
#include "plugin/status/removed_apis.hpp"
#include "plugin/status/running.hpp"
#include "plugin/status/view.hpp"
#include "plugin/status/volumes.hpp"

// Finds the installations that `status` was asked about, and has each inspected.
namespace status {
namespace {

void add_installation(const kube::Snapshot& cluster, const std::string& ns, const std::string& name,
                      VolumeMeter& meter, Survey& survey) {
  auto installation = milvus::find_installation(cluster, ns, name);
  Entry entry{.problems = find_problems(cluster, installation, survey.query)};
  if (installation.is_empty() && entry.problems.empty()) {
    survey.unread.merge(installation.unread);
    return;
  }
  entry.view = describe_installation(cluster, installation, survey.query.chosen);
  const Inspection inspection{cluster, survey.query, installation, entry};
  inspect_drift(inspection);
  inspect_running_programs(inspection);
  inspect_volumes(inspection, meter);
  inspect_apis(inspection);
  std::ranges::stable_sort(entry.problems, std::greater(), &checks::Finding::severity);
  entry.view["notChecked"] = installation.unread;
  std::erase_if(entry.gaps, [&](const auto& gap) { return installation.unread.contains(gap.first); });
  survey.entries.push_back(std::move(entry));
}

void add_namespace(const kube::Snapshot& cluster, const std::string& ns, VolumeMeter& meter, Survey& survey) {
  for (const auto& name : milvus::installation_names(cluster, ns, survey.unread)) {
    if (survey.query.name.empty() || name == survey.query.name)
      add_installation(cluster, ns, name, meter, survey);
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
  const auto has_release = [](const Entry& each) { return each.releases_with_apis > 0; };
  if (!query.kube_version.empty() && !entries.empty() && std::ranges::none_of(entries, has_release))
    return false;
  return unread.empty() && std::ranges::all_of(entries, [&](const Entry& each) {
           return each.removed_apis.empty() && (each.health() == Health::healthy ||
                                                (each.health() == Health::deleted && query.name.empty()));
         });
}

Survey take_survey(const kube::Snapshot& cluster, const Query& query) {
  Survey survey{query};
  VolumeMeter meter(cluster);
  if (query.ns.empty()) {
    const auto namespaces = namespaces_to_search(cluster, survey);
    const auto readable = without_damaged_journals(cluster, survey);
    for (const auto& ns : namespaces) add_namespace(readable, ns, meter, survey);
  } else if (query.name.empty()) {
    add_namespace(cluster, query.ns, meter, survey);
  } else {
    add_installation(cluster, query.ns, query.name, meter, survey);
  }
  if (!query.name.empty() && survey.entries.empty()) {
    throw util::Error("nothing named {} is in {}{}", query.name,
                      query.ns.empty() ? "any namespace" : "namespace " + query.ns,
                      survey.unread.empty() ? "" : ", but " + *survey.unread.begin());
  }
  return survey;
}

}  // namespace status
