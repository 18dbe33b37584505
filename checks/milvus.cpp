#include "checks/milvus.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "checks/compare.hpp"
#include "kube/text.hpp"
#include "kube/yaml.hpp"

namespace checks {
namespace {

// Milvus ignores case and separators in the names of its settings, so MINIO_ADDRESS is minio.address.
std::string setting_key(std::string_view name) {
  auto key = kube::lowercase(name);
  std::erase_if(key, [](char c) { return c == '.' || c == '_' || c == '/'; });
  return key;
}

void add_settings(Milvus& milvus, const kube::Json& value, const std::string& path) {
  if (value.is_object()) {
    for (const auto& entry : value.items()) add_settings(milvus, entry.value(), path + entry.key());
  } else if (!value.is_null()) {
    std::vector<std::string> items;
    for (const kube::Json& each : value) items.push_back(kube::text(each));
    milvus.settings[setting_key(path)] = fmt::format("{}", fmt::join(items, ","));
  }
}

const kube::Json* milvus_container(const kube::Object& object) {
  if (!kube::is_deployment(object)) return nullptr;
  for (const kube::Json& container : kube::at(kube::pod_spec(object), "containers")) {
    std::string command;
    for (const char* field : {"command", "args"}) {
      for (const kube::Json& word : kube::at(container, field)) command += kube::text(word) + " ";
    }
    if (kube::contains(command, "milvus run ")) return &container;
  }
  return nullptr;
}

std::string config_map_of(const kube::Object& deployment) {
  for (const kube::Json& volume : kube::at(kube::pod_spec(deployment), "volumes")) {
    if (kube::text(volume, "name") == "milvus-config") return kube::text(volume, "configMap.name");
  }
  return "";
}

void read_settings(Milvus& milvus, const kube::Json& container, const kube::Object* rendered,
                   const Change& change) {
  try {
    if (rendered == nullptr && change.flags.offline)
      throw Unknown("ConfigMap {} is not among the manifests", milvus.name);
    const auto config_map = rendered != nullptr
                                ? *rendered
                                : change.cluster.find({"", "ConfigMap", milvus.object.ns(), milvus.name});
    if (!config_map) throw Unknown("Milvus's ConfigMap \"{}\" does not exist", milvus.name);
    for (const char* file : {"milvus.yaml", "default.yaml", "user.yaml"}) {
      add_settings(milvus, kube::parse_yaml(kube::text(kube::member(config_map->at("data"), file))), "");
    }
  } catch (const Unknown& unknown) {
    milvus.why_no_settings = unknown.what();
  } catch (const kube::YamlError& error) {
    milvus.why_no_settings = fmt::format("a file in ConfigMap {} is not YAML: {}", milvus.name, error.what());
    milvus.has_broken_settings = true;
  }
  for (const kube::Json& variable : kube::at(container, "env")) {
    add_settings(milvus, kube::at(variable, "value"), kube::text(variable, "name"));
    if (variable.contains("valueFrom"))
      milvus.indirect_settings.insert(setting_key(kube::text(variable, "name")));
  }
}

std::vector<Milvus> from_deployments(const kube::Objects& objects, const Change& change) {
  std::vector<Milvus> all;
  for (const auto& object : objects) {
    const kube::Json* container = milvus_container(object);
    if (container == nullptr || object.label("component") == "cdc") continue;
    const auto name = config_map_of(object);
    auto milvus = std::ranges::find_if(
        all, [&](const Milvus& each) { return each.name == name && each.object.ns() == object.ns(); });
    if (milvus == all.end()) {
      milvus = all.insert(all.end(), {object, name, kube::text(*container, "image")});
      const auto rendered =
          std::ranges::find(objects, kube::Key{"", "ConfigMap", object.ns(), name}, &kube::Object::key);
      read_settings(*milvus, *container, rendered == objects.end() ? nullptr : &*rendered, change);
    }
    milvus->roles.insert(object.label("component"));
    if (object.at("spec.replicas") != 0) milvus->running_roles.insert(object.label("component"));
  }
  return all;
}

// A failed upgrade, or kubectl, may have taken the live version past that of the stored release.
void take_live_version(Milvus& milvus, const Change& change) {
  std::optional<Version> newest;
  for (const auto* objects : {&change.previous.objects, &change.next.objects}) {
    for (const auto& object : *objects) {
      const auto live = object.ns() == milvus.object.ns() && runs_milvus(object)
                            ? change.cluster.find(object.key())
                            : std::nullopt;
      const kube::Json* container =
          live && config_map_of(*live) == milvus.name ? milvus_container(*live) : nullptr;
      const auto version =
          container == nullptr ? std::nullopt : Version::of_image(kube::text(*container, "image"));
      if (!version || (newest && version->number <= newest->number) || live->label("component") == "cdc")
        continue;
      newest = version;
      milvus.image = kube::text(*container, "image");
    }
  }
}

Milvus from_resource(const kube::Object& resource) {
  Milvus milvus{resource, resource.name(), resource.text("spec.components.image")};
  milvus.is_resource = true;
  if (resource.text("spec.mode") != "cluster") milvus.roles.insert("standalone");
  if (!resource.at("spec.components.mixCoord").is_null()) milvus.roles.insert("mixcoord");
  const kube::Json& dependencies = resource.at("spec.dependencies");
  add_settings(milvus, kube::at(dependencies, "msgStreamType"), "mq.type");
  const auto add_endpoint = [&](const char* key, const char* dependency, const char* field,
                                const char* suffix) {
    const kube::Json& fields = kube::at(dependencies, dependency);
    add_settings(
        milvus,
        kube::at(fields, "external") == true ? kube::at(fields, field) : kube::Json(resource.name() + suffix),
        key);
  };
  add_endpoint("pulsar.address", "pulsar", "endpoint", "-pulsar-proxy");
  add_endpoint("kafka.brokerList", "kafka", "brokerList", "-kafka");
  add_endpoint("minio.address", "storage", "endpoint", "-minio");
  add_endpoint("etcd.endpoints", "etcd", "endpoints", "-etcd");
  add_settings(milvus, kube::at(dependencies, "pulsar.inCluster.chartVersion"), "pulsar.chartVersion");
  for (const char* key : {"etcd.rootPath", "minio.bucketName", "msgChannel.chanNamePrefix.cluster"}) {
    add_settings(milvus, resource.name(), key);  // the operator's defaults
  }
  add_settings(milvus, resource.at("spec.config"), "");
  return milvus;
}

}  // namespace

Version Milvus::version() const {
  if (auto version = Version::of_image(image)) return *version;
  if (image.empty()) throw Unknown("{} names no image, so its operator chooses the version", object.title());
  throw Unknown("the image {} has no version for a tag", image);
}

std::string Milvus::setting(std::string_view key, std::string_view otherwise) const {
  if (!why_no_settings.empty()) throw Unknown("{}", why_no_settings);
  if (indirect_settings.contains(setting_key(key)))
    throw Unknown("{} is set by a variable with valueFrom", key);
  const auto found = settings.find(setting_key(key));
  return found == settings.end() || found->second.empty() ? std::string(otherwise) : found->second;
}

bool runs_milvus(const kube::Object& object) {
  return milvus_container(object) != nullptr;
}

std::string application_of(const kube::Object& object) {
  const auto name = object.label("app.kubernetes.io/name");
  return name.empty() ? object.label("app") : name;
}

void for_each_milvus(const Change& change, Findings& findings,
                     const std::function<void(const Milvus*, const Milvus&)>& judge) {
  auto before = from_deployments(change.previous.objects, change);
  for (Milvus& milvus : before) findings.attempt([&] { take_live_version(milvus, change); });
  const auto after = from_deployments(change.next.objects, change);
  findings.for_each(after, [&](const Milvus& milvus) {
    const auto is_beside = [&](const Milvus& each) { return each.object.ns() == milvus.object.ns(); };
    auto old = std::ranges::find_if(
        before, [&](const Milvus& each) { return is_beside(each) && each.name == milvus.name; });
    // The only one of its namespace, or of the whole change, is the same one even if it is renamed.
    if (std::ranges::count_if(before, is_beside) == 1 && std::ranges::count_if(after, is_beside) == 1)
      old = std::ranges::find_if(before, is_beside);
    if (before.size() == 1 && after.size() == 1) old = before.begin();
    judge(old == before.end() ? nullptr : &*old, milvus);
  });
  findings.for_each(change.next.objects, [&](const kube::Object& object) {
    if (!object.is(kinds::milvus.group, kinds::milvus.kind)) return;
    const auto live = change.cluster.find(object.key());
    if (!live) return judge(nullptr, from_resource(object));
    // The operator's defaults stay in the live resource; what was applied before and is not now goes.
    const auto old = from_resource(*live);
    const auto applied = live->with(client_side_patch(change.last_applied(*live), object.json()));
    judge(&old, from_resource(kube::Object(applied.json(), object.source())));
  });
}

}  // namespace checks
