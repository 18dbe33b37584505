#pragma once

#include "lib/gitops/sources.hpp"
#include "plugin/runner/controls.hpp"
#include "renderers/options.hpp"

// Preflight of manifests: of the objects themselves, and of what each HelmRelease or Application renders.
namespace plugin {

struct ManifestRequest {
  std::string next;      // a file, a folder or "-"
  std::string previous;  // may be ""
  std::string release;   // may be ""
  std::string ns;        // offline, it may be ""
  helm::Program helm;
  helm::Flags flags;
  gitops::Substitutes substitutes;
  gitops::Substitutes previous_substitutes;
  checks::Settings settings;
  checks::Selection selection;
  std::function<renderers::Options(const std::string& config_file)> render_options;
};

struct Judgement {
  checks::Change change;  // of the only order, if there is just one; else of the manifests
  checks::Report report;  // on all
};

// Without a session, it is offline.
Judgement judge_manifests(const Session* session, const ManifestRequest& request);

}  // namespace plugin
