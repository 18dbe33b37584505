#include "plugin/status/reader.hpp"
#include "lib/util/encoding.hpp"

#include "plugin/status/survey.hpp"
#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/world.hpp"

TEST_CASE("the chart is that of the last revision, and a damaged record leaves it not checked") {
  test::World world("[sts]");
  world.helm.add_revision(test::objects("[sts]"), "failed");
  std::vector<std::string> stored = {R"({"chart": {"metadata": {"name": "c", "version": "1.0.0"}}})",
                                     R"({"chart": {"metadata": {"name": "c", "version": "2.0.0"}}})"};
  world.cluster->intercept = [&](const test::Call& call) -> std::optional<kube::Response> {
    if (!util::contains(call.request.path, "superseded")) return std::nullopt;
    util::Json items;
    for (const auto& record : world.cluster->all("Secret")) {
      const auto data = util::to_base64(util::to_base64(stored.at(items.size())));
      items.push_back(record.with({{"data", {{"release", data}}}}).json());
    }
    return kube::Response{200, {{"items", items}}};
  };
  const auto view = [&] {
    const auto scope = world.scope();
    const auto cluster =
        status::status_snapshot(scope.snapshot(), scope.releases(), status::Reach::one_namespace);
    return status::take_survey(cluster, {"ns", "r"}).entries.at(0).view;
  };
  CHECK(view()["chart"] == util::Json{{"name", "c"}, {"version", "2.0.0"}});
  CHECK(view()["notChecked"].empty());

  stored.back() = GENERATE("not JSON", R"({"manifest": "a: [unclosed"})");
  CHECK(view()["chart"].is_null());
  CHECK(view()["notChecked"] == util::Json::array({"revision 2 of release r cannot be read"}));
}
