#include <algorithm>

#include "checks/context/earlier_revisions.hpp"
#include "checks/context/network.hpp"
#include "lib/util/shown_values.hpp"
#include "lib/util/text.hpp"

// The check metadata-location. Pulsar, BookKeeper and Kafka keep their metadata under a root in ZooKeeper,
// and their data is useless without it.
namespace checks {
namespace {

// Returns the root, and the setting that decides most of it. Returns nothing if the settings do not show it.
std::optional<ProgramSetting> root_of(const rules::MetadataRoot& rule, const ProgramSettings& settings) {
  const auto given = [&](const rules::Words& names) {
    const ProgramSetting* setting = settings.find(names);
    return setting == nullptr || setting->value.empty() ? nullptr : setting;
  };
  const ProgramSetting* uri = given(rule.uri);
  const ProgramSetting* servers = uri != nullptr ? uri : given(rule.servers);
  const ProgramSetting* name = uri != nullptr ? nullptr : given(rule.name);
  if (servers == nullptr && (name == nullptr || !rule.servers.empty())) return std::nullopt;
  ProgramSetting root = name != nullptr ? *name : *servers;
  if (servers != nullptr) {
    const auto scheme = servers->value.find("://");
    const auto path = servers->value.find('/', scheme == std::string::npos ? 0 : scheme + 3);
    const auto rest = name != nullptr ? name->value : uri != nullptr ? "" : rule.otherwise;
    root.value = clean_path((path == std::string::npos ? "" : servers->value.substr(path)) + "/" + rest);
    root.is_secret = root.is_secret || servers->is_secret;
    if (servers->value == ProgramSetting::unknown) return std::nullopt;
  }
  return root.value == ProgramSetting::unknown ? std::nullopt : std::optional(root);
}

void judge_root(const Change& change, const rules::MetadataRoot& rule, const Pods& pods, const Program& old,
                const Program& next, Findings& findings) {
  const auto from = root_of(rule, old.settings);
  const auto to = root_of(rule, next.settings);
  if (!from || !to || from->value == to->value) return;
  const auto shown = [](const ProgramSetting& root) {
    return root.is_secret ? std::string(util::hidden_value) : util::shown("name", root.value);
  };
  const auto what =
      fmt::format(R"({} changes from "{}" to "{}" ({}))", rule.id, shown(*from), shown(*to), to->name);
  // The settings are in ConfigMaps or in the workload, so an earlier revision had this root if it had both.
  const bool goes_back = returns_to_first_location(change, [&](const kube::Objects& objects) {
    const Change earlier(Context{.cluster = kube::Snapshot::of(objects), .ns = change.ns});
    const auto workload = earlier.cluster.find(pods.manifest.key());
    return workload && std::ranges::any_of(containers_of(ClusterAtPodStart(earlier), *workload),
                                           [&](const Container& each) {
                                             const auto root = root_of(rule, ProgramSettings(each));
                                             return root && root->value == from->value;
                                           });
  });
  Finding& finding = findings.add(
      location_problem(change, pods.manifest, what, "it", goes_back, "metadata-location", {to->name}));
  finding.settings = {to->name};
  if (goes_back) finding.severity = Severity::warning;
}

void metadata_location(const Change& change, Findings& findings) {
  const Networks& networks = networks_of(change, findings);
  for (const Pods* pods : networks.after.own_pods()) {
    const Pods* old = networks.before.find_own(pods->manifest.key());
    if (old == nullptr) continue;
    for (const Program& program : pods->programs) {
      const Program* was = old->find_program(program.container.name());
      if (was == nullptr || program.is_init) continue;
      findings.for_each(rules::all<rules::MetadataRoot>(), [&](const rules::MetadataRoot& rule) {
        if (runs(program.container, rule.program)) judge_root(change, rule, *pods, *was, program, findings);
      });
    }
  }
}

}  // namespace

std::vector<Check> metadata_checks() {
  return {{.id = "metadata-location",
           .severity = Severity::blocker,
           .cause = Cause::data_loss,
           .rule = "Pulsar's cluster name changes, or the root in ZooKeeper of Pulsar, BookKeeper or Kafka.",
           .run = metadata_location,
           .needs = Check::manifests,
           .runs_in = Places::binary_hook,
           .skips_by_setting = true,
           .explanation = {
               "Pulsar, BookKeeper or Kafka would look for its metadata under another name in ZooKeeper. "
               "Nothing moves the metadata, so it would not find its topics and ledgers, and would not start "
               "on its old volumes.",
               "Keep the old value. If you have moved the metadata, give --skip metadata-location:SETTING.",
               "You gave an installed Pulsar a metadata prefix. Leave it empty:",
               "helm milvus upgrade my zilliztech/milvus -f values.yaml --set pulsarv3.metadataPrefix="}}};
}

}  // namespace checks
