#include <algorithm>

#include "checks/context/dry_run.hpp"
#include "lib/kube/queries.hpp"

// The check webhook-unavailable, which blocks a change that an admission webhook must admit while it is down.
// It matches the change's requests against each webhook that fails closed, and falls back on dry runs for
// webhooks that it cannot evaluate.
namespace checks {
namespace {

// A request that the change would send.
struct AdmissionRequest {
  kube::Object object;
  const char* operation;
};

std::vector<AdmissionRequest> admission_requests(const Change& change, Findings& findings) {
  std::vector<AdmissionRequest> all;
  findings.for_each(change.next.objects, [&](const kube::Object& object) {
    if (!change.cluster.find(object.key())) {
      all.push_back({object, "CREATE"});
    } else if (change.helm.server_side ||
               is_changed(change, object)) {  // server-side, Helm sends every object
      all.push_back({object, "UPDATE"});
    }
  });
  for (const auto& hook : change.next.hooks) all.push_back({hook, "CREATE"});
  if (change.knows_previous()) {
    findings.attempt([&] {
      for (const auto& object : change.dropped()) all.push_back({object, "DELETE"});
    });
  }
  return all;
}

bool rule_matches(const Change& change, const util::Json& rule, const AdmissionRequest& request) {
  const auto lists = [&](const char* field, const std::string& value) {
    return util::holds(util::at(rule, field), value) || util::holds(util::at(rule, field), "*");
  };
  if (!lists("operations", request.operation) || !lists("apiGroups", request.object.key().group) ||
      util::text(rule, "scope") == (request.object.ns().empty() ? "Namespaced" : "Cluster")) {
    return false;
  }
  const auto resource = change.cluster.find_resource(request.object);
  return resource && (lists("resources", resource->plural) || lists("resources", "*/*"));
}

bool webhook_matches(const Change& change, const util::Json& webhook, const AdmissionRequest& request) {
  const kube::Object& object = request.object;
  const util::Json& rules = util::at(webhook, "rules");
  if (object.key().group == "admissionregistration.k8s.io" ||
      !kube::selects(util::at(webhook, "objectSelector"), object.at("metadata.labels")) ||
      std::none_of(rules.begin(), rules.end(),
                   [&](const util::Json& rule) { return rule_matches(change, rule, request); })) {
    return false;
  }
  if (object.ns().empty() || util::at(webhook, "namespaceSelector").empty()) return true;
  const auto ns = change.cluster.find({"", "Namespace", "", object.ns()});
  return kube::selects(
      util::at(webhook, "namespaceSelector"),
      ns ? ns->at("metadata.labels") : util::Json{{"kubernetes.io/metadata.name", object.ns()}});
}

constexpr const char* webhook_remedy =
    "Wait until the webhook's pods are Ready, then try again. If the webhook was uninstalled, remove the "
    "webhook configuration.";

void check_webhook(const Change& change, const kube::Object& configuration, const util::Json& webhook,
                   const std::vector<AdmissionRequest>& all, Findings& findings) {
  const auto ns = util::text(webhook, "clientConfig.service.namespace");
  const auto name = util::text(webhook, "clientConfig.service.name");
  // Neither matchConditions nor a webhook behind a URL can be judged here. The dry runs cover those.
  if (name.empty() || util::text(webhook, "failurePolicy") == "Ignore" ||
      !util::at(webhook, "matchConditions").empty())
    return;
  const auto matches = [&](const AdmissionRequest& each) { return webhook_matches(change, webhook, each); };
  if (std::ranges::none_of(all, matches) || kube::has_ready_endpoint(change.cluster, ns, name)) return;
  for (const AdmissionRequest& each : all) {
    if (matches(each)) {
      Finding& finding =
          findings.add(each.object,
                       fmt::format("Webhook {} of {} must admit it, and Service {}/{} has no ready endpoint.",
                                   util::text(webhook, "name"), configuration.title(), ns, name),
                       webhook_remedy);
      finding.common = CommonCause{
          finding.message, configuration,
          fmt::format("Its webhook {} must admit the change, and Service {}/{} has no ready endpoint.",
                      util::text(webhook, "name"), ns, name)};
    }
  }
}

void webhook_unavailable(const Change& change, Findings& findings) {
  const auto all = admission_requests(change, findings);
  bool has_webhooks = false;
  for (const char* kind : {"MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"}) {
    findings.attempt([&] {
      for (const auto& configuration : change.cluster.list({"admissionregistration.k8s.io", kind}, "")) {
        has_webhooks = true;
        findings.for_each(configuration.at("webhooks"), [&](const util::Json& webhook) {
          check_webhook(change, configuration, webhook, all, findings);
        });
      }
    });
  }
  for (auto each = all.begin(); each != all.end() && findings.found().empty(); ++each) {
    if (std::string_view(each->operation) == "DELETE" || !is_changed(change, each->object) ||
        !change.cluster.find_resource(each->object))
      continue;
    const auto& answer = dry_run(change, each->object);
    if (answer.because(kube::Reason::webhook_down))
      findings.add(each->object, answer.message(), webhook_remedy);
    if (answer.denied() && has_webhooks) findings.could_not_check(no_permission_to_dry_run);
  }
}

}  // namespace

std::vector<Check> webhook_checks() {
  return {
      {.id = "webhook-unavailable",
       .severity = Severity::blocker,
       .cause = Cause::webhook_down,
       .rule = "A webhook that fails closed matches an object of the change, and its Service has no ready "
               "endpoint.",
       .run = webhook_unavailable,
       .runs_in = Places::status,
       .explanation = {"An admission webhook that fails closed must admit an object of this change, and its "
                       "Service has no ready endpoint. Helm would fail on that object halfway.",
                       "Wait until the webhook's pods are Ready, then try again. If the webhook was "
                       "uninstalled, remove the webhook configuration.",
                       "You have just installed milvus-operator, and its pod is still starting. Wait for it:",
                       "kubectl rollout status deployment/milvus-operator -n milvus-operator\nhelm milvus "
                       "upgrade my ./chart -f values.yaml"}}};
}

}  // namespace checks
