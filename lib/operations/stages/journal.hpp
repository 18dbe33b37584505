#pragma once

#include <map>

#include "lib/helm/release.hpp"
#include "lib/operations/context.hpp"
#include "lib/plan/stages.hpp"

// The journal of a staged rollout. It is a ConfigMap in the release's namespace, which is written before the
// first workload is paused and removed when the last stage has ended. So a later run knows the order of the
// stages, the revision to go back to, and what Milvus had at the start. docs/internals/formats.md has its
// format.
namespace operations {

// A pseudo-kind, under which a Snapshot lists these journals.
inline const kube::Kind stages_kind{"helm-milvus", "Stages"};

struct StagedWorkload {
  kube::Object object;  // only its identity
  plan::Resumption resumption;

  // Hashes of its pod template, or "": from before the first run, and from when it last passed its stage.
  std::string first_template;
  std::string passed_template;
};

using Stage = std::vector<StagedWorkload>;

// How many collections a Milvus has, and has loaded. Either is unset if Milvus has not said.
struct Collections {
  std::optional<std::int64_t> all;
  std::optional<std::int64_t> loaded;
};

struct StagesJournal {
  std::string ns;
  std::string release;
  std::int64_t run = 0;            // each command that takes the rollout over adds 1
  std::int64_t good_revision = 0;  // the last good one before the first run, or 0
  // The revision whose workloads Helm has applied, if applying it again without hooks would finish it, or 0.
  std::int64_t applied_revision = 0;
  bool is_one_way = false;  // Milvus goes to a later minor version
  std::string failure;      // why the last run has failed, in one line, or ""
  std::chrono::milliseconds min_ready{};
  std::vector<Stage> stages;
  kube::Objects retiring;  // Deployments, with their UIDs, that the release drops and that go last
  std::map<std::string, Collections> collections;  // before the first run, by the name of each Milvus
  std::string stored_uid;                          // of the ConfigMap, or "" until there is one

  // Throws an Error if the ConfigMap is damaged, or of a later version.
  static StagesJournal parse(const kube::Object& config_map);

  // Whether `recover` can go on, without the chart, when this is the release's last revision.
  bool can_go_on_from(const helm::Revision& last) const {
    return last.status == "deployed" || (last.status == "failed" && last.number == applied_revision);
  }

  // Returns a line with the rollback to the good revision, or nothing if there is none. `adjust` may add
  // flags.
  util::Message way_back(
      const std::function<util::Command(const util::Command&)>& adjust = std::identity()) const;

  kube::Object config_map() const;
  kube::Objects workloads() const;
  const StagedWorkload* find(const kube::Key& key) const;
};

std::string hash_of_pod_template(const kube::Object& workload);

kube::Objects list_stages_journals(kube::Client& client, const std::string& ns);

// Returns the journal of this release's staged rollout, if there is one. May throw Unknown.
std::optional<StagesJournal> find_stages(const kube::Snapshot& cluster, const std::string& ns,
                                         const std::string& release);

// Stores the journal as that of a new run. Throws Refused if another command has done so since it was read.
// The journal is owned by `owners`, so that it goes when the release is uninstalled; without any, it keeps
// its own.
void begin_run(const Context& context, StagesJournal& journal, const kube::Objects& owners = {});

// Ends a run whose rollout another command has taken over.
class StagesTakenOver : public util::Error {
 public:
  using util::Error::Error;
};

// Returns the stored ConfigMap. Throws StagesTakenOver unless that is still this run's.
kube::Object require_own_run(const Context& context, const StagesJournal& journal);

void save_journal(const Context& context, const StagesJournal& journal);
void remove_journal(const Context& context, const StagesJournal& journal);

}  // namespace operations
