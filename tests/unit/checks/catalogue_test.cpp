// Runs the cases in fixtures/<check id>.yaml. fixture.hpp says how to write one.
#include "checks/engine/catalogue.hpp"

#include <algorithm>
#include <array>

#include "checks/engine/engine.hpp"
#include "lib/util/files.hpp"
#include "lib/yaml/reader.hpp"
#include "tests/unit/checks/fixture.hpp"
#include "tests/unit/support/catch.hpp"

namespace {

using test::change_of;
using util::Json;

Json fixtures_of(const checks::Check& check) {
  return yaml::parse(util::read_file(fmt::format(UNIT_TESTS "/checks/fixtures/{}.yaml", check.id)));
}

// What one check has reported.
std::string said_by(const checks::Report& report, const std::string& id) {
  std::string said;
  for (const auto& each : report.findings) {
    if (each.check == id)
      said +=
          fmt::format("{}: {} {}\n", checks::name_of(each.severity), each.message, each.remedy.text.str({}));
  }
  for (const auto& each : report.not_checked) {
    if (each.check == id) said += "not checked: " + each.reason + "\n";
  }
  return said;
}

Json values_of(const checks::Finding& finding) {
  Json values = Json::object();
  for (const auto& [path, value] : finding.remedy.values) values[path] = value;
  return values;
}

// Calls `judge` with each fixture of each check.
void for_each_fixture(const auto& judge) {
  for (const auto& group : checks::catalogue()) {
    for (const auto& check : group.checks) {
      if (check.run == nullptr) continue;  // tests/unit/plugin/status covers those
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
      if (check.run == nullptr) continue;  // tests/unit/plugin/status covers those
      std::array<int, 2> seen{};
      for (const Json& fixture : fixtures_of(check)) {
        const auto report = checks::run_checks(change_of(fixture), {}, {&check, 1});
        const auto said = said_by(report, check.id);
        INFO(check.id << ": " << util::text(fixture, "name") << "\n" << said);
        const auto expected = util::text(fixture, "says");
        CHECK((expected.empty() ? said.empty() : util::contains(said, expected)));
        CHECK(util::contains(said, "not checked: ") == expected.starts_with("not checked: "));
        if (fixture.contains("verdict"))
          CHECK(checks::name_of(report.verdict) == util::text(fixture, "verdict"));
        if (fixture.contains("sets")) CHECK(values_of(report.findings.at(0)) == fixture["sets"]);
        ++seen.at(report.findings.empty() ? 0 : 1);
      }
      INFO(check.id << " needs a case where it fires, and one where it does not");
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
    if (const auto other = util::text(fixture, "duplicate-of"); !other.empty()) {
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

TEST_CASE("each check has an explanation, and an id of its own") {
  std::set<std::string> ids;
  for (const auto& check : checks::all_checks()) {
    INFO(check.id);
    CHECK(ids.insert(check.id).second);
    CHECK(std::string_view(check.explanation.fault).ends_with('.'));
    CHECK(std::string_view(check.explanation.fix).ends_with('.'));
    CHECK(std::string_view(check.explanation.example).ends_with(':'));
    CHECK(!std::string_view(check.explanation.commands).empty());
  }
}

TEST_CASE("the binary hook runs no check at a rollback that it does not run at an upgrade") {
  for (const auto& check : checks::all_checks()) {
    INFO(check.id);
    CHECK((check.runs_in_all(checks::Places::binary_hook) ||
           !check.runs_in_all(checks::Places::binary_hook_at_rollback)));
  }
}
