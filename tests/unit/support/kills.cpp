#include "tests/unit/support/kills.hpp"

#include <array>
#include <cstdlib>
#include <set>
#include <utility>

#include "tests/unit/support/catch.hpp"

namespace test {
namespace {

struct SeenBefore {};

// Leaves out what only counts writes, or names the run that has made them.
std::size_t hash_of_content(const kube::Object& object) {
  util::Json json = object.json();
  util::Json& metadata = json["metadata"];
  metadata.erase("resourceVersion");
  if (metadata.contains("annotations")) metadata["annotations"].erase("helm-milvus/moved");
  if (object.kind() == "Secret") metadata["labels"].erase("createdAt");
  if (object.kind() == "ConfigMap" && json.contains("data")) json["data"].erase("run");
  return std::hash<util::Json>()(json);
}

}  // namespace

Kills::Kills(World& world, Invariant invariant, const Action& command)
    : m_world(world), m_invariant(invariant) {
  FakeCluster& cluster = *world.cluster;
  cluster.writes.clear();
  m_moments.push_back({cluster, world.helm});
  cluster.watch = [&] {
    require_invariant();
    if (cluster.writes.size() == m_moments.size()) m_moments.push_back({cluster, world.helm});
  };
  // The fake Helm stores its record without a request, and has no pending record to leave if it is killed
  // before.
  const auto save_helms_record = [&] {
    if (cluster.changes_of({"Secret"}) != m_moments.back().cluster.changes_of({"Secret"}))
      m_moments.back() = {cluster, world.helm};
  };
  cluster.intercept = [&](const Call& /*call*/) {
    save_helms_record();
    return std::nullopt;
  };
  command();
  save_helms_record();
  world.allow_all();
  cluster.watch = [this] { require_invariant(); };
}

void Kills::require_invariant() const {
  const FakeCluster& cluster = *m_world.cluster;
  for (const auto& breach : m_invariant.breaches(cluster))
    FAIL(breach << ", after these writes: " << util::listed(cluster.writes, cluster.writes.size()));
}

Kills::~Kills() {
  m_world.cluster->watch = [] {};
}

void Kills::go_back_to(const Moment& moment) {
  *m_world.cluster = moment.cluster;
  m_world.cluster->watch = [this] { require_invariant(); };
  m_world.helm = moment.helm;
  m_world.said.clear();
  m_world.allow_all();
}

std::size_t Kills::fingerprint() {
  std::string text;
  for (const auto& each : m_world.cluster->all()) {
    if (each.kind() == "Event") continue;
    const auto [entry, is_new] = m_hashes.try_emplace(&each.json(), each, 0);
    if (is_new) entry->second.second = hash_of_content(each);
    text += std::to_string(entry->second.second);
  }
  for (const auto& [volume, data] : m_world.cluster->node.data)
    text += fmt::format("{} {} {} {}", volume, data.claim, data.version, data.is_whole);
  return std::hash<std::string>()(text);
}

void Kills::after_each(const std::vector<Action>& steps) {
  const bool may_cut_short = std::getenv("UNIT_KILLS_IN_FULL") == nullptr;
  FakeCluster& cluster = *m_world.cluster;
  std::set<std::pair<std::string, std::size_t>> seen;
  const auto visit = [&](const std::string& place) {
    if (may_cut_short && !seen.emplace(place, fingerprint()).second) throw SeenBefore();
  };
  for (std::size_t kill = 1; kill < m_moments.size(); ++kill) {
    go_back_to(m_moments[kill]);
    INFO("killed after write " << cluster.writes.size() << ": " << cluster.writes.back());
    try {
      for (std::size_t step = 0; step < steps.size(); ++step) {
        // What a run goes on to do also depends on the journals that it has found, and those it has removed.
        auto place = std::to_string(step) + util::listed(kube::names_of(cluster.all("ConfigMap")));
        visit("before " + place);
        bool is_first = true;
        cluster.intercept = [&, known = cluster.writes.size()](const Call& /*call*/) mutable {
          const bool has_written = std::exchange(known, cluster.writes.size()) < cluster.writes.size();
          if (has_written && util::contains(cluster.writes.back(), " ConfigMap ")) {
            if (cluster.writes.back().starts_with("DELETE")) place += cluster.writes.back();
            // The first only takes the journal over, and what this run makes of it has yet to show.
            if (!std::exchange(is_first, false)) visit(place);
          }
          return std::nullopt;
        };
        steps[step]();
      }
    } catch (const SeenBefore&) {  // NOLINT(bugprone-empty-catch): the next kill follows
    }
  }
  m_world.allow_all();
}

void Kills::again_and_again(const Action& command) {
  go_back_to(m_moments.front());
  // The first write takes the journal over. Some steps repeat their writes, so some runs must come further.
  constexpr std::array<std::size_t, 12> writes = {2, 2, 3, 2, 2, 4, 2, 3, 6, 2, 2, 13};
  FakeCluster& cluster = *m_world.cluster;
  for (std::size_t run = 0;
       m_world.kill_after(cluster.writes.size() + writes.at(run % writes.size()), command); ++run) {
    if (run > 3 * count()) FAIL("the command never ends");
    cluster.sleep({});
  }
}

}  // namespace test
