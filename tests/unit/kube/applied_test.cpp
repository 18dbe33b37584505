#include "lib/kube/model/compare.hpp"
#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/objects.hpp"

namespace {

util::Json containers_applied_by(const char* entry) {
  const auto live = test::object(R"({sts: {/spec/template/spec/containers: [
      {name: main, imagePullPolicy: Always, volumeMounts: [{mountPath: /data, subPath: a}]}, {name: injected}]}})");
  return util::at(kube::applied_manifest(live.with({{"metadata", {{"managedFields", yaml::parse(entry)}}}})),
                  "spec.template.spec.containers");
}

}  // namespace

TEST_CASE("what was applied server-side is what its manager owns") {
  CHECK(containers_applied_by(
            R"([{manager: argocd-controller, operation: Apply, fieldsV1: {"f:spec": {"f:template":
      {"f:spec": {"f:containers": {'k:{"name":"main"}': {".": {}, "f:name": {}, "f:volumeMounts": {}}}}}}}}])") ==
        yaml::parse("[{name: main, volumeMounts: [{mountPath: /data, subPath: a}]}]"));
}

TEST_CASE("of a client-side update by Helm, only fields without defaults count") {
  CHECK(containers_applied_by("[{manager: helm, operation: Update}]")[0] ==
        yaml::parse("{name: main, volumeMounts: [{mountPath: /data, subPath: a}]}"));
  CHECK(containers_applied_by("[{manager: kube-controller-manager, operation: Update}]").is_null());
}
