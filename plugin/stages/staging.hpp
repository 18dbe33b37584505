#pragma once

#include "checks/context/change.hpp"
#include "lib/milvus/instance.hpp"
#include "lib/operations/stages/journal.hpp"

// Decides whether an upgrade or a rollback is staged, which workloads it pauses, and in which stages they
// roll. It sends no write.
namespace plugin {

struct Staging {
  operations::StagesJournal journal;  // it has no stages if the change is not staged
  kube::Objects to_pause;             // their manifests
  kube::Objects to_keep;    // Deployments that an earlier run kept until last, and that the release has again
  kube::Objects to_remove;  // such Deployments too, which a rollback by Helm 3 can only create, and not adopt
  std::vector<milvus::Milvus> to_verify;

  // What the user reads before the question: the stages, what rolls outside them, or why there are none.
  util::Message summary;

  bool is_on() const { return !journal.stages.empty(); }
};

// `recreated` are the workloads whose rollout --recreate pauses. Throws Refused if the user has asked for
// stages, or an earlier run has left some, and they are not possible.
Staging decide_staging(const checks::Change& change, const kube::Objects& recreated);

// Returns "my-etcd, my-minio".
std::string names_in(const operations::Stage& stage);

}  // namespace plugin
