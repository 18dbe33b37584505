#include "milvus/past.hpp"

#include <algorithm>

#include "kube/workloads.hpp"
#include "milvus/activity.hpp"
#include "milvus/last_use.hpp"

namespace milvus {
namespace {

Past from_record(const LastUse& record, const Milvus& like) {
  Past past = Past::as_deployed(record.deployed.applied_to(like));
  past.is_recorded = true;
  past.deployed_image.clear();
  if (const auto ran = record.ran ? Version::parse(record.ran->version) : std::nullopt;
      ran && ran->is_before(past.milvus.version()))
    past.doubt = ran;
  return past;
}

}  // namespace

Past past_of(const Milvus& deployed, const kube::Objects& manifests, const kube::Objects& last_run,
             const kube::Snapshot& cluster) {
  const Activity activity = activity_of(deployed, cluster);
  Past past = Past::as_deployed(deployed);
  const auto record =
      activity.all_current_ran ? std::nullopt : last_use_in(claims_used_by(deployed, manifests, cluster));
  const auto ran = record ? record->ran : std::nullopt;
  if (activity.newest.empty()) {  // no pod has started since it was installed, or its Deployments are gone
    if (!record) return past;
    if (activity.none_current_ran &&
        (ran || Version::parse(record->deployed.version) != Version::of_image(deployed.image)))
      return from_record(*record, deployed);
    if (const auto image = record->deployed.applied_to(deployed).image; is_older_image(deployed.image, image))
      past.milvus.image = image;
    return past;
  }

  past.milvus.image = activity.newest;
  for (const auto& role : activity.unstarted_roles) {
    if (role != "standalone") past.milvus.roles.erase(role);
  }
  for (const Milvus& each : from_deployments(last_run, cluster, false)) {
    if (each.name != deployed.name) continue;
    past.milvus.settings = each.settings;
    past.milvus.bundled_queues = each.bundled_queues;
  }
  past.oldest = past.milvus;
  if (!activity.oldest.empty()) past.oldest.image = activity.oldest;
  if (is_older_image(past.oldest.image, deployed.image)) past.unstarted = deployed.version().str();
  if (!ran || is_older_image(ran->applied_to(deployed).image, past.oldest.image))
    past.doubt = Version::of_image(activity.before_oldest);
  return past;
}

Past past_of_resource(const kube::Object& resource) {
  Past past = Past::as_deployed(from_resource(resource));
  // The operator notes these once every component is healthy on them.
  Milvus healthy = past.milvus;
  healthy.image = resource.text("status.currentImage");
  healthy.declared_version = resource.text("status.currentVersion");
  try {
    if (healthy.version().is_before(past.milvus.version())) {
      past.unstarted = past.milvus.version().str();
      past.oldest = healthy;
    } else if (past.milvus.version().is_before(healthy.version())) {
      past.milvus = healthy;
    }
  } catch (const kube::Unknown&) {  // NOLINT(bugprone-empty-catch): then the spec is all that is known
  }
  return past;
}

std::optional<Past> past_on_kept_claims(const Milvus& next, const kube::Objects& manifests,
                                        const kube::Snapshot& cluster) {
  const auto claims = claims_used_by(next, manifests, cluster);
  if (const auto record = last_use_in(claims)) return from_record(*record, next);
  if (std::ranges::none_of(claims, [](const kube::Object& each) { return kube::Claim(each).is_bound(); }))
    return std::nullopt;
  throw kube::Unknown(
      "nothing is recorded on the kept PVCs, so the version, queue and mode that last used them are unknown");
}

}  // namespace milvus
