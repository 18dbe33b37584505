// Tells a store's server from the other programs in a command line or a shell script.
#pragma once

#include <string>

namespace checks {

// Whether it runs a store's client, or only sleeps, and starts no server.
bool runs_only_a_client(const std::string& script);

// The commands that start the server or set its variables, one a line.
std::string server_part_of(const std::string& script);

}  // namespace checks
