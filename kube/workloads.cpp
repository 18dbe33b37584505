#include "kube/workloads.hpp"

#include <algorithm>

#include "util/error.hpp"
#include "util/text.hpp"

namespace kube {

Quantity Claim::requested_size() const {
  const auto size = text("spec.resources.requests.storage");
  if (const auto quantity = Quantity::parse(size); quantity && *quantity > Quantity()) return *quantity;
  const auto where = source().line == 0 ? "" : source().str() + ": ";
  if (size.empty()) throw util::Error("{}PVC \"{}\" has no spec.resources.requests.storage", where, name());
  throw util::Error("{}PVC \"{}\" asks for \"{}\", which is not a size such as 10Gi", where, name(), size);
}

Quantity Claim::capacity() const {
  return Quantity::parse(text("status.capacity.storage")).value_or(Quantity());
}

std::optional<std::string> Claim::storage_class() const {
  const util::Json& legacy =
      util::member(at("metadata.annotations"), "volume.beta.kubernetes.io/storage-class");
  const util::Json& name = legacy.is_null() ? at("spec.storageClassName") : legacy;
  if (name.is_null()) return std::nullopt;
  return util::text(name);
}

std::vector<std::string> Claim::access_modes() const {
  std::vector<std::string> modes;
  for (const util::Json& mode : at("spec.accessModes")) modes.push_back(util::text(mode));
  std::ranges::sort(modes);
  return modes;
}

std::string Claim::volume_mode() const {
  const auto mode = text("spec.volumeMode");
  return mode.empty() ? "Filesystem" : mode;
}

std::vector<Claim> StatefulSet::templates() const {
  std::vector<Claim> result;
  for (const util::Json& each : at("spec.volumeClaimTemplates")) result.emplace_back(Object(each, source()));
  return result;
}

std::optional<Claim> StatefulSet::find_template(const std::string& name) const {
  for (const Claim& each : templates()) {
    if (each.name() == name) return each;
  }
  return std::nullopt;
}

bool StatefulSet::runs_ordinal(std::int64_t ordinal) const {
  return ordinal >= first_ordinal() && ordinal - first_ordinal() < replicas();
}

std::string StatefulSet::pod_management_policy() const {
  const auto policy = text("spec.podManagementPolicy");
  return policy.empty() ? "OrderedReady" : policy;
}

bool StatefulSet::is_in_partitioned_rollout() const {
  return util::integer(at("spec.updateStrategy.rollingUpdate.partition")) > 0 &&
         (at("status.currentRevision") != at("status.updateRevision") ||
          at("metadata.generation") != at("status.observedGeneration"));
}

std::string StatefulSet::claim_prefix(const Claim& claim_template) const {
  return claim_template.name() + "-" + name() + "-";
}

Claim StatefulSet::claim_for(const Claim& claim_template, std::int64_t ordinal) const {
  util::Json patch =
      named("v1", "PersistentVolumeClaim", ns(), claim_prefix(claim_template) + std::to_string(ordinal))
          .json();
  patch["status"] = nullptr;
  if (const util::Json& labels = at("spec.selector.matchLabels"); labels.is_object())
    patch["metadata"]["labels"] = labels;
  return Claim(claim_template.with(patch));
}

bool is_claim(const Object& object) {
  return object.is("", "PersistentVolumeClaim");
}

bool is_stateful_set(const Object& object) {
  return object.is("apps", "StatefulSet");
}

bool is_job(const Object& object) {
  return object.is("batch", "Job");
}

bool is_pod(const Object& object) {
  return object.is("", "Pod");
}

bool is_deployment(const Object& object) {
  return object.is("apps", "Deployment");
}

std::optional<std::int64_t> ordinal_after(std::string_view prefix, std::string_view name) {
  if (!name.starts_with(prefix)) return std::nullopt;
  const auto digits = name.substr(prefix.size());
  const auto ordinal = util::parse_integer(digits);
  return ordinal && *ordinal >= 0 && std::to_string(*ordinal) == digits ? ordinal : std::nullopt;
}

const util::Json& pod_spec(const Object& object) {
  if (is_pod(object)) return object.at("spec");
  return object.at(object.kind() == "CronJob" ? "spec.jobTemplate.spec.template.spec" : "spec.template.spec");
}

std::vector<std::string> mounted_claims(const Object& object) {
  std::vector<std::string> names;
  for (const util::Json& volume : util::at(pod_spec(object), "volumes")) {
    auto name = util::text(volume, "persistentVolumeClaim.claimName");
    const bool overridden =
        is_stateful_set(object) && StatefulSet(object).find_template(util::text(volume, "name"));
    if (!name.empty() && !overridden) names.push_back(std::move(name));
  }
  return names;
}

bool is_ready_pod(const Object& pod) {
  return pod.has_condition("Ready") && !pod.is_terminating();
}

bool is_finished_pod(const Object& pod) {
  return pod.text("status.phase") == "Succeeded" || pod.text("status.phase") == "Failed";
}

}  // namespace kube
