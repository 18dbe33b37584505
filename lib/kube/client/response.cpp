#include "lib/kube/client/response.hpp"

#include <algorithm>
#include <array>

#include "lib/util/relayed_text.hpp"
#include "lib/util/text.hpp"

// Classifies the API server's refusals. Status codes do not tell the reasons apart, so this file matches
// phrases of the server's messages. It also makes those messages safe to print.
namespace kube {
namespace {

struct ReasonPhrase {
  Reason reason;
  const char* phrase;
};

constexpr std::array reason_phrases = {
    ReasonPhrase{Reason::webhook_down, "failed calling webhook"},
    ReasonPhrase{Reason::denied_by_policy, "denied"},
    ReasonPhrase{Reason::no_dry_run, "does not support dry run"},
    ReasonPhrase{Reason::quota_exceeded, "exceeded quota"},
    ReasonPhrase{Reason::quota_needs_resources, "failed quota"},
    ReasonPhrase{Reason::outside_limit_range, " usage per "},
    ReasonPhrase{Reason::outside_limit_range, " request ratio per "},
    ReasonPhrase{Reason::pod_security, "PodSecurity"},
    ReasonPhrase{Reason::namespace_missing, "namespaces \""},
    ReasonPhrase{Reason::reference_missing, "not found"},
    ReasonPhrase{Reason::reference_missing, "was found"},
    ReasonPhrase{Reason::service_account_missing, "error looking up service account"},
    ReasonPhrase{Reason::priority_class_missing, "no PriorityClass with name"},
    ReasonPhrase{Reason::runtime_class_missing, "pod rejected: RuntimeClass"},
    ReasonPhrase{Reason::account_not_allowed, "ccount"},
    ReasonPhrase{Reason::account_not_allowed, "security context constraint"},
    ReasonPhrase{Reason::account_not_allowed, "uthoriz"},
    ReasonPhrase{Reason::account_not_allowed, "ermission"},
    ReasonPhrase{Reason::account_not_allowed, "system:"},
    ReasonPhrase{Reason::address_in_use, "already allocated"},
    ReasonPhrase{Reason::version_required, "resourceVersion"},
    ReasonPhrase{Reason::invalid_labels, "metadata.labels"},
};

}  // namespace

bool Response::because(Reason reason) const {
  if (reason == Reason::namespace_missing && !not_found()) return false;
  auto said = util::text(body, "message");
  // The server quotes an invalid structure whole, and its contents could match any phrase.
  if (const auto start = said.find('{'), end = said.rfind('}');
      status == 422 && start < end && end != std::string::npos)
    said.erase(start, end - start);
  return std::ranges::any_of(reason_phrases, [&](const ReasonPhrase& each) {
    return each.reason == reason && util::contains(said, each.phrase);
  });
}

bool Response::denied() const {
  return status == 403 && (body.is_null() || (mentions("User \"") && mentions("\" cannot ")));
}

bool Response::mentions(std::string_view name) const {
  return util::contains(util::text(body, "message"), name);
}

bool Response::mentions(const Object& object) const {
  return mentions(object.name()) &&
         util::contains(util::lowercase(util::text(body, "message")), util::lowercase(object.kind()));
}

bool Response::exceeds_quota(const std::string& quota_name) const {
  return mentions("quota: " + quota_name);
}

std::string Response::refusing_policy() const {
  constexpr std::string_view lead = "ValidatingAdmissionPolicy '";
  const auto said = util::text(body, "message");
  const auto at = said.find(lead);
  if (at == std::string::npos) return "";
  const auto start = at + lead.size();
  return said.substr(start, said.find('\'', start) - start);
}

bool Response::names_unknown_field(const std::string& name) const {
  const auto said = util::text(body, "message");
  return said.find(name + '"', said.find("strict decoding error")) != std::string::npos;
}

std::vector<std::string> Response::refused_fields() const {
  std::vector<std::string> paths;
  for (const util::Json& cause : util::at(body, "details.causes")) {
    if (const auto path = util::text(cause, "field"); !path.empty() && path != "<nil>") paths.push_back(path);
  }
  for (const auto& word : util::split(util::replaced(util::text(body, "message"), "\n", " "), ' ')) {
    if (word.starts_with('.') && word.ends_with(':')) paths.push_back(word.substr(1, word.size() - 2));
  }
  return paths;
}

std::vector<std::string> Response::conflicts_with(const std::string& manager) const {
  std::vector<std::string> fields;
  for (const util::Json& cause : util::at(body, "details.causes")) {
    if (conflict() && util::contains(util::text(cause, "message"), fmt::format("\"{}\"", manager)))
      fields.push_back(util::text(cause, "field"));
  }
  return fields;
}

bool Response::is_transient() const {
  // The server reports these final refusals with a status that otherwise means a temporary failure.
  constexpr std::array verdicts = {"disruption budget",        "more than one PodDisruptionBudget",
                                   "denied the request",       "failed to create typed",
                                   "failed to create manager", "failed to convert",
                                   "$setElementOrder",         "declared merge key",
                                   "cannot restore",           "unable to find api field",
                                   "request is too large",     "list element types are not identical",
                                   "larger than max"};
  return (status == 408 || status == 429 || status >= 500) &&
         std::ranges::none_of(verdicts, [&](const char* each) { return mentions(each); });
}

std::string Response::message() const {
  auto said = util::text(body, "message");
  if (said.empty()) return fmt::format("HTTP status {}", status);
  // These messages quote whole list items, including the values of environment variables.
  if (util::contains(said, "$setElementOrder"))
    return "a list, such as env or ports, has one name or number twice, so the patch cannot be merged";
  if (util::contains(said, "list element types are not identical"))
    return "the items of a list, such as env, are not all of one type; each must be a mapping, as in "
           "{name: FOO, value: bar}";
  if (const auto at = said.find("does not contain declared merge key"); at != std::string::npos)
    said = "an item of a list " + said.substr(at);
  if (const auto at = said.find("strict decoding error"); at != std::string::npos) said.erase(0, at);
  said = util::relayed_text(said);
  return said.size() > 1000 ? said.substr(0, said.rfind(' ', 1000)) + " ..." : said;
}

}  // namespace kube
