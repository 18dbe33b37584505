// Checks that the API server will admit the new pods.
#include <algorithm>
#include <array>

#include "checks/pods/admission.hpp"
#include "lib/kube/model/quota.hpp"
#include "lib/util/relayed_text.hpp"
#include "lib/util/text.hpp"

// The check pod-admission, which dry-runs one pod of each workload that gets new pods, and reports a refusal
// by Pod Security, a LimitRange, a quota or a policy. A dry run cannot see the rules that the change itself
// brings, so those are evaluated here or reported as not checked.
namespace checks {
namespace {

using kube::Reason;

constexpr const char* admission_group = "admissionregistration.k8s.io";
constexpr const char* rbac_group = "rbac.authorization.k8s.io";

// Returns the server's message without its opening words, which name the dry-run pod.
std::string refusal_of(const Admission& admission) {
  auto said = admission.answer.message();
  for (const std::string_view lead : {"-dry-run\" is forbidden: ", "-dry-run\" is invalid: "}) {
    if (const auto at = said.find(lead); at != std::string::npos) said.erase(0, at + lead.size());
  }
  return said.ends_with('.') ? said : said + '.';
}

std::string fix_for_refusal(const kube::Response& answer) {
  if (answer.because(Reason::pod_security))
    return "Set the security context that the message asks for, or have the namespace's Pod Security level "
           "lowered.";
  if (answer.because(Reason::quota_needs_resources))
    return "Give those containers the requests or limits, or the namespace a LimitRange with defaults.";
  if (answer.because(Reason::outside_limit_range))
    return "Bring its requests and limits within the LimitRange.";
  if (answer.because(Reason::webhook_down)) return "Get the webhook running again first.";
  if (answer.because(Reason::reference_missing)) return "Create what the message names, or correct the name.";
  return "Correct what the message names, or have the policy make an exception.";
}

bool changes_pod_security(const Change& change, const ClusterAtPodStart& at_start, const std::string& ns) {
  const kube::Key key{"", "Namespace", "", ns};
  if (at_start.written(key) == nullptr) return false;
  const auto level_of = [](const std::optional<kube::Object>& each) {
    const std::string label = "pod-security.kubernetes.io/enforce";
    return each ? each->label(label) + each->label(label + "-version") : "";
  };
  return level_of(change.cluster.find(key)) != level_of(at_start.find(key));
}

// Returns the policies and webhooks for pods that the change creates, alters or deletes.
kube::Objects changed_policies(const Change& change, const ClusterAtPodStart& at_start) {
  const auto judges_pods = [](const kube::Object& each) {
    const auto rules = each.text("webhooks") + each.text("spec.matchConstraints");
    return util::contains(rules, "\"pods\"") || util::contains(rules, "\"resources\":[\"*");
  };
  kube::Objects policies;
  for (const char* kind :
       {"ValidatingAdmissionPolicy", "ValidatingWebhookConfiguration", "MutatingWebhookConfiguration"})
    std::ranges::copy_if(at_start.changed({admission_group, kind}, ""), std::back_inserter(policies),
                         judges_pods);
  for (const auto& binding : at_start.changed({admission_group, "ValidatingAdmissionPolicyBinding"}, "")) {
    const kube::Key key{admission_group, "ValidatingAdmissionPolicy", "", binding.text("spec.policyName")};
    if (const auto policy = change.cluster.find(key); policy && judges_pods(*policy))
      policies.push_back(*policy);
  }
  return policies;
}

// Whether the refusal comes from a rule that the change replaces before the pod is created.
bool is_outdated(const Change& change, const ClusterAtPodStart& at_start, const std::string& ns,
                 const kube::Response& answer) {
  if (answer.because(Reason::pod_security)) return changes_pod_security(change, at_start, ns);
  if (answer.because(Reason::outside_limit_range))
    return !at_start.changed(kube::kinds::limit_range, ns).empty();
  if (answer.because(Reason::quota_needs_resources)) return !at_start.changed(kube::kinds::quota, ns).empty();
  return std::ranges::any_of(changed_policies(change, at_start), [&](const kube::Object& policy) {
    const auto live = change.cluster.find(policy.key()).value_or(policy);
    const util::Json& webhooks = live.at("webhooks");
    return answer.refusing_policy() == policy.name() ||
           std::any_of(webhooks.begin(), webhooks.end(), [&](const util::Json& each) {
             return answer.mentions('"' + util::text(each, "name") + '"');
           });
  });
}

// Returns the expressions of the ValidatingAdmissionPolicy that refused the pod, or nothing for a webhook,
// whose rules cannot be read.
std::optional<std::string> rules_behind(const Change& change, const kube::Response& answer) {
  try {
    const auto policy =
        change.cluster.find({admission_group, "ValidatingAdmissionPolicy", "", answer.refusing_policy()});
    return policy ? std::optional(policy->text("spec")) : std::nullopt;
  } catch (const kube::Unknown&) {
    return std::nullopt;
  }
}

// A policy may have refused the dry run because of who sent it, or because the pod's ServiceAccount gets its
// RBAC permissions only with this change. Returns that doubt in words, or nothing if the real pod would be
// refused too.
std::optional<std::string> doubt_about(const Change& change, const ClusterAtPodStart& at_start,
                                       const Rollout& rollout, const Admission& admission) {
  const auto& answer = admission.answer;
  if (answer.because(Reason::pod_security) ||
      !(answer.because(Reason::denied_by_policy) || answer.because(Reason::account_not_allowed)))
    return std::nullopt;
  const auto rules = rules_behind(change, answer);
  const auto uses = [&](const char* word) { return rules && util::contains(*rules, word); };

  const bool judges_account =
      rules ? uses("serviceAccount") || uses("authorizer") : answer.because(Reason::account_not_allowed);
  if (judges_account &&
      (admission.used_default_account ||
       std::ranges::any_of(std::array{"Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding"},
                           [&](const char* kind) {
                             return !at_start.changed({rbac_group, kind}, "").empty();
                           })))
    return "the pod's ServiceAccount, which gets its RBAC permissions only with this change";

  const bool judges_caller = rules ? uses("userInfo") || uses("authorizer") : !admission.by_controller;
  if (!judges_caller) return std::nullopt;
  // If the pods that run now pass, the policy has nothing against the sender.
  const bool is_cleared = rollout.live
                              ? try_pod(change, ClusterAtPodStart(change), *rollout.live).has_passed()
                              : !rules && !answer.because(Reason::account_not_allowed);
  return is_cleared ? std::nullopt : std::optional("who sent the dry run");
}

// Describes how the pod breaks a ResourceQuota or a LimitRange, as in "limits.cpu of web".
std::vector<std::string> breaches_of(const kube::Object& rule, const kube::Object& pod) {
  if (rule.kind() != kube::kinds::quota.kind) return kube::broken_limits(rule, pod.at("spec"));
  std::vector<std::string> unset;
  for (const auto& [resource, container] : kube::unset_amounts(rule, pod.at("spec")))
    unset.push_back(fmt::format("{} of {}", resource, container));
  return unset;
}

CommonCause cause_in_bounds(const kube::Object& rule, const kube::Object& pod) {
  if (rule.kind() != kube::kinds::quota.kind) {
    return {rule.title(), rule, "Pods that are outside it would not be admitted.",
            util::listed(breaches_of(rule, pod), 3),
            "Bring their requests and limits within it, or have it changed."};
  }
  std::vector<std::string> containers;
  for (const auto& each : kube::unset_amounts(rule, pod.at("spec"))) {
    if (std::ranges::count(containers, each.container) == 0) containers.push_back(each.container);
  }
  return {
      rule.title(), rule,
      fmt::format("It admits only pods in which every container specifies {}.",
                  util::listed(kube::demanded_amounts(rule), 6)),
      (containers.size() == 1 ? "container " : "containers ") + util::listed(containers, containers.size()),
      "Give those containers the requests or limits, or the namespace a LimitRange with defaults."};
}

// Pod Security words its violations as `LEVEL: RULE (where), RULE (where)`. The rules are the detail.
CommonCause cause_in_pod_security(const Rollout& rollout, const char* outcome, const std::string& said) {
  std::string rules;
  int depth = 0;
  const auto level_end = said.find("\": ");
  for (const char c : said.substr(level_end == std::string::npos ? 0 : level_end + 3)) {
    if (c == '(') ++depth;
    if (depth == 0) rules += c;
    if (c == ')' && depth > 0) --depth;
  }
  while (rules.ends_with('.') || rules.ends_with(' ')) rules.pop_back();
  const auto ns = kube::Object::named("v1", "Namespace", "", rollout.workload.ns());
  return {ns.title() + outcome, ns,
          fmt::format("Under its Pod Security level, pods {}. Of those of {} {}, the server says: {}",
                      outcome, rollout.workload.kind(), rollout.workload.name(), said),
          util::replaced(rules, " ,", ",")};
}

// Returns the rule that has refused the pod, which may refuse the pods of other workloads too.
CommonCause cause_of_refusal(const Change& change, const ClusterAtPodStart& at_start, const Rollout& rollout,
                             const Admission& admission) {
  const auto& answer = admission.answer;
  const auto& workload = rollout.workload;
  const auto said = refusal_of(admission);
  if (answer.because(Reason::pod_security))
    return cause_in_pod_security(rollout, "would not be admitted", said);
  const bool by_quota = answer.because(Reason::quota_needs_resources);
  if (by_quota || answer.because(Reason::outside_limit_range)) {
    try {
      const auto pod = expected_pod(change, at_start, workload);
      for (const auto& rule :
           at_start.list(by_quota ? kube::kinds::quota : kube::kinds::limit_range, workload.ns())) {
        if (!breaches_of(rule, pod).empty()) return cause_in_bounds(rule, pod);
      }
    } catch (const kube::Unknown&) {  // NOLINT(bugprone-empty-catch): the server's words stand in
    }
    return {by_quota ? "quota" : "range",
            {},
            fmt::format("Pods would not be admitted under a {}.", by_quota ? "ResourceQuota" : "LimitRange"),
            said};
  }
  // A webhook may quote the name of the pod, which differs for each workload.
  CommonCause cause{
      util::replaced(said, workload.name() + "-dry-run", ""), {}, "Pods would not be admitted: " + said};
  const util::Json& spec = kube::pod_spec(workload);
  if (answer.because(Reason::priority_class_missing)) {
    cause.object = kube::Object::named("scheduling.k8s.io/v1", "PriorityClass", "",
                                       util::text(spec, "priorityClassName"));
  } else if (answer.because(Reason::runtime_class_missing)) {
    cause.object =
        kube::Object::named("node.k8s.io/v1", "RuntimeClass", "", util::text(spec, "runtimeClassName"));
  } else if (const auto policy = answer.refusing_policy(); !policy.empty()) {
    cause.object =
        kube::Object::named(std::string(admission_group) + "/v1", "ValidatingAdmissionPolicy", "", policy);
  }
  return cause;
}

void report_refusal(const Change& change, const ClusterAtPodStart& at_start, const Rollout& rollout,
                    const Admission& admission, Findings& findings) {
  const auto& answer = admission.answer;
  if (is_outdated(change, at_start, rollout.workload.ns(), answer))
    throw kube::Unknown("the change replaces the rule that refuses the pods of {}", rollout.workload.title());
  if (const auto doubt = doubt_about(change, at_start, rollout, admission)) {
    findings
        .add(rollout.workload,
             fmt::format("{} may not be admitted: {} The policy may have judged {}.", new_pods_of(rollout),
                         refusal_of(admission), *doubt),
             "Make sure that the policy lets the workload's controller create them.")
        .severity = Severity::warning;
    return;
  }
  Finding& finding =
      findings.add(rollout.workload,
                   fmt::format("{} would not be admitted: {}", new_pods_of(rollout), refusal_of(admission)),
                   fix_for_refusal(answer));
  finding.common = cause_of_refusal(change, at_start, rollout, admission);
  // The workload itself is usually refused for the same reason, so this finding is only a symptom.
  if (kube::is_pod(rollout.workload) || (answer.status != 403 && !answer.because(Reason::denied_by_policy)))
    finding.seen_as(Basis::other_request,
                    answer.because(Reason::webhook_down) ? Cause::webhook_down : finding.cause);
  lower_if_not_new(finding, rollout, [&](const kube::Object& live) {
    return refusal_of(try_pod(change, ClusterAtPodStart(change), live)) == refusal_of(admission);
  });
}

void pass_on_warnings(const Rollout& rollout, const kube::Response& answer, Findings& findings) {
  for (const auto& warning : answer.warnings) {
    // The server's own remarks on a field begin with its path. The others are a policy's.
    const bool is_remark = warning.starts_with("spec.") || warning.starts_with("metadata.");
    if (warning.starts_with("metadata.name")) continue;  // the dry run made that name up
    const auto said = util::relayed_text(warning);
    Finding& finding =
        findings.add(rollout.workload, "The server warns of its pods: " + said,
                     is_remark ? "" : "They are still admitted. Correct it before the rule is enforced.");
    finding.severity = is_remark ? Severity::info : Severity::warning;
    if (warning.starts_with("would violate PodSecurity"))
      finding.common = cause_in_pod_security(rollout, "get a warning", said);
  }
}

// Evaluates the LimitRanges and ResourceQuotas that the change brings, which the server does not have yet.
// Returns whether the pod breaks one.
bool breaks_new_bounds(const Change& change, const ClusterAtPodStart& at_start, const Rollout& rollout,
                       Findings& findings) {
  const auto& ns = rollout.workload.ns();
  auto rules = at_start.changed(kube::kinds::limit_range, ns);
  // Any quota may have relied on a LimitRange's defaults.
  std::ranges::copy(
      rules.empty() ? at_start.changed(kube::kinds::quota, ns) : at_start.list(kube::kinds::quota, ns),
      std::back_inserter(rules));
  for (const auto& each : rules) {
    const auto rule = at_start.find(each.key());
    if (!rule) continue;
    const auto pod = expected_pod(change, at_start, rollout.workload);
    const bool is_quota = rule->kind() == kube::kinds::quota.kind;
    const auto broken = breaches_of(*rule, pod);
    if (broken.empty()) continue;
    findings
        .add(rollout.workload,
             fmt::format("{} would not be admitted under {}{} {}{} {}.", new_pods_of(rollout),
                         at_start.changes(each.key()) ? "the release's own " : "", rule->kind(), rule->name(),
                         is_quota ? ", which demands" : ":", util::listed(broken, 3)),
             "Change its requests and limits, or that " + rule->kind() + ".")
        .common = cause_in_bounds(*rule, pod);
    return true;
  }
  return false;
}

// Throws Unknown if a pod that has passed its dry run will meet rules that the dry run did not.
void require_same_rules(const Change& change, const ClusterAtPodStart& at_start, const std::string& ns,
                        const Admission& admission) {
  if (changes_pod_security(change, at_start, ns))
    throw kube::Unknown(
        "the Pod Security level of namespace {} changes first, so no pod can be tried under it", ns);
  for (const auto& policy : changed_policies(change, at_start)) {
    if (!at_start.removes(policy.key()))
      throw kube::Unknown("{} changes first, so no pod can be tried under it", policy.title());
  }
  // OpenShift admits a pod that either its ServiceAccount or its sender may run.
  const auto constraints =
      kube::Object::named("security.openshift.io/v1", "SecurityContextConstraints", "", "");
  if (!admission.by_controller && change.cluster.find_resource(constraints))
    throw kube::Unknown(
        "security context constraints count this user's RBAC permissions, which the pods' controller lacks");
}

// Returns the containers that have both runAsNonRoot and user 0.
std::vector<std::string> forbidden_roots(const util::Json& spec) {
  std::vector<std::string> names;
  for (const util::Json* container : kube::all_containers(spec)) {
    const auto setting = [&](const char* path) {
      return util::at(util::at(*container, path).is_null() ? spec : *container, path);
    };
    if (setting("securityContext.runAsNonRoot") == true && setting("securityContext.runAsUser") == 0)
      names.push_back(util::text(*container, "name"));
  }
  return names;
}

// Reports containers with both runAsNonRoot and user 0. The server admits such a pod, and the kubelet refuses
// it.
void judge_users(const Rollout& rollout, const kube::Object& pod, Findings& findings) {
  const auto names = forbidden_roots(pod.at("spec"));
  if (names.empty()) return;
  Finding& finding =
      findings.add(rollout.workload,
                   fmt::format("{} would not start: runAsNonRoot forbids user 0 in container {}.",
                               new_pods_of(rollout), util::listed(names)),
                   "Give that container another runAsUser, or runAsNonRoot: false.");
  lower_if_not_new(finding, rollout,
                   [&](const kube::Object& live) { return forbidden_roots(kube::pod_spec(live)) == names; });
}

void pod_admission(const Change& change, Findings& findings) {
  findings.for_each(rollouts_of(change, findings), [&](const Rollout& rollout) {
    const ClusterAtPodStart at_start(change, rollout.workload);
    if (breaks_new_bounds(change, at_start, rollout, findings)) return;
    const auto admission = try_pod(change, at_start, rollout.workload);
    if (!admission.has_passed()) return report_refusal(change, at_start, rollout, admission, findings);
    judge_users(rollout, expected_pod(change, at_start, rollout.workload), findings);
    pass_on_warnings(rollout, admission.answer, findings);
    require_same_rules(change, at_start, rollout.workload.ns(), admission);
  });
}

}  // namespace

std::vector<Check> admission_checks() {
  return {{.id = "pod-admission",
           .severity = Severity::blocker,
           .cause = Cause::will_not_start,
           .rule = "A dry run of a new pod is refused: by Pod Security, a LimitRange or a policy, for a "
                   "missing PriorityClass or RuntimeClass, or because a quota demands requests. Or "
                   "runAsNonRoot forbids its user 0. The server's warnings are passed on.",
           .run = pod_admission,
           .explanation = {
               "The server would accept the workload and then refuse its pods: for Pod Security, a "
               "LimitRange, a policy, a missing PriorityClass or RuntimeClass, or a quota that demands "
               "requests. Or runAsNonRoot forbids their user 0. Helm notices only with --wait.",
               "Correct what the server's message names, in the chart's values, or have the rule make an "
               "exception.",
               "A LimitRange allows a container 8Gi of memory, and you gave the query nodes 16Gi. Stay "
               "within it:",
               "kubectl describe limitrange\nhelm milvus upgrade my zilliztech/milvus -f values.yaml --set "
               "queryNode.resources.limits.memory=8Gi"}}};
}

}  // namespace checks
