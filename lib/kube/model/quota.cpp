#include "lib/kube/model/quota.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lib/kube/model/workloads.hpp"
#include "lib/util/text.hpp"

// Reproduces the API server's admission rules for ResourceQuotas and LimitRanges, so that a check can tell
// whether a pod would be admitted. Amounts include init containers, sidecars and overhead.
namespace kube {
namespace {

using util::Json;

Usage amounts_in(const Json& amounts) {
  Usage usage;
  for (const auto& entry : amounts.items()) {
    if (const auto amount = Quantity::parse(util::text(entry.value()))) usage[entry.key()] = *amount;
  }
  return usage;
}

// `side` is "requests" or "limits". A request that is left out equals the limit.
Usage amounts_of(const Json& container, const std::string& side) {
  Usage usage = amounts_in(util::at(container, "resources." + side));
  usage.merge(amounts_in(util::at(container, "resources.limits")));
  return usage;
}

// Init containers run one at a time, each beside the sidecars that came before it.
Usage peak_amounts(const Json& spec, const std::string& side) {
  Usage running;
  Usage peak;
  for (const Json& container : util::at(spec, "initContainers")) {
    for (const auto& [name, amount] : amounts_of(container, side)) {
      peak[name] = std::max(peak[name], running[name] + amount);
      if (util::text(container, "restartPolicy") == "Always") running[name] += amount;
    }
  }
  for (const Json& container : util::at(spec, "containers")) {
    for (const auto& [name, amount] : amounts_of(container, side)) running[name] += amount;
  }
  for (const auto& [name, amount] : running) peak[name] = std::max(peak[name], amount);
  peak.merge(amounts_of(spec, side));  // a pod may have resources of its own
  for (const auto& [name, amount] : amounts_in(util::at(spec, "resources." + side))) peak[name] = amount;
  for (const auto& [name, amount] : amounts_in(util::at(spec, "overhead"))) {
    if (side == "requests" || peak.contains(name)) peak[name] += amount;
  }
  return peak;
}

bool has_affinity_across_namespaces(const Json& spec) {
  const auto affinity = util::text(spec, "affinity");
  return util::contains(affinity, "\"namespaces\":") || util::contains(affinity, "\"namespaceSelector\":");
}

bool is_in_scope(const std::string& scope, const Json& expression, const Json& spec) {
  if (scope == "Terminating" || scope == "NotTerminating")
    return util::at(spec, "activeDeadlineSeconds").is_null() == (scope == "NotTerminating");
  if (scope == "BestEffort" || scope == "NotBestEffort") {
    auto requests = pod_requests(spec);
    return (requests["cpu"] + requests["memory"] == Quantity()) == (scope == "BestEffort");
  }
  if (scope == "CrossNamespacePodAffinity") return has_affinity_across_namespaces(spec);
  if (scope != "PriorityClass") return false;
  Json requirement = expression.is_object() ? expression : Json{{"operator", "Exists"}};
  requirement["key"] = "priorityClassName";
  return selects({{"matchExpressions", Json::array({requirement})}}, spec);
}

void fill_in(Json& container, const char* side, const Usage& defaults) {
  for (const auto& [name, amount] : defaults) {
    if (util::member(util::member(util::at(container, "resources"), side), name).is_null())
      container.merge_patch({{"resources", {{side, {{name, amount.str()}}}}}});
  }
}

// Describes each of a LimitRange's bounds for a container or a pod that these requests and limits violate.
void add_broken_bounds(const Json& bounds, const std::string& who, const Usage& requests, const Usage& limits,
                       std::vector<std::string>& broken) {
  const auto bound_and_own = [](const Usage& usage, const std::string& name, const Quantity& bound) {
    const bool is_set = usage.contains(name);
    const auto amounts = readable_amounts(name, {is_set ? usage.at(name) : bound, bound});
    return fmt::format("{}, not {}", amount_of(name, amounts[1]), is_set ? amounts[0] : "none");
  };
  for (const auto& [name, least] : amounts_in(util::at(bounds, "min"))) {
    if (!requests.contains(name) || requests.at(name) < least)
      broken.push_back(fmt::format("{} must request at least {}", who, bound_and_own(requests, name, least)));
  }
  for (const auto& [name, most] : amounts_in(util::at(bounds, "max"))) {
    if (!limits.contains(name) || limits.at(name) > most)
      broken.push_back(
          fmt::format("{} must have a limit of at most {}", who, bound_and_own(limits, name, most)));
  }
  for (const auto& [name, ratio] : amounts_in(util::at(bounds, "maxLimitRequestRatio"))) {
    if (!requests.contains(name) || !limits.contains(name) ||
        limits.at(name).approximately() >
            requests.at(name).approximately() * ratio.approximately() * (1 + 1e-9))
      broken.push_back(fmt::format("{} must have a {} limit of at most {} times its request", who, name,
                                   readable_amount("", ratio)));
  }
}

}  // namespace

Quantity one() {
  return Quantity::parse("1").value();
}

std::vector<std::string> quota_excesses(const Object& quota, const Usage& more) {
  std::vector<std::string> excesses;
  for (const auto& [name, amount] : more) {
    const auto hard = Quantity::parse(util::text(util::member(quota.at("spec.hard"), name)));
    const auto used =
        Quantity::parse(util::text(util::member(quota.at("status.used"), name))).value_or(Quantity());
    if (!hard || amount <= Quantity() || amount <= *hard - used) continue;
    const auto amounts = readable_amounts(name, {amount, used, *hard});
    excesses.push_back(fmt::format("{} more of {}, but ResourceQuota \"{}\" has {} of {} in use", amounts[0],
                                   name, quota.name(), amounts[1], amounts[2]));
  }
  return excesses;
}

Usage pod_requests(const Json& spec) {
  return peak_amounts(spec, "requests");
}

Usage quota_usage(const Json& spec) {
  Usage usage = {{"pods", one()}, {"count/pods", one()}};
  for (const auto& [name, amount] : pod_requests(spec)) usage[name] = usage["requests." + name] = amount;
  for (const auto& [name, amount] : peak_amounts(spec, "limits")) usage["limits." + name] = amount;
  return usage;
}

bool quota_covers(const Object& quota, const Json& spec) {
  const Json& scopes = quota.at("spec.scopes");
  const Json& expressions = quota.at("spec.scopeSelector.matchExpressions");
  return std::all_of(scopes.begin(), scopes.end(),
                     [&](const Json& each) { return is_in_scope(util::text(each), nullptr, spec); }) &&
         std::all_of(expressions.begin(), expressions.end(), [&](const Json& each) {
           return is_in_scope(util::text(each, "scopeName"), each, spec);
         });
}

std::vector<std::string> demanded_amounts(const Object& quota) {
  std::vector<std::string> names = {"cpu",        "memory",       "requests.cpu", "requests.memory",
                                    "limits.cpu", "limits.memory"};
  std::erase_if(names, [&](const std::string& name) { return !quota.at("spec.hard").contains(name); });
  return names;
}

std::vector<UnsetAmount> unset_amounts(const Object& quota, const Json& spec) {
  std::vector<UnsetAmount> unset;
  if (!quota_covers(quota, spec) || !util::pruned(util::at(spec, "resources")).is_null()) return unset;
  for (const auto& name : demanded_amounts(quota)) {
    for (const Json* container : all_containers(spec)) {
      if (!amounts_of(*container, name.starts_with("limits") ? "limits" : "requests")
               .contains(name.substr(name.find('.') + 1)))
        unset.push_back({name, util::text(*container, "name")});
    }
  }
  return unset;
}

Object with_default_resources(const Object& pod, const Objects& limit_ranges) {
  Usage limits;
  Usage requests;
  for (const Object& range : limit_ranges) {
    for (const Json& bounds : range.at("spec.limits")) {
      if (util::text(bounds, "type") != "Container") continue;
      // A LimitRange that leaves out a default gets it from the next of these fields.
      for (const char* field : {"default", "max"}) limits.merge(amounts_in(util::at(bounds, field)));
      for (const char* field : {"defaultRequest", "default", "max", "min"})
        requests.merge(amounts_in(util::at(bounds, field)));
    }
  }
  Json patch = Json::object();
  for (const char* field : {"initContainers", "containers"}) {
    for (Json container : util::member(pod.at("spec"), field)) {
      fill_in(container, "requests", amounts_of(container, "limits"));
      fill_in(container, "requests", requests);
      fill_in(container, "limits", limits);
      patch["spec"][field].push_back(std::move(container));
    }
  }
  return pod.with(patch);
}

std::vector<std::string> broken_limits(const Object& limit_range, const Json& spec) {
  std::vector<std::string> broken;
  for (const Json& bounds : limit_range.at("spec.limits")) {
    if (util::text(bounds, "type") == "Pod")
      add_broken_bounds(bounds, "the pod", pod_requests(spec), peak_amounts(spec, "limits"), broken);
    if (util::text(bounds, "type") != "Container") continue;
    for (const Json* container : all_containers(spec)) {
      add_broken_bounds(bounds, "container " + util::text(*container, "name"),
                        amounts_of(*container, "requests"), amounts_of(*container, "limits"), broken);
    }
  }
  return broken;
}

}  // namespace kube
