#pragma once

#include "lib/kube/model/object.hpp"

// The API server's answer to a request, and the questions that callers ask about a refusal.
namespace kube {

// Why the API server refused a request. Its status codes do not tell these apart, so they are read from its
// message, in one table.
enum class Reason : std::uint8_t {
  webhook_down,      // an admission webhook could not be reached
  denied_by_policy,  // an admission webhook or policy has refused the request
  no_dry_run,        // an admission webhook does not support dry runs
  quota_exceeded,
  quota_needs_resources,  // a quota counts a resource for which the pod names no amount
  outside_limit_range,
  pod_security,
  namespace_missing,
  reference_missing,        // the object names another that does not exist
  service_account_missing,  // this and the next two are cases of reference_missing, for a pod
  priority_class_missing,
  runtime_class_missing,
  account_not_allowed,  // a policy mentions the ServiceAccount, the user or their permissions
  address_in_use,       // a Service's cluster IP or node port
  version_required,     // the update must name a resourceVersion
  invalid_labels,
};

// The API server's answer.
struct Response {
  int status = 0;
  util::Json body;
  std::vector<std::string> warnings;  // these may contain secrets
  std::string text;                   // the body as it came, only for an optional request

  bool ok() const { return status >= 200 && status < 300; }
  bool not_found() const { return status == 404; }
  bool conflict() const { return status == 409; }

  // Whether the body is a Status. Through its proxy, such an answer is the API server's own.
  bool is_status() const { return util::text(body, "kind") == "Status"; }

  bool because(Reason reason) const;

  // Whether the user lacks an RBAC permission. Admission also answers 403, for other reasons.
  bool denied() const;

  // Whether the server was too busy or broken to judge the request, so that it may pass when it is repeated.
  bool is_transient() const;

  // Whether the server's raw message, with no secret hidden yet, contains this name.
  bool mentions(std::string_view name) const;

  // Whether the message contains this object's kind and name.
  bool mentions(const Object& object) const;

  bool exceeds_quota(const std::string& quota_name) const;

  // Returns the name of the ValidatingAdmissionPolicy that refused the request, or "".
  std::string refusing_policy() const;

  // Whether strict validation found that the type has no field of this name.
  bool names_unknown_field(const std::string& name) const;

  // Returns the paths, such as spec.items[0].size, of the fields that the server objects to.
  std::vector<std::string> refused_fields() const;

  // Returns the fields on which a server-side apply conflicts with this field manager.
  std::vector<std::string> conflicts_with(const std::string& manager) const;

  // Returns what the server said, without the values that may not be shown.
  std::string message() const;
};

}  // namespace kube
