#include "plugin/releases.hpp"

#include <algorithm>

#include "kube/encoding.hpp"
#include "kube/files.hpp"
#include "kube/hooks.hpp"
#include "kube/secrets.hpp"
#include "kube/stream.hpp"
#include "kube/text.hpp"

namespace plugin {
namespace {

checks::Revision revision_of(const kube::Object& record) {
  const auto number = [&](const char* label) { return kube::parse_integer(record.label(label)).value_or(0); };
  return {number("version"), record.label("status"), std::max(number("createdAt"), number("modifiedAt")),
          record.text("metadata.creationTimestamp")};
}

// To Helm, an Argo CD hook is an ordinary object.
kube::Object as_helm_sees_it(const kube::Object& object) {
  if (object.annotation(kube::argo_hook).empty()) return object;
  return object.with({{"metadata", {{"annotations", {{kube::argo_hook, nullptr}}}}}});
}

kube::Objects records(kube::Client& client, const std::string& ns, const std::string& labels) {
  auto found = client.list(release_store(), ns, {.labels = labels, .metadata_only = true});
  std::ranges::sort(found, {}, [](const kube::Object& each) { return revision_of(each).number; });
  return found;
}

}  // namespace

const kube::Resource& release_store() {
  const auto driver = kube::environment("HELM_DRIVER");
  if (driver.empty() || driver.starts_with("secret")) return kube::resources::secrets;
  if (driver.starts_with("configmap")) return kube::resources::config_maps;
  throw kube::Error(
      "HELM_DRIVER={} is not supported; only secret and configmap are. The post-renderer and preflight "
      "--manifests work without it.",
      driver);
}

std::size_t record_size(std::string_view text) {
  constexpr std::size_t surely_fits = 700'000;
  return ((text.size() < surely_fits ? text.size() : kube::gzip(text).size()) + 2) / 3 * 4;  // in base64
}

StoredRelease parse_release(const kube::Json& release, const std::string& name) {
  StoredRelease stored;
  auto& content = stored.content;
  content.objects = kube::Stream(kube::text(release, "manifest"), name).objects();
  for (const kube::Json& hook : kube::at(release, "hooks")) {
    std::ranges::move(kube::Stream(kube::text(hook, "manifest"), name).objects(),
                      std::back_inserter(content.hooks));
  }
  for (auto* objects : {&content.objects, &content.hooks})
    std::ranges::transform(*objects, objects->begin(), as_helm_sees_it);
  content.values = kube::at(release, "config");
  content.chart_values = kube::at(release, "chart.values");
  content.chart_version = kube::text(release, "chart.metadata.version");
  content.app_version = kube::text(release, "chart.metadata.appVersion");
  stored.server_side = kube::text(release, "apply_method") == "ssa";
  stored.by_helm4 = release.contains("apply_method");
  kube::remember_secret_values(content.values);
  std::ranges::for_each(content.objects, kube::remember_secrets_of);
  std::ranges::for_each(content.hooks, kube::remember_secrets_of);
  return stored;
}

std::vector<checks::Revision> read_history(kube::Client& client, const std::string& release) {
  if (!kube::is_valid_name(release) || release.size() > 53)
    throw kube::Error("{} is not a valid release name", kube::shell_word(release));
  std::vector<checks::Revision> history;
  std::ranges::transform(records(client, client.ns(), "owner=helm,name=" + release),
                         std::back_inserter(history), revision_of);
  return history;
}

StoredRelease read_revision(kube::Client& client, const std::string& release, std::int64_t number) {
  const auto name = fmt::format("revision {} of release {}", number, release);
  const auto record =
      client.get(release_store(), client.ns(), fmt::format("sh.helm.release.v1.{}.v{}", release, number));
  if (!record) throw kube::Error("there is no {} in namespace {}", name, client.ns());
  auto bytes = kube::from_base64(record->text("data.release")).value_or("");
  if (record->kind() == "Secret") bytes = kube::from_base64(bytes).value_or("");
  const auto json = kube::Json::parse(kube::gunzip(bytes).value_or(bytes), nullptr, false);
  if (!json.is_object()) throw kube::Error("{} is damaged: {} cannot be decoded", name, record->title());
  auto stored = parse_release(json, name);
  stored.content.record_bytes = (bytes.size() + 2) / 3 * 4;
  return stored;
}

kube::Objects list_releases(kube::Client& client, const std::string& ns) {
  std::map<std::string, checks::Revision> last;
  std::map<std::string, std::int64_t> last_good;
  for (const auto& record : records(client, ns, "owner=helm")) {
    const auto& revision = last[record.label("name")] = revision_of(record);
    if (revision.was_deployed()) last_good[record.label("name")] = revision.number;
  }
  kube::Objects releases;
  for (const auto& [name, revision] : last) {
    releases.push_back(
        kube::Object::named("helm.sh/v3", "Release", ns, name)
            .with(
                {{"status", revision.status}, {"revision", revision.number}, {"lastGood", last_good[name]}}));
  }
  return releases;
}

}  // namespace plugin
