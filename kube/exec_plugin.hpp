#pragma once

#include "kube/kubeconfig.hpp"

namespace kube {

// Runs a kubeconfig's credential plugin, such as those of EKS, GKE and AKS.
Credentials run_exec_plugin(const util::Json& exec, const util::Variables& variables);

}  // namespace kube
