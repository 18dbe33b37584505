#pragma once

#include "lib/milvus/health.hpp"
#include "plugin/runner/controls.hpp"

// Compares what Milvus itself says before and after a staged rollout. Its probes can all pass while no
// collection answers.
namespace plugin {

// Asks Milvus, says what it has, and returns that.
operations::Collections ask_before_stages(const Scope& scope, const milvus::Milvus& milvus);

// Waits until Milvus is healthy, and has and has loaded as many collections as `before`. Returns the fault
// if it does not get there. What could not be asked is reported as not verified, and is no fault.
// `check_in` is called at each poll.
std::optional<std::string> verify_after_stages(const Scope& scope, const milvus::Milvus& milvus,
                                               const operations::Collections& before,
                                               const std::function<void()>& check_in);

}  // namespace plugin
