#include "lib/kube/proxy.hpp"

#include "tests/unit/support/catch.hpp"

namespace {

// Answers for the namespace "open" only, and lets every other request stall.
struct StallingTransport : kube::Transport {
  kube::Response send(const kube::Request& request) override {
    paths.push_back(request.path);
    if (!util::contains(request.path, "/open/")) throw net::NoAnswer("stalled", false);
    return answer;
  }
  std::chrono::milliseconds retry_period() const override { return {}; }
  std::string description() const override { return ""; }

  kube::Response answer{200};
  std::vector<std::string> paths;
};

struct ProxyScene {
  std::shared_ptr<StallingTransport> transport = std::make_shared<StallingTransport>();
  kube::Client client{transport};
  kube::Proxy proxy{client};

  // Returns why there is no answer, or "".
  std::string ask(const std::string& ns) {
    try {
      proxy.ask({kube::Object::named("v1", "Pod", ns, "a b"), "/health", 80, true});
      return "";
    } catch (const kube::Unknown& unknown) {
      return unknown.what();
    }
  }
};

}  // namespace

TEST_CASE("a namespace whose pods stall is given up, and the others are still asked") {
  ProxyScene scene;
  CHECK(scene.ask("open").empty());
  CHECK(scene.transport->paths.at(0) == "/api/v1/namespaces/open/pods/https:a%20b:80/proxy/health");
  for (int n = 0; n < 50; ++n) CHECK(!scene.ask(fmt::format("closed{}", n % 5)).empty());
  CHECK(scene.transport->paths.size() == 1 + 5 * 2);
  CHECK(scene.ask("open").empty());
}

TEST_CASE("all pods are given up if none has ever answered") {
  ProxyScene scene;
  for (int n = 0; n < 50; ++n) scene.ask(fmt::format("closed{}", n));
  CHECK(scene.transport->paths.size() == 6);
}

TEST_CASE("only the API server's own 403 is a missing RBAC permission, and it is not asked again") {
  ProxyScene scene;
  scene.transport->answer = {403};
  CHECK(scene.ask("open").empty());
  scene.transport->answer.body = {{"kind", "Status"}, {"message", R"(User "u" cannot get it)"}};
  for (int n = 0; n < 3; ++n)
    CHECK(scene.ask("open") == "this user has no RBAC permission to get pods/proxy");
  CHECK(scene.transport->paths.size() == 2);
}
