#include "lib/milvus/rollout_order.hpp"

#include <algorithm>

#include "lib/milvus/last_run.hpp"
#include "lib/milvus/upgrade_path.hpp"

// The operator has one order for each kind of cluster, and each is a part of the one list here. From 2.5 to
// 2.6 it starts the streaming nodes first. So does Helm, since they are new; their place is where they are
// waited for, because they need a coordinator of 2.6 to become Ready.
namespace milvus {

std::size_t place_in_rollout(const std::string& role) {
  constexpr std::array order = {"indexnode", "rootcoord",     "datacoord", "indexcoord", "querycoord",
                                "mixcoord",  "streamingnode", "querynode", "datanode",   "proxy"};
  return static_cast<std::size_t>(std::ranges::find(order, role) - order.begin());
}

bool retires_last(const std::string& role, const Milvus& next) {
  return role == "indexnode" &&
         Version::of_image(next.image).value_or(Version()).series() >= streaming_series;
}

VersionStep step_between(const Milvus& deployed, const Milvus& next, const kube::Snapshot& cluster) {
  const auto activity =
      kube::Known<Activity>::from([&] { return activity_of(deployed, cluster); }).value_or_empty();
  const auto or_deployed = [&](const std::string& image) {
    return Version::of_image(image.empty() ? deployed.image : image);
  };
  const auto oldest = or_deployed(activity.oldest);
  const auto newest = or_deployed(activity.newest);
  const auto wanted = Version::of_image(next.image);
  if (!oldest || !newest || !wanted) return {};
  return {wanted->is_before(*newest) && !oldest->is_before(*wanted),
          oldest->series() != wanted->series() || newest->series() != wanted->series(),
          oldest->series() < wanted->series()};
}

}  // namespace milvus
