// The storage steps of a release, and the one validation that preflight and the client both give them.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "kube/client.hpp"
#include "storage/early_claims.hpp"
#include "storage/plan.hpp"

namespace storage {

struct Steps {
  std::vector<Plan> plans;               // none has a refusal
  std::vector<EarlyClaim> early_claims;  // absent ones; with their ownership metadata
  bool restart_pods = false;
  bool await_earlier_growth = false;  // also wait for claims that an earlier run asked to grow
};

// How the validation asks the cluster. It never writes.
struct Prober {
  std::function<kube::Response(const kube::Trial&)> attempt;
  std::function<kube::Objects(const std::string& ns)> pods;  // sorted by name
};

struct Obstacle {
  kube::Object object;
  std::string message;
  std::string remedy;
  kube::Response answer;  // if the server has refused something
};

// Tries every write as a dry run. Gives the first obstacle for each claim and each StatefulSet that has one.
std::vector<Obstacle> obstacles_to(const Steps& steps, const Prober& prober);

// What the server would store if this StatefulSet were created, after its admission webhooks; nothing if it
// refuses. It is tried under another name, because the answer for a name in use shows no object.
std::optional<kube::StatefulSet> as_admitted(const kube::StatefulSet& set, const Prober& prober);

// The apply that creates an early claim.
kube::Trial creation_of(const EarlyClaim& early);

}  // namespace storage
