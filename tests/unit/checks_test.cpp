// Runs the cases in fixtures/<check id>.yaml. The first lines of fixtures/objects.yaml say how to write one.
#include <algorithm>
#include <array>

#include "checks/catalogue.hpp"
#include "checks/engine.hpp"
#include "checks/implied_cluster.hpp"
#include "helm/hooks.hpp"
#include "util/files.hpp"
#include "util/text.hpp"
#include "yaml/reader.hpp"

namespace {

using util::at;
using util::Json;

class FixtureReader : public kube::FixedReader {
 public:
  FixtureReader(kube::Objects live, const Json& fixture) : FixedReader(std::move(live)), m_fixture(fixture) {}

  kube::Objects read(const kube::Key& scope) override {
    if (util::holds(at(m_fixture, "unreadable"), scope.kind)) throw kube::Unknown("unreadable");
    return FixedReader::read(scope);
  }

  std::optional<kube::Resource> find_resource(const std::string& api_version,
                                              const std::string& kind) override {
    return util::holds(at(m_fixture, "unserved"), kind) ? std::nullopt
                                                        : FixedReader::find_resource(api_version, kind);
  }

  kube::Response attempt(const kube::Trial& trial) override {
    if (const Json& asked = trial.object.at("spec.resourceAttributes"); !asked.is_null()) {
      const auto right = util::text(asked, "verb") + " " + util::text(asked, "resource");
      return {201, {{"status", {{"allowed", !util::holds(at(m_fixture, "forbidden"), right)}}}}};
    }
    const char* answers = trial.verb == kube::Trial::Verb::remove ? "deletions" : "answers";
    const Json& answer = util::member(at(m_fixture, answers), trial.object.kind());
    return answer.is_null() ? kube::Response{200, trial.object.json()}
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
    live.insert_or_assign(object.key(), helm::owned_by_release(object, "r", "ns"));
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
    (helm::is_hook(object) ? change.next.hooks : change.next.objects).push_back(object);
  for (const Json& status : at(fixture, "history"))
    change.history.push_back({change.next_revision(), util::text(status)});
  change.definitions = test::objects(at(fixture, "definitions"));
  change.render_error = util::text(fixture, "render-error");
  const auto flag = [&](const char* name) { return util::holds(at(fixture, "flags"), name); };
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
  change.flags.by_client = flag("by-client");
  change.flags.force_replace = flag("force-replace");
  change.flags.helm = {.is_helm4 = flag("helm4") || flag("server-side"),
                       .cleanup_on_fail = flag("cleanup-on-fail"),
                       .waits = flag("wait"),
                       .history_max = util::integer(at(fixture, "history-max"))};
  change.next.record_bytes = static_cast<std::size_t>(util::integer(at(fixture, "record-bytes")));
  if (fixture.contains("again")) change.rendered_again = test::objects(at(fixture, "again"));
  return change;
}

Json fixtures_of(const checks::Check& check) {
  return yaml::parse(util::read_file(fmt::format(FIXTURES "/{}.yaml", check.id)));
}

// What one check has reported.
std::string said_by(const checks::Report& report, const std::string& id) {
  std::string said;
  for (const auto& each : report.findings) {
    if (each.check == id)
      said += fmt::format("{}: {} {}\n", checks::name_of(each.severity), each.message, each.remedy);
  }
  for (const auto& each : report.not_checked) {
    if (each.check == id) said += "not checked: " + each.reason + "\n";
  }
  return said;
}

// Calls `judge` with each fixture of each check.
void for_each_fixture(const auto& judge) {
  for (const auto& group : checks::catalogue()) {
    for (const auto& check : group.checks) {
      for (const Json& fixture : fixtures_of(check)) {
        INFO(check.id << ": " << util::text(fixture, "name"));
        judge(check, fixture);
      }
    }
  }
}

}  // namespace

TEST_CASE("each check fires where it should, and not on a near miss") {
  for (const auto& group : checks::catalogue()) {
    for (const auto& check : group.checks) {
      std::array<int, 2> seen{};
      for (const Json& fixture : fixtures_of(check)) {
        const auto report = checks::run_checks(change_of(fixture), {.only = {check.id}});
        const auto said = said_by(report, check.id);
        INFO(check.id << ": " << util::text(fixture, "name") << "\n" << said);
        const auto expected = util::text(fixture, "says");
        CHECK((expected.empty() ? said.empty() : util::contains(said, expected)));
        CHECK(util::contains(said, "not checked: ") == expected.starts_with("not checked: "));
        if (fixture.contains("verdict"))
          CHECK(checks::name_of(report.verdict) == util::text(fixture, "verdict"));
        ++seen.at(report.findings.empty() ? 0 : 1);
      }
      INFO(check.id);
      CHECK((seen[0] > 0 && seen[1] > 0));
    }
  }
}

TEST_CASE("what a fixture expects is still reported when all checks run") {
  for_each_fixture([](const checks::Check& check, const Json& fixture) {
    const auto report = checks::run_checks(change_of(fixture), {});
    const auto said = said_by(report, check.id);
    std::string all;
    for (const auto& each : report.findings) all += each.check + ": " + each.message + "\n";
    INFO(all);
    const auto expected = util::text(fixture, "says");
    if (const auto other = util::text(fixture, "folded-into"); !other.empty()) {
      CHECK(util::contains(said_by(report, other), "blocker: "));
      CHECK(util::contains(said_by(checks::run_checks(change_of(fixture), {.skip = {other}}), check.id),
                           expected));
    } else {
      CHECK((expected.empty() ? said.empty() : util::contains(said, expected)));
    }
  });
}

TEST_CASE("skipping one check never hides the finding of another") {
  for_each_fixture([](const checks::Check& /*check*/, const Json& fixture) {
    const auto change = change_of(fixture);
    const auto all = checks::run_checks(change, {}).findings;
    for (const auto& skipped : all) {
      const auto rest = checks::run_checks(change, {.skip = {skipped.check}}).findings;
      for (const auto& each : all) {
        INFO("without " << skipped.check << ", " << each.check << ": " << each.message);
        const auto is_it = [&](const checks::Finding& other) {
          return other.check == each.check && other.message == each.message;
        };
        CHECK(std::ranges::any_of(rest, is_it) == (each.check != skipped.check));
      }
    }
  });
}

TEST_CASE("a chart's own message is never taken for one of Helm's") {
  using enum checks::HelmError;
  const std::string raised = "Error: UPGRADE FAILED: execution error at (c/templates/a.yaml:1:3): ";
  for (const auto& [text, cause] : std::map<std::string, checks::HelmError>{
           {"another operation (install/upgrade/rollback) is in progress", pending},
           {R"(no matches for kind "A" in version "b/v1")", unknown_kind},
           {"query: failed to query with labels: EOF", transient},
           {"c/templates/a.yaml:1: error calling lookup: too many requests", transient},
           {"c/templates/a.yaml:1: error calling lookup: secrets is forbidden", chart},
           {"unknown flag: --typo", usage}}) {
    CHECK(checks::classify_helm_error("Error: " + text) == cause);
    CHECK(checks::classify_helm_error(
              "E0101 metrics: the server is currently unable to handle the request\nError: " + text) ==
          cause);
    CHECK(checks::classify_helm_error(raised + text) == chart);
  }
}

TEST_CASE("a command that writes stops if it cannot tell whether a Milvus version is safe") {
  const auto verdict = [](const char* fixture, const std::vector<std::string>& skip = {}) {
    Json json = yaml::parse(fixture);
    json["next"] = yaml::parse(
        "[config, etcd-service, {milvus: {/spec/template/spec/containers/0/image: 'milvus:nightly'}}]");
    return checks::run_checks(change_of(json), {.skip = skip}).verdict;
  };
  const char* upgrade = "{previous: [config, etcd-service, milvus], flags: [by-client]}";
  CHECK(verdict(upgrade) == checks::Verdict::blocked);
  CHECK(verdict(upgrade, {"milvus-version-path"}) == checks::Verdict::safe);
  CHECK(verdict("{previous: [config, etcd-service, milvus]}") == checks::Verdict::safe);
  CHECK(verdict("{flags: [by-client]}") == checks::Verdict::safe);
}
