// The order in which a plan's steps are taken, after a failure too, and how a dry run lists them.
#include "plugin/runner/plan.hpp"

#include "plugin/commands/upgrade.hpp"
#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/world.hpp"

namespace {

// A plan whose steps only note that they were taken, and of which one may fail.
struct NotedPlan {
  NotedPlan() {
    using enum plugin::Failure;
    plan = {.last_check = step("check"),
            .before_helm = {step("before 1"), step("before 2")},
            .helm = plugin::HelmRun{"helm",
                                    [this] {
                                      taken.emplace_back("helm");
                                      return failing == "helm" ? 7 : 0;
                                    }},
            .after_helm = {step("after 1"), step("after 2")},
            .on_failure = {on_failure("roll back", {helm, after_helm}),
                           on_failure("leave paused", {stopped, before_helm, helm}),
                           on_failure("restore", {before_helm})}};
  }

  plugin::Step step(const std::string& name) {
    return {name, [this, name] {
              taken.push_back(name);
              if (name == failing) fail();
            }};
  }

  plugin::StepOnFailure on_failure(const std::string& name, std::vector<plugin::Failure> after) {
    return {std::move(after), name, [this, name] {
              taken.push_back(name);
              return name == "roll back" && rolls_back;
            }};
  }

  plugin::Outcome run(const plugin::Controls& controls = {}) const {
    return plugin::carry_out(world.scope(), plan, controls);
  }

  test::World world{"[]"};
  plugin::Plan plan;
  std::string failing;
  std::function<void()> fail = [] { throw util::Error("it broke"); };
  bool rolls_back = false;
  test::Lines taken;
};

void check_in_order(const std::string& text, const test::Lines& parts) {
  INFO(text);
  std::size_t position = 0;
  for (const auto& part : parts) {
    CAPTURE(part);
    position = text.find(part, position);
    REQUIRE(position != std::string::npos);
    position += part.size();
  }
}

}  // namespace

TEST_CASE_METHOD(NotedPlan, "a plan asks first, and then takes its steps in order") {
  world.on_question = [&] { taken.emplace_back("ask"); };
  CHECK(run().is_done());
  CHECK(taken == test::Lines{"ask", "check", "before 1", "before 2", "helm", "after 1", "after 2"});
}

TEST_CASE_METHOD(NotedPlan, "no step follows a failure of the last check") {
  failing = "check";
  CHECK_THROWS_AS(run(), util::Error);
  CHECK(taken == test::Lines{"check"});
}

TEST_CASE_METHOD(NotedPlan, "after a failure before Helm, only the steps for that failure are taken") {
  failing = "before 1";
  CHECK(test::error_of([&] { run(); }) == "it broke");
  CHECK(taken == test::Lines{"check", "before 1", "leave paused", "restore"});
}

TEST_CASE_METHOD(NotedPlan, "nothing is restored after a step that declines to go on") {
  failing = "before 2";
  SECTION("refused") {
    fail = [] { throw util::Refused("no"); };
    CHECK_THROWS_AS(run(), util::Refused);
  }
  SECTION("outdated") {
    fail = [] { throw plugin::Outdated("no"); };
    CHECK_THROWS_AS(run(), plugin::Outdated);
  }
  CHECK(taken == test::Lines{"check", "before 1", "before 2", "leave paused"});
}

TEST_CASE_METHOD(NotedPlan,
                 "when Helm fails its exit code is kept, and a rollback ends the steps on failure") {
  failing = "helm";
  rolls_back = GENERATE(false, true);
  CHECK(run().helm_exit_code == 7);
  test::Lines expected = {"check", "before 1", "before 2", "helm", "roll back"};
  if (!rolls_back) expected.emplace_back("leave paused");
  CHECK(taken == expected);
}

TEST_CASE_METHOD(NotedPlan, "a failure after Helm is an error, with or without a rollback") {
  failing = "after 1";
  test::Lines expected = {"check", "before 1", "before 2", "helm", "after 1"};
  SECTION("with") {
    rolls_back = GENERATE(false, true);
    CHECK(util::contains(test::error_of([&] { run(); }), "was rolled back") == rolls_back);
    CHECK_CONTAINS(world.said, "it broke");
    expected.emplace_back("roll back");
  }
  SECTION("without") {
    plan.on_failure.erase(plan.on_failure.begin());
    CHECK(test::error_of([&] { run(); }) == "it broke");
  }
  CHECK(taken == expected);
}

TEST_CASE_METHOD(NotedPlan, "a dry run lists every step in order, and takes none") {
  world.on_question = [] { FAIL("it asked"); };
  CHECK(run({.dry_run = true}).is_done());
  check_in_order(world.said, {"check", "before 1", "before 2", "helm", "after 1", "after 2", "failure",
                              "roll back", "leave paused", "restore"});
  CHECK(taken.empty());
}

TEST_CASE("a dry run with --recreate and --atomic lists the steps around Helm and on failure") {
  test::World world("[sts]");
  world.helm.chart = test::objects("[{sts: {/spec/serviceName: headless}}]");
  world.on_question = [] { FAIL("it asked"); };
  auto controls = test::controls();
  controls.dry_run = controls.settings.storage.recreate = true;
  REQUIRE(plugin::upgrade_release(world.session, {"ns", "r", "./chart", {{{"atomic"}}}, controls}).is_done());
  check_in_order(world.said, {"--dry-run", "replace StatefulSet ns/db", "helm upgrade", "resume", "ns/db",
                              "failure", "rollback", "paused", "restore"});
  CHECK(world.cluster->writes.empty());
  CHECK(world.helm.real_runs.empty());
}
