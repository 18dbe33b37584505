#pragma once

#include <set>

#include "lib/kube/snapshot.hpp"

// What belongs to one installation: a Helm release, or an operator's resource with its dependency releases.
namespace milvus {

struct Installation {
  std::string name;
  std::string ns;
  kube::Objects resources;  // a Milvus, an AWX or a KubeBlocks Cluster of this name
  kube::Objects releases;
  kube::Objects workloads;
  kube::Objects services;
  kube::Known<kube::Objects> claims;
  kube::Objects definitions;        // CRDs and similar cluster-wide objects that it installed
  std::set<std::string> unread;     // the reasons why parts of it could not be read
  std::set<std::string> instances;  // its name, and the names that its dependency releases would have

  // Whether an object in the installation's namespace is part of it, by its labels, annotations or name.
  bool includes(const kube::Object& object) const;

  const kube::Object* milvus() const;
  bool is_empty() const;

  // Whether the installation has been deleted, and only leftovers remain.
  bool is_deleted() const;

  // Runs `step`, and notes what it could not read.
  void attempt(const auto& step) {
    try {
      step();
    } catch (const kube::Unknown& unknown) {
      unread.insert(unknown.what());
    }
  }
};

Installation find_installation(const kube::Snapshot& cluster, const std::string& ns, const std::string& name);

// Returns the names of the installations in a namespace. `unread` gets the reasons why there may be more.
std::set<std::string> installation_names(const kube::Snapshot& cluster, const std::string& ns,
                                         std::set<std::string>& unread);

// Returns the namespaces that may have an installation, with `unread` as above. Both functions throw Unknown
// if Deployments, StatefulSets or PVCs cannot be listed.
std::set<std::string> installation_namespaces(const kube::Snapshot& cluster, std::set<std::string>& unread);

// Returns the object of helm::contents_kind for the last revision of one of an installation's releases.
// Throws Unknown if that revision cannot be read.
kube::Object last_contents_of(const kube::Snapshot& cluster, const kube::Object& release);

// Whether deleting the installation would remove this release.
bool deletes_release(const Installation& installation, const std::string& release);

// Whether deleting the installation would remove this PVC. Throws Unknown if only a keep policy could save
// the PVC, and the stored manifest that must have that policy cannot be read.
bool deletes_claim(const kube::Snapshot& cluster, const Installation& installation,
                   const kube::Object& claim);

// Returns the Helm release or instance that the object's annotations or labels name.
std::string instance_of(const kube::Object& object);

}  // namespace milvus
