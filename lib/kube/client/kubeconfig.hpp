#pragma once

#include <string>
#include <vector>

#include "lib/net/http.hpp"
#include "lib/util/json.hpp"
#include "lib/util/process.hpp"

// Finds the cluster that Helm would talk to, by client-go's rules.
namespace kube {

struct Credentials {
  std::string token;
  std::string basic;        // user:password
  std::string certificate;  // PEM
  std::string key;
};

struct Connection {
  std::string context;  // shown in messages
  std::string ns;       // the namespace to use if the command names none
  net::Server server;
  Credentials credentials;
  std::string token_file;     // read again for each request, because it rotates
  util::Json exec;            // a credential plugin, with the cluster's details under "cluster"
  util::Variables variables;  // the credential plugin's environment, as Helm would give it
  std::vector<std::string> impersonation_headers;
};

// Reads KUBECONFIG or ~/.kube/config and the HELM_KUBE* overrides, or else uses the pod's ServiceAccount.
// Throws an Error if none of them names a cluster: the plugin never guesses an address.
Connection find_connection(const util::Variables& variables);

// Runs a kubeconfig's credential plugin, such as those of EKS, GKE and AKS.
Credentials run_exec_plugin(const util::Json& exec, const util::Variables& variables);

}  // namespace kube
