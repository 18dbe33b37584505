#include "checks/pods/image_uses.hpp"

#include <algorithm>

#include "checks/rollouts.hpp"
#include "kube/workloads.hpp"

namespace checks {
namespace {

ImageUse::Pull pull_policy_of(const util::Json& container, const kube::Image& image) {
  const auto policy = util::text(container, "imagePullPolicy");
  if (policy == "Never") return ImageUse::Pull::never;
  const bool is_latest = image.tag == "latest" || (image.tag.empty() && image.digest.empty());
  return policy == "Always" || (policy.empty() && is_latest) ? ImageUse::Pull::always
                                                             : ImageUse::Pull::if_not_present;
}

std::vector<ImageUse> image_uses_in(const kube::Object& workload) {
  std::vector<ImageUse> uses;
  for (const util::Json* container : kube::all_containers(kube::pod_spec(workload))) {
    const auto name = util::text(*container, "image");
    const auto image = kube::Image::parse(name);
    // The API server refuses a container without an image, unless a webhook fills it in.
    if (!name.empty())
      uses.push_back({util::text(*container, "name"), name, image, pull_policy_of(*container, image)});
  }
  return uses;
}

}  // namespace

std::vector<ImageUse> new_image_uses(const Change& change, const kube::Object& object) {
  const auto rollout = kube::wanted_pods(object) == 0 ? std::nullopt : rollout_of(change, object);
  if (!rollout) return {};
  const auto known = rollout->live ? image_uses_in(*rollout->live) : std::vector<ImageUse>();
  std::vector<ImageUse> uses;
  for (const ImageUse& use : image_uses_in(object)) {
    const auto repeats = [&](const ImageUse& other) {
      return other.name == use.name && other.pull == use.pull;
    };
    if (std::ranges::count(known, use.name, &ImageUse::name) == 0 && std::ranges::none_of(uses, repeats))
      uses.push_back(use);
  }
  return uses;
}

}  // namespace checks
