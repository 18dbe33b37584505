#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "lib/kube/client/client.hpp"
#include "lib/util/error.hpp"

// A cached, read-only view of the cluster. Everything is read at most once, so all checks see the same state.
// What cannot be read throws Unknown, so that it is never mistaken for something absent.
namespace kube {

// Something could not be read, so a check cannot run. The check is reported as not checked, never as passed.
class Unknown : public util::Error {
 public:
  using util::Error::Error;
};

// The API server's proxy gets no answer from a pod or a kubelet.
class Unreachable : public Unknown {
 public:
  using Unknown::Unknown;
};

// A value that was read, or the reason why it could not be.
template <typename T>
class Known {
 public:
  Known() = default;
  explicit Known(T value) : m_value(std::move(value)) {}
  explicit Known(const Unknown& unknown) : m_unknown(unknown) {}

  // Calls `read`, and keeps its result or the Unknown that it throws.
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

  // Returns an empty value if the value could not be read.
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

  // Returns the objects of a kind. An empty namespace or name in `scope` matches any.
  virtual Objects read(const Key& scope) = 0;

  // Does the same for a whole kind, but may leave out everything except the metadata.
  virtual Objects read_metadata(const Key& scope) { return read(scope); }

  // Returns nothing if the cluster does not serve that kind.
  virtual std::optional<Resource> find_resource(const std::string& api_version, const std::string& kind) = 0;

  // Returns an apiVersion in which the cluster serves the object's kind, or "" if none is known.
  virtual std::string served_version(const Object& /*object*/) { return ""; }

  virtual Response attempt(const DryRunRequest& request) = 0;

  virtual Response ask(const ProxyRequest& /*request*/) { throw Unknown("it needs the live cluster"); }
};

// A cluster that has exactly these objects. Its dry runs throw Unknown.
class FixedReader : public Reader {
 public:
  explicit FixedReader(Objects objects) : m_objects(std::move(objects)) {}

  Objects read(const Key& scope) override;
  std::optional<Resource> find_resource(const std::string& api_version, const std::string& kind) override;
  Response attempt(const DryRunRequest& request) override;

 private:
  Objects m_objects;
};

// A cached view of the cluster. Its functions throw Unknown for what cannot be read. Copies share the cache.
class Snapshot {
 public:
  explicit Snapshot(std::shared_ptr<Reader> reader) : m_reader(std::move(reader)) {}

  // Returns a cluster that has exactly these objects.
  static Snapshot of(Objects objects) { return Snapshot(std::make_shared<FixedReader>(std::move(objects))); }

  // Returns the objects sorted by name. An empty namespace lists all namespaces.
  const Objects& list(const Kind& kind, const std::string& ns) const;
  std::optional<Object> find(const Key& key) const;
  std::optional<Object> find(const Kind& kind, const std::string& ns, const std::string& name) const;
  // Returns nothing, and does not throw, for an object that may not be read.
  std::optional<Object> find_if_readable(const Key& key) const;

  // Returns a kind's objects, sorted by name, of which only the metadata is certain to be there.
  const Objects& list_metadata(const Kind& kind, const std::string& ns) const;

  // Answers from a list of the kind's metadata, so that many objects cost one small request.
  bool exists(const Key& key) const;

  std::optional<Resource> find_resource(const Object& object) const;
  std::string served_version(const Object& object) const { return m_reader->served_version(object); }

  // Returns the server's answer to a dry run, even if that is a refusal for lack of an RBAC permission.
  const Response& attempt(const DryRunRequest& request) const;

  // Returns what a pod or a kubelet answers now; this is not cached. Throws Unknown if the user may not ask,
  // and Unreachable if there is no answer.
  Response ask(const ProxyRequest& request) const { return m_reader->ask(request); }

  // Returns the cluster as it will be once these objects have been written and those removed. Its dry runs
  // throw Unknown, because the server would judge them by the present state.
  Snapshot overlaid(const Objects& written, const Objects& removed) const;

 private:
  class Overlay;
  struct Memory {
    std::map<Key, Known<Objects>> readings;
    std::map<Key, Known<Objects>> metadata;
    std::map<std::string, Response> attempts;
  };
  const Known<Objects>& read(const Key& scope) const;

  std::shared_ptr<Reader> m_reader;
  std::shared_ptr<Memory> m_memory = std::make_shared<Memory>();
};

// Gives each object the namespace that it will have when it is applied to `ns`.
Objects with_namespaces(Objects objects, const std::string& ns, const Snapshot& cluster);

// Returns the key of the object that this ownerReference of `dependent` names.
Key owner_key(const Snapshot& cluster, const Object& dependent, const util::Json& reference);

}  // namespace kube
