// The managedFields that the plugin leaves on an object after it has written to it.
#include "lib/operations/updates.hpp"

#include "lib/yaml/reader.hpp"
#include "tests/unit/support/catch.hpp"

namespace {

util::Json restored_managers(const char* live, const char* earlier) {
  return operations::restored_field_managers(yaml::parse(live), yaml::parse(earlier));
}

}  // namespace

TEST_CASE("the plugin's field manager is removed, and another's stays") {
  CHECK(restored_managers("[{manager: helm-milvus}, {manager: helm}]", "[{manager: helm-milvus}]") ==
        yaml::parse("[{manager: helm}]"));
}

TEST_CASE("with no field manager left, the list has the one empty entry that clears it") {
  CHECK(restored_managers("[{manager: helm-milvus}]", "null") == yaml::parse("[{}]"));
  CHECK(restored_managers("[{}]", "[{}]") == yaml::parse("[{}]"));
}

TEST_CASE("a field manager gets back the fields that the plugin has taken from it") {
  const char* earlier = "[{manager: helm, time: t1, fieldsV1: {a: {}, b: {}}}]";
  CHECK(restored_managers("[{manager: helm, time: t1, fieldsV1: {a: {}}}]", earlier) == yaml::parse(earlier));
  CHECK(restored_managers("[{manager: helm-milvus, fieldsV1: {a: {}, b: {}}}]", earlier) ==
        yaml::parse(earlier));
}

TEST_CASE("a field manager that has written since keeps the fields that it has now") {
  const char* earlier = "[{manager: helm, time: t1, fieldsV1: {a: {}, b: {}}}]";
  const char* later = "[{manager: helm, time: t2, fieldsV1: {a: {}}}]";
  const char* within_that_second = "[{manager: helm, time: t1, fieldsV1: {a: {}, c: {}}}]";
  CHECK(restored_managers(later, earlier) == yaml::parse(later));
  CHECK(restored_managers(within_that_second, earlier) == yaml::parse(within_that_second));
}

TEST_CASE("one field manager has an entry for each operation and subresource") {
  const char* earlier = "[{manager: helm, operation: Apply}]";
  CHECK(restored_managers("[{manager: helm, operation: Update}]", earlier).size() == 2);
  CHECK(restored_managers("[{manager: helm, operation: Apply, subresource: status}]", earlier).size() == 2);
}
