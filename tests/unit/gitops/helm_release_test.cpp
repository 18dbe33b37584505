#include "lib/gitops/helm_release.hpp"

#include "lib/gitops/flux_values.hpp"
#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/objects.hpp"

namespace {

gitops::HelmRelease with_spec(const std::string& spec) {
  auto json = kube::Object::named("helm.toolkit.fluxcd.io/v2", "HelmRelease", "ns", "my").json();
  json["spec"] = yaml::parse(spec);
  return gitops::HelmRelease(kube::Object(json));
}

util::Json values_with(const char* spec) {
  gitops::Sources sources({{}, "ns", {}});
  const gitops::RenderContext render_context{
      .sources = sources,
      .manifests =
          test::objects(R"([{settings: {/metadata/name: c, /data: {values.yaml: "a: {b: 1, c: 1, d: 1}",
          number: "2", quoted: "'2'", list: "{x,3}"}}}])")};
  gitops::Inputs inputs;
  return gitops::values_of(with_spec(spec), render_context, inputs);
}

}  // namespace

TEST_CASE("a HelmRelease names its release as Flux does") {
  CHECK(with_spec("{}").release() == "my");
  CHECK(with_spec("{targetNamespace: db}").release() == "db-my");
  CHECK(with_spec("{targetNamespace: db}").storage_namespace() == "ns");
  CHECK(with_spec("{releaseName: a-very-lengthy-target-namespace-with-a-nice-object-name}").release() ==
        "a-very-lengthy-target-namespace-with-a-n-97af5d7f41f3");
  CHECK(with_spec("{releaseName: other}").reinstalls(with_spec("{}")));
  CHECK_FALSE(with_spec("{releaseName: my, targetNamespace: ns}").reinstalls(with_spec("{}")));
}

TEST_CASE("spec.values override valuesFrom, and a targetPath overrides both") {
  CHECK(values_with(R"({values: {a: {c: 3, d: null, e: 3}, 'f.g': 3}, valuesFrom: [{kind: ConfigMap, name: c},
      {kind: ConfigMap, name: c, valuesKey: number, targetPath: a.e},
      {kind: ConfigMap, name: c, valuesKey: quoted, targetPath: 'f\.g'},
      {kind: ConfigMap, name: c, valuesKey: list, targetPath: 'h[1].i'},
      {kind: Secret, name: absent, optional: true}]})") ==
        yaml::parse("{a: {b: 1, c: 3, d: null, e: 2}, 'f.g': '2', h: [null, {i: [x, 3]}]}"));
  CHECK(util::contains(test::error_of([] { values_with("{valuesFrom: [{kind: Secret, name: s}]}"); }),
                       "Secret s, which is not among the manifests"));
}
