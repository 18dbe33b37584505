#include "lib/kube/proxy.hpp"

// Tells an answer of the pod or the kubelet from one of the API server, and counts the requests that stall.
namespace kube {

Response Proxy::ask(const ProxyRequest& request) {
  const auto& ns = request.target.ns();
  const bool is_node = ns.empty();
  const auto forbidden = [&] {
    return Unknown("this user has no RBAC permission to get {}/proxy", is_node ? "nodes" : "pods");
  };
  const auto unreachable = [&] {
    return Unreachable("the API server's proxy gets no answer from {}", is_node ? "a kubelet" : "the pods");
  };
  if (m_forbidden.contains(ns)) throw forbidden();
  Tally& own = m_by_namespace[ns];
  if (is_node ? own.is_hopeless(3) : own.is_hopeless(2) || m_of_all_pods.is_hopeless(6)) throw unreachable();

  Response answer;
  try {
    answer = m_client.ask(request);
  } catch (const net::NoAnswer&) {
    ++own.stalled;
    if (!is_node) ++m_of_all_pods.stalled;
    throw unreachable();
  }
  if (answer.is_status() && answer.denied()) {
    m_forbidden.insert(ns);
    throw forbidden();
  }
  // A 502 or a 504 is that of another proxy on the way.
  if (answer.is_status() || answer.status == 502 || answer.status == 504) throw unreachable();
  own.has_answered = true;
  if (!is_node) m_of_all_pods.has_answered = true;
  return answer;
}

}  // namespace kube
