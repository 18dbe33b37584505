// A Milvus installation, as read from its Deployments or from the operator's resource.
#pragma once

#include <functional>
#include <map>
#include <set>

#include "checks/check.hpp"
#include "checks/version.hpp"

namespace checks {

struct Milvus {
  kube::Object object;  // one of its Deployments, or its resource
  std::string name;     // of its ConfigMap, or of its resource
  std::string image;
  std::set<std::string> roles;
  std::set<std::string> running_roles;  // those with more than 0 replicas
  bool is_resource = false;

  bool is_cluster() const { return !roles.contains("standalone"); }

  // Throws Unknown if the image's tag is no version.
  Version version() const;

  // By a key such as "minio.bucketName". A list is joined with commas. Throws Unknown if they are unreadable.
  std::string setting(std::string_view key, std::string_view otherwise = "") const;

  std::map<std::string, std::string> settings;
  std::set<std::string> indirect_settings;
  std::string why_no_settings;
  bool has_broken_settings = false;
};

// Whether it is a Deployment that runs Milvus, whatever its image is called.
bool runs_milvus(const kube::Object& object);

// Its app.kubernetes.io/name or app label.
std::string application_of(const kube::Object& object);

// Calls `judge` with each Milvus of the change, and what it is now; null for a new one.
void for_each_milvus(const Change& change, Findings& findings,
                     const std::function<void(const Milvus* before, const Milvus& after)>& judge);

}  // namespace checks
