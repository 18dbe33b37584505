#include "milvus/terminating.hpp"

#include "milvus/operators.hpp"
#include "storage/claims.hpp"
#include "storage/move/binding.hpp"
#include "util/cluster_flags.hpp"
#include "util/text.hpp"

namespace milvus {

Stuck explain_terminating(const kube::Snapshot& cluster, const kube::Object& live) {
  if (storage::is_held_by_move(live)) {
    return {"A move holds it, while its data gets another volume.",
            fmt::format("Remove no finalizer: helm milvus status says how to finish the move.{}",
                        kube::is_claim(live)
                            ? " If its journal has been deleted, the data is on the PersistentVolume " +
                                  live.text("spec.volumeName") + "."
                            : "")};
  }
  std::vector<std::string> finalizers;
  for (const util::Json& each : live.at("metadata.finalizers")) finalizers.push_back(util::text(each));
  Stuck stuck{fmt::format("It is being deleted, and is held by {}.",
                          finalizers.empty() ? "its contents" : "the finalizer " + util::listed(finalizers)),
              "See the logs of the controller that owns the finalizer, and make sure that it is running."};
  if (kube::is_claim(live)) {
    if (const auto pods = storage::pods_mounting(cluster, live); !pods.empty()) {
      stuck.message += fmt::format(" It waits for the pods {}, and goes when they stop.", util::listed(pods));
      stuck.remedy = fmt::format(
          R"(To keep the data, do this before any of them restarts: kubectl patch pv {} -p '{{"spec":{{"persistentVolumeReclaimPolicy":"Retain"}}}}')",
          util::with_kubectl_flags(util::shell_word(live.text("spec.volumeName")), ""));
    }
  }
  if (const auto referrers = referrers_of(cluster, live); !referrers.empty()) {
    stuck.message +=
        fmt::format(" It waits for {}, which still {} it.", util::listed(kube::titles_of(referrers)),
                    referrers.size() == 1 ? "uses" : "use");
    stuck.remedy =
        "A deletion cannot be undone. Move those to another definition, or back them up and remove them; "
        "then apply this one again.";
  }
  for (const kube::Key& key : references_of(live)) {
    const auto target = cluster.find(key);
    if (target && !target->is_terminating()) continue;
    stuck.message += fmt::format(" Its controller needs {} {}, which {}.", key.kind, key.name,
                                 target ? "is being deleted too and waits for it" : "is gone");
    stuck.remedy =
        target ? fmt::format(
                     "Point it at a {} that is not being deleted, so that both can finish: kubectl edit "
                     "{}.{} {} {}",
                     key.kind, util::lowercase(live.kind()), key.group, live.name(),
                     util::kubectl_flags(live.ns()))
               : fmt::format("Install that {} again, for example by rolling back the release that held it.",
                             key.kind);
  }
  return stuck;
}

}  // namespace milvus
