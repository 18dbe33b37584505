#include "checks/pods/makers.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "checks/context/dry_run.hpp"
#include "lib/helm/hooks.hpp"
#include "lib/helm/patch.hpp"
#include "lib/util/text.hpp"

// Guesses which object of a release may create a missing Secret or ConfigMap. A Job, a custom resource or an
// annotation that names it is a likely maker. Any other custom resource or hook Job is a possible one.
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

// Whether the Job's command or environment names the missing object. A Secret often has the name of a
// Service, so the name counts only in text that also mentions its kind.
bool program_names(const kube::Object& job, const kube::Key& missing) {
  std::vector<std::string> texts;
  for (const util::Json* container : kube::all_containers(kube::pod_spec(job))) {
    texts.push_back(
        util::replaced(util::text(*container, "command") + util::text(*container, "args"), "\\n", " "));
    for (const util::Json& variable : util::at(*container, "env"))
      texts.push_back(util::text(variable, "name") + ' ' + util::text(variable, "value"));
  }
  return std::ranges::any_of(texts, [&](const std::string& text) {
    return names_object(text, missing.name) &&
           util::contains(util::replaced(util::lowercase(text), "_", ""), util::lowercase(missing.kind));
  });
}

// Whether a custom resource names the missing object. Operators name what they create after their resource,
// unless the resource gives the name.
bool resource_names(const kube::Object& resource, const kube::Key& missing) {
  if (const auto target = resource.text("spec.target.name"); !target.empty()) return target == missing.name;
  return util::contains(missing.name, resource.name()) || names_object(resource.text("spec"), missing.name);
}

// Whether `object` may recreate something that the change deletes. A hook that has run by then cannot, and an
// object that is unchanged has never created it.
bool may_bring_back(const Change& change, const kube::Object& object, const kube::Key& missing) {
  if (helm::is_hook(object)) return !runs_first(change, object) || runs_after(change, object);
  const kube::Object* old = change.find_previous(object.key());
  return old == nullptr || object.key() == missing || old->at("spec") != object.at("spec") ||
         (helm::is_built_in(object) && old->at("metadata.annotations") != object.at("metadata.annotations"));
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

// Whether `object` asks a controller for the missing object: for a certificate by its Secret's name, or for
// content by an annotation on the missing object itself.
bool asks_for(const kube::Object& object, const kube::Key& missing) {
  if (object.is("cert-manager.io", "Certificate")) return object.text("spec.secretName") == missing.name;
  if (object.kind() == "Ingress") return names_object(object.text("spec.tls"), missing.name);
  const auto& annotations = object.at("metadata.annotations").items();
  return std::any_of(annotations.begin(), annotations.end(), [&](const auto& each) {
    if (object.key() != missing) return each.key().ends_with("secret-name") && each.value() == missing.name;
    return std::ranges::any_of(std::array{"inject", "generat", "replicate-from", "reflects"},
                               [&](const char* word) { return util::contains(each.key(), word); });
  });
}

}  // namespace

std::optional<Maker> maker_for(const Change& change, const ClusterAtPodStart& at_start,
                               const kube::Object& workload, const kube::Key& missing, bool is_taken_away) {
  std::optional<Maker> maker;
  for (const kube::Objects* candidates : {&at_start.hooks(), &at_start.objects()}) {
    for (const auto& each : *candidates) {
      if (each.key() == workload.key() || helm::is_prepare_hook(each)) continue;
      if (is_taken_away && !may_bring_back(change, each, missing)) continue;
      const bool is_program = kube::is_job(each) || kube::is_pod(each);
      const bool is_resource =
          !helm::is_built_in(each) && !is_inert_resource(each) && each.kind() != "Certificate";
      if (asks_for(each, missing) || (is_program && program_names(each, missing)) ||
          (is_resource && resource_names(each, missing)))
        return Maker{each, true};
      if (is_resource || (is_program && helm::is_hook(each) && !is_taken_away)) maker = Maker{each};
    }
  }
  return maker;
}

}  // namespace checks
