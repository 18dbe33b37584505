#include "plugin/route/minio.hpp"

#include <algorithm>

#include "lib/helm/hooks.hpp"
#include "lib/kube/model/image.hpp"
#include "lib/kube/model/workloads.hpp"
#include "lib/milvus/minio_images.hpp"

// Finds the MinIO images of a Milvus that can no longer be pulled, and the chart values that replace them. It
// covers the MinIO subchart of a Helm release, and the MinIO that milvus-operator installs.
namespace plugin {
namespace {

std::vector<std::string> container_images(const kube::Object& object) {
  std::vector<std::string> images;
  for (const util::Json* container : kube::all_containers(kube::pod_spec(object)))
    images.push_back(util::text(*container, "image"));
  return images;
}

// Returns the image of the first container, which in the MinIO chart is MinIO itself.
std::string first_image(const kube::Object& object) {
  const util::Json& containers = util::at(kube::pod_spec(object), "containers");
  return containers.empty() ? "" : util::text(containers.front(), "image");
}

void add_fix(MinioValues& all, const milvus::ImageFix& fix) {
  if (fix.values.empty() || std::ranges::count(all.notes, fix.note) > 0) return;
  all.values = helm::merged(all.values, fix.values);
  all.notes.push_back(fix.note);
}

// Returns the image that this section of MinIO's values names. Parts that it leaves out come from
// `otherwise`.
std::string image_in_values(const util::Json& section, const std::string& otherwise) {
  const auto parts = kube::Image::parse(otherwise);
  const auto repository = util::text(section, "repository");
  const auto tag = util::text(section, "tag");
  return (repository.empty() ? parts.registry + '/' + parts.repository : repository) + ':' +
         (tag.empty() ? parts.tag : tag);
}

}  // namespace

MinioValues minio_values_of_release(const checks::Change& change, const milvus::Milvus& milvus) {
  MinioValues all;
  for (const auto& object : change.objects_and_hooks()) {
    // Helm does not say which subchart a hook is from.
    if (!milvus::application_of(object).starts_with("minio") ||
        !(helm::is_hook(object) || milvus.includes(object)))
      continue;
    const kube::Object* old = change.find_previous(object.key());
    for (const auto& image : container_images(object)) {
      add_fix(all, milvus::fix_for_minio_image(image, old == nullptr ? "" : first_image(*old),
                                               kube::is_deployment(object)));
    }
  }
  return all;
}

MinioValues minio_values_of_resource(const kube::Snapshot& cluster, const kube::Object& resource) {
  if (resource.at("spec.dependencies.storage.external") == true) return {};
  const util::Json& given = resource.at(minio_values_field);
  kube::Object live;
  for (const char* kind : {"StatefulSet", "Deployment"})
    live = cluster.find({"apps", kind, resource.ns(), resource.name() + "-minio"}).value_or(live);
  const auto running = first_image(live);
  MinioValues all;
  add_fix(all, milvus::fix_for_minio_image(image_in_values(util::at(given, "image"), running), running,
                                           kube::is_deployment(live)));
  // Without a tag in the resource, a newer operator's chart would choose one.
  if (const auto tag = kube::Image::parse(running).tag;
      !all.values.empty() && !tag.empty() && util::text(given, "image.tag").empty())
    all.values = helm::merged({{"image.tag", tag}}, all.values);
  if (util::at(given, "defaultBucket.enabled") == true || !util::at(given, "buckets").empty()) {
    const auto client = image_in_values(util::at(given, "mcImage"), "minio/mc:RELEASE.2021-02-14T04-28-06Z");
    add_fix(all, milvus::fix_for_minio_image(client, "", false));
  }
  return all;
}

std::vector<std::string> notes_on_withdrawn_images(const kube::Objects& objects) {
  std::vector<std::string> notes;
  for (const auto& object : objects) {
    const auto images = container_images(object);
    const auto gone = std::ranges::find_if(images, milvus::is_withdrawn);
    if (gone == images.end()) continue;
    notes.push_back(
        fmt::format("{} has the image {}, which can no longer be pulled. Give it one from quay.io/minio, or "
                    "from a registry of your own.",
                    object.title(), *gone));
  }
  return notes;
}

}  // namespace plugin
