#pragma once

#include <string>

#include "checks/data/container.hpp"

// Tells a store's server from the other programs in a command line or a shell script.
//
// The programs that keep data, and how to tell that a container runs one.
namespace checks {

// Whether it runs a store's client, or only sleeps, and starts no server.
bool runs_only_a_client(const std::string& script);

// The commands that start the server or set its variables, one a line.
std::string server_part_of(const std::string& script);

// Its lists are words with spaces between them.
struct Store {
  const char* name;
  const char* images;           // the last part of the repository
  const char* default_folders;  // of its usual images
  const char*
      folder_options;       // its names for the data folder, without dashes; "/.." marks one for a subfolder
  const char* first_start;  // variables that it reads only on an empty folder; | joins two names of one
};

const std::vector<Store>& known_stores();

// The store that this image holds, whatever its registry or path; or null.
const Store* store_of(const kube::Image& image);

// The store that this container runs as a server; null for any other program, and for a store's client.
const Store* store_of(const Container& container);

// The store's default folders that this container's image may have.
std::vector<std::string> default_folders(const Store& store, const Container& container);

// Red Hat's images have the version in their name, as in postgresql-15-c9s. Returns it, or "".
std::string version_in_name(const kube::Image& image);

}  // namespace checks
