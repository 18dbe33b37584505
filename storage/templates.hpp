#pragma once

#include "kube/workloads.hpp"

namespace storage {

// A volumeClaimTemplate as the API server would store it, so that two can be compared.
util::Json stored_form(const kube::Claim& claim_template);

// Whether the API server takes these for the same templates: 1Gi equals 1024Mi.
bool same_templates(const kube::StatefulSet& a, const kube::StatefulSet& b);

// The StatefulSet with the volumeClaimTemplates of another.
kube::StatefulSet with_templates_of(const kube::StatefulSet& set, const kube::Object& other);

// Whether they agree in all that a replacement changes: the templates and the pod management policy.
bool same_storage(const kube::StatefulSet& a, const kube::StatefulSet& b);

bool same_selector(const kube::Object& a, const kube::Object& b);
bool same_identity(const kube::Object& a, const kube::Object& b);  // that, and the serviceName

}  // namespace storage
