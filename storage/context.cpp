#include "storage/context.hpp"

#include <algorithm>

namespace storage {

bool Context::wait_until(const std::function<bool()>& done) const {
  using namespace std::chrono_literals;
  const auto deadline = clock.now() + timeout;
  for (auto pause = 10ms; !done(); pause = std::min<std::chrono::milliseconds>(pause * 5 / 4, 1s)) {
    if (clock.now() > deadline) return false;
    clock.sleep(pause);
  }
  return true;
}

std::optional<kube::Workload> Context::read_again(const kube::Object& set) const {
  const auto live = client.get(kube::resource_of(set), set.ns(), set.name());
  return live ? std::optional(kube::Workload(*live)) : std::nullopt;
}

kube::Objects Context::list_sorted(const kube::Resource& resource, const std::string& ns) const {
  auto objects = client.list(resource, ns);
  std::ranges::sort(objects, {}, &kube::Object::name);
  return objects;
}

}  // namespace storage
