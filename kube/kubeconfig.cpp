#include "kube/kubeconfig.hpp"

#include <unistd.h>

#include <filesystem>

#include "kube/encoding.hpp"
#include "kube/files.hpp"
#include "kube/secrets.hpp"
#include "kube/stream.hpp"
#include "kube/text.hpp"

namespace kube {
namespace {

namespace fs = std::filesystem;

constexpr const char* account_folder = "/var/run/secrets/kubernetes.io/serviceaccount";

std::string variable(const Variables& variables, const char* name) {
  const auto found = variables.find(name);
  return found == variables.end() ? "" : found->second;
}

void resolve_paths(Json& entry, const fs::path& folder) {
  if (!entry.is_object()) return;
  for (const char* key : {"certificate-authority", "client-certificate", "client-key", "tokenFile"}) {
    if (const auto path = text(entry, key); !path.empty()) entry[key] = (folder / path).string();
  }
  if (const auto command = text(entry, "exec.command"); contains(command, "/")) {
    entry["exec"]["command"] = (folder / command).string();
  }
}

// {"cluster": {name: ...}, "user": ..., "context": ..., "current": name}. The first file to set one wins.
Json merged_files(const std::vector<std::string>& paths) {
  Json merged = Json::object();
  for (const auto& path : paths) {
    if (!fs::exists(path)) continue;
    const Stream stream(read_file(path), path);
    const auto first = std::ranges::find(stream.documents(), false, &Document::is_empty);
    const Json file = first == stream.documents().end() ? Json() : stream.value(*first);
    if (!file.is_null() && !file.is_object()) throw Error("{} is not a kubeconfig", path);
    if (text(merged, "current").empty()) merged["current"] = text(file, "current-context");
    for (const std::string section : {"cluster", "user", "context"}) {
      for (const Json& named : member(file, section + "s")) {
        Json entry = member(named, section).is_object() ? member(named, section) : Json::object();
        resolve_paths(entry, fs::absolute(path).parent_path());
        merged[section].emplace(text(named, "name"), std::move(entry));
      }
    }
  }
  return merged;
}

// The content of KEY-data, else of the file that KEY names.
std::string data_or_file(const Json& entry, const std::string& key) {
  if (const auto data = text(entry, key + "-data"); !data.empty()) {
    if (auto decoded = from_base64(data)) return *decoded;
    throw Error("{}-data in the kubeconfig is not base64", key);
  }
  const auto path = text(entry, key);
  return path.empty() ? "" : read_file(path);
}

void override_cluster(Json& cluster, const Variables& variables) {
  const auto insecure = lowercase(variable(variables, "HELM_KUBEINSECURE_SKIP_TLS_VERIFY"));
  const bool skip = insecure == "true" || insecure == "t" || insecure == "1";
  if (const auto ca = variable(variables, "HELM_KUBECAFILE"); skip || !ca.empty()) {
    cluster["insecure-skip-tls-verify"] = skip;
    cluster["certificate-authority"] = ca;
    cluster["certificate-authority-data"] = "";
  }
  const auto server = variable(variables, "HELM_KUBEAPISERVER");
  const auto name = variable(variables, "HELM_KUBETLS_SERVER_NAME");
  if (!server.empty()) cluster["server"] = server;
  if (!server.empty() || !name.empty()) cluster["tls-server-name"] = name;
}

void override_user(Json& user, const Variables& variables) {
  if (const auto token = variable(variables, "HELM_KUBETOKEN"); !token.empty()) {
    user["token"] = token;
    user["tokenFile"] = "";
  }
  if (const auto name = variable(variables, "HELM_KUBEASUSER"); !name.empty()) user["as"] = name;
  if (const auto groups = split(variable(variables, "HELM_KUBEASGROUPS"), ','); !groups.empty())
    user["as-groups"] = groups;
}

std::vector<std::string> impersonation_headers(const Json& user) {
  if (text(user, "as").empty()) {
    if (!at(user, "as-groups").empty()) throw Error("groups to impersonate are given, but no user");
    return {};
  }
  std::vector<std::string> headers = {"Impersonate-User: " + text(user, "as")};
  if (const auto uid = text(user, "as-uid"); !uid.empty()) headers.push_back("Impersonate-Uid: " + uid);
  for (const Json& group : at(user, "as-groups")) headers.push_back("Impersonate-Group: " + text(group));
  for (const auto& extra : at(user, "as-user-extra").items()) {
    for (const Json& value : extra.value())
      headers.push_back("Impersonate-Extra-" + url_escaped(extra.key()) + ": " + text(value));
  }
  return headers;
}

Json cluster_for_plugin(const Connection& connection, const Json& cluster) {
  Json info = {{"server", connection.server}};
  if (!connection.ca.empty()) info["certificate-authority-data"] = to_base64(connection.ca);
  if (connection.insecure) info["insecure-skip-tls-verify"] = true;
  if (!connection.tls_server_name.empty()) info["tls-server-name"] = connection.tls_server_name;
  if (!connection.proxy_url.empty()) info["proxy-url"] = connection.proxy_url;
  for (const Json& each : at(cluster, "extensions")) {
    if (text(each, "name") == "client.authentication.k8s.io/exec") info["config"] = at(each, "extension");
  }
  return info;
}

void add_credentials(Connection& connection, const Json& cluster, const Json& user) {
  auto& credentials = connection.credentials;
  credentials.token = trimmed(text(user, "token"));
  if (credentials.token.empty()) credentials.token = text(user, "auth-provider.config.id-token");
  connection.token_file = text(user, "tokenFile");
  if (!credentials.token.empty() && !fs::exists(connection.token_file)) connection.token_file.clear();
  if (!text(user, "username").empty())
    credentials.basic = text(user, "username") + ":" + text(user, "password");
  credentials.certificate = data_or_file(user, "client-certificate");
  credentials.key = data_or_file(user, "client-key");
  if (!credentials.certificate.empty() && credentials.key.empty())
    throw Error("the kubeconfig has a client certificate but no key");

  const bool has_others =
      !(credentials.token + connection.token_file + credentials.basic + credentials.certificate).empty();
  if (!has_others && at(user, "exec").is_object()) {
    connection.exec = at(user, "exec");
    connection.exec["cluster"] = cluster_for_plugin(connection, cluster);
  }
}

bool use_pods_account(Json& cluster, Json& user, Connection& connection, const Variables& variables) {
  const auto host = variable(variables, "KUBERNETES_SERVICE_HOST");
  const auto port = variable(variables, "KUBERNETES_SERVICE_PORT");
  const fs::path folder = account_folder;
  if (host.empty() || port.empty() || !fs::exists(folder / "token")) return false;
  cluster = {{"server", "https://" + (contains(host, ":") ? "[" + host + "]" : host) + ":" + port},
             {"certificate-authority", (folder / "ca.crt").string()}};
  user = {{"tokenFile", (folder / "token").string()}};
  connection.context = "in-cluster";
  if (connection.ns.empty()) connection.ns = variable(variables, "POD_NAMESPACE");
  if (connection.ns.empty() && fs::exists(folder / "namespace"))
    connection.ns = trimmed(read_file(folder / "namespace"));
  return true;
}

}  // namespace

Variables process_variables() {
  Variables variables;
  for (char** each = environ; *each != nullptr; ++each) {
    const std::string_view entry = *each;
    variables.emplace(entry.substr(0, entry.find('=')), entry.substr(entry.find('=') + 1));
  }
  return variables;
}

Connection find_connection(const Variables& variables) {
  auto paths = split(variable(variables, "KUBECONFIG"), ':');
  if (paths.empty()) paths = {variable(variables, "HOME") + "/.kube/config"};
  const Json config = merged_files(paths);

  Connection connection;
  connection.context = variable(variables, "HELM_KUBECONTEXT");
  if (connection.context.empty()) connection.context = text(config, "current");
  const Json& context = member(at(config, "context"), connection.context);
  if (!connection.context.empty() && context.is_null()) {
    throw Error("there is no context \"{}\" in {}", connection.context, listed(paths));
  }
  Json cluster = member(at(config, "cluster"), text(context, "cluster"));
  Json user = member(at(config, "user"), text(context, "user"));
  if (!context.is_null() && text(cluster, "server").empty() &&
      variable(variables, "HELM_KUBEAPISERVER").empty()) {
    throw Error("context \"{}\" names cluster \"{}\", which has no server in {}", connection.context,
                text(context, "cluster"), listed(paths));
  }
  connection.ns = variable(variables, "HELM_NAMESPACE");
  if (connection.ns.empty()) connection.ns = text(context, "namespace");
  if (cluster.is_null() && variable(variables, "HELM_KUBEAPISERVER").empty() &&
      !use_pods_account(cluster, user, connection, variables)) {
    throw Error(
        "no cluster is configured: there is no current context in {}. Set KUBECONFIG or --kube-context.",
        listed(paths));
  }
  if (connection.ns.empty()) connection.ns = "default";
  if (!is_valid_name(connection.ns)) throw Error("{} is not a valid namespace", Json(connection.ns).dump());
  override_cluster(cluster, variables);
  override_user(user, variables);
  remember_secret_values(user);

  connection.ca = data_or_file(cluster, "certificate-authority");
  connection.insecure = at(cluster, "insecure-skip-tls-verify") == true;
  if (connection.insecure && !connection.ca.empty())
    throw Error("a certificate authority and insecure-skip-tls-verify exclude each other");
  if (const auto bundle = variable(variables, "SSL_CERT_FILE");
      connection.ca.empty() && !connection.insecure && !bundle.empty()) {
    connection.ca = read_file(bundle);
  }
  connection.tls_server_name = text(cluster, "tls-server-name");
  connection.proxy_url = text(cluster, "proxy-url");
  connection.server = text(cluster, "server");
  while (connection.server.ends_with('/')) connection.server.pop_back();
  if (!contains(connection.server, "://"))
    connection.server.insert(0, connection.insecure || !connection.ca.empty() ? "https://" : "http://");
  connection.impersonation_headers = impersonation_headers(user);
  // Credentials are never sent in the clear.
  if (connection.server.starts_with("https://")) add_credentials(connection, cluster, user);
  return connection;
}

}  // namespace kube
