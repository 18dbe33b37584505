#pragma once

#include <deque>
#include <set>

#include "checks/context/listeners.hpp"
#include "checks/engine/check.hpp"

// Models how pods reach each other, before or after a change: from an address to its Service, to that
// Service's port, to the pods that it selects, and to the port that they listen on.
namespace checks {

struct Program {
  Container container;
  ProgramSettings settings;
  bool is_init = false;
  std::vector<Connection> connections;
  std::vector<Listener> listeners;
};

// The pods of one workload or hook.
struct Pods {
  kube::Object manifest;
  kube::Object workload;  // as it is or will be, with its replicas
  std::vector<Program> programs;

  bool is_stopped() const { return workload.kind() != "DaemonSet" && kube::wanted_pods(workload) <= 0; }
  const Program* find_program(const std::string& name) const;

  // Returns the listener on this port, and its program, or two nulls.
  std::pair<const Listener*, const Program*> listener_on(std::int64_t port) const;

  std::set<std::int64_t> declared_ports() const;
};

// How far a connection gets.
struct Route {
  enum class End : std::uint8_t {
    arrives,
    elsewhere,  // outside the cluster, or at something that the manifests do not show
    own_pod,    // the address is a loopback one
    no_service,
    no_service_yet,  // the client is a hook that runs before the Service is created
    no_port,         // the Service lacks the port
    no_pods,         // the Service selects none
    no_such_pod,     // the address names one pod of a StatefulSet
    stopped,         // its workload has 0 replicas
  };

  End end = End::elsewhere;
  kube::Key service;
  const Pods* server = nullptr;
  std::int64_t port = 0;  // on the server's pods, or 0 if it is not known
  bool is_direct =
      false;  // whether DNS gives the pods' own addresses, so that no Service translates the port

  bool fails() const { return end > End::own_pod; }
};

// One side of a change. Its functions may throw Unknown.
class Network {
 public:
  enum class Side : std::uint8_t { before, after };
  Network(const Change& change, Side side);

  // Returns the workloads and hooks of the release, and why some could not be read.
  const std::vector<const Pods*>& own_pods() const { return m_own; }
  const std::set<std::string>& unread() const { return m_unread; }

  // Returns the pods of the release's workload with this key, or null.
  const Pods* find_own(const kube::Key& key) const;

  // Returns the Deployments and StatefulSets of a namespace that are not the release's.
  kube::Objects other_workloads(const std::string& ns) const;
  const Pods& pods_of_other(const kube::Object& workload) const;

  std::optional<kube::Object> find_service(const kube::Key& key) const;

  // Returns the workloads that a Service selects. Others count only if it selects none of the release's.
  std::vector<const Pods*> selected_by(const kube::Object& service) const;

  // Returns the Service that a host names from this namespace, or nothing if it is outside the cluster.
  std::optional<kube::Key> service_named(const std::string& host, const std::string& ns) const;

  Route follow(const Address& address, const std::string& ns) const;

  // Returns the route of the address that gets furthest.
  Route follow(const Connection& connection, const std::string& ns) const;

 private:
  Pods read_pods(const kube::Object& manifest, const kube::Object& workload, bool is_own) const;
  bool is_own(const kube::Key& key) const;
  bool may_come_from_operator(const std::string& service) const;

  const Change& m_change;
  Side m_side;
  std::vector<const Pods*> m_own;
  std::set<std::string> m_unread;
  std::multimap<std::string, const Pods*> m_by_label;  // by each "key=value" of the release's pods
  mutable std::map<kube::Key, Pods> m_pods;
};

// Both sides of a change. The checks share one, through Change::derived.
struct Networks {
  explicit Networks(const Change& change)
      : before(change, Network::Side::before), after(change, Network::Side::after) {}

  Network before;
  Network after;
};

// Returns the networks, and reports to `findings` what could not be read for them.
const Networks& networks_of(const Change& change, Findings& findings);

// Returns the port of the pods to which this port of a Service leads, or 0 if they lack a port of that name.
std::int64_t target_of(const util::Json& service_port, const Pods& pods);

// One connection of a running client after the change, beside what that setting did before.
struct FollowedConnection {
  const Pods* client;
  const Program* program;
  const Connection* connection;
  Route route;

  const Program* old_program = nullptr;
  const Connection* old_connection = nullptr;
  Route old_route;

  bool worked() const { return old_route.end == Route::End::arrives; }

  // Returns "Container app connects to db:5432 (DB_HOST)".
  std::string in_words() const;
};

// Calls `judge` for each connection of these pods. `old` are the pods that they replace, or null.
void follow_connections(const Change& change, const Pods& pods, const Pods* old, Findings& findings,
                        const std::function<void(const FollowedConnection&)>& judge);

}  // namespace checks
