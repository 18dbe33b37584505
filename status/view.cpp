#include "status/view.hpp"

#include <algorithm>

#include "kube/endpoints.hpp"
#include "status/software.hpp"
#include "status/workloads.hpp"
#include "storage/growth.hpp"
#include "storage/move/kept.hpp"

namespace status {
namespace {

constexpr int milvus_port = 19530;

std::vector<std::string> waits_for(const milvus::Installation& installation, bool has_service) {
  std::vector<std::string> causes;
  for (const auto& release : installation.releases) {
    if (release.text("status") != "deployed")
      causes.push_back(fmt::format("release {} ({})", release.name(), release.text("status")));
  }
  for (const auto& workload : installation.workloads) {
    if (const auto progress = Progress::of(workload); progress.ready < progress.wanted)
      causes.push_back(workload.kind() + " " + workload.name());
  }
  if (const auto* milvus = installation.milvus()) {
    for (const util::Json& condition : milvus->at("status.conditions")) {
      if (util::text(condition, "status") != "True")
        causes.push_back(
            fmt::format("{} ({})", util::text(condition, "type"), util::text(condition, "reason")));
    }
    if (!has_service)
      causes.emplace_back("the operator, which starts Milvus once its dependencies are ready");
  }
  if (causes.empty()) causes.emplace_back("a Ready pod that matches the Service's selector");
  return causes;
}

util::Json describe_endpoint(const kube::Snapshot& cluster, const milvus::Installation& installation) {
  const auto service = std::ranges::find_if(installation.services, [](const kube::Object& each) {
    const util::Json& ports = each.at("spec.ports");
    return std::any_of(ports.begin(), ports.end(), [](const util::Json& port) {
      return util::at(port, "port") == milvus_port || util::text(port, "targetPort") == "milvus";
    });
  });
  const bool has_service = service != installation.services.end();
  if (!has_service && installation.milvus() == nullptr) return nullptr;
  const bool ready = has_service && kube::has_ready_endpoint(cluster, installation.ns, service->name());
  return {{"port", milvus_port},
          {"service", has_service ? util::Json(service->name()) : util::Json()},
          {"ready", ready},
          {"waitingFor", ready ? std::vector<std::string>() : waits_for(installation, has_service)}};
}

util::Json describe_volume(const kube::Snapshot& cluster, milvus::Installation& installation,
                           const kube::Claim& claim) {
  util::Json volume = {{"name", claim.name()},
                       {"phase", claim.text("status.phase")},
                       {"size", claim.requested_size().str()},
                       {"capacity", claim.capacity().str()},
                       {"class", claim.storage_class().value_or("")},
                       {"canGrow", nullptr}};
  installation.attempt([&] {
    if (claim.is_bound()) cluster.list(kube::kinds::storage_class, "");  // we try no dry run in its place
    volume["canGrow"] = !storage::why_cannot_grow(cluster, claim, claim.requested_size());
  });
  return volume;
}

util::Json describe_kept(const kube::Snapshot& cluster, const kube::Object& kept) {
  const auto only_copy = storage::why_only_copy(kept, cluster.list(kube::kinds::claim, kept.ns()));
  const auto kept_for = kept.annotation(storage::kept_for_annotation);
  return {{"name", kept.name()},
          {"keptFor", kept_for},
          {"keptForExists", cluster.find(kube::kinds::claim, kept.ns(), kept_for).has_value()},
          {"keptBy", kept.annotation(storage::kept_by_annotation)},
          {"since", kept.text("metadata.creationTimestamp")},
          {"onlyCopy", only_copy ? util::Json(*only_copy) : util::Json()},
          {"free", only_copy ? "" : storage::command_to_free(kept)},
          {"restore", storage::command_to_put_back(kept.name(), kept.ns())}};
}

}  // namespace

util::Json describe_installation(const kube::Snapshot& cluster, milvus::Installation& installation) {
  const auto list = util::Json::array();
  util::Json view = {{"name", installation.name},
                     {"namespace", installation.ns},
                     {"deleted", installation.is_deleted()},
                     {"chart", describe_own_chart(cluster, installation)},
                     {"milvus", describe_milvus(cluster, installation)},
                     {"resources", kube::titles_of(installation.resources)},
                     {"releases", list},
                     {"components", list},
                     {"endpoint", nullptr},
                     {"volumes", list},
                     {"keptVolumes", list},
                     {"deletion", {{"removes", list}, {"keeps", list}}},
                     {"leftovers", list}};
  const auto file_under = [&](bool goes, const std::string& title) {
    (installation.is_deleted() ? view["leftovers"] : view["deletion"][goes ? "removes" : "keeps"])
        .push_back(title);
  };
  for (const auto& release : installation.releases) {
    view["releases"].push_back({{"name", release.name()},
                                {"revision", release.at("revision")},
                                {"status", release.text("status")},
                                {"chart", describe_chart(cluster, installation, release)}});
    file_under(milvus::release_goes(installation, release.name()), "release " + release.name());
  }
  for (const auto& workload : all_workloads(cluster, installation)) {
    if (kube::is_job(workload)) continue;
    const auto progress = Progress::of(workload);
    view["components"].push_back({{"kind", workload.kind()},
                                  {"name", workload.name()},
                                  {"ready", progress.ready},
                                  {"replicas", progress.wanted}});
  }
  installation.attempt([&] { view["endpoint"] = describe_endpoint(cluster, installation); });
  for (const auto& claim : installation.claims.value_or_empty()) {
    view["volumes"].push_back(describe_volume(cluster, installation, kube::Claim(claim)));
    if (storage::is_kept(claim)) view["keptVolumes"].push_back(describe_kept(cluster, claim));
    file_under(milvus::claim_goes(installation, claim), "claim " + claim.name());
  }
  return view;
}

}  // namespace status
