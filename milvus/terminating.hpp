#pragma once

#include "kube/snapshot.hpp"

namespace milvus {

struct Stuck {
  std::string message;
  std::string remedy;
};

// Says what holds up the deletion of a terminating object, and what frees it.
Stuck explain_terminating(const kube::Snapshot& cluster, const kube::Object& live);

}  // namespace milvus
