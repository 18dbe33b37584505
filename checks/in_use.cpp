#include "checks/in_use.hpp"

#include <algorithm>

#include "milvus/operators.hpp"

namespace checks {

std::vector<InUse> dropped_in_use(const Change& change) {
  std::vector<InUse> in_use;
  const auto& dropped = change.dropped();
  for (const auto& definition : dropped) {
    auto users = milvus::referrers_of(change.cluster(), definition);
    std::erase_if(users, [&](const kube::Object& user) {
      const kube::Object* next = change.find_next(user.key());
      const bool moves_on = next != nullptr && definition.kind() != "CustomResourceDefinition" &&
                            std::ranges::count(milvus::references_of(*next), definition.key()) == 0;
      return moves_on || std::ranges::count(dropped, user.key(), &kube::Object::key) > 0;
    });
    if (!users.empty()) in_use.push_back({definition, users});
  }
  return in_use;
}

}  // namespace checks
