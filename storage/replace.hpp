// Replaces a StatefulSet and leaves its pods running. renderers/prepare.sh takes the same steps.
#pragma once

#include <chrono>
#include <functional>
#include <string>

#include "kube/client.hpp"
#include "storage/plan.hpp"

namespace storage {

// What the steps that write are given.
struct Context {
  kube::Client& client;
  std::function<void(const std::string&)> say;  // one line of progress
  std::chrono::milliseconds timeout;            // for any one wait

  // Polls until `done` or the timeout, and says whether it was done.
  bool wait_until(const std::function<bool()>& done) const;
};

// Finishes or discards what an earlier run left in this journal. It is never replayed blindly.
void settle_journal(const Context& context, const kube::Object& config_map);

// Tries each write of replace() as a dry run. Throws Refused if one would fail.
void validate_replacement(const Context& context, const Plan& plan);

// Holds back Ctrl-C while the StatefulSet is deleted.
void replace(const Context& context, const Plan& plan);

}  // namespace storage
