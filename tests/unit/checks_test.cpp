// Runs the cases in fixtures/<check id>.yaml. The first lines of fixtures/objects.yaml say how to write one.
#include "checks/catalogue.hpp"
#include "kube/hooks.hpp"
#include "support.hpp"

namespace {

using kube::at;
using kube::Json;

class FixtureReader : public checks::FixedReader {
 public:
  FixtureReader(kube::Objects live, const Json& fixture) : FixedReader(std::move(live)), m_fixture(fixture) {}

  kube::Objects read(const kube::Key& scope) override {
    if (kube::holds(at(m_fixture, "unreadable"), scope.kind)) throw checks::Unknown("unreadable");
    return FixedReader::read(scope);
  }

  std::optional<kube::Resource> find_resource(const std::string& api_version,
                                              const std::string& kind) override {
    return kube::holds(at(m_fixture, "unserved"), kind) ? std::nullopt
                                                        : FixedReader::find_resource(api_version, kind);
  }

  kube::Response attempt(const checks::Trial& trial) override {
    const Json& answer = kube::member(at(m_fixture, "answers"), trial.object.kind());
    return answer.is_null() ? kube::Response{200, Json::object()}
                            : kube::Response{answer[0].get<int>(), {{"message", answer[1]}}};
  }

 private:
  const Json& m_fixture;
};

kube::Objects live_objects(const Json& fixture) {
  std::map<kube::Key, kube::Object> live;
  for (auto object : checks::implied_cluster(test::objects(at(fixture, "previous")))) {
    if (kube::is_claim(object) && !kube::Claim(object).storage_class())
      object = object.with({{"spec", {{"storageClassName", "standard"}}}});
    live.insert_or_assign(object.key(), kube::owned_by_release(object, "r", "ns"));
  }
  for (const auto& list : {Json{"standard", "fixed"}, at(fixture, "live")}) {
    for (const auto& object : test::objects(list)) live.insert_or_assign(object.key(), object);
  }
  kube::Objects objects;
  for (const auto& [key, object] : live) objects.push_back(object);
  return objects;
}

checks::Change change_of(const Json& fixture) {
  checks::Change change(std::make_shared<FixtureReader>(live_objects(fixture), fixture));
  change.release = "r";
  change.ns = "ns";
  change.operation = fixture.contains("previous") ? checks::Operation::upgrade : checks::Operation::install;
  change.previous = {test::objects(at(fixture, "previous")), {}, at(fixture, "old-values"), {}, "1", "1.0"};
  change.next = {{}, {}, at(fixture, "values"), at(fixture, "defaults"), "2", "2.0"};
  for (const auto& object : test::objects(at(fixture, "next")))
    (kube::is_hook(object) ? change.next.hooks : change.next.objects).push_back(object);
  for (const Json& status : at(fixture, "history")) change.history.push_back({1, kube::text(status)});
  change.definitions = test::objects(at(fixture, "definitions"));
  change.render_error = kube::text(fixture, "render-error");
  const auto flag = [&](const char* name) { return kube::holds(at(fixture, "flags"), name); };
  change.flags = {flag("server-side"),
                  flag("force-conflicts"),
                  flag("take-ownership"),
                  flag("reuse-values"),
                  flag("create-namespace"),
                  flag("atomic"),
                  false,
                  flag("keep-in-use"),
                  false,
                  {flag("keep-larger"), flag("restart-pods")}};
  return change;
}

}  // namespace

TEST_CASE("each check fires where it should, and not on a near miss") {
  for (const auto& group : checks::catalogue()) {
    for (const auto& check : group.checks) {
      std::array<int, 2> seen{};
      for (const Json& fixture :
           kube::parse_yaml(kube::read_file(fmt::format(FIXTURES "/{}.yaml", check.id)))) {
        const auto change = change_of(fixture);
        const auto report = checks::run_checks(change, {.only = {check.id}});
        std::string said;
        for (const auto& each : report.findings)
          said += fmt::format("{}: {} {}\n", checks::name_of(each.severity), each.message, each.remedy);
        for (const auto& each : report.not_checked) said += "not checked: " + each.reason + "\n";
        INFO(check.id << ": " << kube::text(fixture, "name") << "\n" << said);
        const auto expected = kube::text(fixture, "says");
        CHECK((expected.empty() ? said.empty() : kube::contains(said, expected)));
        CHECK(kube::contains(said, "not checked: ") == expected.starts_with("not checked: "));
        if (fixture.contains("verdict"))
          CHECK(checks::name_of(report.verdict) == kube::text(fixture, "verdict"));
        ++seen.at(report.findings.empty() ? 0 : 1);
      }
      INFO(check.id);
      CHECK((seen[0] > 0 && seen[1] > 0));
    }
  }
}
