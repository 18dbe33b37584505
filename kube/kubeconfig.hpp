// Finds the cluster that Helm would talk to, by client-go's rules.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "kube/json.hpp"

namespace kube {

struct Credentials {
  std::string token;
  std::string basic;        // user:password
  std::string certificate;  // PEM
  std::string key;
};

struct Connection {
  std::string context;  // for the user to recognise
  std::string ns;
  std::string server;
  std::string ca;  // PEM; the system's authorities if empty
  std::string tls_server_name;
  bool insecure = false;
  std::string proxy_url;
  Credentials credentials;
  std::string token_file;  // read again for each request, because it rotates
  Json exec;               // a credential plugin, with the cluster's details under "cluster"
  std::vector<std::string> impersonation_headers;
};

using Variables = std::map<std::string, std::string>;

Variables process_variables();

// From KUBECONFIG or ~/.kube/config, the HELM_KUBE* overrides, or the pod's own account.
// Throws an Error if there is none of them: we guess no address.
Connection find_connection(const Variables& variables);

}  // namespace kube
