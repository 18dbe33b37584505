#include "lib/util/text.hpp"
#include "plugin/route/minio.hpp"
#include "plugin/route/route.hpp"

// Finds the upgrade route of a Milvus that milvus-operator runs. Each step is a merge patch for the Milvus
// resource, and is checked against the predicted result of the step before.
namespace plugin {
namespace {

using milvus::Version;

std::string with_tag(const std::string& image, const std::string& tag) {
  const auto name = image.substr(0, image.find('@'));
  return name.substr(0, name.find(':', name.rfind('/') + 1)) + ':' + tag;
}

util::Json changes_to(const kube::Object& resource, const Version& version) {
  const auto now = milvus::from_resource(resource);
  const auto tag = milvus::tag_of(version, Version::of_image(now.image).value_or(Version()));
  util::Json components = {{"image", with_tag(now.image.empty() ? "milvusdb/milvus" : now.image, tag)}};
  if (!now.declared_version.empty()) components["version"] = version.str();
  for (const auto& each : resource.at("spec.components").items()) {
    if (const auto own = util::text(each.value(), "image"); !own.empty())
      components[each.key()]["image"] = with_tag(own, tag);
    if (!util::text(each.value(), "version").empty()) components[each.key()]["version"] = version.str();
  }
  if (now.is_cluster() && !now.roles.contains("mixcoord") &&
      version.series() >= milvus::VersionNumber{2, 5, 0})
    components["mixCoord"]["replicas"] = 1;
  if (now.is_cluster() && version.series() >= milvus::switching_series)
    components["indexNode"]["replicas"] = 0;

  util::Json changes = {{"spec", {{"components", components}}}};
  // A standalone's default queue depends on its version.
  if (resource.text("spec.dependencies.msgStreamType").empty())
    changes["spec"]["dependencies"]["msgStreamType"] = milvus::queue_of(now);
  return changes;
}

std::vector<std::string> notes_on_resource(const kube::Object& resource, const Version& from,
                                           const Version& to) {
  std::vector<std::string> notes;
  if (from.series() < to.series() && to.series() == milvus::streaming_series)
    notes.emplace_back("First upgrade milvus-operator to 1.3.7 or later. Its version was not checked.");
  if (from.series() < to.series() && to.series() == milvus::switching_series)
    notes.emplace_back(
        "Do not use kubectl patch for this step: the operator may turn omitted components on again.");
  if (const auto now = milvus::from_resource(resource);
      now.is_cluster() && !now.roles.contains("mixcoord") && to.series() >= milvus::VersionNumber{2, 5, 0})
    notes.emplace_back(
        "The entries of the separate coordinators no longer apply. Give mixCoord the resources that it "
        "needs.");
  if (Version::of_image(resource.text("spec.components.image")) == std::nullopt)
    notes.emplace_back("The image's tag is no version. Use your own build of this one.");
  return notes;
}

void add_minio_values(const MinioValues& minio, util::Json& changes, std::vector<std::string>& notes) {
  for (const auto& [path, value] : minio.values)
    changes[util::Json::json_pointer(
        util::replaced(fmt::format(".{}.{}", minio_values_field, path), ".", "/"))] = value;
  notes.insert(notes.end(), minio.notes.begin(), minio.notes.end());
}

}  // namespace

void route_resource(Route& route, const Scope& scope, const RouteRequest& request,
                    const kube::Object& resource) {
  const auto last_run = milvus::last_run_of_resource(resource);
  auto target = request.target.value_or(milvus::newest_known());
  if (!request.names_patch && target.series() == last_run.milvus.version().series())
    target = milvus::recommended_for(last_run.milvus.version());

  checks::Context context{.cluster = scope.snapshot(), .ns = scope.ns, .settings = request.controls.settings};
  auto now = resource.with(
      {{"status", nullptr},
       {"metadata", {{"managedFields", nullptr}, {"resourceVersion", nullptr}, {"generation", nullptr}}}});
  auto from = last_run.earliest();
  for (const Version& version : milvus::stops_between(start_of(last_run), target)) {
    auto changes = changes_to(now, version);
    auto notes = notes_on_resource(now, from, version);
    if (route.steps.empty()) add_minio_values(minio_values_of_resource(context.cluster, now), changes, notes);
    context.baseline.objects = {now};
    context.next.objects = {now.with(changes)};
    const checks::Change change(context);
    route.add({.version = version,
               .is_one_way = from.series() < version.series(),
               .changes = changes,
               .notes = notes},
              checks::run_checks(change, request.controls.selection), request.controls.selection);
    now = now.with(changes);
    from = version;
    context.cluster = change.cluster_afterwards();
    context.cluster_source = checks::ClusterSource::predicted;
  }
}

}  // namespace plugin
