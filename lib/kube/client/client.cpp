#include "lib/kube/client/client.hpp"

#include "lib/util/text.hpp"

// Builds the paths and bodies of Kubernetes API requests, and sends them through a Transport. It caches
// discovery, pages through lists, and makes each real deletion conditional on the object's UID.
namespace kube {
namespace {

constexpr int page_size = 500;

std::string version_path(const std::string& api_version) {
  const auto group = group_of(api_version);
  if (group.empty()) return "/api/" + net::url_escaped(api_version);
  return "/apis/" + net::url_escaped(group) + "/" + net::url_escaped(api_version.substr(group.size() + 1));
}

std::string write_query(Write write, const std::string& manager = "helm-milvus") {
  return "?fieldManager=" + manager + (write == Write::dry_run ? "&dryRun=All" : "");
}

util::Json delete_options(const Object& object, Write write) {
  // If a DELETE has a body, the server ignores the options in its query. So all of them must be here.
  util::Json options = {
      {"apiVersion", "v1"}, {"kind", "DeleteOptions"}, {"preconditions", {{"uid", object.uid()}}}};
  if (write == Write::dry_run) options["dryRun"] = {"All"};
  return options;
}

}  // namespace

std::string Resource::path(const std::string& ns, const std::string& name) const {
  if (name == "." || name == ".." || ns == "." || ns == "..")
    throw util::Error("a {} cannot be named with dots alone", kind);
  return version_path(api_version) +
         (namespaced && !ns.empty() ? "/namespaces/" + net::url_escaped(ns) : "") + "/" + plural +
         (name.empty() ? "" : "/" + net::url_escaped(name));
}

const Resource& resource_of(const Object& workload) {
  if (workload.kind() == "DaemonSet") return resources::daemon_sets;
  return workload.kind() == "Deployment" ? resources::deployments : resources::stateful_sets;
}

const util::Json& Client::discovery(const std::string& path) {
  if (!m_discovery.contains(path)) {
    auto response = m_transport->send({.path = path});
    if (!response.ok() && !response.not_found()) throw ApiError("read " + path, std::move(response));
    m_discovery[path] = response.ok() ? std::move(response.body) : util::Json();
  }
  return m_discovery.at(path);
}

std::int64_t Client::minor_version() {
  const auto minor_text = util::text(discovery("/version"), "minor");  // some providers add a "+"
  return util::parse_integer(minor_text.substr(0, minor_text.find('+'))).value_or(0);
}

std::string Client::version() {
  const auto whole = util::text(discovery("/version"), "gitVersion");
  return whole.substr(0, whole.find_first_of("-+"));
}

std::vector<std::string> Client::served_kinds() {
  std::vector<std::string> versions = {"v1"};
  for (const util::Json& group : util::at(discovery("/apis"), "groups")) {
    for (const util::Json& each : util::at(group, "versions"))
      versions.push_back(util::text(each, "groupVersion"));
  }
  auto served = versions;
  for (const auto& version : versions) {
    // An aggregated API may be down.
    const auto answer = m_transport->send({.path = version_path(version), .is_optional = true});
    for (const util::Json& each : util::at(answer.body, "resources")) {
      if (!util::contains(util::text(each, "name"), "/"))
        served.push_back(version + "/" + util::text(each, "kind"));
    }
  }
  return served;
}

std::optional<Resource> Client::find_resource(const std::string& api_version, const std::string& kind) {
  for (const util::Json& each : util::at(discovery(version_path(api_version)), "resources")) {
    if (util::text(each, "kind") == kind && !util::contains(util::text(each, "name"), "/")) {
      return Resource{api_version, kind, util::text(each, "name"), util::at(each, "namespaced") == true};
    }
  }
  return std::nullopt;
}

std::optional<Resource> Client::find_any_version(const std::string& group, const std::string& kind) {
  if (group.empty()) return find_resource("v1", kind);
  for (const util::Json& each : util::at(discovery("/apis"), "groups")) {
    if (util::text(each, "name") != group) continue;
    for (const util::Json& version : util::at(each, "versions")) {  // the preferred one is first
      if (auto resource = find_resource(util::text(version, "groupVersion"), kind)) return resource;
    }
  }
  return std::nullopt;
}

std::optional<Object> Client::get(const Resource& resource, const std::string& ns, const std::string& name) {
  if (name.empty()) return std::nullopt;
  auto response = m_transport->send({.path = resource.path(ns, name)});
  if (response.not_found()) return std::nullopt;
  return require(std::move(response), fmt::format("read {} {}", resource.kind, name));
}

Objects Client::list(const Resource& resource, const std::string& ns, const ListOptions& options) {
  Request request;
  if (options.metadata_only)
    request.accept = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";
  Objects objects;
  std::string next;
  do {
    request.path = fmt::format("{}?limit={}", resource.path(ns), page_size);
    if (!options.labels.empty()) request.path += "&labelSelector=" + net::url_escaped(options.labels);
    if (!options.fields.empty()) request.path += "&fieldSelector=" + net::url_escaped(options.fields);
    if (!next.empty()) request.path += "&continue=" + net::url_escaped(next);
    auto response = m_transport->send(request);
    if (!response.ok()) throw ApiError("list " + resource.plural, std::move(response));
    for (util::Json& item : response.body["items"]) {
      item["apiVersion"] = resource.api_version;
      item["kind"] = resource.kind;
      objects.emplace_back(std::move(item));
    }
    next = util::text(response.body, "metadata.continue");
  } while (!next.empty());
  return objects;
}

Response Client::send_write(const Request& request, bool lasts) {
  auto response = m_transport->send(request);
  m_has_written = m_has_written || (lasts && response.ok());
  return response;
}

Response Client::create(const Resource& resource, const Object& object, Write write,
                        const std::string& manager) {
  return send_write({"POST", resource.path(object.ns()) + write_query(write, manager), object.json()},
                    write == Write::real && resource.kind != resources::pods.kind);
}

Response Client::apply(const Resource& resource, const Object& object, Write write,
                       const std::string& manager) {
  return send_write(
      {"PATCH", resource.path(object.ns(), object.name()) + write_query(write, manager) + "&force=true",
       object.json(), "application/apply-patch+yaml"},
      write == Write::real);
}

Response Client::patch(const Resource& resource, const Object& object, const util::Json& patch, Write write) {
  return send_write({"PATCH", resource.path(object.ns(), object.name()) + write_query(write), patch,
                     patch.is_array() ? "application/json-patch+json" : "application/merge-patch+json"},
                    write == Write::real);
}

Response Client::strategic_patch(const Resource& resource, const Object& object, const util::Json& patch,
                                 Write write) {
  return send_write({"PATCH", resource.path(object.ns(), object.name()) + write_query(write), patch,
                     "application/strategic-merge-patch+json"},
                    write == Write::real);
}

Response Client::attempt(const Resource& resource, const DryRunRequest& request) {
  const Object& object = request.object;
  const auto query =
      write_query(Write::dry_run, request.manager) + (request.strict ? "&fieldValidation=Strict" : "");
  const auto path = [&] { return resource.path(object.ns(), object.name()) + query; };
  const auto send = [&] {
    switch (request.verb) {
      case DryRunRequest::Verb::create:
        return m_transport->send({.method = "POST",
                                  .path = resource.path(object.ns()) + query,
                                  .body = object.json(),
                                  .as_user = request.as_user});
      case DryRunRequest::Verb::apply:
        return m_transport->send({"PATCH", path() + (request.force ? "&force=true" : ""), object.json(),
                                  "application/apply-patch+yaml"});
      case DryRunRequest::Verb::patch:
        return request.strict
                   ? m_transport->send({"PATCH", path(), request.patch, "application/merge-patch+json"})
                   : patch(resource, object, request.patch, Write::dry_run);
      case DryRunRequest::Verb::strategic_patch:
        return m_transport->send({"PATCH", path(), request.patch, "application/strategic-merge-patch+json"});
      case DryRunRequest::Verb::orphan:
        return orphan(object, Write::dry_run);
      case DryRunRequest::Verb::evict:
        return evict(object, Write::dry_run);
      case DryRunRequest::Verb::remove:
        // Without a name this would address the whole collection. The server reads dryRun from the body if
        // there is one, and otherwise from the query, so both have it.
        if (object.name().empty())
          throw util::Error("cannot try to delete a {} that has no name", object.kind());
        return m_transport->send({"DELETE",
                                  resource.path(object.ns(), object.name()) + "?dryRun=All",
                                  {{"apiVersion", "v1"},
                                   {"kind", "DeleteOptions"},
                                   {"propagationPolicy", "Background"},
                                   {"dryRun", util::Json::array({"All"})}}});
      case DryRunRequest::Verb::replace:
        break;
    }
    return m_transport->send({"PUT", path(), object.json()});
  };
  auto response = send();
  if (response.is_transient() && !response.because(Reason::webhook_down))
    throw ApiError("try a change of " + object.title(), std::move(response));
  return response;
}

Response Client::orphan(const Object& workload, Write write) {
  util::Json options = delete_options(workload, write);
  options["propagationPolicy"] = "Orphan";
  if (write == Write::real)
    options["preconditions"]["resourceVersion"] = workload.text("metadata.resourceVersion");
  // The query parameter makes the audit log show this as a dry run.
  const auto query = write == Write::dry_run ? "?dryRun=All" : "";
  return send_write({"DELETE", resource_of(workload).path(workload.ns(), workload.name()) + query, options},
                    write == Write::real);
}

Response Client::remove_config_map(const Object& config_map) {
  util::Json options = delete_options(config_map, Write::real);
  options["preconditions"]["resourceVersion"] = config_map.text("metadata.resourceVersion");
  return send_write({"DELETE", resources::config_maps.path(config_map.ns(), config_map.name()), options},
                    true);
}

Response Client::remove_deployment(const Object& deployment) {
  util::Json options = delete_options(deployment, Write::real);
  options["propagationPolicy"] = "Background";
  return send_write({"DELETE", resources::deployments.path(deployment.ns(), deployment.name()), options},
                    true);
}

Response Client::remove_for_move(const Resource& resource, const Object& object) {
  util::Json options = delete_options(object, Write::real);
  if (resource.kind == resources::claims.kind)
    options["preconditions"]["resourceVersion"] = object.text("metadata.resourceVersion");
  return send_write({"DELETE", resource.path(object.ns(), object.name()), options},
                    resource.kind != resources::pods.kind);
}

util::Json Client::last_log_line(const Object& pod, const std::string& container) {
  auto response = m_transport->send({.path = resources::pods.path(pod.ns(), pod.name()) +
                                             "/log?tailLines=1&container=" + net::url_escaped(container),
                                     .is_optional = true});
  return response.ok() ? std::move(response.body) : util::Json();
}

Response Client::ask(const ProxyRequest& request) {
  const Object& target = request.target;
  const auto place =
      target.kind() == resources::nodes.kind
          ? resources::nodes.path("", target.name())
          : fmt::format("{}/{}{}:{}", resources::pods.path(target.ns()), request.uses_tls ? "https:" : "",
                        net::url_escaped(target.name()), request.port);
  return m_transport->send({.path = place + "/proxy" + request.path,
                            .accept = "text/plain, */*;q=0.1",
                            .is_optional = true,
                            .is_proxied = true});
}

Response Client::evict(const Object& pod, Write write) {
  const auto eviction = Object::named("policy/v1", "Eviction", pod.ns(), pod.name())
                            .with({{"deleteOptions", delete_options(pod, write)}});
  return send_write({"POST", resources::pods.path(pod.ns(), pod.name()) + "/eviction" + write_query(write),
                     eviction.json()},
                    write == Write::real);
}

const char* nothing_changed(const Client& client) {
  return client.has_written() ? "The interrupted change was recovered, and nothing else was changed."
                              : "Nothing was changed.";
}

Object require(Response response, std::string_view doing) {
  if (!response.ok()) throw ApiError(doing, std::move(response));
  return Object(std::move(response.body));
}

}  // namespace kube
