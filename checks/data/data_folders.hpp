#pragma once

#include <cstdint>

#include "checks/data/container.hpp"

namespace checks {

// The paths of the drives that this MinIO is told of, without their hosts.
std::vector<std::string> minio_folders(const Container& container);

// The number of drives in each server pool that this MinIO is told of. Empty if it is told of none, or of a
// single drive.
std::vector<std::int64_t> minio_pools(const Container& container);

// A folder in which a container is told to keep data.
struct DataFolder {
  // For a store's own settings, an earlier source overrides the later ones.
  enum class Source : std::uint8_t { command, variable, file, secret, image };

  std::string option;  // as written, such as "PGDATA" or "--data-dir"; empty for an image's default
  std::string path;
  std::optional<Location> location;
  Source source = Source::file;
  bool is_primary = false;  // where a known store keeps its data, under whichever option
};

// From its command, its variables and its ConfigMaps. For a known store that those tell nothing, from its
// Secrets, or else the folders that its image may have as the default.
std::vector<DataFolder> data_folders_of(const Container& container);

// Whether this option can only mean an application's one data folder, as "--data-dir" does.
bool names_only_data_folder(const std::string& option);

// Whether this name speaks of files that can be made again, such as logs or a cache.
bool is_expendable(const std::string& name);

}  // namespace checks
