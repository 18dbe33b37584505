#include "helm/release.hpp"

#include <algorithm>

#include "helm/hooks.hpp"
#include "kube/manifests.hpp"
#include "util/encoding.hpp"
#include "util/secrets.hpp"

namespace helm {
namespace {

// To Helm, an Argo CD hook is an ordinary object.
kube::Object as_helm_sees_it(const kube::Object& object) {
  if (object.annotation(argo_hook).empty()) return object;
  return object.with({{"metadata", {{"annotations", {{argo_hook, nullptr}}}}}});
}

}  // namespace

std::optional<Revision> last_good_revision(const History& history) {
  const auto deployed = deployed_revision(history);
  return deployed ? deployed : target_of_helms_rollback(history);
}

std::optional<Revision> target_of_helms_rollback(const History& history) {
  const auto found = std::ranges::find_if(history.rbegin(), history.rend(), &Revision::was_deployed);
  return found == history.rend() ? std::nullopt : std::optional(*found);
}

std::optional<Revision> deployed_revision(const History& history) {
  const auto found = std::ranges::find(history.rbegin(), history.rend(), "deployed", &Revision::status);
  return found == history.rend() ? std::nullopt : std::optional(*found);
}

Release Release::parse(const util::Json& json, const std::string& name) {
  Release release;
  release.objects = kube::objects_in(yaml::Stream(util::text(json, "manifest"), name));
  for (const util::Json& hook : util::at(json, "hooks")) {
    std::ranges::move(kube::objects_in(yaml::Stream(util::text(hook, "manifest"), name)),
                      std::back_inserter(release.hooks));
  }
  for (auto* objects : {&release.objects, &release.hooks})
    std::ranges::transform(*objects, objects->begin(), as_helm_sees_it);
  release.values = util::at(json, "config");
  release.chart_values = util::at(json, "chart.values");
  release.chart_version = util::text(json, "chart.metadata.version");
  release.app_version = util::text(json, "chart.metadata.appVersion");
  release.server_side = util::text(json, "apply_method") == "ssa";
  release.by_helm4 = json.contains("apply_method");
  util::remember_values(release.values);
  util::remember_defaults(release.chart_values);
  std::ranges::for_each(release.objects, kube::remember_secrets_of);
  std::ranges::for_each(release.hooks, kube::remember_secrets_of);
  return release;
}

Release Release::of_manifests(const kube::Objects& objects) {
  Release release;
  for (const auto& object : objects) {
    kube::remember_secrets_of(object);
    (is_hook(object) || is_prepare_hook(object) ? release.hooks : release.objects).push_back(object);
  }
  return release;
}

std::size_t record_size(std::string_view text) {
  constexpr std::size_t surely_fits = 700'000;
  return ((text.size() < surely_fits ? text.size() : util::gzip(text).size()) + 2) / 3 * 4;  // in base64
}

}  // namespace helm
