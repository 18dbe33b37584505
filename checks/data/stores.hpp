#pragma once

#include <string>

#include "checks/data/container.hpp"

// Lists the stores that the checks know, which are programs that keep data, such as PostgreSQL, etcd and
// MinIO. It also tells whether a container runs one as a server.
namespace checks {

// What is known about one store. Every member but `name` is a list of words separated by spaces.
struct Store {
  const char* name;
  const char* images;           // the last part of the repository
  const char* default_folders;  // the data folders of its usual images
  const char* folder_options;   // its options for the data folder, without dashes; "/.." marks one that names
                                // a subfolder
  const char*
      first_start;  // environment variables that it reads only when its folder is empty; | joins aliases
};

const std::vector<Store>& known_stores();

// Returns the store that this image holds, whatever its registry or path, or null.
const Store* store_of(const kube::Image& image);

// Returns the store that this container runs as a server. Returns null for any other program, and for a
// store's client.
const Store* store_of(const Container& container);

// Returns the store's default folders that this container's image may have.
std::vector<std::string> default_folders(const Store& store, const Container& container);

// Red Hat's images have the version in their name, as in postgresql-15-c9s. Returns it, or "".
std::string version_in_name(const kube::Image& image);

// Returns the commands of a shell script that start the server or set its environment variables, one on each
// line.
std::string server_part_of(const std::string& script);

}  // namespace checks
