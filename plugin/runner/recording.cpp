#include "plugin/runner/recording.hpp"

#include <algorithm>

#include "lib/milvus/claim_record.hpp"
#include "lib/milvus/last_run.hpp"

// Writes an annotation on the PVCs of a Milvus, before and after Helm runs, that says which version was
// deployed and which last ran. The annotation outlives the release, so a later install can be checked against
// the data.
namespace plugin {
namespace {

using milvus::LastUse;
using milvus::Milvus;
using milvus::Use;

enum class Moment : std::uint8_t { before_helm, after_helm };

void raise_version(Use& use, const std::optional<milvus::Version>& version) {
  if (version && milvus::Version::parse(use.version).value().is_before(*version))
    use.version = version->str();
}

// Returns the message queues that are deployed with the live Milvus. They are those of the previous revision
// until Helm has applied the next one.
std::set<std::string> bundled_queues_of(const Milvus& live, const checks::Change& change, const Milvus& next,
                                        Moment moment) {
  if (moment == Moment::after_helm && live.image == next.image) return next.bundled_queues;
  const auto& previous = change.milvus().before;
  const auto same = std::ranges::find(previous, live.name, &Milvus::name);
  return (same == previous.end() ? next : *same).bundled_queues;
}

// Returns the record to write, or nothing if `old`, the current record, is still right. `next` is the Milvus
// in the manifests that Helm applies.
std::optional<LastUse> record_for(const checks::Change& change, const Milvus& next,
                                  const std::optional<LastUse>& old, const kube::Snapshot& cluster,
                                  Moment moment) {
  LastUse record{next.name, Use::of(next), old ? old->ran : std::nullopt};
  const auto deployments = milvus::live_deployments(next, cluster);
  if (deployments.empty()) {
    if (old) raise_version(record.deployed, milvus::Version::parse(old->deployed.version));
    return moment == Moment::before_helm ? std::optional(record) : std::nullopt;
  }
  Milvus live = milvus::from_deployments(deployments, cluster, false).front();
  live.bundled_queues = bundled_queues_of(live, change, next, moment);
  const auto activity = milvus::activity_of(live, cluster);
  if (activity.all_current_ran && activity.oldest == activity.newest) record.ran = Use::of(live);
  if (moment == Moment::after_helm) {  // Helm may have failed before it updated every Deployment
    record.deployed = Use::of(live);
    for (const auto& each : deployments)
      raise_version(record.deployed,
                    milvus::Version::of_image(util::text(*milvus::milvus_container(each), "image")));
  }
  raise_version(record.deployed, milvus::Version::of_image(activity.newest));
  return record;
}

// The StatefulSet controller makes the first PVCs a moment after Helm has returned.
void await_claims(const Scope& scope, const checks::Change& change, const Milvus& milvus) {
  for (const auto& object : change.next.objects) {
    if (!kube::is_stateful_set(object) || !milvus.includes(object) ||
        change.find_previous(object.key()) != nullptr)
      continue;
    const kube::StatefulSet set(object);
    if (set.templates().empty() || set.replicas() == 0) continue;
    const auto first = set.claim_for(set.templates().front(), set.first_ordinal());
    const auto exists = [&] {
      return scope.client().get(kube::resources::claims, first.ns(), first.name()).has_value();
    };
    if (!scope.context().within(std::chrono::seconds(5)).wait_until(exists)) return;
  }
}

void record_use(const Scope& scope, const checks::Change& change, const Milvus& next, Moment moment) {
  const auto cluster = scope.snapshot();
  const auto claims = milvus::claims_used_by(next, change.next.objects, cluster);
  if (claims.empty()) return;
  const auto record = record_for(change, next, milvus::last_use_in(claims), cluster, moment);
  if (!record) return;
  const auto text = record->annotation();
  for (const auto& claim : claims) {
    if (claim.annotation(milvus::last_use_annotation) == text) continue;
    kube::require(
        scope.client().patch(kube::resources::claims, claim,
                             {{"metadata", {{"annotations", {{milvus::last_use_annotation, text}}}}}}),
        "annotate " + claim.title());
  }
}

void noting_failure(std::string& failure, const std::function<void()>& work) {
  try {
    work();
  } catch (const util::Error& error) {
    failure = error.what();
  }
}

}  // namespace

MilvusRecorder::MilvusRecorder(const Scope& scope, const checks::Change& change)
    : m_scope(scope), m_change(change), m_all(change.milvus().after) {}

void MilvusRecorder::before_helm() {
  for (const Milvus& each : m_all)
    noting_failure(m_failure, [&] { record_use(m_scope, m_change, each, Moment::before_helm); });
}

void MilvusRecorder::after_helm(bool has_succeeded) {
  for (const Milvus& each : m_all) {
    noting_failure(m_failure, [&] {
      if (has_succeeded) await_claims(m_scope, m_change, each);
      record_use(m_scope, m_change, each, Moment::after_helm);
    });
  }
  if (!m_failure.empty())
    m_scope.say("WARNING  Which Milvus uses the PVCs was not recorded on them: " + m_failure);
}

}  // namespace plugin
