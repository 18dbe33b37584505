#include "checks/pods/image_nodes.hpp"

#include <algorithm>

#include "kube/scheduling.hpp"
#include "kube/workloads.hpp"

namespace checks {
namespace {

constexpr const char* pull_os_label = "kubernetes.io/os";
constexpr const char* pull_architecture_label = "kubernetes.io/arch";

const util::Json& pull_affinity_terms(const util::Json& spec) {
  return util::at(spec,
                  "affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms");
}

net::Platform platform_of_node(const kube::Object& node) {
  const auto either = [&](const char* label, const char* field) {
    return node.label(label).empty() ? node.text(field) : node.label(label);
  };
  return net::Platform::of(either(pull_os_label, "status.nodeInfo.operatingSystem"),
                           either(pull_architecture_label, "status.nodeInfo.architecture"));
}

// Empty unless the pod names its architectures: in its selector, or in every term of its affinity.
std::set<net::Platform> platforms_asked_for(const util::Json& spec) {
  const util::Json& selector = util::at(spec, "nodeSelector");
  const auto os = util::text(util::member(selector, pull_os_label));
  if (const auto architecture = util::text(util::member(selector, pull_architecture_label));
      !architecture.empty())
    return {net::Platform::of(os, architecture)};
  std::set<net::Platform> platforms;
  for (const util::Json& term : pull_affinity_terms(spec)) {
    const util::Json& expressions = util::at(term, "matchExpressions");
    const auto named = std::find_if(expressions.begin(), expressions.end(), [](const util::Json& each) {
      return util::text(each, "key") == pull_architecture_label && util::text(each, "operator") == "In";
    });
    if (named == expressions.end()) return {};
    for (const util::Json& value : util::at(*named, "values"))
      platforms.insert(net::Platform::of(os, util::text(value)));
  }
  return platforms;
}

bool node_holds_image(const kube::Object& node, const kube::Image& image) {
  for (const util::Json& entry : node.at("status.images")) {
    for (const util::Json& name : util::at(entry, "names")) {
      const auto held = kube::Image::parse(util::text(name));
      if (held.registry != image.registry || held.repository != image.repository) continue;
      if (image.digest.empty() ? held.tag == (image.tag.empty() ? "latest" : image.tag)
                               : held.digest == image.digest)
        return true;
    }
  }
  return false;
}

}  // namespace

std::size_t PullingNodes::count_holding(const kube::Image& image) const {
  return static_cast<std::size_t>(
      std::ranges::count_if(nodes, [&](const kube::Object& node) { return node_holds_image(node, image); }));
}

PullingNodes pulling_nodes(const kube::Snapshot& cluster, const kube::Object& workload) {
  const util::Json& spec = kube::pod_spec(workload);
  PullingNodes result;
  try {
    std::ranges::copy_if(cluster.list(kube::kinds::node, ""), std::back_inserter(result.nodes),
                         [&](const kube::Object& node) {
                           return !kube::why_node_excluded(node, spec, kube::PassingTaints::ignored);
                         });
  } catch (const kube::Unknown& unknown) {
    return {.why_no_platforms = unknown.what()};
  }
  for (const kube::Object& node : result.nodes) {
    if (const auto platform = platform_of_node(node); !platform.architecture.empty())
      result.platforms.insert(platform);
  }
  if (result.platforms.empty()) result.platforms = platforms_asked_for(spec);
  if (result.platforms.empty())
    result.why_no_platforms = fmt::format("no node that {} may run on states one", workload.title());
  return result;
}

}  // namespace checks
