#include "checks/engine/engine.hpp"

#include "checks/engine/catalogue.hpp"
#include "lib/yaml/reader.hpp"
#include "tests/unit/checks/fixture.hpp"
#include "tests/unit/support/catch.hpp"

TEST_CASE("a command that writes stops if it cannot tell whether a Milvus version is safe") {
  const auto verdict = [](const char* fixture, const std::vector<std::string>& skip = {}) {
    util::Json json = yaml::parse(fixture);
    json["next"] = yaml::parse(
        "[config, etcd-service, {milvus: {/spec/template/spec/containers/0/image: 'milvus:nightly'}}]");
    return checks::run_checks(test::change_of(json), {.skip = skip}).verdict;
  };
  const char* upgrade = "{previous: [config, etcd-service, milvus], flags: [by-client]}";
  CHECK(verdict(upgrade) == checks::Verdict::blocked);
  CHECK(verdict(upgrade, {"milvus-version-path"}) == checks::Verdict::safe);
  CHECK(verdict("{previous: [config, etcd-service, milvus]}") == checks::Verdict::safe);
  CHECK(verdict("{flags: [by-client]}") == checks::Verdict::safe);
}

TEST_CASE("where one finding stands for several objects, a skip of the first shows the next") {
  const auto change = test::change_of(yaml::parse(
      "{next: [{resource: {/metadata/name: a}}, {resource: {/metadata/name: b}}], unserved: [Milvus]}"));
  const auto reported = [&](const std::vector<std::string>& skip) {
    test::Lines names;
    for (const auto& each :
         checks::run_checks(change, {.skip = skip}, {&checks::find_check("api-not-served"), 1}).findings)
      names.push_back(each.object.name());
    return names;
  };
  CHECK(reported({}) == test::Lines{"r"});
  CHECK(reported({"api-not-served:Release/r"}).empty());
  CHECK(reported({"api-not-served:Milvus/b"}) == test::Lines{"a"});
  CHECK(reported({"api-not-served:Milvus/a"}) == test::Lines{"b"});
  CHECK(reported({"api-not-served:Milvus/a", "api-not-served:milvus/ns/b"}).empty());
}

TEST_CASE("a check that guards data and cannot run advises the skip that keeps its findings") {
  const auto change = test::change_of(yaml::parse(
      "{previous: [config, etcd-service, milvus], flags: [by-client], next: [config, etcd-service, "
      "{milvus: {/spec/template/spec/containers/0/image: 'milvus:nightly'}}]}"));
  const auto report = checks::run_checks(change, {});
  CHECK(report.findings.at(0).remedy.text.str({}).ends_with("--skip milvus-version-path:unchecked"));
  CHECK(checks::run_checks(change, {.skip = {"milvus-version-path:unchecked"}}).verdict ==
        checks::Verdict::safe);
}
