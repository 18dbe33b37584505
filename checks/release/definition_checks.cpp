// Checks that the kinds and the definitions which the objects refer to exist.
#include <algorithm>
#include <set>

#include "checks/context/change.hpp"
#include "checks/engine/check.hpp"
#include "lib/helm/patch.hpp"
#include "lib/milvus/operators.hpp"
#include "lib/util/text.hpp"

// Checks that what the release's objects rely on exists and stays. api-not-served reports kinds that the
// cluster lacks, definition-in-use a dropped CRD or other object that is still in use, and stuck-deleting
// objects that are terminating.
namespace checks {
namespace {

bool defines(const kube::Object& crd, const kube::Object& object) {
  const util::Json& versions = crd.at("spec.versions");
  return crd.kind() == "CustomResourceDefinition" && crd.text("spec.names.kind") == object.kind() &&
         std::any_of(versions.begin(), versions.end(), [&](const util::Json& each) {
           return crd.text("spec.group") + "/" + util::text(each, "name") == object.api_version();
         });
}

// Returns what to do about a kind of the new manifests, or of the stored release, that is not served.
std::string remedy_for_kind(const kube::Object& object, const std::string& served, bool is_stored) {
  const bool lacks_crd = served.empty() && !helm::is_built_in(object);
  if (is_stored) {
    return fmt::format("Helm cannot read its own last revision. {} the revision with the mapkubeapis plugin.",
                       lacks_crd ? "Install that CRD again, or rewrite" : "Rewrite");
  }
  if (lacks_crd) {
    return "Install its CRD first, or turn that part of the chart off. Helm installs the CRDs in a chart's "
           "crds/ "
           "folder only on install.";
  }
  return fmt::format("Use a version of the chart that {}, or turn that part of the chart off.",
                     served.empty() ? "does without it" : "renders " + served);
}

// `kind` gives the apiVersion and the kind, and `object` is what the finding is on.
void report_unserved(const Change& change, const kube::Object& object, const kube::Object& kind,
                     bool is_stored, Findings& findings) {
  const auto served = change.cluster.served_version(kind);
  auto message =
      fmt::format("The {} {} {}, which this cluster does not serve.",
                  is_stored ? "stored release holds" : "new manifests hold", kind.api_version(), kind.kind());
  if (!served.empty()) {
    message += fmt::format(" It serves {} as {}.", kind.kind(), served);
  } else if (helm::is_built_in(kind)) {
    message += " It has that kind in no version, and the API group is Kubernetes' own.";
  }
  findings.add(object, message, remedy_for_kind(kind, served, is_stored)).common =
      CommonCause{kind.api_version() + " " + kind.kind(), {}, message};
}

void api_not_served(const Change& change, Findings& findings) {
  const auto judge = [&](const kube::Object& object, bool is_stored) {
    if (!change.cluster.find_resource(object) &&
        std::ranges::none_of(change.rendering.definitions,
                             [&](const auto& crd) { return defines(crd, object); }))
      report_unserved(change, object, object, is_stored, findings);
  };
  findings.for_each(change.objects_and_hooks(), [&](const kube::Object& object) { judge(object, false); });
  if (change.by_helm() && change.knows_previous())
    findings.for_each(change.baseline.objects, [&](const kube::Object& object) { judge(object, true); });
  if (findings.found().empty() && change.fails_with(helm::Failure::Cause::unknown_kind)) {
    const helm::Failure& failure = change.rendering.failure.value();
    const auto& kind = failure.unknown_kind();
    if (kind && (helm::is_built_in(*kind) || !change.cluster.served_version(*kind).empty()))
      return report_unserved(change, change.as_object(), *kind, false, findings);
    findings.add(change.as_object(), failure.message(), remedy_for_kind(change.as_object(), "", false));
  } else if (findings.found().empty() && change.rendering.failure) {
    throw kube::Unknown("Helm rendered no manifests");
  }
}

void definition_in_use(const Change& change, Findings& findings) {
  for (const auto& [definition, users] : dropped_in_use(change)) {
    const auto message = fmt::format("It is dropped from the release, but is still used by {}.",
                                     util::listed(kube::titles_of(users)));
    if (change.settings.keep_in_use) {
      findings.add(definition, message, "It will be marked helm.sh/resource-policy: keep, and stay.")
          .severity = Severity::info;
    } else {
      findings.add(definition,
                   message + (definition.kind() == "CustomResourceDefinition"
                                  ? " They would be deleted with it."
                                  : " Finalizers could leave both terminating for ever."),
                   "Move those to something else first, or use helm milvus upgrade --keep-in-use.");
    }
  }
}

void stuck_deleting(const Change& change, Findings& findings) {
  const auto judge = [&](const kube::Object& live) {
    if (!live.is_terminating()) return;
    auto stuck = milvus::explain_terminating(change.cluster, live);
    findings.add(live, std::move(stuck.message), std::move(stuck.remedy));
  };
  std::set<kube::Key> keys;
  for (const auto& object : change.next.objects) {
    keys.insert(object.key());
    for (const auto& key : milvus::references_of(object)) keys.insert(key);
  }
  findings.for_each(keys, [&](const kube::Key& key) {
    if (const auto live = change.cluster.find(key)) judge(*live);
  });
  for (const auto& diff : change.diffs()) {
    for (const auto& volume : diff.volumes) findings.for_each(volume.claims, judge);
  }
}

}  // namespace

std::vector<Check> definition_checks() {
  return {
      {.id = "api-not-served",
       .severity = Severity::blocker,
       .cause = Cause::unknown_kind,
       .rule = "A kind in the new or stored manifests is neither served nor defined by a CRD that is "
               "installed first.",
       .run = api_not_served,
       .needs = Check::nothing,
       .explanation =
           {"The manifests hold a kind that the cluster does not serve, and that no CRD of this install "
            "defines. Helm installs a chart's crds/ folder only on install. If the kind is in the stored "
            "release, Helm cannot even read its last revision.",
            "If the cluster serves the kind in another version, use a chart that renders that one. Otherwise "
            "install the CRD first, or turn that part of the chart off. For the stored release, install that "
            "CRD again, or rewrite the revision with the mapkubeapis plugin.",
            "You turned on the ServiceMonitor, and the cluster has no Prometheus operator. Turn it off:",
            "helm milvus upgrade my zilliztech/milvus -f values.yaml --set "
            "metrics.serviceMonitor.enabled=false"}},
      {.id = "definition-in-use",
       .severity = Severity::blocker,
       .cause = Cause::data_loss,
       .rule = "The change deletes a CRD that has instances, or an object that live objects still name. "
               "upgrade --keep-in-use keeps it instead.",
       .run = definition_in_use,
       .needs = Check::cluster,
       .guards = Check::data,
       .runs_in = Places::recheck | Places::automatic_rollback,
       .explanation =
           {"The release drops a CRD that has instances, which would be deleted with it, or another object "
            "that live objects still refer to, so that finalizers could leave both terminating for ever.",
            "Move its users to something else first, or give --keep-in-use, which marks it so that Helm "
            "keeps it.",
            "A new version of a KubeBlocks addon drops the definition that your Cluster uses. Keep that one:",
            "helm milvus upgrade my ./chart -f values.yaml --keep-in-use"}},
      {.id = "stuck-deleting",
       .severity = Severity::blocker,
       .cause = Cause::invalid_update,
       .rule = "An object of the release, or one that it names, is terminating.",
       .run = stuck_deleting,
       .runs_in = Places::binary_hook | Places::binary_hook_at_rollback | Places::resize | Places::move,
       .explanation =
           {"An object of the release, or one that it names, is being deleted and a finalizer is blocking "
            "that. Helm would update it, and it would go all the same. A PVC goes, with its data, as soon as "
            "its pods stop.",
            "A deletion cannot be undone. The finding says what blocks it: let that finish, then upgrade. "
            "For a PVC, first set its volume to Retain, before any of its pods restarts. Remove no finalizer "
            "of a move.",
            "Someone deleted a PVC that a running pod mounts, and the finding names its volume pvc-1234. "
            "Save the data first:",
            "kubectl patch pv pvc-1234 -p '{\"spec\":{\"persistentVolumeReclaimPolicy\":\"Retain\"}}'"}},
  };
}

}  // namespace checks
