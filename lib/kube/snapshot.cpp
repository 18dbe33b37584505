#include "lib/kube/snapshot.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "lib/kube/model/manifests.hpp"
#include "lib/util/text.hpp"

// Caches what a Reader returns from the cluster, including failures to read and the answers to dry runs. An
// overlay shows the cluster as it will be after some objects are written and others are deleted.
namespace kube {
namespace {

Objects sorted_by_name(Objects objects) {
  std::ranges::stable_sort(objects, {}, &Object::name);
  return objects;
}

}  // namespace

Objects FixedReader::read(const Key& scope) {
  Objects found;
  std::ranges::copy_if(m_objects, std::back_inserter(found), [&](const Object& each) {
    return each.is(scope.group, scope.kind) && (scope.ns.empty() || each.ns() == scope.ns) &&
           (scope.name.empty() || each.name() == scope.name);
  });
  return found;
}

std::optional<Resource> FixedReader::find_resource(const std::string& api_version, const std::string& kind) {
  constexpr std::array cluster_wide = {
      "Namespace",   "PersistentVolume",   "StorageClass", "PriorityClass", "IngressClass",
      "ClusterRole", "ClusterRoleBinding", "Node",         "RuntimeClass"};
  const bool namespaced = std::ranges::find(cluster_wide, kind) == cluster_wide.end() &&
                          !kind.ends_with("Definition") && !kind.ends_with("WebhookConfiguration");
  return Resource{api_version, kind, util::lowercase(kind) + (kind.ends_with('s') ? "es" : "s"), namespaced};
}

Response FixedReader::attempt(const DryRunRequest& /*request*/) {
  throw Unknown("it needs a cluster");
}

class Snapshot::Overlay : public Reader {
 public:
  Overlay(Snapshot below, const Objects& written, const Objects& removed)
      : m_below(std::move(below)), m_written(written) {
    for (const Objects* objects : {&written, &removed}) {
      for (const Object& object : *objects) m_hidden.insert(object.key());
    }
  }

  Objects read(const Key& scope) override {
    Objects objects = m_written.read(scope);
    if (m_hidden.contains(scope)) return objects;
    std::ranges::copy_if(m_below.read(scope).value(), std::back_inserter(objects),
                         [&](const Object& each) { return !m_hidden.contains(each.key()); });
    return objects;
  }

  Objects read_metadata(const Key& scope) override {
    const bool is_touched = std::ranges::any_of(
        m_hidden, [&](const Key& each) { return each.group == scope.group && each.kind == scope.kind; });
    return is_touched ? read(scope) : m_below.list_metadata({scope.group, scope.kind}, scope.ns);
  }

  Response ask(const ProxyRequest& request) override { return m_below.ask(request); }

  std::optional<Resource> find_resource(const std::string& api_version, const std::string& kind) override {
    return m_below.m_reader->find_resource(api_version, kind);
  }

  std::string served_version(const Object& object) override { return m_below.served_version(object); }

  Response attempt(const DryRunRequest& /*request*/) override {
    throw Unknown("its dry run depends on an earlier change that has not been made yet");
  }

 private:
  Snapshot m_below;
  FixedReader m_written;
  std::set<Key> m_hidden;
};

Snapshot Snapshot::overlaid(const Objects& written, const Objects& removed) const {
  return Snapshot(std::make_shared<Overlay>(*this, written, removed));
}

const Known<Objects>& Snapshot::read(const Key& scope) const {
  auto& readings = m_memory->readings;
  if (const auto known = readings.find(scope); known != readings.end()) return known->second;
  auto reading = Known<Objects>::from([&] { return sorted_by_name(m_reader->read(scope)); });
  return readings[scope] = std::move(reading);
}

const Objects& Snapshot::list(const Kind& kind, const std::string& ns) const {
  return read({kind.group, kind.kind, ns, ""}).value();
}

std::optional<Object> Snapshot::find(const Key& key) const {
  if (key.name.empty()) return std::nullopt;
  // To find one object, its whole kind is listed once, except for kinds whose lists are large and mostly
  // belong to other applications.
  const bool by_name = (key.ns.empty() || key.kind == "Secret" || key.kind == "ConfigMap") &&
                       (key.ns.empty() || m_memory->readings.contains(key) ||
                        !m_memory->readings.contains({key.group, key.kind, key.ns, ""}));
  const auto& first = read({key.group, key.kind, key.ns, by_name ? key.name : ""});
  // RBAC may allow a user to get an object, but not to list its kind.
  const Objects& objects = (first.is_known() ? first : read(key)).value();
  const auto found = std::ranges::lower_bound(objects, key.name, {}, &Object::name);
  if (found == objects.end() || found->name() != key.name) return std::nullopt;
  remember_secrets_of(*found);  // the server's messages quote live objects too
  return *found;
}

std::optional<Object> Snapshot::find(const Kind& kind, const std::string& ns, const std::string& name) const {
  return find({kind.group, kind.kind, ns, name});
}

std::optional<Object> Snapshot::find_if_readable(const Key& key) const {
  return Known<std::optional<Object>>::from([&] { return find(key); }).value_or_empty();
}

const Objects& Snapshot::list_metadata(const Kind& kind, const std::string& ns) const {
  const Key scope{kind.group, kind.kind, ns, ""};
  if (m_memory->readings.contains(scope)) return list(kind, ns);
  auto& lists = m_memory->metadata;
  if (!lists.contains(scope))
    lists[scope] = Known<Objects>::from([&] { return sorted_by_name(m_reader->read_metadata(scope)); });
  return lists[scope].value();
}

bool Snapshot::exists(const Key& key) const {
  try {
    return std::ranges::binary_search(list_metadata({key.group, key.kind}, key.ns), key.name, {},
                                      &Object::name);
  } catch (const Unknown&) {  // RBAC may allow a user to get an object, but not to list its kind
    return !read(key).value().empty();
  }
}

std::optional<Resource> Snapshot::find_resource(const Object& object) const {
  return m_reader->find_resource(object.api_version(), object.kind());
}

const Response& Snapshot::attempt(const DryRunRequest& request) const {
  const auto id =
      util::Json{
          static_cast<int>(request.verb), request.manager, request.strict, request.force, request.as_user,
          request.object.json(),          request.patch}
          .dump(-1, ' ', false, util::Json::error_handler_t::replace);
  if (const auto known = m_memory->attempts.find(id); known != m_memory->attempts.end()) return known->second;
  auto response = m_reader->attempt(request);
  return m_memory->attempts[id] = std::move(response);
}

Objects with_namespaces(Objects objects, const std::string& ns, const Snapshot& cluster) {
  for (Object& object : objects) {
    bool namespaced = true;
    try {
      namespaced = cluster.find_resource(object).value_or(Resource()).namespaced;
    } catch (const Unknown&) {  // NOLINT(bugprone-empty-catch): the check api-not-served reports it
    }
    if (namespaced == object.ns().empty()) object = object.in_namespace(namespaced ? ns : "");
  }
  return objects;
}

Key owner_key(const Snapshot& cluster, const Object& dependent, const util::Json& reference) {
  const auto named = Object::named(util::text(reference, "apiVersion"), util::text(reference, "kind"), "",
                                   util::text(reference, "name"));
  return with_namespaces({named}, dependent.ns(), cluster).front().key();
}

}  // namespace kube
