#include "checks/context/addresses.hpp"

#include <algorithm>
#include <cctype>

#include "checks/context/stores.hpp"
#include "lib/util/shown_values.hpp"
#include "lib/util/text.hpp"

// Parses addresses, and tells from a setting's name and value whether a program connects to one. The port,
// and whether to use TLS, often come from settings beside it that have the same stem.
namespace checks {
namespace {

using Certainty = Connection::Certainty;

constexpr std::string_view address_words =
    "host hosts hostname pghost dbhost address addresses addr addrs endpoint endpoints server servers url "
    "urls uri uris dsn brokers list connect nodes seeds upstream";

// With these words, a setting says how others reach the program, or whom it lets in.
constexpr std::string_view own_address_words =
    "listen listeners bind advertise advertised public allowed allow trusted cors origin origins no redirect "
    "callback issuer audience domain virtual cookie image";

constexpr std::string_view optional_words =
    "otel otlp jaeger zipkin tracing trace traces telemetry statsd metrics exporter sentry smtp mail email "
    "ldap scrape targets datasources alertmanager alertmanagers alerting pushgateway prometheus grafana loki "
    "tempo webhook syslog fluentd fluent agent";

// Puts a * in place of each part that a shell, the kubelet or MinIO fills in.
std::string with_wildcards(const std::string& text) {
  std::string result;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto open = text[i] == '$' ? i + 1 : i;
    const auto kind = open < text.size() ? std::string_view("({<").find(text[open]) : std::string::npos;
    if (kind != std::string::npos) {
      i = std::min(text.find(")}>"[kind], open), text.size());
    } else if (text[i] == '$') {
      while (i + 1 < text.size() &&
             (std::isalnum(static_cast<unsigned char>(text[i + 1])) != 0 || text[i + 1] == '_'))
        ++i;
    } else {
      result += text[i];
      continue;
    }
    result += '*';
  }
  return result;
}

std::int64_t port_in(std::string_view text) {
  const auto number = util::parse_integer(text).value_or(0);
  return number > 0 && number <= 65535 ? number : 0;
}

bool is_address_name(std::string_view name) {
  const auto words = util::words_of_key(name);
  return !words.empty() && has_word(words.back(), address_words) &&
         (words.back() != "list" || has_word(name, "broker server host node"));
}

// Whether this is the value of a switch or a number, as LOG_HOSTNAME and MAX_HOSTS have.
bool is_no_host(const Address& address) {
  return address.port == 0 && address.scheme.empty() &&
         (util::holds({"true", "false", "yes", "no", "on", "off", "none", "null", "na", "auto", "default",
                       "all", "any", "enabled", "disabled"},
                      address.host) ||
          util::parse_integer(address.host).has_value());
}

void fill_in_ports(Connection& connection, const ProgramSetting* port) {
  for (Address& address : connection.addresses) {
    if (address.port != 0) continue;
    if (port != nullptr) {
      address.port = port_in(port->value);
      connection.port_setting = port->name;
    } else if (const rules::Scheme* scheme = find_scheme(address.scheme)) {
      address.port = scheme->port;
    }
  }
}

std::optional<bool> tls_by_scheme(const Connection& connection) {
  const rules::Scheme* scheme = find_scheme(connection.addresses.front().scheme);
  return scheme == nullptr ? std::nullopt : scheme->tls;
}

std::optional<Connection> connection_by_rule(const rules::Client& rule, const ProgramSettings& settings) {
  if (settings.meets_any(rule.unless) || (!rule.only_if.empty() && !settings.meets_any(rule.only_if)))
    return std::nullopt;
  const ProgramSetting* given = settings.find({rule.address});
  Connection connection{.setting = given != nullptr && !given->value.empty()
                                       ? *given
                                       : ProgramSetting{rule.address, rule.otherwise},
                        .certainty = Certainty::needed,
                        .rule = &rule};
  connection.setting.name = rule.address;
  connection.addresses = addresses_in(connection.setting.value);
  if (connection.addresses.empty()) return std::nullopt;
  fill_in_ports(connection, rule.port.empty() ? nullptr : settings.find({rule.port}));
  connection.tls = settings.meets_any(rule.tls_if) || tls_by_scheme(connection).value_or(false);
  return connection;
}

// Rewrites the two usual connection strings that are no URLs: Go's for MySQL, and libpq's keywords.
std::string as_url(const std::string& value) {
  if (const auto at = value.rfind("@tcp("); at != std::string::npos && !util::contains(value, "://"))
    return "mysql://" + value.substr(0, at + 1) + value.substr(at + 5, value.find(')', at) - at - 5);
  std::map<std::string, std::string> keywords;
  if (!util::contains(value, "host=")) return value;
  for (const auto& word : util::split(value, ' ')) {
    if (const auto equals = word.find('='); equals != std::string::npos)
      keywords[word.substr(0, equals)] = word.substr(equals + 1);
  }
  if (keywords.contains("dbname") || keywords.contains("sslmode")) keywords.emplace("port", "5432");
  return keywords["host"].empty() || keywords["port"].empty()
             ? value
             : "postgres://" + keywords["host"] + ":" + keywords["port"];
}

std::optional<Connection> connection_by_guess(const ProgramSetting& setting,
                                              const ProgramSettings& settings) {
  if (setting.value.size() > 4096) return std::nullopt;
  Connection connection{setting, addresses_in(as_url(setting.value))};
  std::erase_if(connection.addresses, [](const Address& each) {
    // The host of a URL such as s3://bucket is no server.
    return each.is_wildcard() || is_no_host(each) ||
           (!each.scheme.empty() && each.port == 0 && find_scheme(each.scheme) == nullptr);
  });
  if (connection.addresses.empty()) return std::nullopt;
  const Address& first = connection.addresses.front();
  const bool is_address =
      is_address_name(setting.name) || !first.scheme.empty() || util::contains(first.host + ".", ".svc.");
  if (!is_address) {
    // Scripts give hosts to tools such as nc and nslookup without naming them.
    const bool is_in_script = setting.source == ProgramSetting::Source::command && setting.name.size() <= 2;
    if (first.port == 0 && !(is_in_script && util::contains(first.host, "-"))) return std::nullopt;
    connection.certainty = Certainty::word;
  } else if (setting.source == ProgramSetting::Source::file) {
    connection.certainty = Certainty::in_file;
  }
  if (has_word(setting.name, own_address_words)) return std::nullopt;
  if (connection.certainty != Certainty::word && has_word(setting.name + " " + first.host, optional_words))
    connection.certainty = Certainty::optional;
  if (is_address_name(setting.name)) {
    const auto sibling = [&](std::initializer_list<const char*> endings) {
      std::vector<std::string> names;
      for (const char* ending : endings) names.push_back(stem_of(setting.name) + ending);
      return settings.find(names);
    };
    const ProgramSetting* enabled = stem_of(setting.name).empty() ? nullptr : sibling({"enabled", "enable"});
    if (enabled != nullptr && !enabled->is_on()) return std::nullopt;
    if (first.scheme.empty()) fill_in_ports(connection, sibling({"port", "portnumber"}));
    const ProgramSetting* tls =
        sibling({"ssl", "tls", "usessl", "usetls", "secure", "sslenabled", "tlsenabled"});
    if (tls != nullptr && util::holds({"true", "false"}, util::lowercase(tls->value)))
      connection.tls = tls->is_on();
  }
  fill_in_ports(connection, nullptr);
  if (!connection.tls.value_or(false) && tls_by_scheme(connection))
    connection.tls = tls_by_scheme(connection);
  return connection;
}

}  // namespace

std::optional<Address> Address::parse(std::string text) {
  Address address;
  if (const auto end = text.find("://"); end != std::string::npos) {
    const auto start = text.find_last_of(":=", end == 0 ? 0 : end - 1) + 1;  // as in jdbc:mysql://
    if (start < end) address.scheme = util::lowercase(text.substr(start, end - start));
    if (address.scheme != "pulsar+ssl") address.scheme = address.scheme.substr(0, address.scheme.find('+'));
    text.erase(0, end + 3);
  }
  if (const auto at = text.rfind('@', text.find('?')); at != std::string::npos) {
    const auto colon = std::min(text.find(':'), at);
    if (!address.scheme.empty()) address.user = text.substr(0, colon);
    if (colon < at) address.password = text.substr(colon + 1, at - colon - 1);
    if (address.scheme.empty() && colon == at && !util::parse_integer(text.substr(0, at)))
      return std::nullopt;
    text.erase(0, at + 1);
  }
  text = with_wildcards(text);
  if (const auto slash = text.find_first_of("/?"); slash != std::string::npos) {
    address.path = text.substr(slash);
    text.erase(slash);
  }
  if (text.empty()) return std::nullopt;
  if (port_in(text) != 0) text.insert(0, ":");
  const auto colon = text.find(':', text.starts_with('[') ? text.find(']') : 0);
  address.host = util::lowercase(text.substr(0, colon));
  if (address.host.ends_with('.')) address.host.pop_back();
  if (colon != std::string::npos) {
    const auto port = text.substr(colon + 1, text.find(':', colon + 1) - colon - 1);
    address.port = port_in(port);
    if (address.port == 0 && port != "*") return std::nullopt;
    if (port == "*") address.scheme.clear();  // so that its default port is not assumed
  }
  const bool is_host =
      address.host.starts_with('[') ||
      address.host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-*") == std::string::npos;
  if (!is_host || (!address.path.empty() && address.scheme.empty() && colon == std::string::npos))
    return std::nullopt;
  return address;
}

std::vector<Address> addresses_in(const std::string& value) {
  auto list = value;
  std::ranges::replace_if(
      list,
      [](char c) {
        return util::contains(";\n\t \"'", {&c, 1});
      },
      ',');
  std::vector<Address> addresses;
  for (auto item : util::split(list, ',')) {
    if (item.starts_with('[') && !item.starts_with("[:")) item.erase(0, 1);
    if (item.ends_with(']') && !item.starts_with('[')) item.pop_back();
    if (auto address = Address::parse(item)) addresses.push_back(std::move(*address));
  }
  return addresses;
}

const rules::Scheme* find_scheme(const std::string& name) {
  const auto& schemes = rules::all<rules::Scheme>();
  const auto found = std::ranges::find(schemes, name, &rules::Scheme::name);
  return found == schemes.end() ? nullptr : &*found;
}

std::string Connection::setting_to_show() const {
  if (setting.is_secret && setting.source == ProgramSetting::Source::file) return "a file of a Secret";
  return certainty == Certainty::word || !util::may_show({"name"}, setting.name) || setting.name.empty()
             ? (setting.file.empty() ? "its command" : setting.file)
             : setting.name;
}

std::string Connection::address_to_show() const {
  const Address& first = addresses.front();
  const auto text = first.port == 0 ? first.host : fmt::format("{}:{}", first.host, first.port);
  return setting.is_secret || util::suggests_secret(setting.name) ? std::string(util::hidden_value)
                                                                  : util::shown("address", text);
}

std::vector<Connection> connections_in(const ProgramSettings& settings) {
  std::vector<Connection> connections;
  for (const ProgramSetting* setting : settings.effective()) {
    if (auto connection = connection_by_guess(*setting, settings))
      connections.push_back(std::move(*connection));
  }
  // In nginx's files, "upstream core {" makes core a name for the servers that follow.
  for (const ProgramSetting* setting : settings.effective()) {
    if (setting->name != "upstream" || !setting->value.ends_with('{')) continue;
    const auto name = util::lowercase(setting->value.substr(0, setting->value.find_first_of(" {")));
    std::erase_if(connections, [&](const Connection& each) {
      return each.addresses.front().host == name && each.port_setting.empty();
    });
  }
  return connections;
}

std::vector<Connection> connections_of(const Container& container, const ProgramSettings& settings) {
  std::vector<Connection> connections;
  bool has_rules = false;
  for (const auto& rule : rules::all<rules::Client>()) {
    if (!runs(container, rule.program)) continue;
    has_rules = true;
    // Without its config files, the program's settings are not known, and its defaults say nothing.
    if (std::ranges::count(settings.all(), ProgramSetting::Source::file, &ProgramSetting::source) == 0 &&
        settings.find({rule.address}) == nullptr)
      continue;
    if (auto connection = connection_by_rule(rule, settings)) connections.push_back(std::move(*connection));
  }
  return has_rules ? connections : connections_in(settings);
}

bool has_word(std::string_view name, std::string_view list) {
  const auto spaced = fmt::format(" {} ", list);
  return std::ranges::any_of(util::words_of_key(name), [&](const std::string& word) {
    return util::contains(spaced, " " + word + " ");
  });
}

std::string stem_of(std::string_view name) {
  auto words = util::words_of_key(name);
  if (!words.empty() && util::holds({"pghost", "dbhost"}, words.back()))
    return plain_name(name).substr(0, plain_name(name).size() - 4);
  if (!words.empty() && words.back() == "list") words.pop_back();
  if (!words.empty()) words.pop_back();
  std::string stem;
  for (const auto& word : words) stem += word;
  return stem;
}

}  // namespace checks
