#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "lib/kube/client/client.hpp"
#include "lib/util/error.hpp"

// The cluster as the checks see it. Each thing is read at most once, through Reader, so all checks see the
// same.
namespace kube {

// Something could not be read, so a check cannot be made. It is reported as such, never as passed.
class Unknown : public util::Error {
 public:
  using util::Error::Error;
};

// A value that was read, or the reason why it could not be.
template <typename T>
class Known {
 public:
  Known() = default;
  explicit Known(T value) : m_value(std::move(value)) {}
  explicit Known(const Unknown& unknown) : m_unknown(unknown) {}

  // The result of `read`, which may throw Unknown.
  static Known from(const auto& read) {
    try {
      return Known(read());
    } catch (const Unknown& unknown) {
      return Known(unknown);
    }
  }

  bool is_known() const { return !m_unknown; }

  // Both throw Unknown, with the reason, if the value could not be read.
  void require() const {
    if (m_unknown) throw Unknown(*m_unknown);
  }
  const T& value() const {
    require();
    return m_value;
  }

  // An empty value if it could not be read.
  const T& value_or_empty() const { return m_value; }

 private:
  T m_value{};
  std::optional<Unknown> m_unknown;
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
inline const Kind limit_range{"", "LimitRange"};
inline const Kind node{"", "Node"};
inline const Kind volume{"", "PersistentVolume"};
inline const Kind stateful_set{"apps", "StatefulSet"};
inline const Kind deployment{"apps", "Deployment"};
inline const Kind replica_set{"apps", "ReplicaSet"};
inline const Kind budget{"policy", "PodDisruptionBudget"};
inline const Kind storage_class{"storage.k8s.io", "StorageClass"};
}  // namespace kinds

// Where a Snapshot gets its objects from. Any of these functions may throw Unknown.
class Reader {
 public:
  virtual ~Reader() = default;

  // The objects of a kind: in one namespace or all, with one name or any.
  virtual Objects read(const Key& scope) = 0;

  // Returns nothing if the cluster does not serve that kind.
  virtual std::optional<Resource> find_resource(const std::string& api_version, const std::string& kind) = 0;

  virtual Response attempt(const DryRunRequest& request) = 0;
};

// A cluster that holds exactly these objects, and takes no dry runs.
class FixedReader : public Reader {
 public:
  explicit FixedReader(Objects objects) : m_objects(std::move(objects)) {}

  Objects read(const Key& scope) override;
  std::optional<Resource> find_resource(const std::string& api_version, const std::string& kind) override;
  Response attempt(const DryRunRequest& request) override;

 private:
  Objects m_objects;
};

// Its functions throw Unknown for what cannot be read. Copies share what has been read.
class Snapshot {
 public:
  explicit Snapshot(std::shared_ptr<Reader> reader) : m_reader(std::move(reader)) {}

  // A cluster that holds exactly these objects.
  static Snapshot of(Objects objects) { return Snapshot(std::make_shared<FixedReader>(std::move(objects))); }

  // Sorted by name. With no namespace: all of them.
  const Objects& list(const Kind& kind, const std::string& ns) const;
  std::optional<Object> find(const Key& key) const;
  std::optional<Object> find(const Kind& kind, const std::string& ns, const std::string& name) const;
  // Returns nothing, and does not throw, for an object that may not be read.
  std::optional<Object> find_if_readable(const Key& key) const;

  std::optional<Resource> find_resource(const Object& object) const;

  // The server's answer to a dry run. A refusal for lack of rights is an answer too.
  const Response& attempt(const DryRunRequest& request) const;

  // The cluster as it will be once these objects have been written and those removed. It takes no dry runs,
  // because the server would judge them by the present state.
  Snapshot overlaid(const Objects& written, const Objects& removed) const;

 private:
  class Overlay;
  struct Memory {
    std::map<Key, Known<Objects>> readings;
    std::map<std::string, Response> attempts;
  };
  const Known<Objects>& read(const Key& scope) const;

  std::shared_ptr<Reader> m_reader;
  std::shared_ptr<Memory> m_memory = std::make_shared<Memory>();
};

// Gives each object the namespace that it will have when it is applied to `ns`.
Objects placed(Objects objects, const std::string& ns, const Snapshot& cluster);

// The object that this ownerReference of `dependent` names.
Key owner_key(const Snapshot& cluster, const Object& dependent, const util::Json& reference);

}  // namespace kube
