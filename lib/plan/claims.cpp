#include "lib/plan/claims.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

// Matches PVCs and pods to a StatefulSet by the names and labels that its controller gives them. It compares
// volumeClaimTemplates after applying the API server's defaults to both sides.
namespace plan {

std::vector<kube::Claim> claims_of(const kube::StatefulSet& set, const kube::Claim& claim_template,
                                   std::span<const kube::Object> claims) {
  const auto prefix = set.claim_prefix(claim_template);
  const util::Json selector = {{"matchLabels", set.at("spec.selector.matchLabels")}};
  std::vector<kube::Claim> own;
  for (auto each = std::ranges::lower_bound(claims, prefix, {}, &kube::Object::name);
       each != claims.end() && each->name().starts_with(prefix); ++each) {
    const auto ordinal = kube::ordinal_after(prefix, each->name());
    // The controller labels the PVCs that it creates. A PVC of a running ordinal is mounted whatever its
    // labels are.
    const util::Json& labels = each->at("metadata.labels");
    if (ordinal && (set.runs_ordinal(*ordinal) || labels.empty() || kube::selects(selector, labels)))
      own.emplace_back(*each);
  }
  return own;
}

std::vector<std::string> pods_mounting(const kube::Snapshot& cluster, const kube::Object& claim) {
  std::vector<std::string> names;
  for (const kube::Object& pod : cluster.list(kube::kinds::pod, claim.ns())) {
    if (!kube::is_finished_pod(pod) && std::ranges::count(kube::mounted_claims(pod), claim.name()) > 0)
      names.push_back(pod.name());
  }
  return names;
}

std::string default_class(const kube::Snapshot& cluster, const kube::Objects& manifests) {
  kube::Objects classes = cluster.list(kube::kinds::storage_class, "");
  std::ranges::sort(classes, {},
                    [](const kube::Object& each) { return each.text("metadata.creationTimestamp"); });
  std::ranges::copy_if(manifests, std::back_inserter(classes),
                       [](const kube::Object& each) { return each.kind() == "StorageClass"; });
  std::string newest;
  for (const kube::Object& each : classes) {
    if (each.annotation("storageclass.kubernetes.io/is-default-class") == "true" ||
        each.annotation("storageclass.beta.kubernetes.io/is-default-class") == "true") {
      newest = each.name();
    }
  }
  return newest;
}

std::int64_t replicas_within_limit(const kube::StatefulSet& set) {
  constexpr std::int64_t most_replicas = 10'000;
  if (set.replicas() > most_replicas)
    throw util::Error("{} has more than the limit of {} replicas", set.title(), most_replicas);
  return std::max<std::int64_t>(set.replicas(), 0);
}

bool is_growing(const kube::Claim& claim) {
  return claim.is_bound() && claim.capacity() < claim.requested_size();
}

kube::Objects pods_lacking_volumes(const kube::StatefulSet& set, std::span<const kube::Object> pods) {
  const auto templates = set.templates();
  const auto prefix = set.name() + "-";
  kube::Objects lacking;
  for (auto pod = std::ranges::lower_bound(pods, prefix, {}, &kube::Object::name);
       pod != pods.end() && pod->name().starts_with(prefix); ++pod) {
    const auto ordinal = set.ordinal_of(*pod);
    if (!ordinal || !set.runs_ordinal(*ordinal) ||
        !kube::selects(set.at("spec.selector"), pod->at("metadata.labels")))
      continue;
    const auto mounted = kube::mounted_claims(*pod);
    const auto lacks = [&](const kube::Claim& each) {
      return std::ranges::count(mounted, set.claim_prefix(each) + std::to_string(*ordinal)) == 0;
    };
    if (std::ranges::any_of(templates, lacks)) lacking.push_back(*pod);
  }
  return lacking;
}

std::optional<std::string> other_pod_down(const kube::StatefulSet& set, const kube::Object& pod,
                                          std::span<const kube::Object> pods) {
  for (auto ordinal = set.first_ordinal(); set.runs_ordinal(ordinal); ++ordinal) {
    auto name = fmt::format("{}-{}", set.name(), ordinal);
    const auto found = std::ranges::find(pods, name, &kube::Object::name);
    if (name != pod.name() && (found == pods.end() || !kube::is_ready_pod(*found))) return name;
  }
  return std::nullopt;
}

util::Json stored_form(const kube::Claim& claim_template) {
  const auto size = claim_template.requested_size();
  util::Json stored = util::pruned(claim_template.json());
  for (const char* map : {"labels", "annotations"}) {
    for (const auto& entry : util::member(claim_template.at("metadata"), map).items()) {
      if (entry.value().is_null()) stored["metadata"][map][entry.key()] = "";
    }
  }
  if (claim_template.at("spec.selector").is_object() && util::at(stored, "spec.selector").is_null()) {
    stored["spec"]["selector"] = util::Json::object();  // the server keeps an empty one
  }
  stored["apiVersion"] = "v1";
  stored["kind"] = "PersistentVolumeClaim";
  stored["spec"]["resources"]["requests"]["storage"] = size.str();
  stored["spec"]["volumeMode"] = claim_template.volume_mode();
  if (const auto limit = kube::Quantity::parse(claim_template.text("spec.resources.limits.storage"))) {
    stored["spec"]["resources"]["limits"]["storage"] = limit->str();
  }
  if (claim_template.text("spec.volumeName").empty()) stored["spec"].erase("volumeName");
  stored["status"] = {{"phase", "Pending"}};
  return stored;
}

bool same_templates(const kube::Workload& a, const kube::Workload& b) {
  // The fields are listed, because the server drops a field that it does not know, as when a chart misplaces
  // one.
  constexpr std::array fields = {"metadata.name",       "metadata.namespace",
                                 "metadata.labels",     "metadata.annotations",
                                 "metadata.finalizers", "spec.accessModes",
                                 "spec.selector",       "spec.resources.limits",
                                 "spec.volumeName",     "spec.storageClassName",
                                 "spec.volumeMode",     "spec.dataSource",
                                 "spec.dataSourceRef",  "spec.volumeAttributesClassName"};
  return std::ranges::equal(
      a.templates(), b.templates(), [&](const kube::Claim& left, const kube::Claim& right) {
        const auto one = stored_form(left);
        const auto other = stored_form(right);
        return left.requested_size() == right.requested_size() &&
               std::ranges::all_of(
                   fields, [&](const char* path) { return util::at(one, path) == util::at(other, path); });
      });
}

kube::Workload with_templates_of(const kube::Workload& set, const kube::Object& other) {
  return kube::Workload(
      set.with({{"spec", {{"volumeClaimTemplates", other.at("spec.volumeClaimTemplates")}}}}));
}

bool same_storage(const kube::Workload& a, const kube::Workload& b) {
  return same_templates(a, b) &&
         kube::StatefulSet(a).pod_management_policy() == kube::StatefulSet(b).pod_management_policy() &&
         same_identity(a, b);
}

bool same_identity(const kube::Object& a, const kube::Object& b) {
  return same_selector(a, b) && a.text("spec.serviceName") == b.text("spec.serviceName");
}

bool same_selector(const kube::Object& a, const kube::Object& b) {
  return util::pruned(a.at("spec.selector")) == util::pruned(b.at("spec.selector"));
}

}  // namespace plan
