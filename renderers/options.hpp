#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "lib/gitops/appliers.hpp"
#include "lib/plan/early_claims.hpp"

// The options of `render`: which tool will apply its output, and how the prepare hook is set up.
namespace renderers {

enum class Target : std::uint8_t { automatic, helm4, argocd, flux, plain };

constexpr gitops::Tool tool_of(Target target) {
  if (target == Target::argocd) return gitops::Tool::argo_cd;
  return target == Target::flux ? gitops::Tool::flux_kustomization : gitops::Tool::helm;
}

struct Options {
  Target target = Target::automatic;
  Target otherwise = Target::plain;  // what automatic means for input that is not from Helm 4
  std::string release;
  std::string release_namespace;
  bool keep_larger_volumes = false;
  bool allow_empty = false;
  plan::LogsClaims logs;

  // If this image is set, the binary hook runs from it, and runs every check that is not in `skip`.
  std::string plugin_image;
  std::vector<std::string> skip;
  bool strict = false;  // in the binary hook, warnings block too

  // The hook's pod.
  std::string image = "docker.io/alpine/kubectl:1.35.2";
  std::vector<std::string> pull_secrets;
  std::vector<std::string> node_selector;  // KEY=VALUE
  std::vector<std::string> tolerations;    // KEY[=VALUE][:EFFECT]
  std::string service_account;
};

}  // namespace renderers
