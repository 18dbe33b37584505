#pragma once

#include <map>
#include <set>

#include "lib/kube/snapshot.hpp"

// Asks pods and kubelets through the API server's proxy. A firewall or a NetworkPolicy may drop such
// requests, and each then costs seconds. So this stops asking where several have stalled and none was
// answered.
namespace kube {

class Proxy {
 public:
  explicit Proxy(Client& client) : m_client(client) {}

  // Works as Snapshot::ask does.
  Response ask(const ProxyRequest& request);

 private:
  struct Tally {
    int stalled = 0;
    bool has_answered = false;

    bool is_hopeless(int most) const { return stalled >= most && !has_answered; }
  };

  Client& m_client;
  std::map<std::string, Tally> m_by_namespace;  // "" has the nodes
  Tally m_of_all_pods;
  std::set<std::string> m_forbidden;  // namespaces, likewise
};

}  // namespace kube
