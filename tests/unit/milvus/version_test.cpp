#include "lib/milvus/instance.hpp"
#include "tests/unit/support/catch.hpp"

TEST_CASE("a version is read from an image's tag, whatever its registry or digest") {
  const auto version = milvus::Version::of_image("mirror.test:5000/db/milvus:v2.6.10-gpu@sha256:00").value();
  CHECK(version.number == milvus::VersionNumber{2, 6, 10});
  CHECK(version.suffix == "gpu");
  CHECK_FALSE(milvus::Version::of_image("mirror.test:5000/milvus"));
  CHECK_FALSE(milvus::Version::of_image("milvusdb/milvus:nightly"));
}
