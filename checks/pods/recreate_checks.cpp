// Checks on workloads that --recreate replaces for a new selector or serviceName.
#include <algorithm>
#include <set>

#include "checks/context/rollouts.hpp"
#include "checks/engine/advice.hpp"
#include "lib/kube/model/workloads.hpp"
#include "lib/operations/context.hpp"
#include "lib/plan/recreation.hpp"
#include "lib/util/text.hpp"

// Checks on workloads that --recreate replaces for a new selector or serviceName. workload-recreate says what
// happens to their pods, and recreate-refused blocks if a StatefulSet's pods could not be evicted one at a
// time.
namespace checks {
namespace {

using plan::Diff;

bool is_on_delete(const Diff& diff) {
  return diff.wanted.text("spec.updateStrategy.type") == "OnDelete";
}

bool changes_service_name(const Diff& diff) {
  return diff.wanted.text("spec.serviceName") != diff.live.value().text("spec.serviceName");
}

constexpr const char* downtime =
    "DOWNTIME: its pods stop before Helm runs, since old and new ones must not overlap.";

bool restarts_pods(const Change& change, const Diff& diff) {
  return changes_service_name(diff) || diff.adds_template() ||
         (!is_on_delete(diff) && change.predicted(*change.find_next(diff.wanted.key())).changes_template);
}

// Whether Helm removes the partition with which the plugin pauses the rollout. It does if the chart sets its
// own, or drops the fields around it.
bool helm_resumes_rollout(const Change& change, const Diff& diff) {
  const auto is_dropped = [&](const char* path) {
    return diff.wanted.at(path).is_null() &&
           !util::at(change.previous_manifest(diff.wanted.key()), path).is_null();
  };
  return !diff.wanted.at("spec.updateStrategy.rollingUpdate.partition").is_null() ||
         is_dropped("spec.updateStrategy") || is_dropped("spec.updateStrategy.rollingUpdate");
}

const char* fate_of_pods(const Change& change, const Diff& diff) {
  if (diff.stops_pods) return downtime;
  if (!restarts_pods(change, diff))
    return is_on_delete(diff) ? "Its pods keep running until you delete them, as its OnDelete strategy asks."
                              : "Its pods keep running.";
  if (diff.wanted.text("spec.strategy.type") == "Recreate")
    return "DOWNTIME: after Helm, its Recreate strategy stops all its pods before it starts new ones.";
  if (!kube::is_stateful_set(diff.wanted))
    return "Its pods keep running, and are then replaced by its strategy.";
  if (helm_resumes_rollout(change, diff))
    return "It keeps its PVCs. The chart sets or drops its partition, so Kubernetes restarts the pods, one "
           "at a time and without asking a PodDisruptionBudget.";
  return "It keeps its PVCs. After Helm, its pods are evicted one at a time.";
}

// Returns the Services that select the workload's pods before or after the change, but not in between.
std::vector<std::string> services_left_empty(const Change& change, const Diff& diff) {
  const auto& live = diff.live.value();
  const auto meanwhile = plan::labels_after_replacement(live, diff.wanted);
  // The replacement at once starts pods with these labels, in place of those that could not be relabelled.
  auto successors = live.at("spec.template.metadata.labels");
  successors.merge_patch(plan::label_patch(live, diff.wanted));
  std::set<std::string> names;
  const auto judge = [&](const kube::Objects& objects, const kube::Object& workload) {
    for (const kube::Object& each : objects) {
      if (!each.is("", "Service") || each.ns() != workload.ns() || each.at("spec.selector").empty()) continue;
      const util::Json selector = {{"matchLabels", each.at("spec.selector")}};
      if (kube::selects(selector, workload.at("spec.template.metadata.labels")) &&
          !(kube::selects(selector, meanwhile) && kube::selects(selector, successors)))
        names.insert(each.name());
    }
  };
  judge(change.cluster.list(kube::kinds::service, live.ns()), live);
  judge(change.next.objects, diff.wanted);
  return {names.begin(), names.end()};
}

void warn_of_outages(const Change& change, const Diff& diff, Findings& findings) {
  const auto& live = diff.live.value();
  if (live.replicas() == 0) return;
  const auto warn = [&](const std::string& message, const char* remedy) {
    findings.add(diff.wanted, message, remedy).severity = Severity::warning;
  };
  if (const auto services = services_left_empty(change, diff); !services.empty()) {
    warn(fmt::format("Its pods cannot have both the old and the new labels, so {} {} none of them for a "
                     "while: at most until Helm has applied the release and they have restarted.",
                     services.size() == 1 ? "Service" : "Services",
                     util::listed(services) + (services.size() == 1 ? " finds" : " find")),
         "Make this change when its clients can wait.");
  }
  const auto old_service = kube::Object::named("v1", "Service", live.ns(), live.text("spec.serviceName"));
  if (changes_service_name(diff) && live.replicas() > 1 && change.drops(old_service.key())) {
    warn(fmt::format("The release drops Service {}, so each pod has no name in DNS until it has restarted.",
                     old_service.name()),
         "If its pods find each other by name, as the members of a store do, follow the chart's upgrade "
         "notes.");
  }
}

void workload_recreate(const Change& change, Findings& findings) {
  const auto report = [&](const kube::Object& workload, const std::string& message,
                          const util::Message& advice) {
    findings.add(workload, message, advice).needs = Capability::cli;
  };
  findings.for_each(change.diffs(), [&](const Diff& diff) {
    if (!diff.recreates()) return;
    report(diff.wanted,
           fmt::format("{}. It cannot be updated like that, and is replaced. {}{}",
                       plan::describe_edits(diff.edits), fate_of_pods(change, diff),
                       changes_service_name(diff) ? " Each gets another name in DNS." : ""),
           advice_to_recreate(change));
    warn_of_outages(change, diff, findings);
  });
  findings.for_each(change.next.objects, [&](const kube::Object& object) {
    if (!kube::is_replaceable(object) || change.recreation_of(object) != nullptr) return;
    if (!plan::is_paused(change.cluster.find(object.key()).value_or(kube::Object()))) return;
    report(object,
           fmt::format("Its rollout is still paused by an unfinished --recreate. {}",
                       is_stopped_again(change, object)
                           ? downtime
                           : "The plugin resumes it, and restarts its outdated pods."),
           change.by_helm() ? util::Message("Use helm milvus upgrade.")
                            : util::message("Use {}", operations::recover_command(object)));
  });
}

// Returns how many pods a PodDisruptionBudget will count, which is at least those of this workload.
std::int64_t pods_under(const Change& change, const kube::Object& budget, const Diff& diff) {
  std::int64_t pods =
      diff.wanted.at("spec.replicas").is_null() ? diff.live.value().replicas() : diff.wanted.replicas();
  for (const kube::Object& other : change.next.objects) {
    if (kube::is_replaceable(other) && other.ns() == budget.ns() && other.key() != diff.wanted.key() &&
        kube::budget_covers(budget, other.at("spec.template.metadata.labels")))
      pods += kube::Workload(other).replicas();
  }
  return std::max(pods, util::integer(budget.at("status.expectedPods")));
}

// Checks the PodDisruptionBudgets as Helm will leave them, since the pods restart after Helm. Returns whether
// a dry-run eviction now would tell more.
bool check_budgets(const Change& change, const Diff& diff, Findings& findings) {
  const auto labels = plan::labels_after_replacement(diff.live.value(), diff.wanted);
  const auto is_its = [&](const kube::Object& each) {
    return kube::is_budget(each) && each.ns() == diff.wanted.ns() && kube::budget_covers(each, labels);
  };
  kube::Objects budgets;
  std::ranges::copy_if(change.next.objects, std::back_inserter(budgets), is_its);
  bool all_stay = true;
  for (const auto& live : change.cluster.list(kube::kinds::budget, diff.wanted.ns())) {
    if (!is_its(live)) continue;
    const kube::Object* next = change.find_next(live.key());
    const auto limits = [](const kube::Object& each) {
      return each.text("spec.minAvailable") + "/" + each.text("spec.maxUnavailable");
    };
    if (change.drops(live.key()) || (next != nullptr && limits(*next) != limits(live))) {
      all_stay = false;
    } else if (next == nullptr) {
      budgets.push_back(live);
    }
  }
  if (budgets.size() > 1) {
    findings.add(
        diff.wanted,
        fmt::format(
            "Its pods must restart, and Kubernetes evicts none that has several PodDisruptionBudgets: {}.",
            util::listed(kube::names_of(budgets))),
        "Remove all but one of them for this upgrade.");
    return false;
  }
  if (budgets.empty()) return all_stay;
  const auto pods = pods_under(change, budgets.front(), diff);
  if (pods > 1 && !kube::budget_covers(budgets.front(), diff.wanted.at("spec.template.metadata.labels"))) {
    findings.add(
        diff.wanted,
        fmt::format("The PodDisruptionBudget {} selects its old pods but not the new ones, so it would count "
                    "each that has restarted as down.",
                    budgets.front().name()),
        "Let that PodDisruptionBudget select by labels that both have, or remove it for this upgrade.");
    return false;
  }
  if (!kube::never_allows_eviction(budgets.front(), pods)) {
    if (helm_resumes_rollout(change, diff) &&
        pods > std::max(diff.live.value().replicas(), diff.wanted.replicas())) {
      findings
          .add(diff.wanted,
               fmt::format("It shares the PodDisruptionBudget {} with other pods, and Kubernetes will "
                           "restart its own without asking that.",
                           budgets.front().name()),
               "Make sure that no other workload under that PodDisruptionBudget restarts in this upgrade.")
          .severity = Severity::warning;
    }
    return all_stay;
  }
  if (pods == 1 && !is_on_delete(diff)) {
    findings
        .add(
            diff.wanted,
            fmt::format("DOWNTIME: its only pod restarts, as in any upgrade, although {} allows no eviction.",
                        budgets.front().title()),
            "Make this change when its clients can wait.")
        .severity = Severity::warning;
  } else {
    findings.add(diff.wanted,
                 fmt::format("Its pods must restart, and the PodDisruptionBudget {} never lets one go.",
                             budgets.front().name()),
                 "Let that PodDisruptionBudget allow one pod to be unavailable.");
  }
  return false;
}

void recreate_refused(const Change& change, Findings& findings) {
  findings.for_each(change.diffs(), [&](const Diff& diff) {
    if (!diff.recreates() || !kube::is_stateful_set(diff.wanted)) return;
    const kube::StatefulSet live(diff.live.value());
    if (!restarts_pods(change, diff) || live.replicas() == 0 || diff.wanted.replicas() == 0) return;
    if (change.helm.force_replace) {
      findings.add(diff.wanted,
                   "Helm's --force would remove what lets the plugin restart its pods one at a time.",
                   "Leave out --force and --force-replace. --recreate does not need them.");
      return;
    }
    const auto pods = pods_of(change, live);
    if (const auto down = plan::other_pod_down(live, kube::Object(), pods)) {
      if (plan::is_paused(live)) return;  // this run resumes a restart that has failed
      findings.add(diff.wanted,
                   fmt::format("Its pods must restart one at a time, and pod {} is not Ready.", *down),
                   "Try again when all are Ready. If this change fixes that pod, give --skip "
                   "recreate-refused: pods that are down then go first.");
      return;
    }
    if (!check_budgets(change, diff, findings)) return;
    const auto& answer = change.cluster.attempt({kube::DryRunRequest::Verb::evict, pods.front()});
    if (answer.ok() || answer.not_found() || answer.conflict()) return;
    if (answer.denied() && change.is_prediction())
      throw kube::Unknown("this user has no RBAC permission to dry-run an eviction");
    findings.add(diff.wanted, "Its pods must restart, and cannot be evicted now: " + answer.message(),
                 "Try again when its PodDisruptionBudget allows one pod to go.");
  });
}

}  // namespace

std::vector<Check> recreate_checks() {
  return {
      {.id = "workload-recreate",
       .severity = Severity::info,
       .cause = Cause::needs_storage_steps,
       .rule = "With --recreate: which workloads are replaced for a new selector or serviceName, and how "
               "their pods restart. Warns of a Service that loses its endpoints for a while.",
       .run = workload_recreate,
       .needs = Check::manifests,
       .explanation =
           {"This is only a note. With --recreate, it lists the workloads that are replaced for a new "
            "selector or serviceName, and says how their pods restart. It warns where a Service would find "
            "none of them for a while, or they would lose their names in DNS.",
            "Run the change through the plugin. If the finding says DOWNTIME or warns of a Service, choose a "
            "time when the clients can wait.",
            "A new chart adds a label to a StatefulSet's selector. Read the steps, then take them:",
            "helm milvus upgrade my ./chart -f values.yaml --recreate --dry-run\nhelm milvus upgrade my "
            "./chart -f values.yaml --recreate"}},
      {.id = "recreate-refused",
       .severity = Severity::blocker,
       .cause = Cause::refused,
       .rule = "With --recreate: a StatefulSet's pods must restart, but one is down, or a "
               "PodDisruptionBudget allows none to go.",
       .run = recreate_refused,
       .explanation = {"With --recreate, a StatefulSet's pods must restart one at a time, and that cannot be "
                       "done now. One is not Ready, a PodDisruptionBudget lets none go or does not fit the "
                       "new labels, or Helm's --force would remove what paces the restart.",
                       "Try again when all pods are Ready and one PodDisruptionBudget allows an eviction, "
                       "and leave out --force. If this change fixes a pod that is down, give --skip "
                       "recreate-refused: such pods then go first.",
                       "You change a serviceName while the pod my-db-0 is not Ready. Find out why, bring it "
                       "back, and try again:",
                       "helm milvus status my\nhelm milvus upgrade my ./chart -f values.yaml --recreate"}}};
}

}  // namespace checks
