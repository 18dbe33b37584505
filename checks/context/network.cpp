#include "checks/context/network.hpp"

#include <algorithm>
#include <cctype>

#include "lib/helm/hooks.hpp"
#include "lib/helm/patch.hpp"
#include "lib/kube/model/pod_inputs.hpp"
#include "lib/util/text.hpp"

// Reads the programs of a release's pods, and resolves addresses as the cluster's DNS and kube-proxy do.
namespace checks {
namespace {

using End = Route::End;

// Whether the host is the name of a pod of this StatefulSet under that Service. A * may be any pod.
// Whether this is a StatefulSet with such a pod. One that is stopped counts with all its pods.
bool has_pod(const kube::Object& workload, const std::string& pod) {
  const auto set = kube::as_stateful_set(workload);
  const auto ordinal = kube::ordinal_after(workload.name() + "-", pod);
  return set && ordinal && (set->runs_ordinal(*ordinal) || kube::wanted_pods(workload) <= 0);
}

bool has_pod_named(const Pods& pods, const std::string& pod, const std::string& service) {
  const auto set = kube::as_stateful_set(pods.workload);
  if (!set || util::contains(pod, "*")) return true;
  return set->text("spec.serviceName") == service && has_pod(*set, pod);
}

// Returns the connection that the same setting gave before, or null. Several may have one name, as the words
// of a script do, so one with the same host comes first.
const Connection* predecessor_among(const std::vector<Connection>& old, const Connection& connection) {
  const Connection* found = nullptr;
  std::size_t namesakes = 0;
  for (const Connection& each : old) {
    if (each.setting.name != connection.setting.name) continue;
    if (each.setting.value == connection.setting.value) return &each;
    found = &each;
    ++namesakes;
  }
  return namesakes == 1 && connection.certainty != Connection::Certainty::word ? found : nullptr;
}

}  // namespace

const Program* Pods::find_program(const std::string& name) const {
  const auto found =
      std::ranges::find(programs, name, [](const Program& each) { return each.container.name(); });
  return found == programs.end() ? nullptr : &*found;
}

std::pair<const Listener*, const Program*> Pods::listener_on(std::int64_t port) const {
  std::pair<const Listener*, const Program*> found;
  const auto rank = [](const Listener& each) { return std::pair(!each.is_loopback, each.rule != nullptr); };
  for (const Program& program : programs) {
    for (const Listener& each : program.listeners) {
      if (each.port == port && (found.first == nullptr || rank(each) > rank(*found.first)))
        found = {&each, &program};
    }
  }
  return found;
}

std::set<std::int64_t> Pods::declared_ports() const {
  std::set<std::int64_t> ports;
  for (const Program& program : programs) {
    for (const util::Json& port : util::at(program.container.spec(), "ports"))
      ports.insert(util::integer(util::at(port, "containerPort")));
  }
  return ports;
}

Network::Network(const Change& change, Side side) : m_change(change), m_side(side) {
  for (const auto& manifest : side == Side::after ? change.objects_and_hooks() : change.baseline.objects) {
    if (!kube::makes_pods(manifest) || helm::is_prepare_hook(manifest) || m_pods.contains(manifest.key()))
      continue;
    try {
      const auto workload =
          side == Side::after ? change.predicted(manifest).workload : change.cluster.find(manifest.key());
      if (!workload) continue;
      const Pods& pods = m_pods.emplace(manifest.key(), read_pods(manifest, *workload, true)).first->second;
      m_own.push_back(&pods);
      for (const auto& label : util::at(kube::pod_template(*workload), "metadata.labels").items())
        m_by_label.emplace(label.key() + "=" + util::text(label.value()), &pods);
    } catch (const kube::Unknown& unknown) {
      m_unread.insert(unknown.what());
    }
  }
}

Pods Network::read_pods(const kube::Object& manifest, const kube::Object& workload, bool is_own) const {
  const auto at_start =
      m_side == Side::after ? ClusterAtPodStart(m_change, manifest) : ClusterAtPodStart(m_change);
  Pods pods{manifest, workload};
  for (const char* field : {"initContainers", "containers"}) {
    for (const util::Json& spec : util::at(kube::pod_spec(workload), field)) {
      const Container container(at_start, workload, spec);
      ProgramSettings settings(container,
                               is_own ? ProgramSettings::Secrets::read : ProgramSettings::Secrets::left_out);
      const bool is_init = *field == 'i' && util::text(spec, "restartPolicy") != "Always";
      auto connections = connections_of(container, settings);
      auto listeners = is_init ? std::vector<Listener>() : listeners_of(container, settings, connections);
      pods.programs.push_back(
          {container, std::move(settings), is_init, std::move(connections), std::move(listeners)});
    }
  }
  return pods;
}

bool Network::is_own(const kube::Key& key) const {
  if (m_side == Side::before) return m_change.find_previous(key) != nullptr;
  return m_change.find_next(key) != nullptr ||
         std::ranges::count(m_change.next.hooks, key, &kube::Object::key) > 0;
}

const Pods* Network::find_own(const kube::Key& key) const {
  const auto found = m_pods.find(key);
  return found == m_pods.end() || !is_own(key) ? nullptr : &found->second;
}

kube::Objects Network::other_workloads(const std::string& ns) const {
  kube::Objects others;
  for (const auto& kind : {kube::kinds::stateful_set, kube::kinds::deployment}) {
    std::ranges::copy_if(
        m_change.cluster.list(kind, ns), std::back_inserter(others), [&](const kube::Object& each) {
          return !is_own(each.key()) &&
                 !(m_side == Side::after && m_change.drops(each.key()) && !m_change.spares(each));
        });
  }
  return others;
}

const Pods& Network::pods_of_other(const kube::Object& workload) const {
  if (const auto known = m_pods.find(workload.key()); known != m_pods.end()) return known->second;
  return m_pods.emplace(workload.key(), read_pods(workload, workload, false)).first->second;
}

std::optional<kube::Object> Network::find_service(const kube::Key& key) const {
  if (m_side == Side::before) return m_change.cluster.find(key);
  if (const kube::Object* manifest = m_change.find_next(key)) return *manifest;
  if (const auto hook = std::ranges::find(m_change.next.hooks, key, &kube::Object::key);
      hook != m_change.next.hooks.end())
    return *hook;
  auto live = m_change.cluster.find(key);
  return live && m_change.drops(key) && !m_change.spares(*live) ? std::nullopt : live;
}

std::vector<const Pods*> Network::selected_by(const kube::Object& service) const {
  util::Json labels = service.at("spec.selector");
  std::vector<const Pods*> selected;
  if (!labels.is_object() || labels.empty()) return selected;
  // A StatefulSet's controller adds these two, so no pod template has them.
  const auto take = [&](const char* key) {
    auto value = util::text(util::member(labels, key));
    labels.erase(key);
    return value;
  };
  const auto pod = take("statefulset.kubernetes.io/pod-name");
  const auto index = take("apps.kubernetes.io/pod-index");
  const util::Json selector = {{"matchLabels", labels}};
  const auto is_selected = [&](const kube::Object& workload) {
    return workload.ns() == service.ns() && (pod.empty() || has_pod(workload, pod)) &&
           (index.empty() || has_pod(workload, workload.name() + "-" + index)) &&
           kube::selects(selector, util::at(kube::pod_template(workload), "metadata.labels"));
  };
  // Only the pods that have the rarest of its labels need to be compared.
  std::vector<std::string> pairs;
  for (const auto& label : labels.items()) pairs.push_back(label.key() + "=" + util::text(label.value()));
  if (pairs.empty()) {
    std::ranges::copy_if(m_own, std::back_inserter(selected),
                         [&](const Pods* each) { return is_selected(each->workload); });
  } else {
    const auto rarest =
        std::ranges::min(pairs, {}, [&](const std::string& each) { return m_by_label.count(each); });
    for (auto [each, end] = m_by_label.equal_range(rarest); each != end; ++each) {
      if (is_selected(each->second->workload)) selected.push_back(each->second);
    }
  }
  if (!selected.empty()) return selected;
  if (!m_unread.empty()) throw kube::Unknown("{}", *m_unread.begin());
  for (const auto& workload : other_workloads(service.ns())) {
    if (is_selected(workload)) selected.push_back(&pods_of_other(workload));
  }
  return selected;
}

std::optional<kube::Key> Network::service_named(const std::string& host, const std::string& ns) const {
  // [pod.]service[.namespace[.svc[.domain]]]
  auto labels = util::split(host, '.');
  const auto svc = std::ranges::find(labels, "svc");
  const bool says_svc = svc != labels.end() && svc - labels.begin() >= 2;
  if (says_svc) labels.erase(svc, labels.end());
  kube::Key key{"", "Service", ns, ""};
  // The downward API often supplies the pod's own namespace.
  if (labels.size() > 1 && (says_svc || labels.back() == ns)) {
    if (labels.back() != "*") key.ns = labels.back();
    labels.pop_back();
  } else if (labels.size() == 2) {  // either a pod under its Service, or a host on the internet
    key.name = labels.back();
    if (m_change.find_next(key) == nullptr && m_change.find_previous(key) == nullptr) return std::nullopt;
  }
  if (labels.empty() || labels.size() > 2) return std::nullopt;
  key.name = labels.back();
  const bool is_name = kube::is_valid_name(key.name) && kube::is_valid_name(key.ns) &&
                       std::isalpha(static_cast<unsigned char>(key.name.front())) != 0;
  return is_name ? std::optional(key) : std::nullopt;
}

// An operator names the Services that it creates after its custom resource.
bool Network::may_come_from_operator(const std::string& service) const {
  return m_side == Side::after && std::ranges::any_of(m_change.next.objects, [&](const kube::Object& each) {
           return !helm::is_built_in(each) && util::contains(service, each.name()) &&
                  !util::holds({"monitoring.coreos.com", "cert-manager.io", "gateway.networking.k8s.io"},
                               each.key().group);
         });
}

Route Network::follow(const Address& address, const std::string& ns) const {
  if (address.is_loopback()) return {End::own_pod};
  const auto key = service_named(address.host, ns);
  if (!key) return {};
  Route route{.service = *key};
  const auto ending = [&](End end) {
    route.end = end;
    return route;
  };
  const auto service = find_service(*key);
  if (!service) return ending(may_come_from_operator(key->name) ? End::elsewhere : End::no_service);
  if (service->text("spec.type") == "ExternalName") return route;

  const auto pod = address.host.starts_with(key->name + ".") || address.host == key->name
                       ? ""
                       : address.host.substr(0, address.host.find('.'));
  route.is_direct = !pod.empty() || service->text("spec.clusterIP") == "None";
  const util::Json& ports = service->at("spec.ports");
  const auto port = std::find_if(ports.begin(), ports.end(), [&](const util::Json& each) {
    return util::integer(util::at(each, "port")) == address.port;
  });
  if (!route.is_direct && address.port != 0 && port == ports.end()) return ending(End::no_port);
  // Another's Service may select anything.
  const auto servers = selected_by(*service);
  if (servers.empty()) {
    return ending(is_own(*key) && !service->at("spec.selector").empty() && !may_come_from_operator(key->name)
                      ? End::no_pods
                      : End::elsewhere);
  }
  const auto rank = [&](const Pods* each) {
    return std::tuple(pod.empty() || has_pod_named(*each, pod, key->name), !each->is_stopped(),
                      port != ports.end() && each->declared_ports().contains(target_of(*port, *each)));
  };
  route.server = std::ranges::max(servers, {}, rank);
  if (route.server->is_stopped()) return ending(End::stopped);
  if (!std::get<0>(rank(route.server))) return ending(End::no_such_pod);
  route.port = route.is_direct ? address.port : port == ports.end() ? 0 : target_of(*port, *route.server);
  return ending(End::arrives);
}

Route Network::follow(const Connection& connection, const std::string& ns) const {
  std::optional<Route> best;
  for (const Address& address : connection.addresses) {
    const Route route = follow(address, ns);
    if (!best || (best->fails() && !route.fails())) best = route;
    if (!best->fails()) break;
  }
  return best.value_or(Route());
}

const Networks& networks_of(const Change& change, Findings& findings) {
  const auto& networks = change.derived<Networks>();
  for (const Network* side : {&networks.before, &networks.after}) {
    for (const auto& reason : side->unread()) findings.could_not_check(reason);
  }
  return networks;
}

std::int64_t target_of(const util::Json& service_port, const Pods& pods) {
  const util::Json& target = util::at(service_port, "targetPort");
  const bool is_given = !target.is_null() && util::text(target) != "0" && !util::text(target).empty();
  return kube::port_number(kube::pod_spec(pods.workload), is_given ? target : util::at(service_port, "port"))
      .value_or(0);
}

std::string FollowedConnection::in_words() const {
  return fmt::format("Container {} connects to {} ({})", program->container.name(),
                     connection->address_to_show(), connection->setting_to_show());
}

void follow_connections(const Change& change, const Pods& pods, const Pods* old, Findings& findings,
                        const std::function<void(const FollowedConnection&)>& judge) {
  const Network& before = change.derived<Networks>().before;
  const Network& after = change.derived<Networks>().after;
  const auto& ns = pods.workload.ns();
  if (pods.is_stopped() || pods.workload.at("spec.suspend") == true) return;
  if (old != nullptr && kube::is_job(pods.workload)) return;  // it has run, and does not run again
  const bool is_early = helm::is_hook(pods.manifest) && runs_first(change, pods.manifest);
  for (const Program& program : pods.programs) {
    findings.for_each(program.connections, [&](const Connection& connection) {
      FollowedConnection followed{&pods, &program, &connection};
      followed.old_program = old == nullptr ? nullptr : old->find_program(program.container.name());
      if (followed.old_program != nullptr)
        followed.old_connection = predecessor_among(followed.old_program->connections, connection);
      // An address that stays, of a Service that the change leaves alone, needs no request.
      const auto service = after.service_named(connection.addresses.front().host, ns);
      const bool is_untouched =
          service && change.find_next(*service) == nullptr && change.find_previous(*service) == nullptr;
      const bool stays =
          followed.old_connection != nullptr &&
          followed.old_connection->setting.value == connection.setting.value &&
          followed.old_connection->addresses.front().port == connection.addresses.front().port &&
          followed.old_connection->tls == connection.tls;
      if (is_untouched && (stays || connection.certainty <= Connection::Certainty::optional)) return;
      if (followed.old_connection != nullptr)
        followed.old_route = before.follow(*followed.old_connection, ns);
      followed.route = after.follow(connection, ns);
      // A hook that runs first meets the cluster as it is now, and the hooks before it.
      if (is_early && service && ClusterAtPodStart(change, pods.manifest).written(*service) == nullptr) {
        followed.route = before.follow(connection, ns);
        if (followed.route.end == End::no_service && change.find_next(*service) != nullptr)
          followed.route.end = End::no_service_yet;
      }
      judge(followed);
    });
  }
}

}  // namespace checks
