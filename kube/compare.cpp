#include "kube/compare.hpp"

#include <fmt/format.h>

#include "kube/quantity.hpp"

namespace kube {
namespace {

using util::Json;

// The server leaves out most fields that hold their type's zero.
bool is_zero(const util::Json& value) {
  return util::pruned(value).is_null() || value == false || value == 0 ||
         (value.is_string() && util::text(value).empty());
}

std::optional<Difference> difference_at(const std::string& path, const util::Json& live,
                                        const util::Json& previous, const util::Json& wanted) {
  const auto here = [&] { return Difference{path, live, wanted}; };
  if (wanted.is_object() || (wanted.is_null() && previous.is_object())) {
    for (const util::Json* side : {&wanted, &previous}) {
      for (auto each = side->begin(); side->is_object() && each != side->end(); ++each) {
        if (side == &previous && wanted.contains(each.key())) continue;
        const auto& key = each.key();
        if (auto found = difference_at(fmt::format("{}.{}", path, key), util::member(live, key),
                                       util::member(previous, key), util::member(wanted, key)))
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
      const util::Json old = previous.is_array() && i < previous.size() ? previous[i] : util::Json();
      if (auto found = difference_at(fmt::format("{}[{}]", path, i), live[i], old, wanted[i])) return found;
    }
    return std::nullopt;
  }
  if (live == wanted || (live.is_null() && is_zero(wanted))) return std::nullopt;
  const auto quantity =
      path.find(".resources.") == std::string::npos ? std::nullopt : Quantity::parse(util::text(wanted));
  return quantity && quantity == Quantity::parse(util::text(live)) ? std::nullopt : std::optional(here());
}

}  // namespace

std::optional<Difference> first_difference(const util::Json& live, const util::Json& previous,
                                           const util::Json& wanted) {
  return difference_at("", live, previous, wanted);
}

util::Json client_side_patch(const util::Json& previous, const util::Json& wanted) {
  if (!wanted.is_object()) return wanted;
  util::Json patch = util::Json::object();
  for (auto each = previous.begin(); previous.is_object() && each != previous.end(); ++each) {
    if (!wanted.contains(each.key()) && !each->is_null()) patch[each.key()] = nullptr;
  }
  for (const auto& entry : wanted.items()) {
    const util::Json& old = util::member(previous, entry.key());
    // A merge patch replaces a whole list, so one that has not changed stays out, with what others added to
    // it.
    if (old == entry.value() && (old.is_array() || old.is_null())) continue;
    patch[entry.key()] = client_side_patch(old, entry.value());
  }
  return patch;
}

}  // namespace kube
