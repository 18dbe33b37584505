#pragma once

#include "checks/context/program_settings.hpp"
#include "checks/context/stores.hpp"
#include "lib/rules/connections.hpp"

// Finds the addresses that a program is told to connect to, among its settings.
namespace checks {

struct Address {
  std::string scheme;  // in lower case, or ""
  std::string host;    // in lower case. A * stands for a part that is filled in later, such as a pod's name.
  std::int64_t port = 0;  // 0 if it is not known
  std::string path;
  std::string user;  // of a URL, as is the password
  std::string password;

  // Reads a host, HOST:PORT, a URL or a port alone. Returns nothing for any other text.
  static std::optional<Address> parse(std::string text);

  bool is_loopback() const { return host == "localhost" || host.starts_with("127.") || host == "[::1]"; }
  bool is_wildcard() const { return host.empty() || host == "0.0.0.0" || host == "[::]" || host == "*"; }
};

// Returns the addresses in a list, as in "zk-0:2181,zk-1:2181/root" or "0@kafka-0:9093 1@kafka-1:9093".
std::vector<Address> addresses_in(const std::string& value);

// Returns the row of rules/schemes.yaml, or null.
const rules::Scheme* find_scheme(const std::string& name);

// One setting that has a server's address, or several addresses of which any will do.
struct Connection {
  // How sure it is that the program connects there.
  enum class Certainty : std::uint8_t {
    word,      // only a word of a script, which counts if it is the name of a Service
    optional,  // programs usually run without such a server, as they do without one for traces
    in_file,   // a config file often has defaults for what is turned off
    given,     // a flag or an environment variable
    needed,    // by a row of rules/clients.yaml
  };

  ProgramSetting setting;
  std::vector<Address> addresses;
  Certainty certainty = Certainty::given;
  std::string port_setting;  // the name of the setting that has given the port, or ""
  std::optional<bool> tls;
  const rules::Client* rule = nullptr;

  // Returns the setting's name and the first address for a message, as far as they may be shown.
  std::string setting_to_show() const;
  std::string address_to_show() const;
};

// Returns the connections by the program's rows in rules/clients.yaml or, if it has none, by the names and
// the values of its settings.
std::vector<Connection> connections_of(const Container& container, const ProgramSettings& settings);
std::vector<Connection> connections_in(const ProgramSettings& settings);

// Whether a word of the name is in this list, whose words are separated by spaces.
bool has_word(std::string_view name, std::string_view list);

// Returns the words that the name has in common with related settings: "db" for DB_HOST, as for DB_PORT.
std::string stem_of(std::string_view name);

}  // namespace checks
