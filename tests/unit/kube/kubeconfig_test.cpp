#include "lib/kube/client/kubeconfig.hpp"
#include "lib/util/files.hpp"
#include "lib/yaml/reader.hpp"
#include "tests/unit/support/catch.hpp"

namespace {

kube::Connection connection_from(const std::string& kubeconfig, util::Variables variables = {}) {
  const auto file = util::anonymous_file(kubeconfig);
  variables["KUBECONFIG"] = fmt::format("/dev/fd/{}", fileno(file.get()));
  return kube::find_connection(variables);
}

constexpr const char* clean_kubeconfig = R"(current-context: a
contexts:
- {name: a, context: {cluster: a, user: a, namespace: mine}}
clusters:
- {name: a, cluster: {server: "https://a.test/k8s/", tls-server-name: name, certificate-authority-data: Y2E=}}
users:
- {name: a, user: {token: t}}
)";

}  // namespace

TEST_CASE("a kubeconfig as people save it gives the same connection") {
  const std::string clean = clean_kubeconfig;
  const auto text =
      GENERATE_COPY(as<std::string>(), clean, "\xEF\xBB\xBF" + util::replaced(clean, "\n", "\r\n"),
                    "# c\n--- # c\n" + clean + "...\n", std::string(util::trimmed(clean)),
                    yaml::parse(clean).dump(1, '\t'), "\"current-context\": b\n" + clean,
                    "x: &t {token: t}\n" + util::replaced(clean, "user: {token: t}", "user: {<<: *t}"));
  const auto connection = connection_from(text);
  CHECK((connection.server.url == "https://a.test/k8s" && connection.ns == "mine" &&
         connection.server.ca == "ca" && connection.credentials.token == "t"));
}

TEST_CASE("overrides replace what belongs together, as in client-go") {
  CHECK(connection_from(clean_kubeconfig, {{"HELM_KUBEAPISERVER", "b.test"}}).server.url == "https://b.test");
  CHECK(connection_from(clean_kubeconfig, {{"HELM_KUBEAPISERVER", "b.test"}}).server.tls_server_name.empty());
  CHECK(connection_from(clean_kubeconfig, {{"HELM_KUBEINSECURE_SKIP_TLS_VERIFY", "true"}}).server.ca.empty());
  CHECK(
      connection_from(clean_kubeconfig, {{"HELM_KUBEAPISERVER", "http://b.test"}}).credentials.token.empty());
  CHECK(test::error_of([] { connection_from("{}"); }).starts_with("no cluster is configured"));
}
