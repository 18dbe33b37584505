#include <algorithm>

#include "checks/context/network.hpp"
#include "checks/context/stores.hpp"
#include "lib/util/secrets.hpp"
#include "lib/util/shown_values.hpp"
#include "lib/util/text.hpp"

// The check connection-mismatch. Where an address leads to a server, it compares what the two ends are told
// about TLS and credentials. Its messages name the settings, and never their values.
namespace checks {
namespace {

struct Disagreement {
  std::string why;  // a clause
  std::string remedy;
  Severity severity = Severity::blocker;  // if they agreed before
};

// A user's name or a password among a program's settings.
struct Credential {
  std::string name;
  std::string value;
  bool is_password = false;
};

std::vector<Credential> credentials_of(const Program& program) {
  std::vector<Credential> found;
  for (const ProgramSetting* each : program.settings.effective()) {
    if (!each->is_on() || each->value == "true" || each->value.starts_with('/') ||
        util::contains(each->value, "$"))
      continue;
    const auto letters = plain_name(each->name);
    const bool is_password =
        has_word(each->name, "pass pwd secret token") || util::contains(letters, "passw") ||
        util::holds({"requirepass", "masterauth", "rediscliauth"}, letters) || letters.ends_with("secretkey");
    if (is_password || has_word(each->name, "user username") || util::contains(letters, "accesskey"))
      found.push_back({each->name, each->value, is_password});
  }
  for (const Connection& connection : program.connections) {
    const Address& address = connection.addresses.front();
    if (!address.user.empty()) found.push_back({connection.setting.name, address.user, false});
    if (!address.password.empty()) found.push_back({connection.setting.name, address.password, true});
  }
  return found;
}

// Whether the value is the credential itself, and not a reference, nor escaped for a URL.
bool is_comparable(const Credential& credential) {
  return credential.value != ProgramSetting::unknown &&
         credential.value.find_first_of("$%") == std::string::npos;
}

const Credential* find_credential(const std::vector<Credential>& all, const Credential& like) {
  const auto found = std::ranges::find_if(all, [&](const Credential& each) {
    return each.name == like.name && each.is_password == like.is_password;
  });
  return found == all.end() || !is_comparable(*found) ? nullptr : &*found;
}

bool holds_value(const std::vector<Credential>& all, const Credential& like) {
  return std::ranges::any_of(all, [&](const Credential& each) {
    return each.is_password == like.is_password && each.value == like.value;
  });
}

std::string name_to_show(const Credential& credential) {
  return util::shown("name", credential.name);
}

// One end of a connection, on one side of the change.
struct Ends {
  const Program* client = nullptr;
  const Connection* connection = nullptr;
  const Program* server = nullptr;
  const Listener* listener = nullptr;  // null if no setting shows it

  static Ends of(const Program* client, const Connection* connection, const Route& route) {
    if (route.end != Route::End::arrives) return {client, connection};
    const auto [listener, server] = route.server->listener_on(route.port);
    if (server != nullptr) return {client, connection, server, listener};
    const auto& programs = route.server->programs;
    const auto main = std::ranges::find(programs, false, &Program::is_init);
    if (main == programs.end()) return {client, connection};
    // Without a port, the client takes the server's usual one.
    const bool is_usual =
        route.port == 0 && !main->listeners.empty() && main->listeners.front().rule != nullptr;
    return {client, connection, &*main, is_usual ? &main->listeners.front() : nullptr};
  }
};

std::optional<Disagreement> about_tls(const Ends& ends) {
  if (!ends.connection->tls) return std::nullopt;
  const bool client_speaks = *ends.connection->tls;
  if (ends.listener != nullptr && ends.listener->tls.value_or(client_speaks) != client_speaks) {
    return Disagreement{client_speaks ? "the client speaks TLS, and the server does not"
                                      : "the client speaks plain text, and the server only TLS",
                        "Turn TLS on or off at both ends, in one upgrade."};
  }
  const auto port = ends.connection->addresses.front().port;
  if (ends.server == nullptr && ends.connection->rule != nullptr && port == (client_speaks ? 80 : 443)) {
    return Disagreement{fmt::format("the client speaks {} to the usual port for {}",
                                    client_speaks ? "TLS" : "plain text", client_speaks ? "HTTP" : "HTTPS"),
                        "Use port 443 with TLS, and port 80 without.", Severity::warning};
  }
  return std::nullopt;
}

std::optional<Disagreement> about_login(const Ends& ends) {
  if (ends.listener == nullptr || !ends.listener->demands_login) return std::nullopt;
  const rules::Client* rule = ends.connection->rule;
  // Any other program may have its credentials under any name, or in any Secret.
  const auto has_secret = [](const ProgramSetting& each) {
    return each.is_secret || util::suggests_secret(each.name) || util::contains(each.value, "password=");
  };
  const bool may_log_in =
      rule != nullptr ? rule->login_if.empty() || ends.client->settings.meets_any(rule->login_if)
                      : ends.client->is_init || ends.connection->certainty == Connection::Certainty::word ||
                            !ends.connection->addresses.front().password.empty() ||
                            std::ranges::any_of(ends.client->settings.all(), has_secret);
  if (may_log_in) return std::nullopt;
  return Disagreement{"it has no credentials, and the server demands a login",
                      "Give the client its credentials in the same upgrade, or leave authentication off.",
                      rule != nullptr ? Severity::blocker : Severity::warning};
}

// Compares the password of the server's main user with that of a client which logs in as that user.
std::optional<Disagreement> about_main_user(const Ends& ends) {
  if (ends.listener == nullptr || ends.listener->rule == nullptr) return std::nullopt;
  const rules::Listener& rule = *ends.listener->rule;
  const ProgramSetting* password = ends.server->settings.find(rule.password);
  if (password == nullptr || !is_comparable({"", password->value}) || password->value.empty())
    return std::nullopt;
  auto own = credentials_of(*ends.client);
  const auto stem = stem_of(ends.connection->setting.name);
  const bool is_in_url = !ends.connection->addresses.front().password.empty();
  std::erase_if(own, [&](const Credential& each) {
    return is_in_url ? each.name != ends.connection->setting.name
                     : stem.empty() || !plain_name(each.name).starts_with(stem);
  });
  const auto given = std::ranges::find(own, true, &Credential::is_password);
  const bool is_that_user = rule.user.empty()
                                ? std::ranges::count(own, false, &Credential::is_password) == 0
                                : holds_value(own, {"", ends.server->settings.value(rule.user), false});
  const auto servers = credentials_of(*ends.server);
  if (given == own.end() || !is_that_user || std::ranges::any_of(own, [&](const Credential& each) {
        return each.is_password && (!is_comparable(each) || each.value == password->value ||
                                    (rule.user.empty() && holds_value(servers, each)));
      }))
    return std::nullopt;
  return Disagreement{fmt::format("its password ({}) is not the server's ({})", name_to_show(*given),
                                  name_to_show({password->name})),
                      "Give both ends the same password, best from one Secret."};
}

// A store that reads a setting only at its first start goes on with the old value.
bool is_read_only_once(const Program& server, const std::string& name) {
  const Store* store = store_of(server.container);
  return store != nullptr && std::ranges::any_of(store->first_start, [&](const std::string& names) {
           return std::ranges::count(util::split(names, '|'), name) > 0;
         });
}

// Finds a credential that both ends had, and that changes at only one of them. This serves for any program.
std::optional<Disagreement> about_shared_credential(const Ends& old, const Ends& now) {
  if (old.server == nullptr || now.server == nullptr || now.server == now.client ||
      old.server->container.workload().key() != now.server->container.workload().key())
    return std::nullopt;
  const auto client = credentials_of(*now.client);
  const auto server = credentials_of(*now.server);
  const auto old_client = credentials_of(*old.client);
  const bool is_other_user = std::ranges::any_of(client, [&](const Credential& each) {
    return !each.is_password && !holds_value(old_client, each) && !holds_value(server, each);
  });
  for (const Credential& was : credentials_of(*old.server)) {
    for (const Credential& had : old_client) {
      if (had.value != was.value || had.is_password != was.is_password || !is_comparable(was)) continue;
      const Credential* theirs = find_credential(server, was);
      const Credential* ours = find_credential(client, had);
      if (theirs == nullptr || ours == nullptr || holds_value(server, *ours) || holds_value(client, *theirs))
        continue;
      const bool server_changes = theirs->value != was.value;
      if (ours->value != had.value ? is_other_user : is_read_only_once(*now.server, was.name)) continue;
      const bool is_known = now.listener != nullptr && now.listener->rule != nullptr &&
                            store_of(now.server->container) != nullptr;
      const bool reads_at_each_start = is_known && store_of(now.server->container)->first_start.empty();
      return Disagreement{
          fmt::format(
              "{} changes, and {} does not change with it",
              server_changes ? "the server's " + name_to_show(*theirs) : "its " + name_to_show(*ours),
              server_changes ? "its " + name_to_show(*ours) : "the server's " + name_to_show(*theirs)),
          "Give both ends the same value, best from one Secret.",
          reads_at_each_start ? Severity::blocker : Severity::warning};
    }
  }
  return std::nullopt;
}

void report_disagreement(const FollowedConnection& followed, Findings& findings) {
  if (followed.route.fails() || followed.connection->certainty == Connection::Certainty::optional) return;
  const auto now = Ends::of(followed.program, followed.connection, followed.route);
  const auto old = Ends::of(followed.old_program, followed.old_connection, followed.old_route);
  if (now.server != nullptr && now.server->container.workload().key() == followed.client->workload.key())
    return;
  for (const Program* each : {now.client, now.server}) {
    if (each != nullptr && now.server != nullptr && each->settings.why_no_secrets())
      findings.could_not_check(*each->settings.why_no_secrets());
  }
  auto found = followed.worked() ? about_shared_credential(old, now) : std::nullopt;
  for (const auto& judge : {about_tls, about_login, about_main_user}) {
    if (found || (old.connection != nullptr && judge(old))) continue;
    found = judge(now);
    // Such a store keeps the password that it had at its first start, whatever its settings say now.
    if (found && judge == about_main_user && followed.worked() &&
        is_read_only_once(*now.server, now.server->settings.find(now.listener->rule->password)->name))
      found.reset();
  }
  if (!found) return;
  const auto server = now.server == nullptr ? std::nullopt : std::optional(followed.route.server->manifest);
  Finding& finding = findings.add(followed.client->manifest,
                                  fmt::format("{}, but {}.", followed.in_words(), found->why), found->remedy);
  finding.severity =
      followed.worked() || followed.connection->rule != nullptr ? found->severity : Severity::warning;
  finding.common = CommonCause{
      followed.route.service.name + found->why, server,
      fmt::format("A client connects to {}, but {}.", followed.connection->address_to_show(), found->why),
      followed.connection->setting_to_show()};
}

void connection_mismatch(const Change& change, Findings& findings) {
  const Networks& networks = networks_of(change, findings);
  for (const Pods* pods : networks.after.own_pods()) {
    follow_connections(change, *pods, networks.before.find_own(pods->manifest.key()), findings,
                       [&](const FollowedConnection& each) { report_disagreement(each, findings); });
  }
}

}  // namespace

std::vector<Check> agreement_checks() {
  return {
      {.id = "connection-mismatch",
       .severity = Severity::blocker,
       .cause = Cause::unreachable,
       .rule = "TLS, authentication or a password changes at only one end of a connection, such as Milvus's "
               "to etcd, MinIO, Pulsar or Kafka. Warns for programs that it does not know.",
       .run = connection_mismatch,
       .needs = Check::manifests,
       .runs_in = Places::binary_hook,
       .explanation = {
           "A client and its server would no longer agree. One speaks TLS and the other does not, the server "
           "demands a login that the client lacks, or a user's name or password changes at one end only.",
           "Change both ends in one upgrade. Where a chart lets the server take its password from a Secret, "
           "the client may still get it from another value.",
           "MinIO takes its password from minio.existingSecret, and Milvus from minio.secretKey. Give Milvus "
           "the same one:",
           "helm milvus upgrade my zilliztech/milvus -f values.yaml --set-file "
           "minio.secretKey=password.txt"}}};
}

}  // namespace checks
