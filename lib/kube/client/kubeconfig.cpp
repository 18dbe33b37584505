#include "lib/kube/client/kubeconfig.hpp"

#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "lib/kube/model/object.hpp"
#include "lib/util/encoding.hpp"
#include "lib/util/error.hpp"
#include "lib/util/files.hpp"
#include "lib/util/process.hpp"
#include "lib/util/secrets.hpp"
#include "lib/util/text.hpp"
#include "lib/yaml/stream.hpp"

// Finds the cluster and the credentials that Helm would use, by client-go's rules. It merges the kubeconfig
// files, falls back on the pod's ServiceAccount, and applies Helm's HELM_KUBE* environment variables. It also
// runs exec credential plugins.
namespace kube {
namespace {

namespace fs = std::filesystem;

constexpr const char* service_account_folder = "/var/run/secrets/kubernetes.io/serviceaccount";

void resolve_paths(util::Json& entry, const fs::path& folder) {
  if (!entry.is_object()) return;
  for (const char* key : {"certificate-authority", "client-certificate", "client-key", "tokenFile"}) {
    if (const auto path = util::text(entry, key); !path.empty()) entry[key] = (folder / path).string();
  }
  if (const auto command = util::text(entry, "exec.command"); util::contains(command, "/")) {
    entry["exec"]["command"] = (folder / command).string();
  }
}

// Merges kubeconfig files into {"cluster": {name: ...}, "user": ..., "context": ..., "current": name}. The
// first file that sets an entry wins.
util::Json merged_files(const std::vector<std::string>& paths) {
  util::Json merged = util::Json::object();
  for (const auto& path : paths) {
    if (!fs::exists(path)) continue;
    const yaml::Stream stream(util::read_file(path), path);
    const auto first = std::ranges::find(stream.documents(), false, &yaml::Document::is_empty);
    const util::Json file = first == stream.documents().end() ? util::Json() : stream.value(*first);
    if (!file.is_null() && !file.is_object()) throw util::Error("{} is not a kubeconfig", path);
    if (util::text(merged, "current").empty()) merged["current"] = util::text(file, "current-context");
    for (const std::string section : {"cluster", "user", "context"}) {
      for (const util::Json& named : util::member(file, section + "s")) {
        util::Json entry =
            util::member(named, section).is_object() ? util::member(named, section) : util::Json::object();
        resolve_paths(entry, fs::absolute(path).parent_path());
        merged[section].emplace(util::text(named, "name"), std::move(entry));
      }
    }
  }
  return merged;
}

// Returns the decoded field KEY-data, or else the content of the file that the field KEY names.
std::string data_or_file(const util::Json& entry, const std::string& key) {
  if (const auto data = util::text(entry, key + "-data"); !data.empty()) {
    if (auto decoded = util::from_base64(data)) return *decoded;
    throw util::Error("{}-data in the kubeconfig is not base64", key);
  }
  const auto path = util::text(entry, key);
  return path.empty() ? "" : util::read_file(path);
}

void override_cluster(util::Json& cluster, const util::Variables& variables) {
  const auto insecure = util::lowercase(util::variable(variables, "HELM_KUBEINSECURE_SKIP_TLS_VERIFY"));
  const bool skip = insecure == "true" || insecure == "t" || insecure == "1";
  if (const auto ca = util::variable(variables, "HELM_KUBECAFILE"); skip || !ca.empty()) {
    cluster["insecure-skip-tls-verify"] = skip;
    cluster["certificate-authority"] = ca;
    cluster["certificate-authority-data"] = "";
  }
  const auto server = util::variable(variables, "HELM_KUBEAPISERVER");
  const auto name = util::variable(variables, "HELM_KUBETLS_SERVER_NAME");
  if (!server.empty()) cluster["server"] = server;
  if (!server.empty() || !name.empty()) cluster["tls-server-name"] = name;
}

void override_user(util::Json& user, const util::Variables& variables) {
  if (const auto token = util::variable(variables, "HELM_KUBETOKEN"); !token.empty()) {
    user["token"] = token;
    user["tokenFile"] = "";
  }
  if (const auto name = util::variable(variables, "HELM_KUBEASUSER"); !name.empty()) user["as"] = name;
  if (const auto groups = util::split(util::variable(variables, "HELM_KUBEASGROUPS"), ','); !groups.empty())
    user["as-groups"] = groups;
}

std::vector<std::string> impersonation_headers(const util::Json& user) {
  if (util::text(user, "as").empty()) {
    if (!util::at(user, "as-groups").empty())
      throw util::Error("groups to impersonate are given, but no user");
    return {};
  }
  std::vector<std::string> headers = {"Impersonate-User: " + util::text(user, "as")};
  if (const auto uid = util::text(user, "as-uid"); !uid.empty()) headers.push_back("Impersonate-Uid: " + uid);
  for (const util::Json& group : util::at(user, "as-groups"))
    headers.push_back("Impersonate-Group: " + util::text(group));
  for (const auto& extra : util::at(user, "as-user-extra").items()) {
    for (const util::Json& value : extra.value())
      headers.push_back("Impersonate-Extra-" + net::url_escaped(extra.key()) + ": " + util::text(value));
  }
  return headers;
}

util::Json cluster_for_plugin(const Connection& connection, const util::Json& cluster) {
  util::Json info = {{"server", connection.server.url}};
  if (!connection.server.ca.empty())
    info["certificate-authority-data"] = util::to_base64(connection.server.ca);
  if (connection.server.insecure) info["insecure-skip-tls-verify"] = true;
  if (!connection.server.tls_server_name.empty()) info["tls-server-name"] = connection.server.tls_server_name;
  if (!connection.server.proxy_url.empty()) info["proxy-url"] = connection.server.proxy_url;
  for (const util::Json& each : util::at(cluster, "extensions")) {
    if (util::text(each, "name") == "client.authentication.k8s.io/exec")
      info["config"] = util::at(each, "extension");
  }
  return info;
}

void add_credentials(Connection& connection, const util::Json& cluster, const util::Json& user) {
  auto& credentials = connection.credentials;
  credentials.token = util::trimmed(util::text(user, "token"));
  if (credentials.token.empty()) credentials.token = util::text(user, "auth-provider.config.id-token");
  connection.token_file = util::text(user, "tokenFile");
  if (!credentials.token.empty() && !fs::exists(connection.token_file)) connection.token_file.clear();
  if (!util::text(user, "username").empty())
    credentials.basic = util::text(user, "username") + ":" + util::text(user, "password");
  credentials.certificate = data_or_file(user, "client-certificate");
  credentials.key = data_or_file(user, "client-key");
  if (!credentials.certificate.empty() && credentials.key.empty())
    throw util::Error("the kubeconfig has a client certificate but no key");

  const bool has_others =
      !(credentials.token + connection.token_file + credentials.basic + credentials.certificate).empty();
  if (!has_others && util::at(user, "exec").is_object()) {
    connection.exec = util::at(user, "exec");
    connection.exec["cluster"] = cluster_for_plugin(connection, cluster);
  }
}

bool use_service_account(util::Json& cluster, util::Json& user, Connection& connection,
                         const util::Variables& variables) {
  const auto host = util::variable(variables, "KUBERNETES_SERVICE_HOST");
  const auto port = util::variable(variables, "KUBERNETES_SERVICE_PORT");
  const fs::path folder = service_account_folder;
  if (host.empty() || port.empty() || !fs::exists(folder / "token")) return false;
  cluster = {{"server", "https://" + (util::contains(host, ":") ? "[" + host + "]" : host) + ":" + port},
             {"certificate-authority", (folder / "ca.crt").string()}};
  user = {{"tokenFile", (folder / "token").string()}};
  connection.context = "in-cluster";
  if (connection.ns.empty()) connection.ns = util::variable(variables, "POD_NAMESPACE");
  if (connection.ns.empty() && fs::exists(folder / "namespace"))
    connection.ns = util::trimmed(util::read_file(folder / "namespace"));
  return true;
}

}  // namespace

Connection find_connection(const util::Variables& variables) {
  auto paths = util::split(util::variable(variables, "KUBECONFIG"), ':');
  if (paths.empty()) paths = {util::variable(variables, "HOME") + "/.kube/config"};
  const util::Json config = merged_files(paths);

  Connection connection{.variables = variables};
  connection.server.name = "the cluster";
  connection.server.trace = util::variable(variables, "HELM_DEBUG") == "true";
  connection.context = util::variable(variables, "HELM_KUBECONTEXT");
  if (connection.context.empty()) connection.context = util::text(config, "current");
  const util::Json& context = util::member(util::at(config, "context"), connection.context);
  if (!connection.context.empty() && context.is_null()) {
    throw util::Error("there is no context \"{}\" in {}", connection.context, util::listed(paths));
  }
  util::Json cluster = util::member(util::at(config, "cluster"), util::text(context, "cluster"));
  util::Json user = util::member(util::at(config, "user"), util::text(context, "user"));
  if (!context.is_null() && util::text(cluster, "server").empty() &&
      util::variable(variables, "HELM_KUBEAPISERVER").empty()) {
    throw util::Error("context \"{}\" names cluster \"{}\", which has no server in {}", connection.context,
                      util::text(context, "cluster"), util::listed(paths));
  }
  connection.ns = util::variable(variables, "HELM_NAMESPACE");
  if (connection.ns.empty()) connection.ns = util::text(context, "namespace");
  if (cluster.is_null() && util::variable(variables, "HELM_KUBEAPISERVER").empty() &&
      !use_service_account(cluster, user, connection, variables)) {
    throw util::Error(
        "no cluster is configured: there is no current context in {}. Set KUBECONFIG or --kube-context.",
        util::listed(paths));
  }
  if (connection.ns.empty()) connection.ns = "default";
  if (!is_valid_name(connection.ns))
    throw util::Error("{} is not a valid namespace", util::Json(connection.ns).dump());
  override_cluster(cluster, variables);
  override_user(user, variables);
  util::remember_credentials(user);

  connection.server.ca = data_or_file(cluster, "certificate-authority");
  connection.server.insecure = util::at(cluster, "insecure-skip-tls-verify") == true;
  if (connection.server.insecure && !connection.server.ca.empty())
    throw util::Error("a certificate authority and insecure-skip-tls-verify exclude each other");
  if (const auto bundle = util::variable(variables, "SSL_CERT_FILE");
      connection.server.ca.empty() && !connection.server.insecure && !bundle.empty()) {
    connection.server.ca = util::read_file(bundle);
  }
  connection.server.tls_server_name = util::text(cluster, "tls-server-name");
  connection.server.proxy_url = util::text(cluster, "proxy-url");
  connection.server.url = util::text(cluster, "server");
  while (connection.server.url.ends_with('/')) connection.server.url.pop_back();
  if (!util::contains(connection.server.url, "://"))
    connection.server.url.insert(
        0, connection.server.insecure || !connection.server.ca.empty() ? "https://" : "http://");
  connection.impersonation_headers = impersonation_headers(user);
  // Credentials are never sent in the clear.
  if (connection.server.url.starts_with("https://")) add_credentials(connection, cluster, user);
  return connection;
}

Credentials run_exec_plugin(const util::Json& exec, const util::Variables& variables) {
  const auto command = util::text(exec, "command");
  const auto mode = util::text(exec, "interactiveMode");
  const bool interactive = mode != "Never" && isatty(STDIN_FILENO) == 1;
  if (mode == "Always" && !interactive)
    throw util::Error("the credential plugin {} needs a terminal", command);

  util::Json request = {{"apiVersion", util::text(exec, "apiVersion")},
                        {"kind", "ExecCredential"},
                        {"spec", {{"interactive", interactive}}}};
  if (util::at(exec, "provideClusterInfo") == true) request["spec"]["cluster"] = util::at(exec, "cluster");
  // The credential plugin's standard error goes to the user, since it may say where to log in.
  util::Process process{{command}, variables, true, false, interactive};
  process.extra_environment["KUBERNETES_EXEC_INFO"] = request.dump();
  for (const util::Json& argument : util::at(exec, "args")) process.command.push_back(util::text(argument));
  for (const util::Json& each : util::at(exec, "env"))
    process.extra_environment[util::text(each, "name")] = util::text(each, "value");

  util::ProcessResult result;
  try {
    result = util::run(process);
  } catch (const util::Error& error) {
    throw util::Error("the kubeconfig's credential plugin: {}\n{}", error.what(),
                      util::text(exec, "installHint"));
  }
  if (result.exit_code != 0)
    throw util::Error("the credential plugin {} failed with exit code {}", command, result.exit_code);
  const util::Json answer = util::Json::parse(result.output, nullptr, false);
  Credentials credentials{util::text(answer, "status.token"), "",
                          util::text(answer, "status.clientCertificateData"),
                          util::text(answer, "status.clientKeyData")};
  if (util::at(answer, "apiVersion") != request["apiVersion"] ||
      (credentials.token.empty() && credentials.key.empty())) {
    throw util::Error("the credential plugin {} printed no ExecCredential of version {}", command,
                      util::text(exec, "apiVersion"));
  }
  return credentials;
}

}  // namespace kube
