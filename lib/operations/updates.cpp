#include "lib/operations/updates.hpp"

#include <algorithm>
#include <array>
#include <map>

// Patches live objects on the condition that their resourceVersion is unchanged, and retries after a
// conflict. It also removes the plugin from their managedFields, so that Helm's next server-side apply meets
// no conflict.
namespace operations {
namespace {

using util::Json;

// The server cuts the prefix of a generated name to this length.
constexpr std::size_t generated_prefix_length = 58;

// Times are in whole seconds, so a field that the earlier entry lacks is the only trace of a quick write.
bool has_written_since(const Json& live, const Json& earlier) {
  Json both = util::at(earlier, "fieldsV1");
  both.merge_patch(util::at(live, "fieldsV1"));
  return util::at(live, "time") != util::at(earlier, "time") || both != util::at(earlier, "fieldsV1");
}

}  // namespace

std::optional<kube::Object> update(const Context& context, const kube::Resource& resource,
                                   const kube::Object& object, const MakePatch& make_patch) {
  std::optional<kube::Object> live;
  kube::Response answer;
  const auto is_done = [&] {
    live = context.client.get(resource, object.ns(), object.name());
    Json patch = live ? make_patch(*live) : Json();
    if (patch.is_null()) return true;
    patch["metadata"]["resourceVersion"] = live->at("metadata.resourceVersion");
    answer = context.client.patch(resource, *live, patch);
    if (answer.conflict()) return false;
    live = kube::require(answer, "change " + object.title());
    return true;
  };
  if (!context.within(std::chrono::minutes(1)).wait_until(is_done))
    throw kube::ApiError("change " + object.title(), answer);
  return live;
}

Json restored_field_managers(const Json& live, const Json& earlier) {
  const auto is_anothers = [](const Json& entry) {
    return !entry.empty() && util::text(entry, "manager") != field_manager;
  };
  Json managers = Json::array();
  std::copy_if(live.begin(), live.end(), std::back_inserter(managers), is_anothers);
  for (const Json& old : earlier) {
    if (!is_anothers(old)) continue;
    const auto same = std::find_if(managers.begin(), managers.end(), [&](const Json& entry) {
      return std::ranges::all_of(std::array{"manager", "operation", "subresource"}, [&](const char* field) {
        return util::at(entry, field) == util::at(old, field);
      });
    });
    if (same == managers.end()) {
      managers.push_back(old);
    } else if (!has_written_since(*same, old)) {
      *same = old;
    }
  }
  // The server ignores an empty list, and clears managedFields for a list of one empty entry.
  if (managers.empty()) managers.push_back(Json::object());
  return managers;
}

std::optional<kube::Object> restore_field_managers(const Context& context, const kube::Resource& resource,
                                                   const kube::Object& object, const Json& earlier) {
  return update(context, resource, object, [&](const kube::Object& live) {
    const Json& now = live.at("metadata.managedFields");
    const Json restored = restored_field_managers(now, earlier);
    if (restored == now || (now.empty() && restored.front().empty())) return Json();
    return Json{{"metadata", {{"managedFields", restored}}}};
  });
}

bool scale_to_zero(const Context& context, const kube::Object& deployment, const MakePatch& make_note) {
  update(context, kube::resources::deployments, deployment, [&](const kube::Object& live) {
    Json patch = make_note(live);
    if (!patch.is_null()) patch["spec"]["replicas"] = 0;
    return patch;
  });
  restore_field_managers(context, kube::resources::deployments, deployment);
  // The kubelet removes a terminating pod only after it has unmounted the pod's volumes.
  const auto has_stopped = [](const kube::Object& pod) {
    return kube::is_finished_pod(pod) && (!pod.is_terminating() || !pod.at("metadata.finalizers").empty());
  };
  return context.wait_until([&] {
    const auto live = context.read_again(deployment);
    if (!live || live->replicas() > 0) return true;
    return kube::is_observed(*live) && std::ranges::all_of(pods_owned_by(context, *live), has_stopped);
  });
}

void remove_from_replica_sets(const Context& context, const kube::Object& deployment,
                              const std::vector<std::string>& annotations) {
  context.within(std::chrono::seconds(10)).wait_until([&] {
    const auto live = context.read_again(deployment);
    return !live || kube::is_observed(*live);
  });
  kube::Objects sets;
  try {
    sets = context.client.list(kube::resources::replica_sets, deployment.ns(), {.metadata_only = true});
  } catch (const kube::ApiError& error) {
    if (!error.response.denied()) throw;  // no workload depends on this
  }
  for (const auto& set : sets) {
    if (!set.has_owner("uid", deployment.uid())) continue;
    Json removal;
    for (const auto& name : annotations) {
      if (!set.annotation(name).empty()) removal[name] = nullptr;
    }
    if (!removal.is_null())
      context.client.patch(kube::resources::replica_sets, set, {{"metadata", {{"annotations", removal}}}});
  }
}

// Each ReplicaSet is read by its name, so that no RBAC permission to list them is needed.
kube::Objects pods_owned_by(const Context& context, const kube::Object& deployment) {
  std::map<std::string, bool> is_its_own;
  const auto names_its_replica_set = [&](const Json& owner) {
    const auto name = util::text(owner, "name");
    if (util::text(owner, "kind") != "ReplicaSet") return false;
    const auto [known, is_new] = is_its_own.emplace(name, false);
    if (is_new) {
      const auto set = context.client.get(kube::resources::replica_sets, deployment.ns(), name);
      known->second = set && set->has_owner("uid", deployment.uid());
    }
    return known->second;
  };
  auto pods = context.client.list(kube::resources::pods, deployment.ns());
  std::erase_if(pods, [&](const kube::Object& pod) {
    // A pod that a new selector has left behind still has the Deployment's name.
    const bool may_be_its_own =
        pod.name().starts_with(deployment.name().substr(0, generated_prefix_length)) ||
        kube::selects(deployment.at("spec.selector"), pod.at("metadata.labels"));
    const Json& owners = pod.at("metadata.ownerReferences");
    return !may_be_its_own || std::none_of(owners.begin(), owners.end(), names_its_replica_set);
  });
  return pods;
}

}  // namespace operations
