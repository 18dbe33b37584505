#include "lib/helm/release.hpp"

#include <algorithm>
#include <set>

#include "lib/helm/hooks.hpp"
#include "lib/kube/model/manifests.hpp"
#include "lib/kube/model/workloads.hpp"
#include "lib/util/encoding.hpp"
#include "lib/util/secrets.hpp"
#include "lib/util/text.hpp"

// Reads and updates Helm's release records, the Secrets or ConfigMaps that hold one revision each as gzipped
// JSON in base64. A release's history comes from the records' labels alone, so it needs no decoding.
namespace helm {
namespace {

// To Helm, an Argo CD hook is an ordinary object.
kube::Object as_helm_sees_it(const kube::Object& object) {
  if (object.annotation(argo_hook).empty()) return object;
  return object.with({{"metadata", {{"annotations", {{argo_hook, nullptr}}}}}});
}

// Returns the record's payload without its base64, but still compressed.
std::string stored_bytes(const kube::Object& record) {
  auto bytes = util::from_base64(record.text("data.release")).value_or("");
  return record.kind() == "Secret" ? util::from_base64(bytes).value_or("") : bytes;
}

util::Json stored_json(const std::string& bytes) {
  return util::Json::parse(util::gunzip(bytes).value_or(bytes), nullptr, false);
}

// Identifies an object in the field deletedByUninstall. An object without a namespace is in the release's, or
// is cluster-scoped, so both get the same id.
std::string id_of(const kube::Key& key, const std::string& release_ns) {
  return fmt::format("{}/{}/{}/{}", key.group, key.kind, key.ns.empty() ? release_ns : key.ns, key.name);
}

// Keeps all of a workload and of a PVC. Of any other object it keeps the identity, so no Secret's data stays.
util::Json outlines_of(const kube::Objects& objects) {
  auto outlines = util::Json::array();
  for (const auto& each : objects) {
    const bool is_whole = kube::is_replaceable(each) || kube::is_claim(each);
    outlines.push_back(
        (is_whole ? each : kube::Object::named(each.api_version(), each.kind(), each.ns(), each.name()))
            .json());
  }
  return outlines;
}

// Returns nothing for a damaged record.
std::optional<kube::Object> contents_of(const kube::Object& record) {
  const auto json = stored_json(stored_bytes(record));
  if (!json.is_object()) return std::nullopt;
  auto jobs = util::Json::array();
  auto deleted = util::Json::object();
  util::Json stored;
  try {
    const auto release = Release::parse(json, record.name());
    stored = {{"namespace", util::text(json, "namespace")},
              {"objects", outlines_of(release.objects)},
              {"hooks", outlines_of(release.hooks)}};
    for (const auto& hook : release.hooks) {
      if (kube::is_job(hook)) jobs.push_back(hook.name());
    }
    for (const auto& object : release.deleted_by_uninstall) deleted[id_of(object.key(), record.ns())] = true;
  } catch (const util::Error&) {
    return std::nullopt;
  }
  const util::Json& chart = util::at(json, "chart.metadata");
  return kube::Object::named("helm.sh/v3", contents_kind.kind, record.ns(), record.label("name"))
      .with({{"chart", {{"name", util::text(chart, "name")}, {"version", util::text(chart, "version")}}},
             {"revision", revision_of(record).number},
             {"hookJobs", jobs},
             {"last", std::move(stored)},
             {"deletedByUninstall", deleted}});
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
  const yaml::Stream manifest(util::text(json, "manifest"), name);
  for (const yaml::Document& document : manifest.documents()) {
    auto value = manifest.value(document);
    // An uninstall reads the policy of a List, and not those of its items.
    const bool survives =
        survives_uninstall(kube::Object(util::Json{{"metadata", util::member(value, "metadata")}}));
    for (auto& object : kube::objects_in(std::move(value), manifest.source_of(document))) {
      if (!survives) release.deleted_by_uninstall.push_back(object);
      release.objects.push_back(std::move(object));
    }
  }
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

bool uninstall_deletes(const kube::Object& contents, const kube::Key& key) {
  return contents.at("deletedByUninstall").contains(id_of(key, contents.ns()));
}

Release outline_of(const kube::Object& contents, const char* revision, const kube::Snapshot& cluster) {
  const util::Json& stored = contents.at(revision);
  // Flux may store a release in another namespace than that of its objects.
  const auto ns = util::text(stored, "namespace").empty() ? contents.ns() : util::text(stored, "namespace");
  const auto objects = [&](const char* field) {
    kube::Objects all;
    for (const util::Json& each : util::at(stored, field)) all.emplace_back(each);
    return kube::with_namespaces(std::move(all), ns, cluster);
  };
  return {objects("objects"), objects("hooks")};
}

Revision revision_of(const kube::Object& record) {
  const auto number = [&](const char* label) { return util::parse_integer(record.label(label)).value_or(0); };
  return {number("version"), record.label("status"), std::max(number("createdAt"), number("modifiedAt")),
          record.text("metadata.creationTimestamp")};
}

std::string text_of_record(const kube::Object& record) {
  const auto bytes = stored_bytes(record);
  return util::gunzip(bytes).value_or(bytes);
}

std::string record_name(const std::string& release, std::int64_t number) {
  return fmt::format("sh.helm.release.v1.{}.v{}", release, number);
}

util::Json patch_for_record(const kube::Object& record, std::string_view text) {
  const auto encoded = util::to_base64(util::gzip(text));
  return {{"metadata", {{"resourceVersion", record.at("metadata.resourceVersion")}}},
          {"data", {{"release", record.kind() == "Secret" ? util::to_base64(encoded) : encoded}}}};
}

kube::Objects Store::records(const std::string& labels) const {
  auto found = m_client.list(resource(), m_namespace, {.labels = labels, .metadata_only = true});
  std::ranges::sort(found, {}, [](const kube::Object& each) { return revision_of(each).number; });
  return found;
}

const kube::Resource& Store::resource() const {
  if (m_driver.empty() || m_driver.starts_with("secret")) return kube::resources::secrets;
  if (m_driver.starts_with("configmap")) return kube::resources::config_maps;
  throw util::Error(
      "HELM_DRIVER={} is not supported; only secret and configmap are. The post-renderer and preflight "
      "--manifests work without it.",
      m_driver);
}

kube::Objects Store::records_of(const std::string& release) const {
  if (!kube::is_valid_name(release) || release.size() > 53)
    throw util::Error("{} is not a valid release name", util::shell_word(release));
  return records("owner=helm,name=" + release);
}

History Store::history(const std::string& release) const {
  History history;
  std::ranges::transform(records_of(release), std::back_inserter(history), revision_of);
  return history;
}

kube::Object Store::record(const std::string& release, std::int64_t number) const {
  auto found = m_client.get(resource(), m_namespace, record_name(release, number));
  if (!found)
    throw util::Error("there is no revision {} of release {} in namespace {}", number, release, m_namespace);
  return std::move(*found);
}

std::string Store::chart_name(const std::string& release, std::int64_t number) const {
  return util::text(stored_json(stored_bytes(record(release, number))), "chart.metadata.name");
}

Release Store::revision(const std::string& release, std::int64_t number) const {
  const auto name = fmt::format("revision {} of release {}", number, release);
  const auto found = record(release, number);
  const auto bytes = stored_bytes(found);
  const auto json = stored_json(bytes);
  if (!json.is_object()) throw util::Error("{} is damaged: {} cannot be decoded", name, found.title());
  auto stored = Release::parse(json, name);
  stored.record_bytes = (bytes.size() + 2) / 3 * 4;
  return stored;
}

void Store::mark_as_failed(const std::string& release, std::int64_t number) const {
  const auto record = m_client.get(resource(), m_namespace, record_name(release, number));
  if (!record || !revision_of(*record).is_pending())
    throw util::Error("revision {} of release {} is no longer pending", number, release);
  auto json = util::Json::parse(text_of_record(*record));
  json["info"]["status"] = "failed";
  auto patch = patch_for_record(*record, json.dump());
  patch["metadata"]["labels"]["status"] = "failed";
  kube::require(m_client.patch(resource(), *record, patch), "update " + record->title());
}

kube::Objects Store::last_revisions() const {
  std::map<std::pair<std::string, std::string>, History> histories;
  for (const auto& record : records("owner=helm"))
    histories[{record.ns(), record.label("name")}].push_back(revision_of(record));
  kube::Objects releases;
  for (const auto& [place, revisions] : histories) {
    releases.push_back(kube::Object::named("helm.sh/v3", "Release", place.first, place.second)
                           .with({{"status", revisions.back().status},
                                  {"revision", revisions.back().number},
                                  {"lastGood", last_good_revision(revisions).value_or(Revision()).number}}));
  }
  return releases;
}

kube::Objects Store::last_contents() const {
  // Most records are superseded, and each may be a megabyte.
  auto found = m_client.list(resource(), m_namespace, {.labels = "owner=helm,status!=superseded"});
  std::ranges::sort(found, std::greater(), [](const kube::Object& each) { return revision_of(each).number; });
  std::set<std::pair<std::string, std::string>> seen;
  kube::Objects all;
  for (const auto& record : found) {
    const bool is_last = seen.emplace(record.ns(), record.label("name")).second;
    if (!is_last && record.label("status") != "deployed") continue;
    const auto contents = contents_of(record);
    if (!contents) continue;
    if (is_last) {
      all.push_back(*contents);
    } else if (const auto last = std::ranges::find(all, contents->key(), &kube::Object::key);
               last != all.end()) {
      *last = last->with({{"deployed", contents->at("last")}});
    }
  }
  return all;
}

}  // namespace helm
