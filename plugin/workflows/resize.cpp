#include "plugin/workflows/resize.hpp"

#include <algorithm>

#include "helm/hooks.hpp"
#include "milvus/chart_values.hpp"
#include "milvus/instance.hpp"
#include "milvus/operators.hpp"
#include "plugin/workflows/journals.hpp"
#include "plugin/workflows/review.hpp"
#include "storage/journal.hpp"
#include "util/text.hpp"

namespace plugin {
namespace {

std::string chosen_template(const kube::StatefulSet& set, const std::string& asked) {
  const auto names = kube::names_of(set.templates());
  if (names.empty()) throw util::Error("{} has no volumeClaimTemplates", set.title());
  if (asked.empty() && names.size() == 1) return names.front();
  if (std::ranges::count(names, asked) == 0)
    throw util::Error("choose a volumeClaimTemplate of {}, not a PVC, with --claim: {}", set.title(),
                      util::listed(names, names.size()));
  return asked;
}

kube::Object with_size(const kube::StatefulSet& set, const std::string& name, const kube::Quantity& size) {
  util::Json json = set.json();
  json["spec"].erase("replicas");  // whether its manifest holds the count is not known
  for (util::Json& each : json["spec"]["volumeClaimTemplates"]) {
    if (util::text(each, "metadata.name") == name)
      each["spec"]["resources"]["requests"]["storage"] = size.str();
  }
  return kube::Object(json);
}

// Where the old size is still written down. Returns nothing if nothing manages the StatefulSet.
std::optional<std::string> source_of_size(const kube::Snapshot& cluster, const kube::Object& set,
                                          const std::string& name) {
  const auto release = set.annotation(helm::release_name_annotation);
  try {
    for (const auto& kind : milvus::kinds_with_size_fields()) {
      for (const auto& resource : cluster.list(kind, set.ns())) {
        for (const auto& field : milvus::size_fields(resource)) {
          if (field.sizes(set.name(), name)) return field.path + " of " + resource.title();
        }
      }
    }
  } catch (const kube::Unknown&) {  // NOLINT(bugprone-empty-catch): the more general words below still hold
  }
  const auto is_its_milvus = [&](const kube::Object& each) {
    return milvus::runs_milvus(each) && each.annotation(helm::release_name_annotation) == release;
  };
  if (const auto values = milvus::volume_values(set, name);
      values && !release.empty() &&
      std::ranges::any_of(cluster.list(kube::kinds::deployment, set.ns()), is_its_milvus)) {
    return fmt::format("the value {} of Helm release {}", values->size, release);
  }
  if (!release.empty())
    return fmt::format("the value of Helm release {} that sizes volumeClaimTemplate {}", release, name);
  const util::Json& owners = set.at("metadata.ownerReferences");
  if (!owners.empty())
    return fmt::format("the storage size in {} {}", util::text(owners.front(), "kind"),
                       util::text(owners.front(), "name"));
  if (set.annotation("kubectl.kubernetes.io/last-applied-configuration").empty() &&
      set.label("kustomize.toolkit.fluxcd.io/name").empty())
    return std::nullopt;
  return "the size in its manifest";
}

}  // namespace

Outcome resize_volumes(const Session& session, const ResizeRequest& request) {
  const Scope scope{session, request.ns, request.timeout};
  auto controls = request.controls;
  if (const auto journal = scope.client().get(kube::resources::config_maps, scope.ns,
                                              storage::journal_name(request.stateful_set));
      journal && !controls.dry_run) {
    scope.say("An earlier change of this StatefulSet was interrupted, and must be settled first.");
    session.console.confirm();
    finish_journal(scope, *journal);
  }

  const auto found = scope.client().get(kube::resources::stateful_sets, scope.ns, request.stateful_set);
  if (!found) throw util::Error("there is no StatefulSet {} in namespace {}", request.stateful_set, scope.ns);
  const kube::StatefulSet live(*found);
  const auto name = chosen_template(live, request.claim_template);
  controls.settings.storage.only_template = name;
  controls.selection.only = {"storage-resize",  "storage-not-expandable", "storage-shrink", "storage-quota",
                             "immutable-field", "stuck-deleting",         "storage-growth"};
  const checks::Change change({.cluster = scope.snapshot(),
                               .ns = scope.ns,
                               .settings = controls.settings,
                               .next = {{with_size(live, name, request.size)}}});
  if (!review(scope, change, controls)) return Outcome::blocked();
  for (const auto& refusal : change.diffs().front().refusals) {
    throw util::Refused(
        "{}\n  {} Skipping the check does not make that possible.\n  {}\nNothing was changed.", live.title(),
        refusal.message, refusal.remedy);
  }
  if (const auto source = source_of_size(change.cluster(), live, name))
    scope.say(fmt::format("With this change, set {} to {}, or its next update will fail.", *source,
                          request.size.str()));
  if (controls.dry_run) return Outcome::done();
  session.console.confirm();
  take_steps(scope, change);
  return Outcome::done();
}

}  // namespace plugin
