#include "storage/journal.hpp"

#include "util/encoding.hpp"

namespace storage {
namespace {

// A reader that knows only version 1 would discard the journal of a StatefulSet whose retention policy is
// suspended. The higher version makes it refuse the journal instead.
constexpr const char* journal_version = "2";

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

Journal Journal::begin(const kube::StatefulSet& live, const kube::StatefulSet& wanted) {
  util::Json patch = {{"status", nullptr}};
  for (const char* field : {"uid", "resourceVersion", "creationTimestamp", "generation", "managedFields"}) {
    patch["metadata"][field] = nullptr;
  }
  patch["metadata"]["annotations"][replaces_annotation] = live.uid();
  patch["spec"]["volumeClaimTemplates"] = wanted.at("spec.volumeClaimTemplates");
  patch["spec"]["podManagementPolicy"] = wanted.pod_management_policy();
  return {live.uid(), kube::StatefulSet(live.with(patch)), live.at("metadata.managedFields")};
}

Journal Journal::parse(const kube::Object& config_map) {
  if (const auto version = config_map.text("data.version"); version != journal_version && version != "1") {
    throw util::Error(
        "{} is a journal of version \"{}\", and this helm-milvus reads up to version {}. Update the plugin.",
        config_map.title(), version, journal_version);
  }
  const auto field = [&](const char* path) {
    return util::Json::parse(config_map.text(path), nullptr, false);
  };
  Journal journal{config_map.text("data.uid"), kube::StatefulSet(kube::Object(field("data.statefulSet"))),
                  field("data.managedFields"), config_map.text("data.pinnedTo"),
                  config_map.text("data.inRelease") != "false"};
  if (journal.old_uid.empty() || !journal.managed_fields.is_array() ||
      !kube::is_stateful_set(journal.replacement) ||
      journal_name(journal.replacement.name()) != config_map.name() ||
      journal.replacement.ns() != config_map.ns()) {
    throw util::Error(
        "the journal in {} is damaged. Look at it and at its StatefulSet, then delete it by hand.",
        config_map.title());
  }
  return journal;
}

kube::Object Journal::config_map() const {
  return kube::Object::named("v1", "ConfigMap", replacement.ns(), journal_name(replacement.name()))
      .with({{"metadata", {{"labels", {{journal_label, "true"}}}}},
             {"data",
              {{"version", journal_version},
               {"uid", old_uid},
               {"statefulSet", in_ascii(replacement.json())},
               {"managedFields", managed_fields.empty() ? "[]" : in_ascii(managed_fields)},
               {"pinnedTo", pinned_to},
               {"inRelease", was_in_release ? "true" : "false"}}}});
}

std::optional<kube::Object> find_journal(const kube::Snapshot& cluster, const kube::Object& set) {
  return cluster.find(journal_kind, set.ns(), journal_name(set.name()));
}

kube::Objects list_journals(kube::Client& client, const std::string& ns) {
  return client.list(kube::resources::config_maps, ns, {.labels = journal_label});
}

}  // namespace storage
