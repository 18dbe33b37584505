#pragma once

#include <map>

#include "lib/helm/flags.hpp"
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
  std::int64_t last_revision = 0;  // the last one that a run has had Helm make
  bool recreates = false;          // a run has replaced a workload for --recreate
  bool is_one_way = false;         // Milvus goes to a later minor version
  std::string failure;             // why the last run has failed, in one line, or ""
  std::chrono::milliseconds min_ready{};
  std::vector<Stage> stages;
  kube::Objects retiring;  // Deployments, with their UIDs, that the release drops and that go last
  std::map<std::string, Collections> collections;  // before the first run, by the name of each Milvus
  std::string stored_uid;                          // of the ConfigMap, or "" until there is one

  // Throws an Error if the ConfigMap is damaged, or of a later version.
  static StagesJournal parse(const kube::Object& config_map);

  // If plain Helm has deployed a revision since the last run, that is now the one to go back to, and what was
  // known from before the first run is forgotten.
  void catch_up(const kube::Snapshot& cluster);

  // Returns a line with the rollback to the good revision, or nothing if there is none.
  util::Message way_back(std::chrono::milliseconds timeout = helm::Flags().timeout()) const;

  // Returns `helm milvus recover`. Like the rollback, it names a timeout that is not the default.
  util::Command way_on(std::chrono::milliseconds timeout = helm::Flags().timeout()) const;

  kube::Object config_map() const;
  kube::Objects workloads() const;
  const StagedWorkload* find(const kube::Key& key) const;
};

std::string hash_of_pod_template(const kube::Object& workload);

kube::Objects list_stages_journals(kube::Client& client, const std::string& ns);

// Returns the journal of this release's staged rollout, if there is one, after catch_up(). May throw Unknown.
std::optional<StagesJournal> find_stages(const kube::Snapshot& cluster, const std::string& ns,
                                         const std::string& release);

// Does the same, but returns nothing if the user may not read the journal.
std::optional<StagesJournal> find_stages_if_readable(const kube::Snapshot& cluster, const std::string& ns,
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
