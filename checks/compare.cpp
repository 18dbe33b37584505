#include "checks/compare.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "kube/quantity.hpp"

namespace checks {
namespace {

using kube::Json;

// The server leaves out most fields that hold their type's zero.
bool is_zero(const Json& value) {
  return kube::pruned(value).is_null() || value == false || value == 0 ||
         (value.is_string() && kube::text(value).empty());
}

std::optional<Difference> difference_at(const std::string& path, const Json& live, const Json& previous,
                                        const Json& wanted) {
  const auto here = [&] { return Difference{path, live, wanted}; };
  if (wanted.is_object() || (wanted.is_null() && previous.is_object())) {
    for (const Json* side : {&wanted, &previous}) {
      for (auto each = side->begin(); side->is_object() && each != side->end(); ++each) {
        if (side == &previous && wanted.contains(each.key())) continue;
        const auto& key = each.key();
        if (auto found = difference_at(fmt::format("{}.{}", path, key), kube::member(live, key),
                                       kube::member(previous, key), kube::member(wanted, key)))
          return found;
      }
    }
    return std::nullopt;
  }
  if (wanted.is_null()) return is_zero(previous) || is_zero(live) ? std::nullopt : std::optional(here());
  if (wanted.is_array()) {
    if (wanted == previous && live.size() > wanted.size()) return std::nullopt;  // others have added to it
    if (live.size() != wanted.size() || (!live.is_array() && !wanted.empty())) return here();
    for (std::size_t i = 0; i < wanted.size(); ++i) {
      const Json old = previous.is_array() && i < previous.size() ? previous[i] : Json();
      if (auto found = difference_at(fmt::format("{}[{}]", path, i), live[i], old, wanted[i])) return found;
    }
    return std::nullopt;
  }
  if (live == wanted || (live.is_null() && is_zero(wanted))) return std::nullopt;
  const auto quantity = path.find(".resources.") == std::string::npos
                            ? std::nullopt
                            : kube::Quantity::parse(kube::text(wanted));
  return quantity && quantity == kube::Quantity::parse(kube::text(live)) ? std::nullopt
                                                                         : std::optional(here());
}

bool merges_by_item(const std::string& list) {
  return kube::holds({"containers", "initContainers", "env", "ports", "volumes", "volumeMounts"}, list);
}

const Json& same_item(const std::string& list, const Json& items, const Json& item) {
  static const Json none;
  const auto identity = [&](const Json& each) {
    if (list != "ports") return kube::text(each, list == "volumeMounts" ? "mountPath" : "name");
    return kube::text(each, "containerPort") + kube::text(each, "port") +
           (kube::text(each, "protocol") == "UDP" ? "/udp" : "");
  };
  const auto found = std::find_if(items.begin(), items.end(),
                                  [&](const Json& each) { return identity(each) == identity(item); });
  return found == items.end() ? none : *found;
}

Json merged_list(const std::string& list, const Json& previous, const Json& wanted, const Json& live) {
  Json merged = Json::array();
  for (const Json& item : wanted) {
    const Json& old = same_item(list, previous, item);
    Json result = list == "volumes" ? Json() : same_item(list, live, item);  // a volume has one source
    result.merge_patch(
        result.is_null() ? item : client_side_patch(old.is_null() ? Json::object() : old, item, result));
    merged.push_back(std::move(result));
  }
  for (const Json& item : live) {
    if (same_item(list, previous, item).is_null() && same_item(list, wanted, item).is_null())
      merged.push_back(item);
  }
  return merged;
}

}  // namespace

std::optional<Difference> first_difference(const Json& live, const Json& previous, const Json& wanted) {
  return difference_at("", live, previous, wanted);
}

Json client_side_patch(const Json& previous, const Json& wanted, const Json& live) {
  if (!wanted.is_object()) return wanted;
  Json patch = Json::object();
  for (auto each = previous.begin(); previous.is_object() && each != previous.end(); ++each) {
    if (!wanted.contains(each.key()) && !each->is_null()) patch[each.key()] = nullptr;
  }
  for (const auto& entry : wanted.items()) {
    const Json& old = kube::member(previous, entry.key());
    // A merge patch replaces a whole list, so one that has not changed stays out, with what others added to
    // it.
    if (old == entry.value() && (old.is_array() || old.is_null())) continue;
    const Json& now = kube::member(live, entry.key());
    const bool by_item =
        !previous.is_null() && now.is_array() && entry.value().is_array() && merges_by_item(entry.key());
    patch[entry.key()] = by_item ? merged_list(entry.key(), old, entry.value(), now)
                                 : client_side_patch(old, entry.value(), now);
  }
  return patch;
}

}  // namespace checks
