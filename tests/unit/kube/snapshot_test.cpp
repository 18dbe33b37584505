#include "lib/kube/snapshot.hpp"

#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/objects.hpp"

namespace {

class CountingReader : public kube::FixedReader {
 public:
  using FixedReader::FixedReader;

  kube::Objects read(const kube::Key& scope) override {
    ++reads;
    if (scope.kind == "Pod") throw kube::Unknown("no pods for you");
    return FixedReader::read(scope);
  }

  int reads = 0;
};

}  // namespace

TEST_CASE("a snapshot reads each thing once, even one that cannot be read") {
  const auto reader = std::make_shared<CountingReader>(test::objects("[claim, bound]"));
  const kube::Snapshot cluster(reader);
  for (int round = 0; round < 2; ++round) {
    CHECK(kube::names_of(cluster.list(kube::kinds::claim, "ns")) == test::Lines{"c", "data-db-0"});
    CHECK(test::error_of<kube::Unknown>([&] { cluster.list(kube::kinds::pod, "ns"); }) == "no pods for you");
  }
  CHECK(reader->reads == 2);
}

TEST_CASE("an overlay shows writes and removals, and leaves the snapshot below as it was") {
  const auto before = kube::Snapshot::of(test::objects("[claim, bound, sts]"));
  const auto after = before.overlaid(
      test::objects(
          "[{claim: {/metadata/name: a}}, {claim: {/metadata/namespace: far}}, {sts: {/spec/replicas: 9}}]"),
      test::objects("[claim]"));
  CHECK(kube::names_of(after.list(kube::kinds::claim, "ns")) == test::Lines{"a", "data-db-0"});
  CHECK_FALSE(after.find(kube::kinds::claim, "ns", "c"));
  CHECK(after.find(kube::kinds::stateful_set, "ns", "db").value().at("spec.replicas") == 9);
  CHECK(kube::names_of(before.list(kube::kinds::claim, "ns")) == test::Lines{"c", "data-db-0"});
  CHECK_THROWS_AS(after.attempt({kube::DryRunRequest::Verb::create, test::object("claim")}), kube::Unknown);
}
