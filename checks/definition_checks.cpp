// Checks that what objects refer to, their kinds included, is there.
#include "checks/definition_checks.hpp"

#include <algorithm>
#include <set>

#include "checks/check.hpp"
#include "checks/helm_error.hpp"
#include "checks/operators.hpp"
#include "kube/text.hpp"

namespace checks {
namespace {

bool defines(const kube::Object& crd, const kube::Object& object) {
  const kube::Json& versions = crd.at("spec.versions");
  return crd.kind() == "CustomResourceDefinition" && crd.text("spec.names.kind") == object.kind() &&
         std::any_of(versions.begin(), versions.end(), [&](const kube::Json& each) {
           return crd.text("spec.group") + "/" + kube::text(each, "name") == object.api_version();
         });
}

void api_not_served(const Change& change, Findings& findings) {
  std::set<std::string> reported;
  const auto judge = [&](const kube::Object& object, const char* where, const char* remedy) {
    if (change.cluster.find_resource(object) ||
        std::ranges::any_of(change.definitions, [&](const auto& crd) { return defines(crd, object); }))
      return;
    if (!reported.insert(object.api_version() + object.kind()).second) return;
    findings.add(object,
                 fmt::format("The {} {} {}, which this cluster does not serve.", where, object.api_version(),
                             object.kind()),
                 remedy);
  };
  const char* install_it =
      "Install its CRD first, or turn that part of the chart off. Helm installs the CRDs in a chart's crds/ "
      "folder only on install.";
  findings.for_each(change.objects_and_hooks(),
                    [&](const kube::Object& object) { judge(object, "new manifests hold", install_it); });
  if (change.by_helm() && change.why_no_previous.empty()) {
    findings.for_each(change.previous.objects, [&](const kube::Object& object) {
      judge(object, "stored release holds",
            "Helm cannot read its own last revision. Install that CRD again, or rewrite the revision with "
            "the mapkubeapis plugin.");
    });
  }
  if (reported.empty() && classify_helm_error(change.render_error) == HelmError::unknown_kind) {
    findings.add(change.as_object(), change.render_error, install_it);
  } else if (reported.empty() && !change.render_error.empty()) {
    throw Unknown("Helm rendered no manifests");
  }
}

void definition_in_use(const Change& change, Findings& findings) {
  for (const auto& [definition, users] : dropped_in_use(change)) {
    const auto message = fmt::format("It is dropped from the release, but is still used by {}.",
                                     kube::listed(kube::titles_of(users)));
    if (change.flags.keep_in_use) {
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
    auto stuck = explain_terminating(change.cluster, live);
    findings.add(live, std::move(stuck.message), std::move(stuck.remedy));
  };
  std::set<kube::Key> keys;
  for (const auto& object : change.next.objects) {
    keys.insert(object.key());
    for (const auto& key : references_of(object)) keys.insert(key);
  }
  findings.for_each(keys, [&](const kube::Key& key) {
    if (const auto live = change.cluster.find(key)) judge(*live);
  });
  for (const auto& plan : change.plans()) {
    for (const auto& volume : plan.volumes) findings.for_each(volume.claims, judge);
  }
}

}  // namespace

std::vector<InUse> dropped_in_use(const Change& change) {
  std::vector<InUse> in_use;
  const auto& dropped = change.dropped();
  for (const auto& definition : dropped) {
    auto users = referrers_of(change.cluster, definition);
    std::erase_if(users, [&](const kube::Object& user) {
      const kube::Object* next = change.find_next(user.key());
      const bool moves_on = next != nullptr && definition.kind() != "CustomResourceDefinition" &&
                            std::ranges::count(references_of(*next), definition.key()) == 0;
      return moves_on || std::ranges::count(dropped, user.key(), &kube::Object::key) > 0;
    });
    if (!users.empty()) in_use.push_back({definition, users});
  }
  return in_use;
}

std::vector<Check> definition_checks() {
  return {
      {"api-not-served", Severity::blocker,
       "A kind in the new or stored manifests is neither served nor defined by a CRD that is installed "
       "first.",
       api_not_served, Check::nothing},
      {"definition-in-use", Severity::blocker,
       "The change deletes a CRD that has instances, or an object that live objects still name. upgrade "
       "--keep-in-use keeps it instead.",
       definition_in_use, Check::cluster, Check::data},
      {"stuck-deleting", Severity::blocker, "An object of the release, or one that it names, is terminating.",
       stuck_deleting},
  };
}

}  // namespace checks
