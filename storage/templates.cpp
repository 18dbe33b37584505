#include "storage/templates.hpp"

#include <algorithm>
#include <array>

namespace storage {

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

bool same_templates(const kube::StatefulSet& a, const kube::StatefulSet& b) {
  // By name, because the server drops a field that it does not know, as when a chart misplaces one.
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

kube::StatefulSet with_templates_of(const kube::StatefulSet& set, const kube::Object& other) {
  return kube::StatefulSet(
      set.with({{"spec", {{"volumeClaimTemplates", other.at("spec.volumeClaimTemplates")}}}}));
}

bool same_storage(const kube::StatefulSet& a, const kube::StatefulSet& b) {
  return same_templates(a, b) && a.pod_management_policy() == b.pod_management_policy() &&
         same_identity(a, b);
}

bool same_identity(const kube::Object& a, const kube::Object& b) {
  return same_selector(a, b) && a.text("spec.serviceName") == b.text("spec.serviceName");
}

bool same_selector(const kube::Object& a, const kube::Object& b) {
  return util::pruned(a.at("spec.selector")) == util::pruned(b.at("spec.selector"));
}

}  // namespace storage
