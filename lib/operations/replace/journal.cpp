#include "lib/operations/replace/journal.hpp"

#include "lib/operations/recreate/pause.hpp"
#include "lib/plan/recreation.hpp"
#include "lib/util/encoding.hpp"
#include "lib/util/text.hpp"

// Builds the journal of a workload's replacement, and converts it to and from a ConfigMap. The journal
// contains the complete replacement, so a later run can create it without the chart.
namespace operations {
namespace {

// A reader that knows only version 1 would discard the journal of a StatefulSet whose retention policy is
// temporarily Retain. The higher version makes it refuse the journal instead.
constexpr const char* journal_version = "2";

// A reader of version 2 could not relabel the pods. Only a journal that needs relabelling has this version.
constexpr const char* relabelling_version = "3";

// An apply is read as YAML, which changes or refuses some characters beyond ASCII.
std::string in_ascii(const util::Json& value) {
  return value.dump(-1, ' ', true);
}

}  // namespace

std::string journal_name(const std::string& stateful_set) {
  constexpr std::size_t longest = 200;
  return "helm-milvus-journal-" +
         (stateful_set.size() <= longest ? stateful_set : util::short_hash(stateful_set));
}

std::string journal_name(const kube::Object& workload) {
  const bool is_set = kube::is_stateful_set(workload);
  return journal_name(is_set ? workload.name() : util::lowercase(workload.kind()) + "." + workload.name());
}

Journal Journal::begin(const kube::Workload& live, const kube::Workload& wanted) {
  util::Json patch = {{"status", nullptr}};
  for (const char* field : {"uid", "resourceVersion", "creationTimestamp", "generation", "managedFields"}) {
    patch["metadata"][field] = nullptr;
  }
  patch["metadata"]["annotations"][replaces_annotation] = live.uid();
  if (kube::is_stateful_set(live)) {
    patch["spec"]["volumeClaimTemplates"] = wanted.at("spec.volumeClaimTemplates");
    patch["spec"]["podManagementPolicy"] = kube::StatefulSet(wanted).pod_management_policy();
  }
  return {live.uid(), kube::Workload(live.with(patch)), live.at("metadata.managedFields")};
}

Journal Journal::begin(const kube::Workload& live, const plan::Diff& diff) {
  auto journal = begin(live, diff.wanted);
  if (!diff.recreates()) return journal;
  journal.old_selector = live.at("spec.selector");
  journal.labels = plan::label_patch(live, diff.wanted);
  const util::Json identity = {{"selector", diff.wanted.at("spec.selector")},
                               {"serviceName", diff.wanted.at("spec.serviceName")},
                               {"template", {{"metadata", {{"labels", journal.labels}}}}}};
  journal.replacement = kube::Workload(journal.replacement.with({{"spec", {{"selector", nullptr}}}})
                                           .with({{"spec", identity}})
                                           .with(pausing_patch(live, diff)));
  return journal;
}

Journal Journal::parse(const kube::Object& config_map) {
  const auto version = config_map.text("data.version");
  if (!util::holds({"1", journal_version, relabelling_version}, version)) {
    throw util::Error(
        "{} is a journal of version \"{}\", and this helm-milvus reads up to version {}. Update the plugin.",
        config_map.title(), version, relabelling_version);
  }
  const auto field = [&](const char* path) {
    return util::Json::parse(config_map.text(path), nullptr, false);
  };
  Journal journal{config_map.text("data.uid"), kube::Workload(kube::Object(field("data.statefulSet"))),
                  field("data.managedFields"), config_map.text("data.pinnedTo"),
                  config_map.text("data.inRelease") != "false"};
  if (version == relabelling_version) {
    journal.old_selector = field("data.oldSelector");
    journal.labels = field("data.labels");
  }
  const bool is_whole = version == relabelling_version
                            ? journal.old_selector.is_object() && journal.labels.is_object() &&
                                  kube::is_replaceable(journal.replacement)
                            : kube::is_stateful_set(journal.replacement);
  if (journal.old_uid.empty() || !journal.managed_fields.is_array() || !is_whole ||
      journal_name(journal.replacement) != config_map.name() || journal.replacement.ns() != config_map.ns()) {
    throw util::Error(
        "the journal in {} is damaged, or from a later helm-milvus. Update the plugin. If that does not "
        "help, look at it and at its workload, then delete it by hand.",
        config_map.title());
  }
  return journal;
}

kube::Object Journal::config_map() const {
  auto stored = kube::Object::named("v1", "ConfigMap", replacement.ns(), journal_name(replacement))
                    .with({{"metadata", {{"labels", {{journal_label, "true"}}}}},
                           {"data",
                            {{"version", journal_version},
                             {"uid", old_uid},
                             {"statefulSet", in_ascii(replacement.json())},
                             {"managedFields", managed_fields.empty() ? "[]" : in_ascii(managed_fields)},
                             {"pinnedTo", namespace_owner_uid},
                             {"inRelease", was_in_release ? "true" : "false"}}}});
  if (!recreates()) return stored;
  return stored.with({{"data",
                       {{"version", relabelling_version},
                        {"oldSelector", in_ascii(old_selector)},
                        {"labels", in_ascii(labels)}}}});
}

std::optional<kube::Object> find_journal(const kube::Snapshot& cluster, const kube::Object& set) {
  return cluster.find(journal_kind, set.ns(), journal_name(set));
}

kube::Objects list_journals(kube::Client& client, const std::string& ns) {
  return client.list(kube::resources::config_maps, ns, {.labels = journal_label});
}

kube::Workload workload_in_journal(const kube::Object& config_map) {
  const kube::Object stored(util::Json::parse(config_map.text("data.statefulSet"), nullptr, false));
  if (kube::is_replaceable(stored) && stored.ns() == config_map.ns() &&
      journal_name(stored) == config_map.name())
    return kube::Workload(stored);
  const auto name = util::replaced(config_map.name(), journal_name(std::string()), "");
  for (const char* kind : {"Deployment", "DaemonSet"}) {
    const auto named = kube::Object::named("apps/v1", kind, config_map.ns(), name.substr(name.find('.') + 1));
    if (journal_name(named) == config_map.name()) return kube::Workload(named);
  }
  return kube::Workload(kube::Object::named("apps/v1", "StatefulSet", config_map.ns(), name));
}

}  // namespace operations
