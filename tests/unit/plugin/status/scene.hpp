// A cluster of fixed objects, for the tests of status.
#pragma once

#include <set>

#include "plugin/status/survey.hpp"
#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/objects.hpp"

namespace test {

// Holds the StatefulSet or Deployment "db" of installation "r". Its functions take merge patches in YAML.
struct Scene {
  kube::Objects objects;
  std::set<std::string> unreadable;  // kinds
  std::map<std::string, kube::Response>
      answers;  // of the proxy, by "db-0:2379/health" or "node:0/stats/summary"

  void answer(const std::string& place, int status, const std::string& text) {
    auto body = util::Json::parse(text, nullptr, false);
    answers[place] = {status, body.is_discarded() ? util::Json() : std::move(body), {}, text};
  }

  void add(const kube::Object& base, const std::string& patch = "{}") {
    objects.push_back(base.with(yaml::parse(patch)));
  }

  // It wants two pods, and has two of which none is ready.
  void workload(const std::string& kind, const std::string& patch = "{}") {
    add(kube::Object::named(kind == "Job" ? "batch/v1" : "apps/v1", kind, "ns", "db").with(yaml::parse(R"(
          metadata: {uid: db, labels: {app.kubernetes.io/instance: r}}
          spec: {replicas: 2, selector: {matchLabels: {app: db}}}
          status: {replicas: 2, updatedReplicas: 2})")),
        patch);
  }

  // Of the Deployment. It wants two pods, and has none.
  void replica_set(const std::string& name, const std::string& patch = "{}") {
    add(kube::Object::named("apps/v1", "ReplicaSet", "ns", name)
            .with({{"metadata", {{"uid", name}}}})
            .with(yaml::parse("{metadata: {ownerReferences: [{uid: db}]}, spec: {replicas: 2}}")),
        patch);
  }

  // It was made at 10:00, is on a node, and is Pending.
  void pod(const std::string& name, const std::string& patch = "{}") {
    add(kube::Object::named("v1", "Pod", "ns", name)
            .with({{"metadata", {{"uid", name}}}})
            .with(yaml::parse(R"(
          metadata: {labels: {app: db}, ownerReferences: [{uid: db}], creationTimestamp: "2025-01-01T10:00:00Z"}
          spec:
            nodeName: node
            restartPolicy: Always
            containers: [{name: main, image: "app:2", resources: {limits: {memory: 1Gi}}}]
          status: {phase: Pending})")),
        patch);
  }

  // `time` is like "10:05".
  void event(const std::string& uid, const std::string& time, const std::string& reason,
             const std::string& message) {
    add(kube::Object::named("v1", "Event", "ns", fmt::format("e{:03}", objects.size()))
            .with({{"involvedObject", {{"uid", uid}, {"name", "db"}, {"fieldPath", "spec.containers{main}"}}},
                   {"lastTimestamp", "2025-01-01T" + time + ":00Z"},
                   {"reason", reason},
                   {"message", message}}));
  }

  kube::Snapshot snapshot() const {
    struct Guarded : kube::FixedReader {
      explicit Guarded(const Scene& scene)
          : FixedReader(scene.objects), unreadable(scene.unreadable), answers(scene.answers) {}
      kube::Objects read(const kube::Key& scope) override {
        if (unreadable.contains(scope.kind)) throw kube::Unknown("no {}", scope.kind);
        return FixedReader::read(scope);
      }
      kube::Response ask(const kube::ProxyRequest& request) override {
        const auto found = answers.find(fmt::format("{}{}:{}{}", request.uses_tls ? "https:" : "",
                                                    request.target.name(), request.port, request.path));
        if (found == answers.end()) throw kube::Unreachable("no answer");
        return found->second;
      }
      std::set<std::string> unreadable;
      std::map<std::string, kube::Response> answers;
    };
    return kube::Snapshot(std::make_shared<Guarded>(*this));
  }

  status::Survey survey(const status::Query& query = {"ns", "r"}) const {
    return status::take_survey(snapshot(), query);
  }
  status::Entry entry() const { return survey().entries.at(0); }

  // "check: the last line of its message"
  Lines problems() const {
    Lines lines;
    for (const auto& each : entry().problems)
      lines.push_back(each.check + ": " + util::split(each.message, '\n').back());
    return lines;
  }
  std::string remedy() const { return entry().problems.at(0).remedy.text.str({}); }
};

}  // namespace test
