#include "tests/unit/support/fake_node.hpp"

#include "lib/kube/model/workloads.hpp"
#include "lib/plan/move.hpp"
#include "tests/unit/support/fake_volumes.hpp"

namespace test {
namespace {

using util::Json;

// More than the waits that a move has before it stops the next pod, so that it must wait for this one.
constexpr int rounds_until_ready = 4;

constexpr int exit_after_seeing_it_empty = 3;
constexpr int exit_for_other_data = 4;

bool is_helper_pod(const kube::Object& pod) {
  return !pod.label(plan::move_helper_label).empty();
}

// "measure", "check" or "copy"
std::string task_of(const kube::Object& helper) {
  return util::text(util::at(helper.at("spec.containers").front(), "command").back());
}

std::string volume_of_claim(const FakeApi& api, const std::string& claim) {
  const auto live = api.find("PersistentVolumeClaim", claim);
  return live ? live->text("spec.volumeName") : "";
}

// Returns the PersistentVolume behind a helper's volume "from" or "to".
std::string volume_mounted_as(const FakeApi& api, const kube::Object& helper, const std::string& name) {
  for (const Json& each : helper.at("spec.volumes")) {
    if (util::text(each, "name") == name)
      return volume_of_claim(api, util::text(each, "persistentVolumeClaim.claimName"));
  }
  return "";
}

void set_helper_state(FakeApi& api, const kube::Object& pod, const char* phase, const Json& state) {
  api.amend(
      pod,
      {{"status",
        {{"phase", phase}, {"containerStatuses", Json::array({{{"name", "move"}, {"state", state}}})}}}});
}

void end_helper(FakeApi& api, const kube::Object& pod, int exit_code, const char* message) {
  set_helper_state(api, pod, exit_code == 0 ? "Succeeded" : "Failed",
                   {{"terminated", {{"exitCode", exit_code}, {"message", message}}}});
}

// The scheduler passes over a pod with a terminating PVC. The kubelet, given a pod with a node, does not.
bool prepare_volumes(FakeApi& api, const kube::Object& pod) {
  const bool has_node = !pod.text("spec.nodeName").empty();
  bool are_bound = true;
  for (const auto& name : kube::mounted_claims(pod)) {
    const auto claim = api.find("PersistentVolumeClaim", name);
    if (!claim || (claim->is_terminating() && !has_node)) return false;
    if (kube::Claim(*claim).is_bound()) continue;
    are_bound = false;
    if (!has_node && claim->text("spec.volumeName").empty())
      api.amend(*claim, {{"metadata", {{"annotations", {{selected_node_annotation, "node"}}}}}});
  }
  return are_bound;
}

}  // namespace

void FakeNode::start_pods(FakeApi& api) {
  for (const auto& pod : api.all("Pod")) {
    if (pod.text("status.phase") != "Pending" || pod.is_terminating() || !prepare_volumes(api, pod)) continue;
    const auto scheduled = pod.with({{"spec", {{"nodeName", "node"}}}});
    if (is_helper_pod(pod)) {
      start_helper(api, scheduled);
    } else {
      start_application(api, scheduled);
    }
  }
}

void FakeNode::start_application(FakeApi& api, const kube::Object& pod) {
  for (const auto& claim : kube::mounted_claims(pod)) {
    const auto& volume = mounts[pod.name()][claim] = volume_of_claim(api, claim);
    if (last_version.emplace(claim, 0).second) data.emplace(volume, VolumeData{claim});
    if (const auto found = data.find(volume); found != data.end()) found->second.is_copy = false;
  }
  m_rounds_until_ready[pod.name()] = rounds_until_ready;
  api.amend(pod, {{"status", {{"phase", "Running"}}}});
}

bool FakeNode::advance_starting_pods(FakeApi& api, bool pods_get_ready) {
  const bool has_work = !m_rounds_until_ready.empty();
  for (auto& [name, rounds] : m_rounds_until_ready) {
    const auto pod = --rounds == 0 ? api.find("Pod", name) : std::nullopt;
    if (!pod || pod->text("status.phase") != "Running") continue;
    const Json ready = {{"type", "Ready"}, {"status", pods_get_ready ? "True" : "False"}};
    api.amend(*pod, {{"status", {{"conditions", Json::array({ready})}}}});
  }
  std::erase_if(m_rounds_until_ready, [](const auto& each) { return each.second == 0; });
  return has_work;
}

void FakeNode::start_helper(FakeApi& api, const kube::Object& pod) {
  const auto to = volume_mounted_as(api, pod, "to");
  // The marker file of an unfinished copy allows another try.
  if (const auto found = data.find(to); found != data.end() && found->second.is_whole)
    return end_helper(api, pod, exit_for_other_data, "the new volume is not empty.");
  if (task_of(pod) == "copy") {
    const VolumeData source = data.at(volume_mounted_as(api, pod, "from"));
    data[to] = {.claim = source.claim, .version = source.version, .is_whole = false, .is_copy = true};
  }
  set_helper_state(api, pod, "Running", {{"running", Json::object()}});
}

void FakeNode::finish_helper(FakeApi& api, const kube::Object& pod) {
  if (task_of(pod) != "copy") return end_helper(api, pod, 0, "holds 1024");
  if (unreadable.contains(volume_mounted_as(api, pod, "from")))
    return end_helper(api, pod, exit_after_seeing_it_empty, "the copy failed: Input/output error");
  data.at(volume_mounted_as(api, pod, "to")).is_whole = true;
  end_helper(api, pod, 0, "verified 1024");
}

void FakeNode::stop(FakeApi& api, const kube::Object& pod) {
  for (const auto& [claim, volume] : mounts[pod.name()]) {
    if (const auto found = data.find(volume); found != data.end())
      found->second.version = ++last_version[claim];
  }
  mounts.erase(pod.name());
  api.amend(pod, {{"metadata", {{"deletionGracePeriodSeconds", 0}}},
                  {"status", {{"phase", "Failed"}, {"conditions", nullptr}}}});
}

bool FakeNode::begin_slow_work(const FakeApi& api) {
  m_slow_pods = api.all("Pod");
  std::erase_if(m_slow_pods, [](const kube::Object& pod) {
    return pod.is_terminating() ? kube::is_finished_pod(pod)
                                : !is_helper_pod(pod) || pod.text("status.phase") != "Running";
  });
  return !m_slow_pods.empty() || !m_rounds_until_ready.empty();
}

bool FakeNode::finish_slow_work(FakeApi& api, bool pods_get_ready) {
  for (const auto& seen : m_slow_pods) {
    const auto pod = api.find("Pod", seen.name());
    if (!pod || pod->uid() != seen.uid()) continue;
    if (pod->is_terminating()) {
      stop(api, *pod);
    } else {
      finish_helper(api, *pod);
    }
  }
  return advance_starting_pods(api, pods_get_ready) || !m_slow_pods.empty();
}

Json FakeNode::last_log_line(const kube::Object& pod) {
  const Json& statuses = pod.at("status.containerStatuses");
  if (statuses.empty() || task_of(pod) != "copy" ||
      util::at(statuses.front(), "state.terminated.exitCode") == exit_for_other_data)
    return nullptr;
  return {{"stage", "copying"}, {"done", 512}, {"total", 1024}};
}

}  // namespace test
