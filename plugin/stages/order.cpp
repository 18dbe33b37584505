#include "plugin/stages/order.hpp"

#include <algorithm>

#include "checks/context/network.hpp"
#include "lib/plan/stages.hpp"

// Builds the graph of which workload needs which, from the model of the network that the checks use.
namespace plugin {
namespace {

using Positions = std::set<std::size_t>;

class WorkloadGraph {
 public:
  explicit WorkloadGraph(const checks::Change& change) : m_network(change.derived<checks::Networks>().after) {
    for (const auto& each : change.next.objects) {
      if (kube::is_replaceable(each)) m_positions.emplace(each.key(), m_positions.size());
    }
    m_needs.resize(m_positions.size());
    for (const checks::Pods* pods : m_network.own_pods()) {
      if (m_positions.contains(pods->manifest.key())) add_connections(*pods);
    }
  }

  void order_components(const ChangingMilvus& milvus) {
    std::map<std::size_t, std::size_t> places;
    for (const auto& each : milvus.next.deployments)
      places[m_positions.at(each.key())] = milvus::place_in_rollout(milvus::role_of(each));
    Positions components;
    for (const auto& [position, place] : places) components.insert(position);
    for (const auto position : components)
      std::erase_if(m_needs[position], [&](std::size_t other) { return components.contains(other); });
    const auto needs = plan::closure_of(m_needs);
    for (std::size_t other = 0; other < needs.size(); ++other) {
      const bool is_client = std::ranges::find_first_of(needs[other], components) != needs[other].end();
      if (components.contains(other)) continue;
      for (const auto position : components)
        is_client ? m_needs[other].insert(position) : m_needs[position].insert(other);
    }
    for (const auto& [position, place] : places) {
      for (const auto& [other, other_place] : places) {
        if (milvus.step.is_downgrade ? other_place > place : other_place < place)
          m_needs[position].insert(other);
      }
    }
  }

  // A program may have a store's address built in, or get it in a way that no manifest shows.
  void put_stores_first() {
    const auto needs = plan::closure_of(m_needs);
    Positions base = m_stores;
    for (const auto store : m_stores) base.insert(needs[store].begin(), needs[store].end());
    for (std::size_t each = 0; each < needs.size(); ++each) {
      if (!base.contains(each)) m_needs[each].insert(m_stores.begin(), m_stores.end());
    }
  }

  std::vector<kube::Objects> stages_of(const kube::Objects& rolling) const {
    Positions positions;
    for (const auto& each : rolling) positions.insert(m_positions.at(each.key()));
    const auto numbers = plan::stages_of(m_needs, positions);
    std::vector<kube::Objects> stages;
    for (const auto& each : rolling) {
      const auto number = numbers[m_positions.at(each.key())];
      stages.resize(std::max(stages.size(), number + 1));
      stages[number].push_back(each);
    }
    return stages;
  }

 private:
  void add_connections(const checks::Pods& pods) {
    const auto position = m_positions.at(pods.manifest.key());
    for (const checks::Program& program : pods.programs) {
      if (!program.is_init && checks::store_of(program.container) != nullptr) m_stores.insert(position);
      for (const checks::Connection& connection : program.connections) {
        if (connection.certainty == checks::Connection::Certainty::optional) continue;
        for (const checks::Address& address : connection.addresses)
          add_address(position, address, pods.manifest.ns());
      }
    }
  }

  void add_address(std::size_t client, const checks::Address& address, const std::string& ns) {
    const auto servers = kube::Known<std::vector<const checks::Pods*>>::from([&] {
      const auto key = address.is_loopback() ? std::nullopt : m_network.service_named(address.host, ns);
      const auto service = key ? m_network.find_service(*key) : std::nullopt;
      return service ? m_network.selected_by(*service) : std::vector<const checks::Pods*>();
    });
    for (const checks::Pods* server : servers.value_or_empty()) {
      if (const auto found = m_positions.find(server->manifest.key()); found != m_positions.end())
        m_needs[client].insert(found->second);
    }
  }

  const checks::Network& m_network;
  std::map<kube::Key, std::size_t> m_positions;
  plan::Dependencies m_needs;
  Positions m_stores;
};

}  // namespace

std::vector<ChangingMilvus> changing_milvus(const checks::Change& change) {
  const auto& [before, after] = change.milvus();
  std::vector<ChangingMilvus> all;
  for (const auto& next : after) {
    const milvus::Milvus* deployed = milvus::predecessor_of(next, before, after);
    all.push_back({next, deployed == nullptr ? milvus::VersionStep()
                                             : milvus::step_between(*deployed, next, change.cluster)});
  }
  return all;
}

bool is_staged_by_default(const std::vector<ChangingMilvus>& all) {
  return std::ranges::any_of(
      all, [](const ChangingMilvus& each) { return each.next.is_cluster() && each.step.changes_series; });
}

std::vector<kube::Objects> in_stages(const checks::Change& change, const std::vector<ChangingMilvus>& all,
                                     const kube::Objects& rolling) {
  WorkloadGraph graph(change);
  for (const auto& each : all) graph.order_components(each);
  graph.put_stores_first();
  return graph.stages_of(rolling);
}

}  // namespace plugin
