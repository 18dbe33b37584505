#include "checks/engine/suggested_values.hpp"
#include "checks/engine/catalogue.hpp"
#include "lib/yaml/reader.hpp"
#include "plugin/reports/suggestion.hpp"
#include "tests/unit/checks/fixture.hpp"
#include "tests/unit/support/catch.hpp"

namespace {

checks::Change change_to(const std::string& next, const std::string& more = "") {
  return test::change_of(
      yaml::parse("history: [deployed]\nprevious: [milvus, config, bookie]\nnext: " + next + '\n' + more));
}

// The line for an upgrade that leaves Pulsar v2, if the chart renders `mended` with the remedy's values.
std::string line_if_rendered_as(const std::function<checks::Change()>& fixed) {
  checks::Selection selection;
  for (const auto& check : checks::all_checks()) {
    if (!util::holds({"milvus-queue-switch", "storage-shrink"}, check.id))
      selection.skip.emplace_back(check.id);
  }
  const auto change =
      change_to(R"([milvus, {config: {/data/user.yaml: "pulsar.address: r-pulsarv3-proxy"}}])");
  auto report = checks::run_checks(change, selection);
  checks::suggest_values(
      change, report, [&](const helm::Values& /*values*/) { return fixed(); }, selection);
  CHECK(report.verdict == checks::Verdict::blocked);
  return report.suggested ? helm::set_argument(report.suggested->values) : "none";
}

}  // namespace

TEST_CASE("values are offered only after they have passed") {
  CHECK(line_if_rendered_as([] { return change_to("[milvus, config, bookie]"); }) ==
        "pulsar.enabled=true,pulsarv3.enabled=false");
  CHECK(line_if_rendered_as([] {
          return change_to(
              "[milvus, config, {bookie: {/spec/volumeClaimTemplates/0/spec/resources/requests/storage: "
              "1Gi}}]");
        }) == "none");
  CHECK(line_if_rendered_as([] { return change_to("[]", "render-error: no"); }) == "none");
  CHECK(line_if_rendered_as([]() -> checks::Change { throw util::Error("the repository is down"); }) ==
        "none");
}

TEST_CASE("an old value is tried only if showing it reveals nothing") {
  const auto change = change_to("[]", R"(
defaults: {mode: distributed, replicas: 4}
templates: 'if eq .Values.mode "standalone"'
old-values: {mode: standalone, replicas: 1, pin: 123456, url: "db://me:hunter22@db", auth: {password: standalone}, hosts: [a], same: x}
values: {name: new, same: x}
)");
  const auto previous_values = checks::previous_values_of(change);
  CHECK(helm::set_argument(previous_values.all) == "mode=standalone,name=null,replicas=1");
  CHECK(helm::set_argument(previous_values.dropped) == "mode=standalone,replicas=1");
  CHECK(previous_values.hides_dropped);
  CHECK_FALSE(checks::forgets_all_values(change));
}

TEST_CASE("suggested values say how much of the request they undo") {
  const auto undoes = [](const std::string& values, const char* old_chart = "2") {
    checks::Context context =
        change_to(R"([milvus, {config: {/data/user.yaml: "pulsar.address: r-pulsarv3-proxy"}}])",
                  "defaults: {pulsarv3: {enabled: false}}\nvalues: " + values);
    context.baseline.chart_version = old_chart;
    context.baseline.chart_values = context.next.chart_values;
    const checks::Change change(std::move(context));
    // The value "more" adds an object, and the value "idle" does nothing.
    const auto render = [&](const helm::Values& added) {
      const bool has_more = util::contains(values, "more") && !helm::as_tree(added).contains("more");
      return change_to(has_more ? "[milvus, config, bookie, settings]" : "[milvus, config, bookie]");
    };
    auto report = checks::run_checks(change, {});
    checks::suggest_values(change, report, render, {});
    REQUIRE(report.suggested);
    const auto json = plugin::undoes_json(report);
    return util::text(json, "request") + " " + util::text(json, "paths");
  };
  CHECK(undoes("{more: true}") == "nothing []");
  CHECK(undoes("{pulsarv3: {enabled: true}, idle: true}") == R"(all ["pulsarv3.enabled"])");
  CHECK(undoes("{pulsarv3: {enabled: true}, more: true}") == R"(part ["pulsarv3.enabled"])");
  CHECK(undoes("{pulsarv3: {enabled: true}}", "1") == R"(part ["pulsarv3.enabled"])");
}
