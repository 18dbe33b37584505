#include "plugin/commands/resize.hpp"

#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/world.hpp"

namespace {

plugin::Outcome resize(const test::World& world, const char* size,
                       plugin::Controls controls = test::controls()) {
  return plugin::resize_volumes(world.session, {"ns", "db", "", kube::Quantity::parse(size).value(),
                                                std::chrono::minutes(5), std::move(controls)});
}

}  // namespace

TEST_CASE("a resize grows the volumes without Helm, and says where the old size still stands") {
  const test::World world("[sts]");
  REQUIRE(resize(world, "1Ti").is_done());
  CHECK((world.cluster->has_capacity("1Ti") && world.cluster->template_size() == "1Ti"));
  CHECK_CONTAINS(world.said, "set the value of Helm release r that sizes volumeClaimTemplate data to 1Ti");
  CHECK(world.helm.commands.empty());
}

TEST_CASE("a resize never shrinks, even if that check is skipped") {
  const test::World world("[sts]");
  CHECK(resize(world, "1Gi").kind == plugin::Outcome::Kind::blocked);
  auto controls = test::controls();
  controls.selection.skip = {"storage-shrink"};
  CHECK_THROWS_AS(resize(world, "1Gi", controls), util::Refused);
  CHECK(world.cluster->writes.empty());
}
