#include "storage/templates.hpp"

#include <algorithm>

namespace storage {

kube::Json stored_form(const kube::Claim& claim_template) {
  const auto size = claim_template.requested_size();
  kube::Json stored = kube::pruned(claim_template.json());
  for (const char* map : {"labels", "annotations"}) {
    for (const auto& entry : kube::member(claim_template.at("metadata"), map).items()) {
      if (entry.value().is_null()) stored["metadata"][map][entry.key()] = "";
    }
  }
  if (claim_template.at("spec.selector").is_object() && kube::at(stored, "spec.selector").is_null()) {
    stored["spec"]["selector"] = kube::Json::object();  // the server keeps an empty one
  }
  stored["apiVersion"] = "v1";
  stored["kind"] = "PersistentVolumeClaim";
  stored["spec"]["resources"]["requests"]["storage"] = size.str();
  stored["spec"]["volumeMode"] = claim_template.volume_mode();
  stored["status"] = {{"phase", "Pending"}};
  return stored;
}

bool same_templates(const kube::StatefulSet& a, const kube::StatefulSet& b) {
  return std::ranges::equal(
      a.templates(), b.templates(), [](const kube::Claim& left, const kube::Claim& right) {
        auto form = stored_form(left);
        form["spec"]["resources"]["requests"]["storage"] = right.requested_size().str();
        return left.requested_size() == right.requested_size() && form == stored_form(right);
      });
}

bool same_storage(const kube::StatefulSet& a, const kube::StatefulSet& b) {
  return same_templates(a, b) && a.pod_management_policy() == b.pod_management_policy();
}

}  // namespace storage
