// Reads what Helm has stored, in Secrets or, with HELM_DRIVER=configmap, in ConfigMaps.
#pragma once

#include "checks/change.hpp"
#include "kube/client.hpp"

namespace plugin {

struct StoredRelease {
  checks::Release content;  // not yet given namespaces; with the hooks of every event
  bool server_side = false;
  bool by_helm4 = false;
};

// Secrets or ConfigMaps. Throws an Error for any other driver.
const kube::Resource& release_store();

// The size of the record that holds this text. For a text far below the limit, only an upper bound.
std::size_t record_size(std::string_view text);

// A release as Helm stores it, and as it prints it with -o json.
StoredRelease parse_release(const kube::Json& release, const std::string& name);

// Oldest first. These throw an ApiError if the caller may not read them.
std::vector<checks::Revision> read_history(kube::Client& client, const std::string& release);
StoredRelease read_revision(kube::Client& client, const std::string& release, std::int64_t number);

// The last revision of each release, as checks::kinds::helm_release.
kube::Objects list_releases(kube::Client& client, const std::string& ns);

}  // namespace plugin
