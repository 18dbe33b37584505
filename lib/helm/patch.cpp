#include "lib/helm/patch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "lib/kube/model/compare.hpp"
#include "lib/kube/model/quantity.hpp"
#include "lib/util/text.hpp"

// Reproduces the patches that Helm sends in a client-side update, so that they can be tried as dry runs.
// Built-in kinds get a three-way strategic merge patch, whose merge keys are in a table here. Custom
// resources get a two-way JSON merge patch.
namespace helm {
namespace {

using util::Json;

// A list whose items are matched by one field. Every other list is replaced whole.
struct KeyedList {
  const char* name;
  const char* key;
  const char* only_in = nullptr;  // if set, the object's kind or the parent field must have this name
};

constexpr std::array keyed_lists = {
    KeyedList{"containers", "name"},
    KeyedList{"initContainers", "name"},
    KeyedList{"env", "name"},
    KeyedList{"volumes", "name"},
    KeyedList{"volumeMounts", "mountPath"},
    KeyedList{"volumeDevices", "devicePath"},
    KeyedList{"ports", "containerPort", "containers"},
    KeyedList{"ports", "containerPort", "initContainers"},
    KeyedList{"ports", "port", "Service"},
    KeyedList{"imagePullSecrets", "name", "spec"},
    KeyedList{"hostAliases", "ip"},
    KeyedList{"topologySpreadConstraints", "topologyKey"},
    KeyedList{"schedulingGates", "name"},
    KeyedList{"resourceClaims", "name"},
    KeyedList{"secrets", "name", "ServiceAccount"},
    KeyedList{"ownerReferences", "uid"},
    KeyedList{"webhooks", "name"},
    KeyedList{"matchConditions", "name"},
    KeyedList{"variables", "name"},
};

const char* key_of(const std::string& kind, const std::string& parent, const std::string& list) {
  const auto found = std::ranges::find_if(keyed_lists, [&](const KeyedList& each) {
    return list == each.name && (each.only_in == nullptr || parent == each.only_in || kind == each.only_in);
  });
  return found == keyed_lists.end() ? nullptr : found->key;
}

// The items of a list by key. Items that repeat a key are matched in their order.
class ItemsByKey {
 public:
  ItemsByKey(const Json& list, const char* key) {
    if (!list.is_array()) return;
    for (const Json& item : list) left.emplace(util::member(item, key), &item);
  }

  // Removes and returns the next item with this key. Returns null if there is none.
  const Json& take(const Json& value) {
    static const Json none;
    const auto found = left.lower_bound(value);
    return found == left.end() || found->first != value ? none : *left.extract(found).mapped();
  }

  std::multimap<Json, const Json*> left;
};

class PatchMaker {
 public:
  explicit PatchMaker(std::string kind) : m_kind(std::move(kind)) {}

  std::vector<std::string> doubtful_fields;

  // `parent` is the name of the field that holds these mappings.
  Json of_mapping(const std::string& parent, const Json& old, const Json& wanted, const Json& live) {
    Json patch = Json::object();
    for (auto each = old.begin(); old.is_object() && each != old.end(); ++each) {
      if (!wanted.contains(each.key())) patch[each.key()] = nullptr;
    }
    for (const auto& entry : wanted.items()) add_field(patch, parent, entry.key(), old, entry.value(), live);
    // A volume or a strategy has exactly one of several alternatives, so the server is told to drop the rest.
    const bool is_union = parent == "volumes" || (parent == "strategy" && m_kind == "Deployment");
    const auto is_surplus = [&](const auto& entry) { return !wanted.contains(entry.key()); };
    const auto live_fields = live.items();
    if (is_union && (!patch.empty() || std::any_of(live_fields.begin(), live_fields.end(), is_surplus))) {
      for (const auto& entry : wanted.items()) {
        if (!entry.value().is_null()) patch["$retainKeys"].push_back(entry.key());
      }
    }
    return patch;
  }

 private:
  void add_field(Json& patch, const std::string& parent, const std::string& name, const Json& old_parent,
                 const Json& wanted, const Json& live_parent) {
    const Json& old = util::member(old_parent, name);
    const Json& live = util::member(live_parent, name);
    const char* key =
        wanted.is_array() && live.is_array() && !live.empty() ? key_of(m_kind, parent, name) : nullptr;
    if (wanted.is_object() && live.is_object()) {
      if (Json inner = of_mapping(name, old, wanted, live); !inner.empty()) patch[name] = std::move(inner);
    } else if (key != nullptr && std::all_of(wanted.begin(), wanted.end(),
                                             [&](const Json& item) { return item.contains(key); })) {
      add_list(patch, name, key, old, wanted, live);
    } else if (key != nullptr || wanted != live || !live_parent.contains(name)) {
      patch[name] = wanted;
      if (live.is_null() && wanted.is_structured() && old.type() == wanted.type() && old != wanted)
        doubtful_fields.push_back(name);
    }
  }

  void add_list(Json& patch, const std::string& name, const char* key, const Json& old, const Json& wanted,
                const Json& live) {
    ItemsByKey old_items(old, key);
    ItemsByKey live_items(live, key);
    std::map<Json, std::size_t> first_place;
    std::multimap<std::size_t, Json> changed;  // items that repeat a key end up side by side, as with Helm
    Json order = Json::array();
    bool is_reordered = wanted.size() != live.size();
    for (const Json& item : wanted) {
      const Json& id = util::member(item, key);
      const auto place = first_place.emplace(id, order.size()).first->second;
      is_reordered = is_reordered || util::member(live[order.size()], key) != id;
      order.push_back({{key, id}});
      const Json& before = old_items.take(id);
      const Json& now = live_items.take(id);
      Json change = now.is_null() ? item : of_mapping(name, before, item, now);
      if (change.empty()) continue;
      change[key] = id;
      changed.emplace(place, std::move(change));
    }
    Json items = Json::array();
    for (auto& [place, change] : changed) items.push_back(std::move(change));
    for (const auto& [id, item] : old_items.left) items.push_back({{key, id}, {"$patch", "delete"}});
    if (!order.empty() && (is_reordered || !items.empty())) patch["$setElementOrder/" + name] = order;
    if (!items.empty()) patch[name] = std::move(items);
  }

  std::string m_kind;
};

struct Merger {
  std::string kind;
  bool is_built_in;
  Drift drift;

  // Merges the three versions of one value: the field `name` of the mapping `parent`, or an item of it. Null
  // stands for an absent one.
  Json merged(const std::string& parent, const std::string& name, const Json& old, const Json& wanted,
              const Json& live) const {
    const bool is_left_out = is_built_in && live.is_null() && kube::is_zero(wanted) &&
                             !kube::keeps_zero(fmt::format(".{}.{}", parent, name), wanted);
    if ((drift == Drift::kept || wanted.is_null() || is_left_out) && old == wanted) return live;
    if (live.is_object() && (wanted.is_object() || (wanted.is_null() && old.is_object())))
      return of_mapping(name, old, wanted, live);
    if (live.is_array() && (wanted.is_array() || (wanted.is_null() && old.is_array())))
      return of_list(parent, name, old, wanted, live);
    const bool is_amount =
        util::holds({"requests", "limits", "hard", "overhead"}, parent) || name == "sizeLimit";
    const auto amount = is_amount ? kube::Quantity::parse(util::text(wanted)) : std::nullopt;
    return amount && amount == kube::Quantity::parse(util::text(live)) ? live : wanted;
  }

  Json of_mapping(const std::string& name, const Json& old, const Json& wanted, const Json& live) const {
    Json result = live;
    for (const Json* side : {&wanted, &old}) {
      for (auto each = side->begin(); side->is_object() && each != side->end(); ++each) {
        const auto& key = each.key();
        if (side == &old && wanted.contains(key)) continue;
        result[key] =
            merged(name, key, util::member(old, key), util::member(wanted, key), util::member(live, key));
        if (result[key].is_null()) result.erase(key);
      }
    }
    // Only the metadata keeps what others have added to a mapping that the manifest no longer has.
    const bool is_shared = name == "labels" || name == "annotations" || name == "metadata";
    return wanted.is_null() && (result.empty() || !is_shared) && !live.empty() ? Json() : result;
  }

  Json of_list(const std::string& parent, const std::string& name, const Json& old, const Json& wanted,
               const Json& live) const {
    const char* key = key_of(kind, parent, name);
    Json result = Json::array();
    if (key == nullptr) {
      // Such a list is replaced whole, and the server then gives its items their defaults again.
      if (wanted.size() != live.size()) return wanted;
      for (std::size_t i = 0; i < wanted.size(); ++i) {
        Json item =
            merged(parent, name, old.is_array() && i < old.size() ? old[i] : Json(), wanted[i], live[i]);
        for (const auto& each : live[i].items()) {  // no default is a list
          if (drift == Drift::corrected && item.is_object() && each.value().is_array() &&
              !wanted[i].contains(each.key()))
            item.erase(each.key());
        }
        result.push_back(std::move(item));
      }
      return result;
    }
    ItemsByKey old_items(old, key);
    ItemsByKey live_items(live, key);
    for (const Json& item : wanted) {
      const Json& id = util::member(item, key);
      result.push_back(merged(parent, name, old_items.take(id), item, live_items.take(id)));
      if (result.back().is_null()) result.erase(result.size() - 1);
    }
    std::set<const Json*> unnamed;  // by address, which is their live order
    for (const auto& [id, item] : live_items.left) {
      if (old_items.take(id).is_null()) unnamed.insert(item);
    }
    for (const Json* item : unnamed)
      result.insert(result.begin() + std::min(item - &live.front(), std::ssize(result)), *item);
    return result.empty() && !live.empty() ? Json() : result;
  }
};

struct LeftFieldFinder {
  std::string kind;
  std::vector<std::string> paths;

  // Compares the four versions of one value: the field `name` of the mapping `parent`, or an item of it.
  void search(const std::string& path, const std::string& parent, const std::string& name, const Json& failed,
              const Json& deployed, const Json& wanted, const Json& live) {
    if (util::pruned(failed).is_null() || util::pruned(live).is_null()) return;
    if (wanted.is_null()) {
      if (deployed.is_null()) paths.push_back(path);
    } else if (failed.is_object()) {
      for (const auto& entry : failed.items()) {
        const auto& key = entry.key();
        search(path.empty() ? key : fmt::format("{}.{}", path, key), name, key, entry.value(),
               util::member(deployed, key), util::member(wanted, key), util::member(live, key));
      }
    } else if (const char* key = failed.is_array() ? key_of(kind, parent, name) : nullptr) {
      ItemsByKey deployed_items(deployed, key);
      ItemsByKey wanted_items(wanted, key);
      ItemsByKey live_items(live, key);
      for (const Json& item : failed) {
        const Json& id = util::member(item, key);
        search(fmt::format("{}[{}]", path, util::text(id)), parent, name, item, deployed_items.take(id),
               wanted_items.take(id), live_items.take(id));
      }
    }
  }
};

}  // namespace

bool is_built_in(const kube::Object& object) {
  constexpr std::array groups = {"admissionregistration",
                                 "apiextensions",
                                 "certificates",
                                 "coordination",
                                 "discovery",
                                 "flowcontrol.apiserver",
                                 "networking",
                                 "node",
                                 "rbac.authorization",
                                 "resource",
                                 "scheduling",
                                 "storage"};
  const auto& group = object.key().group;
  return !util::contains(group, ".") || std::ranges::any_of(groups, [&](const char* each) {
    return group == std::string(each) + ".k8s.io";
  });
}

StrategicPatch strategic_patch(const Json& previous, const kube::Object& wanted, const Json& live) {
  PatchMaker maker(wanted.kind());
  Json patch = maker.of_mapping("", previous, wanted.json(), live);
  return {std::move(patch), std::move(maker.doubtful_fields)};
}

Json patched(const Json& previous, const kube::Object& wanted, const Json& live, Drift drift) {
  return Merger{wanted.kind(), is_built_in(wanted), drift}.merged("", "", previous, wanted.json(), live);
}

std::vector<std::string> fields_left_by(const kube::Object& failed, const Json& deployed, const Json& wanted,
                                        const Json& live) {
  LeftFieldFinder finder{failed.kind()};
  finder.search("", "", "", failed.json(), deployed, wanted, live);
  return finder.paths;
}

Json merge_patch_between(const Json& previous, const Json& wanted) {
  Json patch = Json::object();
  for (const auto& entry : previous.items()) {
    if (!wanted.contains(entry.key())) patch[entry.key()] = nullptr;
  }
  for (const auto& entry : wanted.items()) {
    const Json& old = util::member(previous, entry.key());
    if (old == entry.value()) continue;
    patch[entry.key()] = old.is_object() && entry.value().is_object()
                             ? merge_patch_between(old, entry.value())
                             : entry.value();
  }
  return patch;
}

}  // namespace helm
