// How Milvus's settings differ between two sides of a change.
#pragma once

#include "checks/milvus/pairs.hpp"
#include "milvus/backend.hpp"

namespace checks {

// Where the addresses in this setting lead.
std::vector<milvus::Backend> backends_of(const Milvus& milvus, const char* key, const kube::Objects& objects);

struct BackendChange {
  milvus::Backend from;
  milvus::Backend to;
};

// Returns nothing if an old and a new address lead to the same backend.
std::optional<BackendChange> backend_change(const Change& change, const Milvus& before, const Milvus& after,
                                            const char* key);

using milvus::Setting;

// Says how the setting changes. Returns nothing if it does not.
std::optional<std::string> setting_change(const Milvus& before, const Milvus& after, const Setting& setting);

}  // namespace checks
