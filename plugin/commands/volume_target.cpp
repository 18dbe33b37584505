#include "plugin/commands/volume_target.hpp"

#include <algorithm>

#include "checks/engine/advice.hpp"
#include "lib/helm/hooks.hpp"
#include "lib/milvus/chart_values.hpp"
#include "lib/milvus/instance.hpp"
#include "lib/milvus/operators.hpp"
#include "lib/util/text.hpp"
#include "plugin/runner/review.hpp"

// Helpers for `resize` and `move`. They find the StatefulSet or PVC that the command line names, edit its
// storage in memory, and work out which Helm value, custom resource or Git source still declares the old
// setting.
namespace plugin {
namespace {

// Patches the spec of a PVC or volumeClaimTemplate, and keeps a legacy StorageClass annotation in step.
void patch_claim_spec(util::Json& claim, const util::Json& patch) {
  claim["spec"].merge_patch(patch);
  if (patch.contains("storageClassName") &&
      util::at(claim, "metadata.annotations").contains(kube::legacy_class_annotation))
    claim["metadata"]["annotations"][kube::legacy_class_annotation] = patch["storageClassName"];
}

// Returns the revision that Helm would upgrade from, or nothing if it cannot be read. Flux keeps the records
// in the namespace of the HelmRelease, unless that names another.
std::optional<helm::Release> stored_release_of(const Scope& scope, const kube::Object& object) {
  const auto name = object.annotation(helm::release_name_annotation);
  for (const auto& ns :
       {object.annotation(helm::release_namespace_annotation), gitops::applier_of(object).ns, scope.ns}) {
    if (ns.empty()) continue;
    try {
      const auto store = scope.releases().in_namespace(ns);
      const auto history = store.history(name);
      if (history.empty()) continue;
      auto release = store.revision(name, helm::deployed_revision(history).value_or(history.back()).number);
      for (kube::Object& each : release.objects) {
        if (each.ns().empty())
          each = each.in_namespace(object.annotation(helm::release_namespace_annotation));
      }
      return release;
    } catch (const util::Error&) {  // NOLINT(bugprone-empty-catch): the advice is then less exact
    }
  }
  return std::nullopt;
}

// Names the value of the Milvus chart that sets the volume's size or StorageClass, as in "the value
// db.etcd.persistence.size". Only the stored release tells whether an umbrella chart adds a prefix.
std::optional<std::string> chart_value_of(const Scope& scope, const kube::Snapshot& cluster,
                                          const VolumeTarget& target, bool is_size) {
  const auto name = target.object.annotation(helm::release_name_annotation);
  if (name.empty()) return std::nullopt;
  const auto path_in = [&](const milvus::VolumeValues& values) {
    return is_size ? values.size : values.storage_class;
  };
  auto deployments = cluster.list(kube::kinds::deployment, target.object.ns());
  std::erase_if(deployments, [&](const kube::Object& each) {
    return each.annotation(helm::release_name_annotation) != name;
  });
  const auto unprefixed = milvus::volume_values(target.object, target.volume, deployments);
  if (!unprefixed) return std::nullopt;
  if (const auto release = stored_release_of(scope, target.object)) {
    const auto manifest = std::ranges::find(release->objects, target.object.key(), &kube::Object::key);
    if (manifest != release->objects.end() && !manifest->source().chart_template.empty()) {
      const auto values = milvus::volume_values(*manifest, target.volume, release->objects);
      return values ? std::optional("the value " + path_in(*values)) : std::nullopt;
    }
    // A post-renderer, such as Flux's, drops the comments that name the templates.
    if (const auto prefix = milvus::prefix_in_values(release->chart_values))
      return "the value " + *prefix + path_in(*unprefixed);
  }
  return fmt::format("the value {} (under the Milvus chart's key, if that is a subchart)",
                     path_in(*unprefixed));
}

}  // namespace

kube::Object with_claim_spec(const kube::Object& claim, const util::Json& patch) {
  util::Json json = claim.json();
  patch_claim_spec(json, patch);
  return kube::Object(json);
}

kube::Object VolumeTarget::with_spec(const util::Json& patch) const {
  if (kube::is_claim(object)) return with_claim_spec(object, patch);
  util::Json json = object.json();
  json["spec"].erase("replicas");  // we do not know whether its manifest sets replicas
  for (util::Json& each : json["spec"]["volumeClaimTemplates"]) {
    if (util::text(each, "metadata.name") == volume) patch_claim_spec(each, patch);
  }
  return kube::Object(json);
}

kube::Object named_target(const std::string& ns, const std::string& argument) {
  const auto slash = argument.rfind('/');
  const auto kind = slash == std::string::npos ? "sts" : util::lowercase(argument.substr(0, slash));
  const auto name = argument.substr(slash + 1);
  if (util::holds({"pvc", "persistentvolumeclaim", "persistentvolumeclaims"}, kind))
    return kube::Object::named("v1", "PersistentVolumeClaim", ns, name);
  if (kind != "sts" && !kind.starts_with("statefulset"))
    throw util::Error("\"{}\" is neither a StatefulSet nor pvc/NAME", argument);
  return kube::Object::named("apps/v1", "StatefulSet", ns, name);
}

kube::Object read_target(const Scope& scope, const kube::Object& named, const Controls& controls) {
  const bool is_claim = kube::is_claim(named);
  // An unfinished move is left to the caller, even if --move-volumes is set in the config file.
  recover_first(scope, scope.snapshot(), {scope.ns, "", {named}}, {.dry_run = controls.dry_run},
                Then::storage_steps);
  const auto live = scope.client().get(is_claim ? kube::resources::claims : kube::resources::stateful_sets,
                                       scope.ns, named.name());
  if (!live)
    throw util::Error("there is no {} {} in namespace {}{}", is_claim ? "PVC" : "StatefulSet", named.name(),
                      scope.ns, is_claim ? "" : ". Name a StatefulSet, or a PVC as pvc/NAME");
  return *live;
}

VolumeTarget choose_volume(const kube::Object& live, const std::string& claim_template) {
  if (kube::is_claim(live)) {
    if (!claim_template.empty()) throw util::Error("--claim is for a StatefulSet, not for {}", live.title());
    return {live, live.name()};
  }
  const auto names = kube::names_of(kube::StatefulSet(live).templates());
  if (names.empty()) throw util::Error("{} has no volumeClaimTemplates", live.title());
  if (claim_template.empty() && names.size() == 1) return {live, names.front()};
  if (std::ranges::count(names, claim_template) == 0)
    throw util::Error("choose a volumeClaimTemplate of {}, not a PVC, with --claim: {}", live.title(),
                      util::listed(names, names.size()));
  return {live, claim_template};
}

std::optional<std::string> source_of(const Scope& scope, const kube::Snapshot& cluster,
                                     const VolumeTarget& target, bool is_size) {
  const kube::Object& object = target.object;
  const std::string& name = target.volume;
  const char* setting = is_size ? "size" : "StorageClass";
  const auto release = object.annotation(helm::release_name_annotation);
  try {
    for (const auto& kind : milvus::kinds_with_size_fields()) {
      for (const auto& resource : cluster.list(kind, object.ns())) {
        for (const auto& field : milvus::size_fields(resource)) {
          if (is_size && field.sizes(object.name(), name)) return field.path + " of " + resource.title();
        }
      }
    }
  } catch (const kube::Unknown&) {  // NOLINT(bugprone-empty-catch): a less specific answer follows
  }
  const auto applier = gitops::applier_of(object);
  if (applier.tool == gitops::Tool::argo_cd || applier.tool == gitops::Tool::flux_kustomization)
    return fmt::format("the {} in the Git source of {}", setting, applier.title());
  const auto manager = applier.is_controller() ? applier.title() : "Helm release " + release;
  if (const auto value = chart_value_of(scope, cluster, target, is_size)) return *value + " of " + manager;
  if (!applier.name.empty())
    return fmt::format("the value of {} that {} {} {}", manager,
                       is_size ? "sizes" : "names the StorageClass of",
                       kube::is_claim(object) ? "PVC" : "volumeClaimTemplate", name);
  const util::Json& owners = object.at("metadata.ownerReferences");
  if (!owners.empty() && !object.has_owner("kind", "StatefulSet"))
    return fmt::format("the storage {} in {} {}", is_size ? "size" : "class",
                       util::text(owners.front(), "kind"), util::text(owners.front(), "name"));
  if (object.annotation("kubectl.kubernetes.io/last-applied-configuration").empty()) return std::nullopt;
  return fmt::format("the {} in its manifest", setting);
}

void refuse_skipped(const Scope& scope, const checks::Change& change) {
  const auto refuse = [&](const kube::Object& object, const std::string& message,
                          const util::Message& remedy) {
    throw util::Refused("{}\n  {} Skipping the check does not make that possible.\n  {}\n{}", object.title(),
                        message, remedy, kube::nothing_changed(scope.client()));
  };
  for (const auto& diff : change.diffs()) {
    for (const auto& refusal : diff.refusals)
      refuse(diff.wanted, refusal.message, checks::advice_for(change, refusal));
  }
  for (const auto& diff : change.claim_diffs()) {
    if (diff.volume.must_resize && !diff.has_work())
      refuse(diff.wanted, "Volumes cannot shrink.", "Use helm milvus move.");
  }
}

}  // namespace plugin
