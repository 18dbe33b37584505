#include "checks/context/listeners.hpp"

#include <algorithm>
#include <cctype>

#include "lib/util/text.hpp"

// Reads listeners from the rows that are about a program, and from settings whose names or values show one.
namespace checks {
namespace {

// Returns the protocol of a listener's name, by a map such as "CLIENT:SASL_SSL,INTERNAL:PLAINTEXT".
const rules::Scheme* protocol_of(const std::string& name, const std::string& map) {
  for (const auto& entry : util::split(util::lowercase(map), ',')) {
    if (entry.starts_with(name + ":")) return find_scheme(entry.substr(name.size() + 1));
  }
  return find_scheme(name);
}

void add_by_rule(const rules::Listener& rule, const ProgramSettings& settings,
                 std::vector<Listener>& listeners) {
  const ProgramSetting* given = settings.find(rule.settings);
  if (given != nullptr && (given->value.empty() || given->value == "0")) return;  // that turns it off
  Listener listener{.id = rule.id,
                    .setting = given == nullptr ? "" : given->name,
                    .tls = rule.tls,
                    .demands_login = settings.meets_any(rule.login_if),
                    .rule = &rule};
  if (!rule.tls_if.empty()) listener.tls = settings.meets_any(rule.tls_if);
  const auto is_key_file = [](const std::string& condition) { return condition.ends_with(".key"); };
  if (listener.tls == false && settings.may_lack_files() && std::ranges::any_of(rule.tls_if, is_key_file))
    listener.tls.reset();
  const auto addresses = addresses_in(given == nullptr ? rule.otherwise : given->value);
  if (given != nullptr && addresses.empty()) listeners.push_back(listener);
  for (const Address& address : addresses) {
    Listener& added = listeners.emplace_back(listener);
    added.port = address.port;
    added.is_loopback = address.is_loopback();
    if (!rule.protocols.empty()) added.id += " " + address.scheme;
    if (const rules::Scheme* scheme = protocol_of(address.scheme, settings.value(rule.protocols))) {
      added.tls = scheme->tls;
      added.demands_login = added.demands_login || scheme->demands_login;
    }
  }
}

void add_by_guess(const ProgramSetting& setting, std::vector<Listener>& listeners) {
  if (setting.value.size() > 256 || setting.value.find_first_of("0123456789") == std::string::npos) return;
  const bool says_listen = has_word(setting.name, "listen bind");
  for (const Address& address : addresses_in(setting.value)) {
    const bool is_number = address.host.empty() && !util::contains(setting.value, ":");
    const bool is_listener = is_number ? says_listen || has_word(setting.name, "port")
                                       : address.is_wildcard() || (says_listen && address.is_loopback());
    if (address.port != 0 && is_listener && !has_word(setting.name, "advertise advertised external public") &&
        (says_listen || !has_word(setting.name, "node")))
      listeners.push_back({plain_name(setting.name), setting.name, address.port, address.is_loopback()});
  }
}

}  // namespace

std::vector<Listener> listeners_of(const Container& container, const ProgramSettings& settings,
                                   const std::vector<Connection>& connections) {
  std::vector<Listener> listeners;
  for (const auto& rule : rules::all<rules::Listener>()) {
    if (runs(container, rule.program)) add_by_rule(rule, settings, listeners);
  }
  for (const ProgramSetting* setting : settings.effective()) {
    const auto& name = setting->name;
    const bool is_taken =
        std::ranges::any_of(
            listeners, [&](const Listener& each) { return each.rule != nullptr && each.setting == name; }) ||
        std::ranges::count(connections, name, &Connection::port_setting) > 0;
    if (!setting->is_secret && (name.empty() || !is_taken)) add_by_guess(*setting, listeners);
  }
  return listeners;
}

bool mentions_port(const ProgramSettings& settings, std::int64_t port) {
  const auto number = std::to_string(port);
  return std::ranges::any_of(settings.effective(), [&](const ProgramSetting* setting) {
    const auto& text = setting->value;
    const auto is_digit = [&](std::size_t i) {
      return i < text.size() && std::isdigit(static_cast<unsigned char>(text[i])) != 0;
    };
    for (auto at = text.find(number); at != std::string::npos; at = text.find(number, at + 1)) {
      if (!is_digit(at - 1) && !is_digit(at + number.size())) return true;
    }
    return false;
  });
}

}  // namespace checks
