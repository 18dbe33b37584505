#include "kube/quota.hpp"

#include <fmt/format.h>

namespace kube {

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
    excesses.push_back(fmt::format("{} more of {}, but ResourceQuota \"{}\" has {} of {} in use",
                                   amount.str(), name, quota.name(), used.str(), hard->str()));
  }
  return excesses;
}

}  // namespace kube
