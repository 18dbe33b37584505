#include "plugin/stages/rolling.hpp"

#include <algorithm>

#include "lib/operations/recreate/pause.hpp"
#include "lib/operations/stages/pausing.hpp"
#include "lib/plan/recreation.hpp"
#include "lib/util/text.hpp"
#include "plugin/stages/staging.hpp"
#include "plugin/stages/watch.hpp"

// Every run begins at the first stage. One that has passed before takes little time, and is so checked again.
namespace plugin {
namespace {

using operations::Stage;
using operations::StagedWorkload;

// A clock that does some work after each sleep, so that a stage is watched while another operation waits.
class BusyClock : public util::Clock {
 public:
  BusyClock(util::Clock& inner, std::function<void()> work) : m_inner(inner), m_work(std::move(work)) {}

  Time now() const override { return m_inner.now(); }
  void sleep(std::chrono::milliseconds duration) override {
    m_inner.sleep(duration);
    m_work();
  }

 private:
  util::Clock& m_inner;
  std::function<void()> m_work;
};

class StageRoller {
 public:
  StageRoller(const Scope& scope, operations::StagesJournal& journal,
              const std::function<bool()>& has_helm_ended)
      : m_scope(scope), m_context(scope.context()), m_journal(journal), m_has_helm_ended(has_helm_ended) {}

  void run() {
    // A Deployment that --recreate has stopped is down, and does not wait for its stage.
    for (const auto& each : m_journal.workloads()) {
      const auto live = kube::is_deployment(each) ? m_context.read_again(each) : std::nullopt;
      if (live && plan::is_paused(*live) && !plan::is_staged(*live))
        operations::resume_rollout(m_context, each);
    }
    for (std::size_t i = 0; i < m_journal.stages.size(); ++i)
      roll(fmt::format("Stage {} of {}", i + 1, m_journal.stages.size()), m_journal.stages[i]);
    if (!m_put_off.empty()) await("The wait for " + util::listed(kube::names_of(m_put_off)), m_put_off);
  }

 private:
  // Returns whether Helm has ended.
  bool check_in() const {
    const bool has_ended = m_has_helm_ended();
    operations::require_own_run(m_context, m_journal);
    return has_ended;
  }

  void roll(const std::string& title, Stage& stage) {
    check_in();
    const auto has_passed = [before = m_scope.snapshot()](const StagedWorkload& each) {
      return each.passed_template == live_template(before, each.object) &&
             !plan::is_staged(before.find(each.object.key()).value_or(kube::Object()));
    };
    m_scope.say(fmt::format("{}: {} {}", title,
                            std::ranges::all_of(stage, has_passed) ? "checking" : "rolling",
                            names_in(stage)));
    for (const auto& each : stage) operations::resume_for_stage(m_context, each);
    const auto is_observed = [&](const StagedWorkload& each) {
      const auto live = m_context.read_again(each.object);
      return !live || kube::is_observed(*live);
    };
    m_context.within(stage_patience).wait_until([&] { return std::ranges::all_of(stage, is_observed); });

    const auto cluster = m_scope.snapshot();
    kube::Objects awaited;
    for (const auto& each : stage) {
      const bool is_put_off = StageWatch::may_wait_for_later_stage(cluster, each);
      (is_put_off ? m_put_off : awaited).push_back(each.object);
    }
    await(title, awaited);
    for (auto& each : stage) {
      if (std::ranges::count(awaited, each.object.key(), &kube::Object::key) > 0)
        each.passed_template = live_template(cluster, each.object);
    }
    operations::save_journal(m_context, m_journal);
    m_scope.say(title + ": done");
  }

  void await(const std::string& title, const kube::Objects& workloads) {
    StageWatch watch(m_scope, title, workloads, m_passed, m_journal.min_ready);
    const auto look = [&] {
      watch.owns_terminal = check_in();
      return watch.look();
    };
    BusyClock clock(m_context.clock, look);
    for (const auto& each : workloads) {
      if (const auto live = m_context.read_again(each); live && plan::is_paused(*live))
        operations::resume_rollout(
            {m_context.client, m_context.say, m_context.timeout, clock, m_context.cluster}, each);
    }
    if (!m_context.within(m_context.timeout + m_journal.min_ready).wait_until(look))
      watch.fail(fmt::format("it has not ended within {}.", util::duration_text(m_context.timeout)));
    m_passed.insert(m_passed.end(), workloads.begin(), workloads.end());
  }

  const Scope& m_scope;
  operations::Context m_context;
  operations::StagesJournal& m_journal;
  const std::function<bool()>& m_has_helm_ended;
  kube::Objects m_passed;
  kube::Objects m_put_off;  // until the last stage has ended
};

}  // namespace

void roll_stages(const Scope& scope, operations::StagesJournal& journal,
                 const std::function<bool()>& has_helm_ended) {
  StageRoller(scope, journal, has_helm_ended).run();
}

std::string live_template(const kube::Snapshot& cluster, const kube::Object& workload) {
  const auto live = cluster.find(workload.key());
  return live ? operations::hash_of_pod_template(*live) : "absent";
}

}  // namespace plugin
