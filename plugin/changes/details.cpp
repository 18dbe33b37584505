#include "plugin/changes/details.hpp"

#include <algorithm>
#include <map>

#include "lib/kube/model/image.hpp"
#include "lib/kube/model/quota.hpp"
#include "lib/util/shown_values.hpp"
#include "lib/util/text.hpp"

// Finds the fields in which an object differs before and after, and words those that a reviewer asks about.
namespace plugin::changes {
namespace {

using kube::Object;
using util::Json;
using Path = std::vector<std::string>;

// Returns a list as a mapping by its items' names, or null unless each has a name of its own.
Json by_name(const Json& list) {
  Json items = Json::object();
  for (const Json& each : list) {
    if (const Json& name = util::member(each, "name"); name.is_string()) items[util::text(name)] = each;
  }
  return (list.is_array() || list.is_null()) && items.size() == list.size() ? items : Json();
}

// Adds the path of each value that differs. An item of a list goes by its name, if it has one.
void add_differences(const Json& from, const Json& to, Path& path, std::vector<Path>& found) {
  if (from == to) return;
  const auto count = found.size();
  if (from.is_array() || to.is_array()) {
    if (const Json old = by_name(from), now = by_name(to); old.is_object() && now.is_object())
      add_differences(old, now, path, found);
  } else if ((from.is_object() || from.is_null()) && (to.is_object() || to.is_null())) {
    std::set<std::string> keys;
    for (const Json* side : {&from, &to}) {
      for (const auto& each : side->items()) keys.insert(each.key());
    }
    for (const auto& key : keys) {
      path.push_back(key);
      add_differences(util::member(from, key), util::member(to, key), path, found);
      path.pop_back();
    }
  }
  if (found.size() == count) found.push_back(path);
}

std::vector<Path> differences(const Json& from, const Json& to) {
  std::vector<Path> found;
  Path path;
  add_differences(from, to, path, found);
  return found;
}

void add_once(std::vector<std::string>& list, std::string item) {
  if (std::ranges::count(list, item) == 0) list.push_back(std::move(item));
}

// A value that a report names, with the field that it stands for.
struct Value {
  std::string of;
  std::string field;
  std::string text;
  bool is_minor = false;  // it is named only where it changes
};

class Values {
 public:
  Values(const Object& object, const Object& manifest) {
    if (kube::makes_pods(object)) add_pods(object);
    if (object.is("autoscaling", "HorizontalPodAutoscaler")) {
      add("minReplicas", "spec.minReplicas", object.at("spec.minReplicas"));
      add("maxReplicas", "spec.maxReplicas", object.at("spec.maxReplicas"));
    }
    if (kube::is_claim(object)) add_volume(object.json(), "", "spec.resources", "spec.storageClassName");
    if (object.is("", "Service")) add_service(object, manifest);
  }

  std::vector<Value> all;

 private:
  void add(const std::string& of, const std::string& field, const Json& value, bool is_minor = false) {
    if (!value.is_null()) all.push_back({of, field, util::shown(of, util::text(value)), is_minor});
  }

  void add_pods(const Object& workload) {
    if (workload.key().group == "apps" && workload.kind() != "DaemonSet")
      add("replicas", "spec.replicas", kube::wanted_pods(workload));
    const auto usage = kube::quota_usage(kube::pod_spec(workload));
    for (const char* side : {"requests.", "limits."}) {
      for (const auto& [name, amount] : usage) {
        if (name.starts_with(side)) all.push_back({name, "", kube::readable_amount(name, amount)});
      }
    }
    for (const Json& each : workload.at("spec.volumeClaimTemplates")) {
      const char* field = "spec.volumeClaimTemplates";
      add_volume(each, util::text(each, "metadata.name") + ".", field, field);
    }
  }

  void add_volume(const Json& claim, const std::string& prefix, const char* size_field,
                  const char* class_field) {
    if (const auto size = kube::Quantity::parse(util::text(claim, "spec.resources.requests.storage")))
      all.push_back({prefix + "size", size_field, size->str()});
    if (const Json& name = util::at(claim, "spec.storageClassName"); !name.is_null())
      all.push_back({prefix + "storageClass", class_field, util::shown("storageClass", util::text(name))});
  }

  void add_service(const Object& service, const Object& manifest) {
    const auto type = service.text("spec.type");
    add("type", "spec.type",
        service.text("spec.clusterIP") == "None" ? "headless"
        : type.empty()                           ? "ClusterIP"
                                                 : type);
    std::map<std::string, std::vector<std::string>> lists;
    for (const Json& each : service.at("spec.ports")) {
      const auto port = util::shown("port", util::text(each, "port"));
      const auto protocol = util::shown("protocol", util::text(each, "protocol"));
      const auto target = util::shown("port", util::text(each, "targetPort"));
      lists["ports"].push_back(protocol.empty() || protocol == "TCP" ? port
                                                                     : fmt::format("{}/{}", port, protocol));
      if (each.contains("name")) lists["portNames"].push_back(util::shown("name", util::text(each, "name")));
      lists["targetPorts"].push_back(target.empty() ? port : target);
      // A node port that no manifest names is chosen anew in the real run.
      if (util::contains(manifest.text("spec.ports"), "\"nodePort\":") && each.contains("nodePort"))
        lists["nodePorts"].push_back(util::shown("port", util::text(each, "nodePort")));
    }
    for (const auto& [of, items] : lists)
      all.push_back({of, "spec.ports", fmt::to_string(fmt::join(items, ",")),
                     of == "targetPorts" || of == "portNames"});
  }
};

// Adds the values that differ, and returns the fields that they stand for.
std::set<std::string> add_values(ObjectDetails& details) {
  const ObjectPair& pair = details.pair;
  const auto values_of = [&](const std::optional<Object>& object) {
    return object ? Values(*object, pair.manifest).all : std::vector<Value>();
  };
  const auto before = values_of(pair.before);
  const auto after = values_of(pair.after);
  const auto text_in = [](const std::vector<Value>& values, const std::string& of) {
    const auto found = std::ranges::find(values, of, &Value::of);
    return found == values.end() ? "" : found->text;
  };
  std::set<std::string> fields;
  for (const auto* side : {&after, &before}) {
    for (const Value& each : *side) {
      Difference value{each.of, text_in(before, each.of), text_in(after, each.of)};
      if (value.from == value.to || (each.is_minor && pair.action != Action::changed) ||
          std::ranges::count(details.values, each.of, &Difference::of) > 0)
        continue;
      details.values.push_back(std::move(value));
      fields.insert(each.field);
    }
  }
  return fields;
}

// Returns text such as "milvus v2.6.14 -> v2.6.15". Full names are shown only if the registry or repository
// changes.
std::string describe_images(const checks::ImageChange& change) {
  const auto from = kube::Image::parse(change.from);
  const auto to = kube::Image::parse(change.to);
  if (from.registry != to.registry || from.repository != to.repository)
    return change.from + " -> " + change.to;
  const auto version = [&](const kube::Image& image) {
    if (from.tag != to.tag && !image.tag.empty()) return image.tag;
    return image.digest.empty() && image.tag.empty()
               ? "latest"
               : image.tag + (image.digest.empty() ? "" : "@" + image.digest.substr(0, 19));
  };
  return fmt::format("{} {} -> {}", to.short_name(), version(from), version(to));
}

// Returns what a user calls this field of a pod template, or "" for an image.
std::string reason_for(const Path& path, const Json& from, const Json& to) {
  if (path.size() < 2) return "its pod template";
  if (path[0] == "metadata" && path.size() > 2 && (path[1] == "labels" || path[1] == "annotations"))
    return fmt::format("{} {}", path[1].substr(0, path[1].size() - 1), path[2]);
  if (path.size() < 4 || !path[1].ends_with("ontainers")) return path[1];
  const auto has_container = [&](const Json& pod) {
    return by_name(util::member(util::member(pod, "spec"), path[1])).contains(path[2]);
  };
  if (!has_container(from) || !has_container(to)) return "container " + path[2];
  if (path[3] == "image") return "";
  return path[3] == "env" && path.size() > 4 ? "env " + util::shown("name", path[4]) : path[3];
}

std::vector<std::string> reasons_for_restart(const checks::Change& change, const ObjectDetails& details,
                                             const checks::Restart& restart) {
  std::vector<std::string> reasons;
  for (const auto& each : restart.images) add_once(reasons, "image " + describe_images(each));
  if (const ObjectPair& pair = details.pair; pair.before && pair.after) {
    const Json& from = kube::pod_template(*pair.before);
    const Json& to = kube::pod_template(*pair.after);
    for (const Path& path : differences(from, to)) add_once(reasons, reason_for(path, from, to));
  }
  std::erase(reasons, "");
  if (std::ranges::count(details.fields, "spec.serviceName") > 0) reasons.emplace_back("serviceName");
  if (change.helm.recreate_pods) reasons.emplace_back("--recreate-pods");
  if (reasons.empty()) reasons.emplace_back("its pod template");
  return reasons;
}

bool is_version_label(const Path& path) {
  return path.size() == 3 && path[0] == "metadata" && path[1] == "labels" &&
         util::holds({"helm.sh/chart", "chart", "app.kubernetes.io/version"}, path[2]);
}

}  // namespace

ObjectDetails details_of(const checks::Change& change, ObjectPair pair, const checks::Restart* restart) {
  ObjectDetails details{std::move(pair)};
  const Action action = details.pair.action;
  const auto& before = details.pair.before;
  const auto& after = details.pair.after;
  auto explained =
      action == Action::none || action == Action::kept ? std::set<std::string>() : add_values(details);
  if (restart != nullptr) explained.insert("spec.template");
  if (before && after) {
    for (const Path& path : differences(before->json(), after->json())) {
      const auto field = path.size() < 2 ? path.at(0) : path[0] + "." + path[1];
      add_once(details.fields, field);
      if (!explained.contains(field) && !is_version_label(path)) add_once(details.other_fields, field);
    }
  }
  if (restart != nullptr) {
    details.restart = *restart;
    details.restart_reasons = reasons_for_restart(change, details, *restart);
  }
  return details;
}

}  // namespace plugin::changes
