#include <algorithm>

#include "checks/check.hpp"
#include "checks/dry_run.hpp"
#include "checks/endpoints.hpp"
#include "kube/text.hpp"

namespace checks {
namespace {

// A request that the change would send.
struct Admission {
  kube::Object object;
  const char* operation;
};

std::vector<Admission> admissions(const Change& change, Findings& findings) {
  std::vector<Admission> all;
  findings.for_each(change.next.objects, [&](const kube::Object& object) {
    if (!change.cluster.find(object.key())) {
      all.push_back({object, "CREATE"});
    } else if (change.flags.server_side ||
               is_changed(change, object)) {  // server-side, Helm sends every object
      all.push_back({object, "UPDATE"});
    }
  });
  for (const auto& hook : change.next.hooks) all.push_back({hook, "CREATE"});
  if (change.why_no_previous.empty()) {
    findings.attempt([&] {
      for (const auto& object : change.dropped()) all.push_back({object, "DELETE"});
    });
  }
  return all;
}

bool rule_matches(const Change& change, const kube::Json& rule, const Admission& admission) {
  const auto lists = [&](const char* field, const std::string& value) {
    return kube::holds(kube::at(rule, field), value) || kube::holds(kube::at(rule, field), "*");
  };
  if (!lists("operations", admission.operation) || !lists("apiGroups", admission.object.key().group) ||
      kube::text(rule, "scope") == (admission.object.ns().empty() ? "Namespaced" : "Cluster")) {
    return false;
  }
  const auto resource = change.cluster.find_resource(admission.object);
  return resource && (lists("resources", resource->plural) || lists("resources", "*/*"));
}

bool webhook_matches(const Change& change, const kube::Json& webhook, const Admission& admission) {
  const kube::Object& object = admission.object;
  const kube::Json& rules = kube::at(webhook, "rules");
  if (object.key().group == "admissionregistration.k8s.io" ||
      !kube::selects(kube::at(webhook, "objectSelector"), object.at("metadata.labels")) ||
      std::none_of(rules.begin(), rules.end(),
                   [&](const kube::Json& rule) { return rule_matches(change, rule, admission); })) {
    return false;
  }
  if (object.ns().empty() || kube::at(webhook, "namespaceSelector").empty()) return true;
  const auto ns = change.cluster.find({"", "Namespace", "", object.ns()});
  return kube::selects(
      kube::at(webhook, "namespaceSelector"),
      ns ? ns->at("metadata.labels") : kube::Json{{"kubernetes.io/metadata.name", object.ns()}});
}

constexpr const char* webhook_remedy =
    "Wait until the webhook's pods are Ready, then try again. If its program is gone for good, remove the "
    "webhook configuration.";

void check_webhook(const Change& change, const kube::Object& configuration, const kube::Json& webhook,
                   const std::vector<Admission>& all, Findings& findings) {
  const auto ns = kube::text(webhook, "clientConfig.service.namespace");
  const auto name = kube::text(webhook, "clientConfig.service.name");
  // We cannot evaluate conditions, or see behind a URL. The dry run can.
  if (name.empty() || kube::text(webhook, "failurePolicy") == "Ignore" ||
      !kube::at(webhook, "matchConditions").empty())
    return;
  const auto first = std::ranges::find_if(
      all, [&](const Admission& each) { return webhook_matches(change, webhook, each); });
  if (first == all.end() || has_ready_endpoint(change.cluster, ns, name)) return;
  findings.add(first->object,
               fmt::format("Webhook {} of {} must admit it, and Service {}/{} has no ready endpoint.",
                           kube::text(webhook, "name"), configuration.title(), ns, name),
               webhook_remedy);
}

void webhook_unavailable(const Change& change, Findings& findings) {
  const auto all = admissions(change, findings);
  const auto before = findings.found.size();
  for (const char* kind : {"MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"}) {
    findings.attempt([&] {
      for (const auto& configuration : change.cluster.list({"admissionregistration.k8s.io", kind}, "")) {
        findings.for_each(configuration.at("webhooks"), [&](const kube::Json& webhook) {
          check_webhook(change, configuration, webhook, all, findings);
        });
      }
    });
  }
  for (auto each = all.begin(); each != all.end() && findings.found.size() == before; ++each) {
    if (std::string_view(each->operation) == "DELETE" || !is_changed(change, each->object) ||
        !change.cluster.find_resource(each->object))
      continue;
    if (const auto& answer = dry_run(change, each->object);
        kube::contains(answer.message(), "failed calling webhook")) {
      findings.add(each->object, answer.message(), webhook_remedy);
    }
  }
}

}  // namespace

std::vector<Check> webhook_checks() {
  return {
      {"webhook-unavailable", Severity::blocker,
       "A webhook that fails closed matches an object of the change, and its Service has no ready endpoint.",
       webhook_unavailable}};
}

}  // namespace checks
