#pragma once

#include "checks/data/container.hpp"

namespace checks {

// A folder in which a container is told to keep data.
struct DataFolder {
  std::string option;  // as written, such as "PGDATA" or "--data-dir"; empty for an image's default
  std::string path;
};

// From its command, its variables and its ConfigMaps. For a known store that is told nothing, the folders
// that its image may have as the default.
std::vector<DataFolder> data_folders_of(const Container& container);

// Whether this name speaks of files that can be made again, such as logs or a cache.
bool is_expendable(const std::string& name);

}  // namespace checks
