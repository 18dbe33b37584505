// Checks on other owners of the release's objects: other releases, and other field managers.
#include <algorithm>
#include <set>

#include "checks/context/dry_run.hpp"
#include "checks/engine/advice.hpp"
#include "lib/helm/hooks.hpp"
#include "lib/helm/release.hpp"
#include "lib/milvus/chart_values.hpp"
#include "lib/milvus/claim_record.hpp"
#include "lib/milvus/operators.hpp"
#include "lib/operations/replace/journal.hpp"
#include "lib/operations/stages/journal.hpp"
#include "lib/operations/updates.hpp"
#include "lib/plan/recreation.hpp"
#include "lib/util/text.hpp"

// Checks on other owners of the release's objects. ownership-conflict reports objects that belong to another
// release or to none, field-conflict fields that another field manager has set, and leftovers the PVCs and
// releases of an earlier installation.
namespace checks {
namespace {

// Helm 3's rollback patches from the last revision's manifest, and adopts nothing.
void check_rollback_finds_originals(const Change& change, Findings& findings) {
  findings.for_each(change.next.objects, [&](const kube::Object& object) {
    if (change.find_previous(object.key()) != nullptr || !change.cluster.find(object.key())) return;
    // The plugin deletes a Deployment that a staged rollout has kept, so that Helm can create it.
    const auto stages = kube::is_deployment(object)
                            ? operations::find_stages_if_readable(change.cluster, change.ns, change.release)
                            : std::nullopt;
    if (stages && std::ranges::count(stages->retiring, object.key(), &kube::Object::key) > 0) return;
    findings.add(
        object, "It exists but is not in the last revision, and a rollback by Helm 3 fails on that.",
        fmt::format("Upgrade with the chart and values of revision {} instead, or roll back with Helm 4.",
                    change.target_revision));
  });
}

void ownership_conflict(const Change& change, Findings& findings) {
  if (change.fails_with(helm::Failure::Cause::not_owned)) {
    const helm::Failure& failure = change.rendering.failure.value();
    findings.add(change.as_object(), failure.message(),
                 advice_to_adopt(change, failure.not_owned().value_or(
                                             kube::Object::named("", "KIND", change.ns, "NAME"))));
  } else if (change.rendering.failure) {
    throw kube::Unknown("Helm rendered no manifests");
  }
  if (change.operation == Operation::rollback && !change.helm.is_helm4)
    check_rollback_finds_originals(change, findings);
  if (!change.by_helm() || change.operation == Operation::rollback || change.helm.take_ownership) return;
  findings.for_each(change.next.objects, [&](const kube::Object& object) {
    const auto live =
        change.previous_manifest(object.key()).is_null() ? change.cluster.find(object.key()) : std::nullopt;
    if (!live) return;
    const auto owner = live->annotation(helm::release_name_annotation);
    const auto ns = live->annotation(helm::release_namespace_annotation);
    if (owner == change.release && ns == change.ns && live->label(helm::managed_by_label) == "Helm") return;
    const bool has_owner = !owner.empty() && (owner != change.release || ns != change.ns);
    const auto other = fmt::format("to release {} in namespace {}.", owner, ns);
    const std::string metadata = "the metadata of a Helm release.";
    Finding& finding =
        findings.add(object, "It exists, and " + (has_owner ? "belongs " + other : "lacks " + metadata),
                     advice_to_adopt(change, object));
    finding.common =
        CommonCause{finding.message,
                    {},
                    "Some of its objects exist, and " + (has_owner ? "belong " + other : "lack " + metadata)};
  });
}

// Returns the member or item that one step of a managedFields path names, or null.
const util::Json& follow(const util::Json& value, const std::string& step) {
  static const util::Json none;
  if (step.starts_with("f:")) return util::member(value, step.substr(2));
  const auto keys =
      step.starts_with("k:") && value.is_array() ? util::Json::parse(step.substr(2), nullptr, false) : none;
  for (auto item = value.begin(); keys.is_object() && item != value.end(); ++item) {
    const auto matches = [&](const auto& key) {
      const util::Json& own = util::member(*item, key.key());
      return own == key.value() || (own.is_null() && key.value() == "TCP");  // the default protocol is a key
    };
    const auto entries = keys.items();
    if (std::all_of(entries.begin(), entries.end(), matches)) return *item;
  }
  return none;
}

void collect_conflicts(const util::Json& owned, const util::Json& live, const util::Json& wanted,
                       const std::string& path, std::vector<std::string>& conflicts) {
  for (const auto& entry : owned.items()) {
    const auto& step = entry.key();
    const util::Json& value = follow(wanted, step);
    if (value.is_null()) continue;
    const auto here = step.starts_with("f:") ? fmt::format("{}.{}", path, step.substr(2))
                                             : fmt::format("{}[{}]", path, step.substr(2));
    if (!entry.value().empty()) {
      collect_conflicts(entry.value(), follow(live, step), value, here, conflicts);
    } else if (step.starts_with("f:") && value != follow(live, step) &&
               (!value.is_object() || step.ends_with("elector"))) {
      conflicts.push_back(here);  // of the mappings, only selectors are owned whole
    }
  }
}

// The server also knows which lists and mappings are owned whole, so it can find conflicts that
// collect_conflicts cannot.
std::vector<std::string> conflicts_by_dry_run(const Change& change, const kube::Object& object,
                                              const std::string& manager, Findings& findings) {
  const auto& answer = change.cluster.attempt({.verb = kube::DryRunRequest::Verb::apply,
                                               .object = as_tried(change, object),
                                               .strict = true,
                                               .force = false});
  if (answer.denied()) findings.could_not_check(no_permission_to_dry_run);
  return answer.conflicts_with(manager);
}

// Whether the workload has an interrupted replacement, or a paused or staged rollout. Recovering from any
// gives its fields back to the managers that had them.
bool awaits_its_managers(const Change& change, const kube::Object& object) {
  return kube::is_replaceable(object) &&
         (operations::find_journal(change.cluster, object) ||
          operations::find_stages_if_readable(change.cluster, change.ns, change.release) ||
          plan::is_paused(change.cluster.find(object.key()).value_or(object)));
}

// For a component of the Milvus chart, returns the chart value that keeps its live number of replicas.
helm::Values live_replicas(const kube::Object& object, const kube::Object& live) {
  const auto section = milvus::section_of(object.label("component"));
  if (!milvus::runs_milvus(object) || section.empty()) return {};
  return {{helm::values_prefix(object) + section + ".replicas", live.text("spec.replicas")}};
}

void field_conflict(const Change& change, Findings& findings) {
  if (!change.by_helm() || change.helm.force_conflicts) return;
  change.baseline.history.require();  // the release tells the apply method
  if (!change.helm.server_side) return;
  findings.for_each(change.next.objects, [&](const kube::Object& object) {
    const auto live = change.cluster.find(object.key());
    if (!live || is_left_to_chart(change, object)) return;
    const auto wanted = change.as_applied(object);
    std::set<std::string> reported;
    for (const util::Json& entry : live->at("metadata.managedFields")) {
      const auto manager = util::text(entry, "manager");
      if (manager == "helm" || util::text(entry, "subresource") == "status") continue;
      if (reported.contains(manager) ||
          (manager == operations::field_manager && awaits_its_managers(change, object)))
        continue;
      std::vector<std::string> conflicts;
      collect_conflicts(util::at(entry, "fieldsV1"), live->json(), wanted.json(), "", conflicts);
      if (conflicts.empty()) conflicts = conflicts_by_dry_run(change, object, manager, findings);
      if (conflicts.empty()) continue;
      reported.insert(manager);
      findings.add(
          object,
          fmt::format("\"{}\" has set {} to something else, and server-side apply will not override that.",
                      manager, util::listed(conflicts)),
          {"Set the live value in the chart's values, or give --force-conflicts to override it.",
           conflicts == std::vector<std::string>{".spec.replicas"} ? live_replicas(object, *live)
                                                                   : helm::Values()});
    }
  });
}

std::string advice_on_reinstall(const Change& change) {
  const auto& objects = change.next.objects;
  const auto& all = change.milvus().after;
  if (all.empty()) return "That is right for a reinstall.";
  try {
    if (const auto record = milvus::last_use_in(milvus::claims_used_by(all.front(), objects, change.cluster)))
      return fmt::format(
          "The plugin last recorded {} on it. An upgrade made without the plugin is not recorded.",
          record->deployed.str());
  } catch (const kube::Unknown&) {  // NOLINT(bugprone-empty-catch): the checks on Milvus say why
  }
  return "Which version of Milvus, which queue and which mode last used it is unknown. Reinstall with the "
         "same version, queue and mode.";
}

void report_left_claims(const Change& change, Findings& findings) {
  std::vector<std::string> names;
  for (const auto& diff : change.diffs()) {
    for (const auto& volume : diff.volumes) {
      if (!diff.live) std::ranges::copy(kube::names_of(volume.claims), std::back_inserter(names));
    }
  }
  for (const auto& object : change.next.objects) {
    if (change.by_helm() && kube::is_claim(object) && change.cluster.find(object.key()))
      names.push_back(object.name());
  }
  if (names.empty()) return;
  findings.add(
      change.as_object(),
      fmt::format("It would start on the data of an earlier installation, in {}.", util::listed(names)),
      advice_on_reinstall(change) + " For an empty start, choose another name.");
}

void report_left_releases(const Change& change, const kube::Object& milvus, Findings& findings) {
  std::vector<std::string> left;
  for (const auto& dependency : milvus::operator_dependencies) {
    const auto release =
        change.cluster.find(helm::release_kind, milvus.ns(), milvus.name() + dependency.suffix);
    if (release) left.push_back(fmt::format("release {} ({})", release->name(), release->text("status")));
  }
  for (const auto& claim : change.cluster.list(kube::kinds::claim, milvus.ns())) {
    const auto is_its = [&](const auto& dependency) {
      return helm::release_label(claim) == milvus.name() + dependency.suffix;
    };
    if (std::ranges::any_of(milvus::operator_dependencies, is_its)) left.push_back("PVC " + claim.name());
  }
  if (left.empty()) return;
  findings.add(
      milvus, fmt::format("An earlier installation of this name has left {}.", util::listed(left)),
      util::message("The operator would take them over, with their data. See {}, or choose another name.",
                    util::Command("helm milvus status {}", milvus.name()).in(milvus.ns())));
}

void leftovers(const Change& change, Findings& findings) {
  findings.for_each(change.next.objects, [&](const kube::Object& object) {
    if (object.is(milvus::resource_kind.group, milvus::resource_kind.kind) &&
        !change.cluster.find(object.key()))
      report_left_releases(change, object, findings);
  });
  if (change.operation == Operation::install || (!change.by_helm() && change.baseline.objects.empty()))
    report_left_claims(change, findings);
}

}  // namespace

std::vector<Check> ownership_checks() {
  return {
      {.id = "ownership-conflict",
       .severity = Severity::blocker,
       .cause = Cause::not_owned,
       .rule = "An object exists and belongs to no release, or to another. Honours --take-ownership. In a "
               "rollback by Helm 3: it exists and is not in the last revision.",
       .run = ownership_conflict,
       .needs = Check::nothing,
       .explanation = {"An object of the chart exists already, and belongs to no release or to another, so "
                       "Helm refuses to take it. A rollback by Helm 3 also fails on an object that exists "
                       "and is not in the last revision.",
                       "Give the object another name. If this release is to manage it, mark it as the "
                       "release's, or from Helm 3.17 on give --take-ownership. In place of that rollback, "
                       "upgrade with the old chart and values.",
                       "You made the ConfigMap settings by hand, and the chart of release my, in the "
                       "namespace milvus, now has it too. Mark it, which works on every Helm:",
                       "kubectl label --overwrite configmap/settings -n milvus "
                       "app.kubernetes.io/managed-by=Helm\nkubectl annotate --overwrite configmap/settings "
                       "-n milvus meta.helm.sh/release-name=my meta.helm.sh/release-namespace=milvus"}},
      {.id = "field-conflict",
       .severity = Severity::blocker,
       .cause = Cause::refused,
       .rule = "Server-side apply would conflict with another manager, as after kubectl scale. Honours "
               "--force-conflicts.",
       .run = field_conflict,
       .explanation =
           {"Someone else has set a field of a live object to another value than the chart's. Helm 4's "
            "server-side apply does not override that, and fails halfway.",
            "Set the live value in the chart's values, or give Helm 4's --force-conflicts to override it.",
            "Someone scaled the query nodes to 5 by hand, and the values say 2. Keep the five:",
            "helm milvus upgrade my zilliztech/milvus -f values.yaml --set queryNode.replicas=5"}},
      {.id = "leftovers",
       .severity = Severity::warning,
       .cause = Cause::earlier_state,
       .rule = "An install would reuse PVCs, or meet releases, that an earlier one of this name left.",
       .run = leftovers,
       .explanation =
           {"An earlier installation of this name has left PVCs, or an operator's releases, and this install "
            "would start on their data.",
            "For a reinstall that is right: use the same version of Milvus, the same queue and the same mode "
            "as before. For an empty start, choose another name.",
            "You uninstalled my, and want an empty Milvus. See what is left, and install under another name:",
            "helm milvus status my\nhelm milvus upgrade --install fresh zilliztech/milvus -f values.yaml"}},
  };
}

}  // namespace checks
