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

}  // namespace

std::optional<Difference> first_difference(const Json& live, const Json& previous, const Json& wanted) {
  return difference_at("", live, previous, wanted);
}

Json client_side_patch(const Json& previous, const Json& wanted) {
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
    patch[entry.key()] = client_side_patch(old, entry.value());
  }
  return patch;
}

}  // namespace checks
