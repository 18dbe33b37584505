#include "lib/operations/context.hpp"

#include <algorithm>

// Implements what all operations share: polling with a delay that grows to one second, fresh reads of live
// objects, and the `helm milvus recover` command for messages.
namespace operations {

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

kube::Snapshot read_workloads(const Context& context, const std::string& ns) {
  kube::Objects all;
  for (const auto& each :
       {kube::resources::deployments, kube::resources::stateful_sets, kube::resources::pods})
    std::ranges::move(context.client.list(each, ns), std::back_inserter(all));
  return kube::Snapshot::of(std::move(all));
}

util::Command recover_command(const kube::Object& subject) {
  return recover_command((kube::is_claim(subject) ? "pvc/" : "") + subject.name(), subject.ns());
}

util::Command recover_command(const std::string& release, const std::string& ns) {
  return util::Command("helm milvus recover {}", release).in(ns);
}

}  // namespace operations
