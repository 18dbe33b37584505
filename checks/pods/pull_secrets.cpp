#include "checks/pods/pull_secrets.hpp"

#include <fnmatch.h>

#include <algorithm>

#include "checks/context/pod_start.hpp"
#include "checks/pods/makers.hpp"
#include "lib/kube/model/pod_inputs.hpp"
#include "lib/kube/model/workloads.hpp"
#include "lib/kube/snapshot.hpp"
#include "lib/util/encoding.hpp"
#include "lib/util/secrets.hpp"
#include "lib/util/text.hpp"

// Reads registry credentials from a workload's pull secrets, and matches them to an image by host, port and
// path, as the kubelet does. Passwords are registered as secrets, so that no output shows them.
namespace checks {
namespace {

// Returns a field whatever the case of its name, as Go's JSON parser does.
const util::Json& docker_field(const util::Json& object, std::string_view name) {
  if (object.is_object() && !object.contains(name)) {
    for (auto each = object.begin(); each != object.end(); ++each) {
      if (util::lowercase(each.key()) == name) return *each;
    }
  }
  return util::member(object, name);
}

util::Json docker_file_in(const kube::Object& secret, const char* key) {
  const auto text = kube::entries_of(secret)[key];
  return util::Json::parse(text, nullptr, false);
}

// The field "auth" overrides "username" and "password", and may lack its base64 padding.
std::optional<net::Credential> docker_credential_in(const util::Json& entry) {
  std::string auth(util::trimmed(util::text(docker_field(entry, "auth"))));
  if (auth.empty())
    return net::Credential{util::text(docker_field(entry, "username")),
                           util::text(docker_field(entry, "password"))};
  util::remember_secret(auth);
  std::erase_if(auth, [](char c) { return c == '\n' || c == '\r'; });
  auth.append((4 - auth.size() % 4) % 4, '=');
  const auto pair = util::from_base64(auth).value_or("");
  const auto colon = pair.find(':');
  if (colon == std::string::npos) return std::nullopt;
  return net::Credential{pair.substr(0, colon), pair.substr(colon + 1)};
}

// "https://a.test/v2/team" is "a.test/team", and "https://index.docker.io/v1/" is "index.docker.io".
std::string keyring_key_of(std::string location) {
  if (location.starts_with("https://") || location.starts_with("http://"))
    location.erase(0, location.find("//") + 2);
  const auto slash = std::min(location.find('/'), location.size());
  auto path = location.substr(slash);
  if (path.starts_with("/v1/") || path.starts_with("/v2/")) path.erase(0, 3);
  return location.substr(0, slash) + (path == "/" ? "" : path);
}

struct KeyringLocation {
  std::vector<std::string> labels;  // of the host
  std::string port;
  std::string path;

  static KeyringLocation of(const std::string& text) {
    const auto slash = std::min(text.find('/'), text.size());
    const auto authority = text.substr(0, slash);
    const auto colon = authority.ends_with(']') ? slash : std::min(authority.rfind(':'), slash);
    return {util::split(authority.substr(0, colon), '.'), authority.substr(colon), text.substr(slash)};
  }

  // A wildcard stands for part of one label. The path is a prefix by characters, not by segments.
  bool covers(const KeyringLocation& image) const {
    const auto matches = [](const std::string& pattern, const std::string& label) {
      return pattern == label || fnmatch(pattern.c_str(), label.c_str(), 0) == 0;
    };
    return port == image.port && image.path.starts_with(path) &&
           std::ranges::equal(labels, image.labels, matches);
  }
};

util::Json pull_secret_references(const ClusterAtPodStart& at_start, const kube::Object& workload) {
  const util::Json& spec = kube::pod_spec(workload);
  if (const util::Json& own = util::at(spec, "imagePullSecrets"); !own.empty()) return own;

  auto name = util::text(spec, "serviceAccountName");
  if (name.empty()) name = util::text(spec, "serviceAccount");
  const kube::Key key{"", "ServiceAccount", workload.ns(), name.empty() ? "default" : name};
  const auto account = at_start.find(key);
  return account ? account->at("imagePullSecrets") : util::Json();
}

}  // namespace

void PullKeyring::add(const kube::Object& secret) {
  const bool is_legacy = secret.text("type") == "kubernetes.io/dockercfg";
  if (!is_legacy && secret.text("type") != "kubernetes.io/dockerconfigjson") return;
  const auto malformed = [&] {
    return kube::Unknown("{} does not hold a valid Docker configuration", secret.title());
  };
  const util::Json file = docker_file_in(secret, is_legacy ? ".dockercfg" : ".dockerconfigjson");
  const util::Json& entries = is_legacy ? file : docker_field(file, "auths");
  if (!file.is_object() || !(entries.is_object() || entries.is_null())) throw malformed();
  for (const auto& entry : entries.items()) {
    const auto credential = docker_credential_in(entry.value());
    if (!credential) throw malformed();
    util::remember_secret(credential->password);
    if (*credential != net::Credential()) m_credentials[keyring_key_of(entry.key())].push_back(*credential);
  }
}

std::vector<net::Credential> PullKeyring::credentials_for(const kube::Image& image) const {
  const auto location = KeyringLocation::of(image.registry + "/" + image.repository);
  std::vector<net::Credential> found;
  for (const auto& [key, credentials] : m_credentials) {
    if (KeyringLocation::of(key).covers(location)) std::ranges::copy(credentials, std::back_inserter(found));
  }
  const auto hub = m_credentials.find("index.docker.io");
  return found.empty() && image.registry == "docker.io" && hub != m_credentials.end() ? hub->second : found;
}

PullSecrets pull_secrets_of(const Change& change, const kube::Object& workload) {
  const ClusterAtPodStart at_start(change, workload);
  PullSecrets secrets;
  const auto noting = [](std::string& reason, const auto& step) {
    try {
      step();
    } catch (const kube::Unknown& unknown) {
      reason = unknown.what();
    }
  };
  util::Json references;
  noting(secrets.unreadable, [&] { references = pull_secret_references(at_start, workload); });
  for (const util::Json& reference : references) {
    const kube::Key key{"", "Secret", workload.ns(), util::text(reference, "name")};
    std::optional<kube::Object> secret;
    if (kube::is_valid_name(key.name)) noting(secrets.unreadable, [&] { secret = at_start.find(key); });
    if (!secret && secrets.unreadable.empty() &&
        maker_for(change, at_start, workload, key, at_start.removes(key)))
      secrets.unreadable = fmt::format("Secret {}/{} does not exist yet", key.ns, key.name);
    if (secret) noting(secrets.malformed, [&] { secrets.keyring.add(*secret); });
  }
  return secrets;
}

}  // namespace checks
