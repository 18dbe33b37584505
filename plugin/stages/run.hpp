#pragma once

#include "plugin/runner/controls.hpp"
#include "plugin/stages/staging.hpp"

// Carries out a staged rollout. Any of its functions may be killed, and the next run goes on from the
// journal. docs/internals/stages.md gives the reasons for its steps.
namespace plugin {

class StagedRun {
 public:
  StagedRun(const Scope& scope, Staging staging) : m_scope(scope), m_staging(std::move(staging)) {}

  const Staging& staging() const { return m_staging; }

  // These are the steps of an upgrade or a rollback, in their order.
  void ask_milvus();
  void pause();
  int run_helm(const checks::Change& change, const helm::Runner& helm, const std::string& command,
               const std::string& target);
  void finish();

  // Ends the rollout if Helm has changed no workload. Otherwise says what stays paused, and how to go on or
  // back.
  void after_failure();

  // Goes on with the rollout in a journal, without Helm.
  static void recover(const Scope& scope, operations::StagesJournal journal);

 private:
  void noting_failure(const std::function<void()>& work);
  std::string verify_milvus();
  void check_in() const;
  bool end_if_untouched();
  util::Message advice() const;

  const Scope& m_scope;
  Staging m_staging;
  bool m_has_begun = false;
};

}  // namespace plugin
