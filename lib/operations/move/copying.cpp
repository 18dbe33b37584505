#include "lib/operations/move/copying.hpp"

#include <algorithm>
#include <utility>

#include "lib/operations/move/manifests.hpp"
#include "lib/plan/move.hpp"
#include "lib/util/relayed_text.hpp"
#include "lib/util/text.hpp"

// Runs the helper pods of a move, which execute copy.sh to measure, check or copy a volume. Progress is read
// from a pod's log, and the result from its termination message and exit code.
namespace operations {
namespace {

constexpr std::int64_t nobody = 65534;

// The exit codes by which copy.sh tells what it found on the new volume.
constexpr int failed_on_empty_volume = 3;
constexpr int found_other_data = 4;
constexpr int found_old_volume = 5;

std::string size_text(std::int64_t kibibytes) {
  const auto mebibytes = static_cast<double>(kibibytes) / 1024;
  if (mebibytes < 1) return fmt::format("{}Ki", kibibytes);
  return mebibytes < 1024 ? fmt::format("{:.0f}Mi", mebibytes) : fmt::format("{:.1f}Gi", mebibytes / 1024);
}

std::string time_text(double seconds) {
  return seconds < 120 ? fmt::format("{:.0f} s", std::max(seconds, 1.0))
                       : fmt::format("{:.0f} min", seconds / 60);
}

// Returns the state of the container that runs copy.sh. A webhook may have added other containers.
const util::Json& state_of_helper(const kube::Object& pod) {
  for (const util::Json& each : pod.at("status.containerStatuses")) {
    if (util::text(each, "name") == "move") return util::at(each, "state");
  }
  return pod.at("status.containerStatuses.none");
}

std::string why_waiting(const kube::Object& pod) {
  for (const util::Json* source :
       {&util::at(state_of_helper(pod), "waiting"), &pod.condition("PodScheduled")}) {
    if (auto message = util::text(*source, "message"); !message.empty()) return util::relayed_text(message);
  }
  return "its image was not pulled, or its volumes were not mounted";
}

// Waits for the pod to end, and returns the words of its termination message, of which the first must be
// `expected`. The timeout applies only to the pod's start. `while_waiting` is told whether the pod has
// started.
std::vector<std::string> await_result(const Context& context, const kube::Object& pod,
                                      const std::string& expected,
                                      const std::function<void(bool)>& while_waiting) {
  kube::Object now;
  const auto has_ended = [&] {
    const auto found = context.client.get(kube::resources::pods, pod.ns(), pod.name());
    if (!found) throw util::Error("someone deleted {}.", pod.title());
    now = *found;
    return kube::is_finished_pod(now) || state_of_helper(now).contains("terminated");
  };
  bool has_reported_pull_error = false;
  const auto has_started = [&] {
    if (has_ended() || state_of_helper(now).contains("running")) return true;
    while_waiting(false);
    const auto reason = util::text(state_of_helper(now), "waiting.reason");
    if (util::holds({"InvalidImageName", "ErrImageNeverPull", "CreateContainerConfigError"}, reason))
      throw util::Error("{} cannot start: {}", pod.title(), why_waiting(now));
    if (reason == "ErrImagePull" && !std::exchange(has_reported_pull_error, true))
      context.say(fmt::format("{} waits for its image: {}", pod.title(), why_waiting(now)));
    return false;
  };
  if (!context.wait_until(has_started))
    throw util::Error("{} did not start: {}", pod.title(), why_waiting(now));
  while (!has_ended()) {
    while_waiting(true);
    context.clock.sleep(std::chrono::milliseconds(250));
  }
  const util::Json& end = util::at(state_of_helper(now), "terminated");
  const auto message = util::text(end, "message");
  if (util::at(end, "exitCode") == 0 && message.starts_with(expected + ' ')) return util::split(message, ' ');
  if (!message.empty()) throw util::Error("{}", util::trimmed(message));
  throw util::Error("{} ended without a result: {} {}", pod.title(), util::text(end, "reason"),
                    util::relayed_text(now.text("status.message")));
}

// Deletes the helper pod if it exists, and does not wait.
void remove_helper(const Context& context, const kube::Object& pod) {
  const auto live = context.client.get(kube::resources::pods, pod.ns(), pod.name());
  if (!live || live->is_terminating() || live->label(plan::move_helper_label).empty()) return;
  auto response = context.client.remove_for_move(kube::resources::pods, *live);
  if (!response.not_found() && !response.conflict())
    kube::require(std::move(response), "delete " + pod.title());
}

std::vector<std::string> run_to_its_end(
    const Context& context, const kube::Object& pod, const std::string& expected,
    const std::function<void()>& watch = [] {}) {
  kube::Response response;
  context.wait_until([&] {
    response = context.client.create(kube::resources::pods, pod);
    if (response.conflict()) remove_helper(context, pod);  // an earlier run left it, and its result is old
    return !response.conflict();
  });
  kube::require(std::move(response), "create " + pod.title());
  try {
    auto result = await_result(context, pod, expected, [&](bool) { watch(); });
    remove_helper(context, pod);
    return result;
  } catch (const util::Error&) {
    remove_helper(context, pod);
    throw;
  }
}

std::int64_t number_at(const std::vector<std::string>& words, std::size_t index, std::int64_t otherwise) {
  return index < words.size() ? util::parse_integer(words[index]).value_or(otherwise) : otherwise;
}

}  // namespace

bool can_be_measured(const kube::Claim& live, const plan::ClaimUse& use) {
  return use.pods.empty() || !util::holds(live.at("spec.accessModes"), "ReadWriteOncePod");
}

kube::Object measure(const Context& context, const kube::Claim& live, const kube::Claim& wanted,
                     const std::string& image) {
  const auto use = read_use(context, live);
  auto helper = helper_pod(use, live.ns(), image);
  if (!can_be_measured(live, use)) {
    context.say(fmt::format(
        "WARNING  PVC {} is ReadWriteOncePod, so its data is measured only when its pod has stopped.",
        live.name()));
    return helper;
  }
  const auto look = [&](const kube::Object& as, const char* mode, const char* expected) {
    auto pod = with_task(as, mode, live.name());
    if (!use.pods.empty()) pod = pod.with({{"spec", {{"nodeName", use.pods.front().at("spec.nodeName")}}}});
    return run_to_its_end(context, pod, expected);
  };
  std::int64_t kibibytes = 0;
  try {
    if (lacks_user(helper)) {
      const auto owner = look(as_user(helper, nobody, nobody), "owner", "owner");
      const auto user = number_at(owner, 1, 0);
      helper = as_user(helper, user == 0 ? nobody : user, number_at(owner, 2, nobody));
    }
    kibibytes = number_at(look(helper, "measure", "holds"), 1, 0);
  } catch (const util::Error& error) {
    throw util::Refused("{}\n  Its data cannot be moved: {}", live.title(), error.message());
  }
  // A filesystem needs part of a volume for itself. If the volume does not shrink, the data is known to fit.
  const double usable = wanted.requested_size() < live.capacity() ? 0.95 : 1;
  if (static_cast<double>(kibibytes) * 1024 > usable * wanted.requested_size().approximately()) {
    throw util::Refused("{}\n  It holds {}, which will not fit in {}.\n  Choose a larger size.", live.title(),
                        size_text(kibibytes), wanted.requested_size().str());
  }
  // The data is read twice and written once, and the copy is then read again.
  context.say(fmt::format("PVC {} holds {}: about {} to copy and verify, if the disks do 100Mi a second",
                          live.name(), size_text(kibibytes),
                          time_text(static_cast<double>(kibibytes) / 51200)));
  return helper;
}

void check_is_empty(const Context& context, const kube::Object& pod, const std::function<void()>& watch) {
  run_to_its_end(context, pod, "holds", watch);
}

void follow_copy(const Context& context, const kube::Object& pod, const std::string& claim,
                 const std::function<void(bool)>& watch) {
  using Seconds = std::chrono::duration<double>;
  std::optional<std::pair<util::Clock::Time, std::int64_t>> first;
  auto next_report = context.clock.now();
  std::string reported;
  const auto report = [&] {
    const auto now = context.clock.now();
    if (now < next_report) return;
    const auto line = context.client.last_log_line(pod, "move");
    const auto total = util::integer(util::at(line, "total"));
    const auto done =
        std::clamp<std::int64_t>(util::integer(util::at(line, "done")), 0, std::max<std::int64_t>(total, 0));
    if (!first && line.is_object()) first.emplace(now, done);
    // Reports get rarer, so that a copy that takes hours does not fill a log.
    const auto elapsed = first ? now - first->first : util::Clock::Time::duration();
    next_report = now + std::clamp<util::Clock::Time::duration>(elapsed / 4, std::chrono::seconds(1),
                                                                std::chrono::minutes(1));
    if (!first) return;
    auto text = fmt::format("copied {} of {}", size_text(done), size_text(total));
    if (util::text(line, "stage") == "verifying") {
      text = fmt::format("copied {}, and comparing checksums", size_text(total));
    } else if (done > first->second) {
      const auto rate = static_cast<double>(done - first->second) / Seconds(elapsed).count();
      text += fmt::format(", about {} left with the checksums",
                          time_text(static_cast<double>(2 * total - done) / rate));
    }
    if (std::exchange(reported, text) != text) context.say(fmt::format("PVC {}: {}", claim, text));
  };
  const auto result = await_result(context, pod, "verified", [&](bool has_started) {
    if (has_started) report();
    watch(first.has_value());
  });
  context.say(fmt::format("PVC {}: {} copied and verified", claim, size_text(number_at(result, 1, 0))));
}

std::optional<Contents> contents_seen_by(const Context& context, const kube::Object& pod) {
  const auto live = context.client.get(kube::resources::pods, pod.ns(), pod.name());
  if (!live || state_of_helper(*live).is_null() || state_of_helper(*live).contains("waiting"))
    return std::nullopt;
  const util::Json& end = util::at(state_of_helper(*live), "terminated");
  const auto code = util::integer(util::at(end, "exitCode"), -1);
  if (code == found_other_data) return Contents::foreign;
  if (code == found_old_volume) return Contents::shared;
  // The script reports no progress until it has seen the volume empty.
  if (code == failed_on_empty_volume || (code == 0 && util::text(end, "message").starts_with("verified ")) ||
      context.client.last_log_line(pod, "move").contains("stage"))
    return Contents::empty;
  return std::nullopt;
}

void remove_pods_of(const Context& context, const VolumeTransfer& transfer) {
  remove_helper(context, transfer.check_pod(false));
  remove_helper(context, transfer.copy_pod());
}

void remove_stale_measurers(const Context& context, const std::string& ns) {
  for (const auto& pod :
       context.client.list(kube::resources::pods, ns, {.labels = plan::move_helper_label})) {
    const bool measures =
        pod.name().starts_with("helm-milvus-measure-") || pod.name().starts_with("helm-milvus-owner-");
    if (measures && kube::is_finished_pod(pod)) remove_helper(context, pod);
  }
}

}  // namespace operations
