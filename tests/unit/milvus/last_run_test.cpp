#include "lib/milvus/last_run.hpp"
#include "lib/kube/model/workloads.hpp"
#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/objects.hpp"

namespace {

using util::Json;

// One Deployment of Milvus, with a ReplicaSet for each rollout.
class Rollouts {
 public:
  explicit Rollouts(std::string role = "standalone") : m_role(std::move(role)) {}

  // Scales the earlier ReplicaSet down, unless it still has a pod.
  Rollouts& to(const std::string& tag) {
    if (!m_objects.empty() && !kube::is_pod(m_objects.back())) change_set({{"spec", {{"replicas", 0}}}});
    m_tag = tag;
    m_set = m_objects.size();
    const auto name = m_role + std::to_string(m_set);
    m_objects.push_back(
        workload("ReplicaSet", name)
            .with({{"metadata",
                    {{"ownerReferences", Json::array({{{"uid", m_role}}})},
                     {"annotations", {{"deployment.kubernetes.io/revision", std::to_string(m_set + 1)}}}}}}));
    return *this;
  }

  Rollouts& pod(const Json& status, const char* created = "2026-01-01T00:00:01Z") {
    const auto& set = m_objects.at(m_set);
    m_objects.push_back(kube::Object::named("v1", "Pod", "ns", set.name())
                            .with({{"metadata",
                                    {{"creationTimestamp", created},
                                     {"ownerReferences", Json::array({{{"uid", set.uid()}}})}}},
                                   {"spec", kube::pod_spec(set)},
                                   {"status", status}}));
    return *this;
  }
  Rollouts& pending() { return pod({{"phase", "Pending"}}); }
  Rollouts& running() { return pod({{"phase", "Running"}}); }

  Rollouts& change_set(const Json& patch) {
    m_objects.at(m_set) = m_objects.at(m_set).with(patch);
    return *this;
  }

  Rollouts& completed() {
    m_status = {{"observedGeneration", 1},
                {"conditions", Json::array({{{"type", "Progressing"},
                                             {"reason", "NewReplicaSetAvailable"},
                                             {"message", '"' + m_objects.at(m_set).name() + '"'}}})}};
    return *this;
  }

  kube::Object deployment() const { return workload("Deployment", m_role).with({{"status", m_status}}); }
  const kube::Objects& parts() const { return m_objects; }

 private:
  kube::Object workload(const char* kind, const std::string& name) const {
    const Json container = {
        {"name", "milvus"}, {"image", "m:v" + m_tag}, {"args", {"milvus", "run", m_role}}};
    return test::objects("[milvus]")
        .front()
        .with({{"kind", kind},
               {"metadata",
                {{"name", name},
                 {"uid", name},
                 {"generation", 1},
                 {"creationTimestamp", "2026-01-01T00:00:00Z"},
                 {"labels", {{"component", m_role}}}}},
               {"spec",
                {{"replicas", 1}, {"template", {{"spec", {{"containers", Json::array({container})}}}}}}}});
  }

  std::string m_role;
  std::string m_tag;
  std::size_t m_set = 0;
  Json m_status = Json::object();
  kube::Objects m_objects;
};

milvus::LastRun past_after(const std::vector<Rollouts>& all) {
  kube::Objects manifests;
  kube::Objects live;
  for (const auto& each : all) {
    manifests.push_back(each.deployment());
    live.push_back(each.deployment());
    live.insert(live.end(), each.parts().begin(), each.parts().end());
  }
  const auto cluster = kube::Snapshot::of(live);
  return milvus::last_run_of(milvus::from_deployments(manifests, cluster, true).front(), manifests, {},
                             cluster);
}

// "oldest..newest", and "?" with the doubt.
std::string range_after(const std::vector<Rollouts>& all) {
  const auto last_run = past_after(all);
  return last_run.oldest.version().str() + ".." + last_run.milvus.version().str() +
         (last_run.doubt ? "?" + last_run.doubt->str() : "");
}

Rollouts upgraded() {
  return Rollouts().to("2.5.16").to("2.6.1");
}

}  // namespace

TEST_CASE("a version has not run if its first pods are still waiting") {
  CHECK(range_after({upgraded().pending()}) == "2.5.16..2.5.16");
  CHECK(range_after({upgraded()}) == "2.5.16..2.5.16");  // a quota lets it have no pod
  CHECK(range_after({upgraded().running()}) == "2.6.1..2.6.1");
  CHECK(past_after({upgraded().pending()}).unstarted == "2.6.1");
}

TEST_CASE("a container that started counts, whatever became of its pod") {
  const auto with_status = [](const char* status) {
    return range_after({upgraded().pod({{"phase", "Pending"}, {"containerStatuses", Json::parse(status)}})});
  };
  CHECK(with_status(
            R"([{"name": "milvus", "state": {"waiting": {"reason": "ErrImagePull"}}, "lastState": {}}])") ==
        "2.5.16..2.5.16");
  CHECK(
      with_status(
          R"([{"name": "milvus", "state": {"waiting": {}}}, {"name": "proxy", "state": {"running": {}}}])") ==
      "2.5.16..2.5.16");
  CHECK(with_status(R"([{"name": "milvus", "state": {"running": {}}}])") == "2.6.1..2.6.1");
  CHECK(with_status(R"([{"name": "milvus", "state": {"waiting": {}}, "lastState": {"terminated": {}}}])") ==
        "2.6.1..2.6.1");
  CHECK(range_after({upgraded().pending().completed()}) == "2.6.1..2.6.1");
  CHECK(range_after({Rollouts().to("2.5.16").completed().to("2.6.1").pending()}) == "2.5.16..2.5.16");
}

TEST_CASE("a version whose pods have gone may have run") {
  const char* doubtful = "2.6.1..2.6.1?2.5.16";
  CHECK(range_after({upgraded().pod({{"phase", "Pending"}}, "2026-01-01T00:05:00Z")}) == doubtful);
  CHECK(range_after({upgraded().to("2.6.1").pending()}) == doubtful);
  CHECK(range_after({upgraded().change_set({{"metadata", {{"generation", 2}}}})}) ==
        doubtful);  // it was scaled
}

TEST_CASE("a ReplicaSet that is used again is judged from then on") {
  const auto reused =
      Json::parse(R"({"metadata": {"annotations": {"deployment.kubernetes.io/revision-history": "1"},
      "managedFields": [{"time": "2026-01-01T01:00:00Z"}, {"time": "2026-01-01T02:00:00Z", "subresource": "status"}]}})");
  const auto after = [&](Rollouts rollouts, const char* created) {
    return range_after({rollouts.change_set(reused).pod({{"phase", "Pending"}}, created)});
  };
  CHECK(after(upgraded(), "2026-01-01T01:00:01Z") == "2.5.16..2.5.16");
  CHECK(after(upgraded(), "2026-01-01T02:00:00Z") == "2.6.1..2.6.1?2.5.16");
  CHECK(after(upgraded().to("2.5.16"), "2026-01-01T01:00:01Z") == "2.5.16..2.5.16");  // a rollback
}

TEST_CASE("in a cluster, each component counts") {
  const auto proxy = Rollouts("proxy").to("2.4.9").running().to("2.5.27").pending();
  CHECK(range_after({proxy, Rollouts("querynode").to("2.4.9").to("2.5.27").running()}) == "2.4.9..2.5.27");
  CHECK(range_after({proxy, Rollouts("mixcoord").to("2.5.27").running()}) == "2.4.9..2.5.27");
  CHECK(past_after({proxy, Rollouts("mixcoord").to("2.5.27").pending()}).milvus.roles ==
        std::set<std::string>{"proxy"});
}
