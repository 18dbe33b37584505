#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>
#include "plugin/runner/controls.hpp"

// The plan of a command that writes, and the one function that runs it. --dry-run lists the same plan.
namespace plugin {

struct Step {
  util::Message description;  // completes the sentence "the plugin would ..."
  std::function<void()> run;  // throws an Error if it fails
};

// Where a run has failed.
enum class Failure : std::uint8_t {
  stopped,      // a step before Helm has refused to go on; another command may be changing the workloads
  before_helm,  // a step before Helm has failed
  helm,
  after_helm,
};

struct StepOnFailure {
  std::vector<Failure> after;
  util::Message description;

  // Returns true if the release has been rolled back. The remaining steps are then skipped.
  std::function<bool()> run;
};

struct HelmRun {
  std::string command;

  // Returns Helm's exit code. It throws an Error if a stage fails, which counts as a failure after Helm.
  std::function<int()> run;

  util::Message meanwhile;  // describes the stages, if there are any
};

struct Plan {
  // The last check writes nothing, so no on_failure step runs if it fails.
  std::optional<Step> last_check;

  std::vector<Step> before_helm;
  std::optional<HelmRun> helm;
  std::vector<Step> after_helm;
  std::vector<StepOnFailure> on_failure;

  util::Message summary;  // what the user must know of it before the question
};

// A step throws this if the cluster has changed while the storage steps ran, and Helm must not start.
class Outdated : public util::Error {
 public:
  using util::Error::Error;
};

// Takes the steps in order. After a failure, it takes the steps for that failure, and then returns Helm's
// exit code or throws the step's Error.
Outcome run_plan(const Scope& scope, const Plan& plan);

// Lists the plan in a dry run. Otherwise asks the user, and runs it. The summary is the last thing that the
// user reads before the question.
Outcome carry_out(const Scope& scope, const Plan& plan, const Controls& controls,
                  const util::Message& summary = {});

}  // namespace plugin
