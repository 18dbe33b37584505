#include "util/cluster_flags.hpp"

#include <fmt/ranges.h>

#include <utility>
#include <vector>

#include "util/text.hpp"

namespace util {
namespace {

ClusterChoice& cluster_choice() {
  static ClusterChoice choice;
  return choice;
}

std::string flags_named(const std::string& ns, const char* context_flag, const char* server_flag) {
  const auto& [kubeconfig, context, server] = cluster_choice();
  std::vector<std::string> flags;
  for (const auto& [flag, value] : {std::pair("-n", ns), std::pair(context_flag, context),
                                    std::pair(server_flag, server), std::pair("--kubeconfig", kubeconfig)}) {
    if (!value.empty()) flags.push_back(fmt::format("{} {}", flag, shell_word(value)));
  }
  return fmt::format("{}", fmt::join(flags, " "));
}

}  // namespace

void set_cluster_choice(ClusterChoice choice) {
  cluster_choice() = std::move(choice);
}

std::string helm_flags(const std::string& ns) {
  return flags_named(ns, "--kube-context", "--kube-apiserver");
}

std::string kubectl_flags(const std::string& ns) {
  return flags_named(ns, "--context", "--server");
}

std::string with_kubectl_flags(const std::string& words, const std::string& ns) {
  return std::string(trimmed(words + ' ' + kubectl_flags(ns)));
}

}  // namespace util
