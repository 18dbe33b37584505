// The cluster as the checks see it. Each thing is read at most once, through Reader, so all checks see the
// same.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "kube/client.hpp"
#include "kube/object.hpp"

namespace checks {

// Something could not be read, so a check cannot be made. It is reported as such, never as passed.
class Unknown : public kube::Error {
 public:
  using kube::Error::Error;
};

struct Kind {
  std::string group;
  std::string kind;
};

namespace kinds {
inline const Kind claim{"", "PersistentVolumeClaim"};
inline const Kind pod{"", "Pod"};
inline const Kind service{"", "Service"};
inline const Kind quota{"", "ResourceQuota"};
inline const Kind stateful_set{"apps", "StatefulSet"};
inline const Kind deployment{"apps", "Deployment"};
inline const Kind storage_class{"storage.k8s.io", "StorageClass"};
inline const Kind milvus{"milvus.io", "Milvus"};

// No real kinds: the last revision of each Helm release, with `status`, `revision` and `lastGood`; and our
// journals.
inline const Kind journal{"helm-milvus", "Journal"};
inline const Kind helm_release{"helm.sh", "Release"};
}  // namespace kinds

using kube::Trial;

// Any of these may throw Unknown.
class Reader {
 public:
  virtual ~Reader() = default;

  // The objects of a kind: in one namespace or all, with one name or any.
  virtual kube::Objects read(const kube::Key& scope) = 0;

  // Nothing if it is not served.
  virtual std::optional<kube::Resource> find_resource(const std::string& api_version,
                                                      const std::string& kind) = 0;

  virtual kube::Response attempt(const Trial& trial) = 0;
};

// A cluster that holds exactly these objects, and takes no dry runs.
class FixedReader : public Reader {
 public:
  explicit FixedReader(kube::Objects objects) : m_objects(std::move(objects)) {}

  kube::Objects read(const kube::Key& scope) override;
  std::optional<kube::Resource> find_resource(const std::string& api_version,
                                              const std::string& kind) override;
  kube::Response attempt(const Trial& trial) override;

 private:
  kube::Objects m_objects;
};

// Its functions throw Unknown for what cannot be read.
class Snapshot {
 public:
  explicit Snapshot(std::shared_ptr<Reader> reader) : m_reader(std::move(reader)) {}

  // Sorted by name. With no namespace: all of them.
  const kube::Objects& list(const Kind& kind, const std::string& ns) const;
  std::optional<kube::Object> find(const kube::Key& key) const;
  std::optional<kube::Object> find(const Kind& kind, const std::string& ns, const std::string& name) const;
  std::optional<kube::Resource> find_resource(const kube::Object& object) const;

  // A refusal for lack of rights is an answer too.
  const kube::Response& attempt(const Trial& trial) const;

 private:
  struct Reading {
    kube::Objects objects;
    std::string failure;
  };
  const Reading& read(const kube::Key& scope) const;

  std::shared_ptr<Reader> m_reader;
  mutable std::map<kube::Key, Reading> m_readings;
  mutable std::map<std::string, kube::Response> m_attempts;
};

}  // namespace checks
