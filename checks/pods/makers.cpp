#include "checks/pods/makers.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "checks/dry_run.hpp"
#include "helm/hooks.hpp"
#include "helm/patch.hpp"
#include "util/text.hpp"

namespace checks {
namespace {

// Whether the text has this name as a whole word, and not as a part of a host's name.
bool names_object(const std::string& text, const std::string& name) {
  const auto is_edge = [&](std::size_t at) {
    return at >= text.size() ||
           (std::isalnum(static_cast<unsigned char>(text[at])) == 0 && text[at] != '-' && text[at] != '.');
  };
  for (auto at = text.find(name); at != std::string::npos; at = text.find(name, at + 1)) {
    if (is_edge(at - 1) && is_edge(at + name.size())) return true;
  }
  return false;
}

// A Secret often has the name of a Service, so a variable counts only if it is not for an address.
std::string commands_of(const kube::Object& job) {
  std::string text;
  for (const util::Json* container : kube::all_containers(kube::pod_spec(job))) {
    text += util::text(*container, "command") + util::text(*container, "args");
    for (const util::Json& variable : util::at(*container, "env")) {
      const auto name = util::lowercase(util::text(variable, "name"));
      if (util::contains(name, "secret") || util::contains(name, "config"))
        text += ' ' + util::text(variable, "value");
    }
  }
  return util::replaced(text, "\\n", " ");
}

// Resources of these groups configure monitoring, routing or scaling, and nothing makes objects for them.
bool is_inert_resource(const kube::Object& object) {
  constexpr std::array groups = {
      "networking.k8s.io",  "istio.io",           "traefik.io", "traefik.containo.us", "cilium.io",
      "autoscaling.k8s.io", "route.openshift.io", "keda.sh",    "networking.gke.io",   "elbv2.k8s.aws",
      "projectcalico.org",  "konghq.com",         "linkerd.io"};
  return object.kind().ends_with("Monitor") || object.kind().ends_with("Scrape") ||
         object.kind().ends_with("Rule") || object.kind() == "CustomResourceDefinition" ||
         object.key().group == "cloud.google.com" ||
         std::ranges::any_of(groups, [&](const char* each) { return object.key().group.ends_with(each); });
}

// A certificate is asked for by name, and content by an annotation on the object itself.
bool asks_for(const kube::Object& object, const kube::Key& missing) {
  if (object.is("cert-manager.io", "Certificate")) return object.text("spec.secretName") == missing.name;
  if (object.kind() == "Ingress") return names_object(object.text("spec.tls"), missing.name);
  const auto& annotations = object.at("metadata.annotations").items();
  return std::any_of(annotations.begin(), annotations.end(), [&](const auto& each) {
    if (object.key() != missing) return each.key().ends_with("secret-name") && each.value() == missing.name;
    return std::ranges::any_of(std::array{"inject", "generat", "replicat", "reflect"},
                               [&](const char* word) { return util::contains(each.key(), word); });
  });
}

}  // namespace

std::optional<Maker> maker_for(const Change& change, const Outlook& outlook, const kube::Object& workload,
                               const kube::Key& missing, bool is_taken_away) {
  std::optional<Maker> maker;
  for (const kube::Objects* candidates : {&outlook.hooks(), &outlook.objects()}) {
    for (const auto& each : *candidates) {
      if (each.key() == workload.key() || helm::is_prepare_hook(each)) continue;
      // What has run by then cannot bring it back, and what stays as it is has never made it.
      if (is_taken_away && (helm::is_hook(each) ? runs_first(change, each) && !runs_after(change, each)
                                                : !outlook.changes(each.key())))
        continue;
      const bool is_program = kube::is_job(each) || kube::is_pod(each);
      const bool is_resource =
          !helm::is_built_in(each) && !is_inert_resource(each) && each.kind() != "Certificate";
      if (asks_for(each, missing) || (is_program && names_object(commands_of(each), missing.name)) ||
          (is_resource &&
           (util::contains(missing.name, each.name()) || names_object(each.text("spec"), missing.name))))
        return Maker{each, true};
      if (is_resource || (is_program && helm::is_hook(each) && !is_taken_away)) maker = Maker{each};
    }
  }
  return maker;
}

}  // namespace checks
