#include <unistd.h>

#include "kube/kubeconfig.hpp"
#include "kube/response.hpp"
#include "net/proxy.hpp"
#include "util/files.hpp"
#include "util/secrets.hpp"
#include "util/text.hpp"
#include "yaml/reader.hpp"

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
  CHECK((connection.server == "https://a.test/k8s" && connection.ns == "mine" && connection.ca == "ca" &&
         connection.credentials.token == "t"));
}

TEST_CASE("overrides replace what belongs together, as in client-go") {
  CHECK(connection_from(clean_kubeconfig, {{"HELM_KUBEAPISERVER", "b.test"}}).server == "https://b.test");
  CHECK(connection_from(clean_kubeconfig, {{"HELM_KUBEAPISERVER", "b.test"}}).tls_server_name.empty());
  CHECK(connection_from(clean_kubeconfig, {{"HELM_KUBEINSECURE_SKIP_TLS_VERIFY", "true"}}).ca.empty());
  CHECK(
      connection_from(clean_kubeconfig, {{"HELM_KUBEAPISERVER", "http://b.test"}}).credentials.token.empty());
  CHECK(test::error_of([] { connection_from("{}"); }).starts_with("no cluster is configured"));
}

TEST_CASE("NO_PROXY is read as Go reads it") {
  const auto [host, entry, exempt] =
      GENERATE(table<std::string, std::string, bool>({{"a.b.test", "b.test", true},
                                                      {"ab.test", "b.test", false},
                                                      {"b.test", ".b.test", false},
                                                      {"a.b.test", "*.b.test", true},
                                                      {"b.test", "x, B.test:443", true},
                                                      {"b.test", "b.test:80", false},
                                                      {"10.1.2.3", "10.0.0.0/8", true},
                                                      {"11.1.2.3", "10.0.0.0/8", false},
                                                      {"[fd00::1]", "fd00::/8", true},
                                                      {"b.test", "*", true},
                                                      {"127.0.0.9", "", true},
                                                      {"b.test", "", false}}));
  CAPTURE(host, entry);
  CHECK(net::proxy_from({{"https_proxy", "p"}, {"NO_PROXY", entry}, {"ALL_PROXY", "q"}}, true, host, "443") ==
        (exempt ? "" : "p"));
}

TEST_CASE("a relayed error holds no secret, known or not") {
  util::remember_secret("hunter\"2");
  const auto relayed = [](const char* message) {
    return kube::Response{422, {{"message", message}}}.message();
  };
  CHECK(relayed(R"(a: Invalid value: "hunter\"2": too long)") == R"(a: Invalid value: "[hidden]": too long)");
  CHECK(relayed(R"(a: Invalid value: {"env":[{"value":"x: y"}]}: field is immutable)") ==
        "a: Invalid value: ...: field is immutable");
}
