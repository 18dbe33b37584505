#include "checks/engine.hpp"

#include "tests/unit/checks/fixture.hpp"
#include "tests/unit/support/catch.hpp"
#include "yaml/reader.hpp"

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
