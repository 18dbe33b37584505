// Checks that the kinds and the definitions which the objects refer to exist.
#include <algorithm>
#include <set>

#include "checks/in_use.hpp"
#include "checks/tables.hpp"
#include "milvus/operators.hpp"
#include "milvus/terminating.hpp"
#include "util/text.hpp"

namespace checks {
namespace {

bool defines(const kube::Object& crd, const kube::Object& object) {
  const util::Json& versions = crd.at("spec.versions");
  return crd.kind() == "CustomResourceDefinition" && crd.text("spec.names.kind") == object.kind() &&
         std::any_of(versions.begin(), versions.end(), [&](const util::Json& each) {
           return crd.text("spec.group") + "/" + util::text(each, "name") == object.api_version();
         });
}

void api_not_served(const Change& change, Findings& findings) {
  const auto judge = [&](const kube::Object& object, const char* where, const char* remedy) {
    if (change.cluster().find_resource(object) ||
        std::ranges::any_of(change.definitions(), [&](const auto& crd) { return defines(crd, object); }))
      return;
    findings
        .add(object,
             fmt::format("The {} {} {}, which this cluster does not serve.", where, object.api_version(),
                         object.kind()),
             remedy)
        .group = kube::Key{object.api_version(), object.kind(), "", ""};
  };
  const char* install_it =
      "Install its CRD first, or turn that part of the chart off. Helm installs the CRDs in a chart's crds/ "
      "folder only on install.";
  findings.for_each(change.objects_and_hooks(),
                    [&](const kube::Object& object) { judge(object, "new manifests hold", install_it); });
  if (change.by_helm() && change.knows_previous()) {
    findings.for_each(change.previous().objects, [&](const kube::Object& object) {
      judge(object, "stored release holds",
            "Helm cannot read its own last revision. Install that CRD again, or rewrite the revision with "
            "the mapkubeapis plugin.");
    });
  }
  if (findings.found().empty() && change.fails_with(helm::Failure::Cause::unknown_kind)) {
    findings.add(change.as_object(), change.render_failure().value().message(), install_it);
  } else if (findings.found().empty() && change.render_failure()) {
    throw kube::Unknown("Helm rendered no manifests");
  }
}

void definition_in_use(const Change& change, Findings& findings) {
  for (const auto& [definition, users] : dropped_in_use(change)) {
    const auto message = fmt::format("It is dropped from the release, but is still used by {}.",
                                     util::listed(kube::titles_of(users)));
    if (change.settings().keep_in_use) {
      findings.add(definition, message, "It will be marked helm.sh/resource-policy: keep, and stay.")
          .severity = Severity::info;
    } else {
      findings.add(definition,
                   message + (definition.kind() == "CustomResourceDefinition"
                                  ? " They would be deleted with it."
                                  : " Finalizers could hold both in deletion for ever."),
                   "Move those to something else first, or use helm milvus upgrade --keep-in-use.");
    }
  }
}

void stuck_deleting(const Change& change, Findings& findings) {
  const auto judge = [&](const kube::Object& live) {
    if (!live.is_terminating()) return;
    auto stuck = milvus::explain_terminating(change.cluster(), live);
    findings.add(live, std::move(stuck.message), std::move(stuck.remedy));
  };
  std::set<kube::Key> keys;
  for (const auto& object : change.next().objects) {
    keys.insert(object.key());
    for (const auto& key : milvus::references_of(object)) keys.insert(key);
  }
  findings.for_each(keys, [&](const kube::Key& key) {
    if (const auto live = change.cluster().find(key)) judge(*live);
  });
  for (const auto& diff : change.diffs()) {
    for (const auto& volume : diff.volumes) findings.for_each(volume.claims, judge);
  }
}

}  // namespace

std::vector<Check> definition_checks() {
  return {
      {"api-not-served", Severity::blocker, Cause::unknown_kind,
       "A kind in the new or stored manifests is neither served nor defined by a CRD that is installed "
       "first.",
       api_not_served, Check::nothing},
      {"definition-in-use", Severity::blocker, Cause::data_loss,
       "The change deletes a CRD that has instances, or an object that live objects still name. upgrade "
       "--keep-in-use keeps it instead.",
       definition_in_use, Check::cluster, Check::data},
      {"stuck-deleting", Severity::blocker, Cause::invalid_update,
       "An object of the release, or one that it names, is terminating.", stuck_deleting},
  };
}

}  // namespace checks
