#pragma once

#include "kube/object.hpp"

namespace milvus {

// Where an address leads, however it is spelled.
struct Backend {
  std::string name;     // a workload of the release, else the host
  std::string service;  // the Service of this namespace that it seems to name, or ""
  bool in_release = false;
};

// Finds where an address in Milvus's settings leads. `objects` are the release's, and `ns` is Milvus's
// namespace.
Backend backend_of(std::string address, const std::string& ns, const kube::Objects& objects);

}  // namespace milvus
