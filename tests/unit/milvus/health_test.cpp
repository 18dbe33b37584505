#include "lib/milvus/health.hpp"

#include <regex>

#include "lib/util/files.hpp"
#include "lib/util/process.hpp"
#include "tests/unit/support/catch.hpp"

TEST_CASE("the collections of all databases add up, and no other metric counts") {
  const auto counts = milvus::collections_in(
      "# HELP milvus_rootcoord_collection_num 9\r\n"
      "milvus_datacoord_collection_num 50\n"
      "milvus_rootcoord_collection_num{db_name=\"default\"} 1e+03\r\n"
      "milvus_rootcoord_collection_num{db_name=\"a} 7 {b\"} 2 1735000000000\n"
      "milvus_rootcoord_collection_num_total 70\n"
      "milvus_querycoord_collection_num\t4");
  CHECK(counts.all == 1002);
  CHECK(counts.loaded == 4);
}

TEST_CASE("metrics without a count are not taken for 0 collections") {
  const char* metrics =
      GENERATE("", "<html>OK</html>", "# TYPE milvus_rootcoord_collection_num gauge\n",
               "milvus_rootcoord_collection_num{db_name=\"def", "milvus_rootcoord_collection_num NaN",
               "milvus_rootcoord_collection_num 1\nmilvus_rootcoord_collection_num{a=\"b\"} +Inf");
  CHECK_FALSE(milvus::collections_in(metrics).all.has_value());
  CHECK(milvus::collections_in("milvus_rootcoord_collection_num 0").all == 0);
}

// This is hidden, since it needs a file from elsewhere. CONTRIBUTING.md says which.
TEST_CASE("a recording of a real Milvus's metrics has both counts", "[.recording]") {
  const auto metrics = util::read_file(util::environment("MILVUS_METRICS"));
  const auto sum_by_pattern = [&](const std::string& name) {
    const std::regex sample(name + R"((\{.*\})? (\d+))");
    std::optional<std::int64_t> sum;
    for (const auto& line : util::split(metrics, '\n')) {
      if (std::smatch found; std::regex_match(line, found, sample))
        sum = sum.value_or(0) + std::stol(found[2]);
    }
    REQUIRE(sum.has_value());
    return sum;
  };
  const auto counts = milvus::collections_in(metrics);
  CHECK(counts.all == sum_by_pattern("milvus_rootcoord_collection_num"));
  CHECK(counts.loaded == sum_by_pattern("milvus_querycoord_collection_num"));
}
