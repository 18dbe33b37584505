#pragma once

#include "lib/gitops/sources.hpp"
#include "plugin/runner/controls.hpp"
#include "renderers/options.hpp"

// Preflight for rendered manifests. It checks the objects themselves, and also the chart that each Flux
// HelmRelease or Argo CD Application among them installs.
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
  checks::Change change;  // of the HelmRelease or Application if there is just one, else of the manifests
  checks::Report report;  // covers everything that was checked
  std::vector<checks::Change> others;  // every other part that was checked
};

// Runs the checks. If `session` is null, it runs only those that need no cluster.
Judgement judge_manifests(const Session* session, const ManifestRequest& request);

}  // namespace plugin
