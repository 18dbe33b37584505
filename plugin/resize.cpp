#include <algorithm>
#include <memory>

#include "checks/chart_values.hpp"
#include "checks/milvus.hpp"
#include "checks/operators.hpp"
#include "kube/hooks.hpp"
#include "kube/text.hpp"
#include "plugin/commands.hpp"
#include "plugin/live_reader.hpp"
#include "plugin/storage_steps.hpp"
#include "plugin/terminal.hpp"
#include "storage/journal.hpp"

namespace plugin {
namespace {

struct ResizeArguments : SharedOptions {
  std::string stateful_set;
  std::string size;
  std::string claim_template;
  std::string timeout = "5m";
};

std::string chosen_template(const kube::StatefulSet& set, const std::string& asked) {
  const auto names = kube::names_of(set.templates());
  if (names.empty()) throw kube::Error("{} has no claim templates", set.title());
  if (asked.empty() && names.size() == 1) return names.front();
  if (std::ranges::count(names, asked) == 0)
    throw kube::Error("choose a claim template of {} with --claim: {}", set.title(),
                      kube::listed(names, names.size()));
  return asked;
}

kube::Object with_size(const kube::StatefulSet& set, const std::string& name, const kube::Quantity& size) {
  kube::Json json = set.json();
  json["spec"].erase("replicas");  // whether its manifest holds the count is not known
  for (kube::Json& each : json["spec"]["volumeClaimTemplates"]) {
    if (kube::text(each, "metadata.name") == name)
      each["spec"]["resources"]["requests"]["storage"] = size.str();
  }
  return kube::Object(json);
}

// Where the old size is still written down; "" if nothing manages the StatefulSet.
std::string source_of_size(const checks::Snapshot& cluster, const kube::Object& set,
                           const std::string& name) {
  const auto release = set.annotation(kube::helm_release_name);
  try {
    for (const auto& kind : checks::kinds_with_size_fields()) {
      for (const auto& resource : cluster.list(kind, set.ns())) {
        for (const auto& field : checks::size_fields(resource)) {
          if (field.sizes(set.name(), name)) return field.path + " of " + resource.title();
        }
      }
    }
  } catch (const checks::Unknown&) {  // NOLINT(bugprone-empty-catch): the more general words below still hold
  }
  const auto is_its_milvus = [&](const kube::Object& each) {
    return checks::runs_milvus(each) && each.annotation(kube::helm_release_name) == release;
  };
  if (const auto values = checks::milvus_values_for(set, name);
      values && !release.empty() &&
      std::ranges::any_of(cluster.list(checks::kinds::deployment, set.ns()), is_its_milvus)) {
    return fmt::format("the value {} of Helm release {}", values->size, release);
  }
  if (!release.empty())
    return fmt::format("the value of Helm release {} that sizes claim template {}", release, name);
  const kube::Json& owners = set.at("metadata.ownerReferences");
  if (!owners.empty())
    return fmt::format("the storage size in {} {}", kube::text(owners.front(), "kind"),
                       kube::text(owners.front(), "name"));
  return set.annotation("kubectl.kubernetes.io/last-applied-configuration").empty() &&
                 set.label("kustomize.toolkit.fluxcd.io/name").empty()
             ? ""
             : "the size in its manifest";
}

int run_resize(ResizeArguments& arguments) {
  const auto size = kube::Quantity::parse(arguments.size);
  if (!size || *size <= kube::Quantity())
    throw kube::Error("--size: \"{}\" is not a size such as 10Gi", arguments.size);
  auto client = arguments.connect();
  const storage::Context context{client, say, parse_duration(arguments.timeout)};
  const auto set_name =
      arguments.stateful_set.substr(arguments.stateful_set.rfind('/') + 1);  // as in sts/name
  if (const auto journal =
          client.get(kube::resources::config_maps, client.ns(), storage::journal_name(set_name));
      journal && !arguments.dry_run) {
    say("An earlier change of this StatefulSet was interrupted, and must be settled first.");
    arguments.confirm(false);
    settle_journal(context, *journal);
  }

  checks::Change change(std::make_shared<LiveReader>(client));
  const auto live = client.get(kube::resources::stateful_sets, client.ns(), set_name);
  if (!live) throw kube::Error("there is no StatefulSet {} in namespace {}", set_name, client.ns());
  const auto name = chosen_template(kube::StatefulSet(*live), arguments.claim_template);
  change.ns = client.ns();
  change.operation = checks::Operation::apply;
  change.flags = arguments.flags(true);
  change.flags.storage.only_template = name;
  change.next.objects = {with_size(kube::StatefulSet(*live), name, *size)};
  arguments.selection.only = {"storage-resize", "storage-not-expandable", "storage-shrink",
                              "storage-quota",  "immutable-field",        "stuck-deleting"};
  if (!review(client, change, arguments)) return exit_blocked;
  for (const auto& refusal : change.plans().front().refusals) {
    throw kube::Refused(
        "{}\n  {} Skipping the check does not make that possible.\n  {}\nNothing was changed.", live->title(),
        refusal.message, refusal.remedy);
  }
  refuse_obstacles(context, change);
  if (const auto source = source_of_size(change.cluster, *live, name); !source.empty()) {
    say(fmt::format("With this change, set {} to {}, or its next update will fail.", source, size->str()));
  }
  if (arguments.dry_run) return exit_done;
  arguments.confirm(false);
  take_storage_steps(context, change);
  return exit_done;
}

}  // namespace

Action define_resize(CLI::App& app) {
  const auto arguments = std::make_shared<ResizeArguments>();
  app.add_option("STATEFULSET", arguments->stateful_set, "Its name")->required();
  app.add_option("--size", arguments->size, "The new size, such as 20Gi")->required();
  app.add_option("--claim", arguments->claim_template, "The claim template, if it has several");
  app.add_option("--timeout", arguments->timeout, "How long to wait for capacity, or for one pod")
      ->capture_default_str();
  app.add_flag("--keep-larger-volumes", arguments->settings.keep_larger_volumes,
               "Let the template shrink; its claims keep their size");
  arguments->add_for_writing(app);
  arguments->add_for_checks(app);
  return [arguments](const HelmFlags& /*flags*/) { return run_resize(*arguments); };
}

}  // namespace plugin
