#include "plugin/status/volume_meter.hpp"

#include "lib/kube/model/workloads.hpp"
#include "lib/util/text.hpp"

// A kubelet's summary has the figures that the storage driver gives it, about once a minute, for each mounted
// PVC. Only those are kept, since the summaries of a large cluster would fill the memory.
namespace status {
namespace {

std::optional<Fill> fill_in(const util::Json& volume, const char* used, const char* free) {
  // Some drivers give -1, as an unsigned number, for what they do not count.
  const auto amount = [&](const char* field) {
    const util::Json& value = util::member(volume, field);
    return value.is_number_integer() && value.get<std::uint64_t>() < (1ULL << 62U) ? value.get<std::int64_t>()
                                                                                   : -1;
  };
  const Fill fill{amount(used), amount(free)};
  return fill.used >= 0 && fill.free >= 0 && fill.used + fill.free > 0 ? std::optional(fill) : std::nullopt;
}

// CephFS has no limit on inodes, and older drivers report that as none being free.
bool is_on_cephfs(const kube::Object& claim) {
  return util::contains(claim.annotation("volume.kubernetes.io/storage-provisioner") +
                            claim.annotation("volume.beta.kubernetes.io/storage-provisioner") +
                            claim.text("spec.storageClassName") + claim.text("spec.volumeName"),
                        "cephfs");
}

}  // namespace

const kube::Objects& VolumeMeter::pods_of(const kube::Object& claim) {
  const auto& all = m_cluster.list(kube::kinds::pod, claim.ns());
  const auto [entry, is_new] = m_pods.try_emplace(claim.ns());
  if (is_new) {
    for (const auto& pod : all) {
      if (kube::is_finished_pod(pod)) continue;
      for (const auto& name : kube::mounted_claims(pod)) entry->second[name].push_back(pod);
      for (const util::Json& volume : pod.at("spec.volumes")) {
        if (volume.contains("ephemeral"))
          entry->second[pod.name() + "-" + util::text(volume, "name")].push_back(pod);
      }
    }
  }
  return entry->second[claim.name()];
}

std::optional<VolumeUse> VolumeMeter::measure(const kube::Object& claim) {
  std::optional<std::string> why_not;
  for (const auto& pod : pods_of(claim)) {
    const auto node = pod.text("spec.nodeName");
    if (node.empty()) continue;
    if (!m_nodes.contains(node)) m_nodes[node] = kube::Known<ByClaim>::from([&] { return ask(node); });
    try {
      const ByClaim& all = m_nodes[node].value();
      if (const auto found = all.find({claim.ns(), claim.name()}); found != all.end()) {
        VolumeUse use = found->second;
        if (is_on_cephfs(claim)) use.inodes.reset();
        return use;
      }
      why_not = "the kubelet has no figures from the storage driver, or none yet";
    } catch (const kube::Unknown& unknown) {
      why_not = unknown.what();
    }
  }
  if (why_not) throw kube::Unknown("{}", *why_not);
  return std::nullopt;
}

VolumeMeter::ByClaim VolumeMeter::ask(const std::string& node) const {
  const auto summary = m_cluster.ask({kube::Object::named("v1", "Node", "", node), "/stats/summary"});
  if (!summary.ok() || !summary.body.is_object())
    throw kube::Unknown("a kubelet gives no summary, and status {}", summary.status);
  ByClaim all;
  for (const util::Json& pod : util::at(summary.body, "pods")) {
    for (const util::Json& volume : util::at(pod, "volume")) {
      const auto bytes = fill_in(volume, "usedBytes", "availableBytes");
      if (!bytes || !volume.contains("pvcRef")) continue;
      all[{util::text(volume, "pvcRef.namespace"), util::text(volume, "pvcRef.name")}] = {
          *bytes, fill_in(volume, "inodesUsed", "inodesFree"),
          util::integer(util::at(volume, "capacityBytes"))};
    }
  }
  return all;
}

}  // namespace status
