// Checks on who else has a say in the release's objects.
#include <algorithm>
#include <set>

#include "checks/check.hpp"
#include "checks/dry_run.hpp"
#include "checks/helm_error.hpp"
#include "checks/operators.hpp"
#include "checks/plans.hpp"
#include "kube/hooks.hpp"
#include "kube/text.hpp"
#include "storage/journal.hpp"

namespace checks {
namespace {

// Helm 3's rollback patches from the last revision's manifest, and adopts nothing.
void check_rollback_finds_originals(const Change& change, Findings& findings) {
  findings.for_each(change.next.objects, [&](const kube::Object& object) {
    if (change.find_previous(object.key()) != nullptr || !change.cluster.find(object.key())) return;
    findings.add(
        object, "It exists but is not in the last revision, and a rollback by Helm 3 fails on that.",
        fmt::format("Upgrade with the chart and values of revision {} instead, or roll back with Helm 4.",
                    change.target_revision));
  });
}

void ownership_conflict(const Change& change, Findings& findings) {
  const char* remedy =
      "Give the object another name, or give --take-ownership if this release is to manage it.";
  if (classify_helm_error(change.render_error) == HelmError::not_owned) {
    findings.add(change.as_object(), change.render_error, remedy);
  } else if (!change.render_error.empty()) {
    throw Unknown("Helm rendered no manifests");
  }
  if (change.operation == Operation::rollback && !change.flags.helm.is_helm4)
    check_rollback_finds_originals(change, findings);
  if (!change.by_helm() || change.operation == Operation::rollback || change.flags.take_ownership) return;
  findings.for_each(change.next.objects, [&](const kube::Object& object) {
    const auto live =
        change.previous_manifest(object.key()).is_null() ? change.cluster.find(object.key()) : std::nullopt;
    if (!live) return;
    const auto owner = live->annotation(kube::helm_release_name);
    const auto ns = live->annotation(kube::helm_release_namespace);
    if (owner == change.release && ns == change.ns && live->label(kube::managed_by_label) == "Helm") return;
    findings.add(object,
                 owner.empty() || (owner == change.release && ns == change.ns)
                     ? "It exists, and lacks the metadata of a Helm release."
                     : fmt::format("It exists, and belongs to release {} in namespace {}.", owner, ns),
                 remedy);
  });
}

// The member or item that one step of a managedFields path names; null if there is none.
const kube::Json& follow(const kube::Json& value, const std::string& step) {
  static const kube::Json none;
  if (step.starts_with("f:")) return kube::member(value, step.substr(2));
  const auto keys =
      step.starts_with("k:") && value.is_array() ? kube::Json::parse(step.substr(2), nullptr, false) : none;
  for (auto item = value.begin(); keys.is_object() && item != value.end(); ++item) {
    const auto matches = [&](const auto& key) {
      const kube::Json& own = kube::member(*item, key.key());
      return own == key.value() || (own.is_null() && key.value() == "TCP");  // the default protocol is a key
    };
    const auto entries = keys.items();
    if (std::all_of(entries.begin(), entries.end(), matches)) return *item;
  }
  return none;
}

void collect_conflicts(const kube::Json& owned, const kube::Json& live, const kube::Json& wanted,
                       const std::string& path, std::vector<std::string>& conflicts) {
  for (const auto& entry : owned.items()) {
    const auto& step = entry.key();
    const kube::Json& value = follow(wanted, step);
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

// The server also knows which lists and mappings are owned whole, so it can find conflicts that we cannot.
std::vector<std::string> conflicts_by_dry_run(const Change& change, const kube::Object& object,
                                              const std::string& manager) {
  const auto& answer = change.cluster.attempt(
      {.verb = Trial::Verb::apply, .object = as_tried(change, object), .strict = true, .force = false});
  std::vector<std::string> fields;
  for (const kube::Json& cause : kube::at(answer.body, "details.causes")) {
    if (answer.conflict() && kube::contains(kube::text(cause, "message"), fmt::format("\"{}\"", manager)))
      fields.push_back(kube::text(cause, "field"));
  }
  return fields;
}

// Settling the journal gives a StatefulSet's fields back to the managers that had them.
bool awaits_its_managers(const Change& change, const kube::Object& object) {
  return kube::is_stateful_set(object) && find_journal(change, object);
}

void field_conflict(const Change& change, Findings& findings) {
  if (!change.by_helm() || change.flags.force_conflicts) return;
  if (!change.why_no_history.empty()) throw Unknown("{}", change.why_no_history);  // it says how Helm applies
  if (!change.flags.server_side) return;
  findings.for_each(change.next.objects, [&](const kube::Object& object) {
    const auto live = change.cluster.find(object.key());
    if (!live || is_left_to_chart(change, object)) return;
    const auto wanted = as_applied(change, object);
    std::set<std::string> reported;
    for (const kube::Json& entry : live->at("metadata.managedFields")) {
      const auto manager = kube::text(entry, "manager");
      if (manager == "helm" || kube::text(entry, "subresource") == "status") continue;
      if (reported.contains(manager) ||
          (manager == storage::field_manager && awaits_its_managers(change, object)))
        continue;
      std::vector<std::string> conflicts;
      collect_conflicts(kube::at(entry, "fieldsV1"), live->json(), wanted.json(), "", conflicts);
      if (conflicts.empty()) conflicts = conflicts_by_dry_run(change, object, manager);
      if (conflicts.empty()) continue;
      reported.insert(manager);
      findings.add(
          object,
          fmt::format("\"{}\" has set {} to something else, and server-side apply will not override that.",
                      manager, kube::listed(conflicts)),
          "Set the live value in the chart's values, or give --force-conflicts to override it.");
    }
  });
}

void report_left_claims(const Change& change, Findings& findings) {
  std::vector<std::string> names;
  for (const auto& plan : change.plans()) {
    for (const auto& volume : plan.volumes) {
      if (!plan.live) std::ranges::copy(kube::names_of(volume.claims), std::back_inserter(names));
    }
  }
  for (const auto& object : change.next.objects) {
    if (change.by_helm() && kube::is_claim(object) && change.cluster.find(object.key()))
      names.push_back(object.name());
  }
  if (names.empty()) return;
  findings.add(
      change.as_object(),
      fmt::format("It would start on the data of an earlier installation, in {}.", kube::listed(names)),
      "That is right for a reinstall. For an empty start, choose another name.");
}

void report_left_releases(const Change& change, const kube::Object& milvus, Findings& findings) {
  std::vector<std::string> left;
  for (const auto& dependency : milvus_dependencies) {
    const auto release =
        change.cluster.find(kinds::helm_release, milvus.ns(), milvus.name() + dependency.suffix);
    if (release) left.push_back(fmt::format("release {} ({})", release->name(), release->text("status")));
  }
  for (const auto& claim : change.cluster.list(kinds::claim, milvus.ns())) {
    const auto is_its = [&](const auto& dependency) {
      return kube::release_label(claim) == milvus.name() + dependency.suffix;
    };
    if (std::ranges::any_of(milvus_dependencies, is_its)) left.push_back("claim " + claim.name());
  }
  if (left.empty()) return;
  findings.add(milvus, fmt::format("An earlier installation of this name has left {}.", kube::listed(left)),
               fmt::format("The operator would take them over, with their data. See helm milvus status {} -n "
                           "{}, or choose another name.",
                           kube::shell_word(milvus.name()), kube::shell_word(milvus.ns())));
}

void leftovers(const Change& change, Findings& findings) {
  findings.for_each(change.next.objects, [&](const kube::Object& object) {
    if (object.is(kinds::milvus.group, kinds::milvus.kind) && !change.cluster.find(object.key()))
      report_left_releases(change, object, findings);
  });
  if (change.operation == Operation::install || (!change.by_helm() && change.previous.objects.empty()))
    report_left_claims(change, findings);
}

}  // namespace

std::vector<Check> ownership_checks() {
  return {
      {"ownership-conflict", Severity::blocker,
       "An object exists and belongs to no release, or to another. Honours --take-ownership. In a rollback "
       "by Helm 3: it exists and is not in the last revision.",
       ownership_conflict, Check::nothing},
      {"field-conflict", Severity::blocker,
       "Server-side apply would conflict with another manager, as after kubectl scale. Honours "
       "--force-conflicts.",
       field_conflict},
      {"leftovers", Severity::warning,
       "An install would reuse claims, or meet releases, that an earlier one of this name left.", leftovers},
  };
}

}  // namespace checks
