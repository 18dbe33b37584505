#include "checks/quota.hpp"

#include <fmt/format.h>

namespace checks {

kube::Quantity one() {
  return kube::Quantity::parse("1").value();
}

std::vector<std::string> quota_excesses(const kube::Object& quota, const Usage& more) {
  std::vector<std::string> excesses;
  for (const auto& [name, amount] : more) {
    const auto hard = kube::Quantity::parse(kube::text(kube::member(quota.at("spec.hard"), name)));
    const auto used = kube::Quantity::parse(kube::text(kube::member(quota.at("status.used"), name)))
                          .value_or(kube::Quantity());
    if (!hard || amount <= kube::Quantity() || amount <= *hard - used) continue;
    excesses.push_back(fmt::format("{} more of {}, but ResourceQuota \"{}\" has {} of {} in use",
                                   amount.str(), name, quota.name(), used.str(), hard->str()));
  }
  return excesses;
}

}  // namespace checks
