#include "lib/operations/replace/journal.hpp"

#include "lib/yaml/reader.hpp"
#include "tests/unit/support/catch.hpp"

TEST_CASE("a journal of version 1 opens") {
  const kube::Object stored(yaml::parse(R"(
apiVersion: v1
kind: ConfigMap
metadata: {name: helm-milvus-journal-db, namespace: ns}
data:
  version: "1"
  uid: old
  managedFields: '[{"manager":"helm"}]'
  statefulSet: '{"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"name":"db","namespace":"ns"},"spec":{"replicas":3}}'
)"));
  const auto journal = operations::Journal::parse(stored);
  CHECK((journal.old_uid == "old" && journal.replacement.replicas() == 3 &&
         journal.managed_fields[0]["manager"] == "helm"));
  CHECK(journal.config_map().at("data") ==
        stored.with({{"data", {{"version", "2"}, {"pinnedTo", ""}, {"inRelease", "true"}}}}).at("data"));
  for (const char* damage : {"{data: {statefulSet: '{'}}", "{metadata: {namespace: other}}",
                             "{metadata: {name: helm-milvus-journal-x}}"}) {
    CHECK(util::contains(
        test::error_of([&] { operations::Journal::parse(stored.with(yaml::parse(damage))); }), "is damaged"));
  }
}
