#include "plugin/status/pod_faults.hpp"

#include <algorithm>

#include "lib/kube/model/workloads.hpp"
#include "lib/util/terminal.hpp"
#include "lib/util/text.hpp"

// Finds out why a pod is not ready. It goes through the stages of a pod's start (scheduling, images, crashes,
// volumes, probes), and reports the first fault that the pod's status or its Events show.
namespace status {
namespace {

// The two Event APIs keep the time in different fields, and the newer one has microseconds.
std::string last_time_of(const kube::Object& event) {
  constexpr std::size_t up_to_seconds = std::string_view("2006-01-02T15:04:05").size();
  for (const char* path :
       {"series.lastObservedTime", "lastTimestamp", "eventTime", "metadata.creationTimestamp"}) {
    if (const auto time = event.text(path); !time.empty()) return time.substr(0, up_to_seconds) + "Z";
  }
  return "";
}

// Returns a message without the pod's name and without the words that hold a digit, so that replicas with the
// same fault compare equal. Those words are addresses, counts, durations and generated names.
std::string gist(const std::string& message, const kube::Object& pod) {
  std::string result;
  for (const auto& word : util::split(util::replaced(message, pod.name(), ""), ' ')) {
    if (word.find_first_of("0123456789") == std::string::npos) result += word + ' ';
  }
  return result;
}

// A container's entry in the status of its pod.
struct Container {
  const kube::Object& pod;
  const util::Json& status;
  bool is_init;

  std::string name() const { return util::text(status, "name"); }
  std::string title() const { return (is_init ? "init container " : "container ") + name(); }
  std::string waiting_reason() const { return util::text(status, "state.waiting.reason"); }
  bool is_running() const { return !util::at(status, "state.running").is_null(); }

  // Whether the kubelet has not yet tried to start it.
  bool is_untried() const {
    return !is_running() && util::at(status, "state.terminated").is_null() &&
           util::at(status, "lastState.terminated").is_null() &&
           util::holds({"", "ContainerCreating", "PodInitializing"}, waiting_reason());
  }

  const util::Json& spec(std::string_view field) const {
    static const util::Json none;
    for (const util::Json& each : pod.at(is_init ? "spec.initContainers" : "spec.containers")) {
      if (util::text(each, "name") == name()) return util::at(each, field);
    }
    return none;
  }

  // Returns the container's last Event since `since` that has this reason, and whose message starts with
  // `beginning`.
  std::optional<Event> last_event(Events& events, std::string_view reason, std::string_view beginning,
                                  const std::string& since) const {
    return events.last(pod, [&](const Event& each) {
      return each.reason == reason && each.message.starts_with(beginning) && each.time >= since &&
             each.field_path.ends_with("{" + name() + "}");
    });
  }

  util::Command logs_command() const {
    return util::Command("kubectl logs {} -n {} -c {}", pod.name(), pod.ns(), name());
  }
};

// Init containers come first, as they do when the pod starts.
std::vector<Container> containers_of(const kube::Object& pod) {
  std::vector<Container> all;
  for (const util::Json& each : pod.at("status.initContainerStatuses")) all.push_back({pod, each, true});
  for (const util::Json& each : pod.at("status.containerStatuses")) all.push_back({pod, each, false});
  return all;
}

PodFault waiting_fault(const kube::Object& pod, const std::string& text, const util::Message& remedy) {
  return {{pod, text, remedy}, "pod-not-ready", gist(text, pod), checks::Severity::warning};
}

std::optional<PodFault> scheduling_fault(const kube::Object& pod, Events& events) {
  if (!pod.text("spec.nodeName").empty()) return std::nullopt;
  auto message = util::text(pod.condition("PodScheduled"), "message");
  if (message.empty()) {
    const auto event = events.last(pod, [](const Event& each) { return each.reason == "FailedScheduling"; });
    if (!event) {
      return waiting_fault(pod, "no scheduler has placed it yet.",
                           fmt::format("If that lasts, make sure that the scheduler {} is running.",
                                       pod.text("spec.schedulerName")));
    }
    message = event->message;
  }
  // The rest of the scheduler's message only says that preempting other pods would not help either.
  for (const char* rest : {" no new claims to deallocate", " preemption: "})
    message.resize(std::min(message.size(), message.find(rest)));
  return PodFault{{pod, "it cannot be scheduled: " + relayed(message),
                   "Give it a node that fits, or change the requests, selectors, tolerations or volumes that "
                   "the message names."},
                  "pod-unschedulable",
                  gist(message, pod)};
}

std::optional<PodFault> image_fault(const Container& container, Events& events) {
  const auto reason = container.waiting_reason();
  if (!util::holds({"ErrImagePull", "ImagePullBackOff", "ErrImageNeverPull", "InvalidImageName",
                    "ImageInspectError", "RegistryUnavailable"},
                   reason))
    return std::nullopt;
  const auto image = util::text(container.spec("image"));
  auto message = util::text(container.status, "state.waiting.message");
  // During the back-off, an older kubelet reports the registry's answer only in an Event.
  if (reason == "ImagePullBackOff" && message.ends_with(image + '"')) {
    if (const auto event =
            container.last_event(events, "Failed", "Failed to pull image \"" + image + '"', ""))
      message = event->message;
  }
  return PodFault{
      {container.pod,
       fmt::format("{} cannot get its image {} ({}): {}", container.title(), image, reason, relayed(message)),
       "Correct the image's name or tag, or give the pod a pull secret for its registry."},
      "pod-cannot-start",
      "image " + image,
      checks::Severity::blocker,
      true};
}

// Returns how the container ended, if it has failed and has not been ready since. Otherwise returns null.
const util::Json& unrecovered_exit(const Container& container) {
  static const util::Json none;
  const util::Json& now = util::at(container.status, "state.terminated");
  if (!now.is_null()) {
    // With restartPolicy Always, even a container that exits with 0 is a fault.
    const bool may_end = container.is_init ? container.spec("restartPolicy") != "Always"
                                           : container.pod.text("spec.restartPolicy") != "Always";
    return may_end && util::integer(util::at(now, "exitCode")) == 0 ? none : now;
  }
  const bool unready_since_restart =
      container.is_running() && util::text(container.pod.condition("Ready"), "lastTransitionTime") <=
                                    util::text(container.status, "state.running.startedAt");
  return container.waiting_reason() == "CrashLoopBackOff" || unready_since_restart
             ? util::at(container.status, "lastState.terminated")
             : none;
}

// The message of an exit is not shown, because it may be the end of the container's log.
std::optional<PodFault> crash_fault(const Container& container, Events& events) {
  const util::Json& exit = unrecovered_exit(container);
  const bool backs_off = container.waiting_reason() == "CrashLoopBackOff";
  if (exit.is_null() && !backs_off) return std::nullopt;
  const auto reason = util::text(exit, "reason");
  const auto code = util::text(exit, "exitCode");
  auto text = container.title() + (backs_off ? " keeps stopping (CrashLoopBackOff)" : " has stopped");
  if (!exit.is_null()) {
    text += ", last with exit code " + code;
    if (!reason.empty() && reason != "Error") text += fmt::format(" ({})", reason);
  }
  const auto restarts = util::integer(util::at(container.status, "restartCount"));
  text += restarts > 0
              ? fmt::format(", after {}.", util::counted(static_cast<std::size_t>(restarts), "restart"))
              : ".";
  for (const char* probe : {"Liveness probe", "Startup probe"}) {
    const auto event = container.last_event(events, "Unhealthy", probe, util::text(exit, "startedAt"));
    if (event && event->time <= util::text(exit, "finishedAt")) text += ' ' + relayed(event->message);
  }
  const auto limit = util::text(container.spec("resources.limits.memory"));
  auto remedy = util::message(
      "See why with {}", container.is_running() ? container.logs_command().with(util::Command("--previous"))
                                                : container.logs_command());
  if (reason == "OOMKilled") {
    remedy = limit.empty() ? "Its node ran out of memory. Give it a memory request that covers what it uses."
                           : fmt::format("Raise its memory limit, which is {}.", limit);
  }
  return PodFault{
      {container.pod, text, remedy}, "pod-crashing", fmt::format("{} {} {}", container.name(), code, reason)};
}

// Reports any other reason why the kubelet cannot start the container, such as CreateContainerConfigError.
std::optional<PodFault> start_fault(const Container& container) {
  const auto reason = container.waiting_reason();
  if (util::holds({"", "ContainerCreating", "PodInitializing"}, reason)) return std::nullopt;
  const auto message = util::text(container.status, "state.waiting.message");
  return PodFault{
      {container.pod, fmt::format("{} cannot start ({}): {}", container.title(), reason, relayed(message)),
       reason == "CreateContainerConfigError"
           ? "Create the Secret, ConfigMap or key that the message names, or correct the pod template."
           : "See " + kube::describe_command(container.pod)},
      "pod-cannot-start",
      fmt::format("{} {} {}", container.name(), reason, gist(message, container.pod))};
}

// The kubelet attaches and mounts the volumes, makes the sandbox, and pulls the images, in that order. So a
// sign of a later step shows that an earlier failure is over.
std::optional<PodFault> setup_fault(const kube::Object& pod, Events& events) {
  if (pod.text("status.phase") != "Pending" || pod.has_condition("PodReadyToStartContainers") ||
      !std::ranges::all_of(containers_of(pod), &Container::is_untried))
    return std::nullopt;
  std::optional<Event> failure;
  for (const Event& each : events.about(pod)) {
    // The kubelet's summary of a timeout says less than the failure that led to it.
    const bool is_summary = each.message.starts_with("Unable to attach or mount volumes");
    if (util::holds({"FailedMount", "FailedAttachVolume", "FailedMapVolume", "FailedCreatePodSandBox"},
                    each.reason)) {
      if (!failure || !is_summary) failure = each;
    } else if (each.reason == "Pulling" || each.reason == "Pulled" ||
               (each.reason == "SuccessfulAttachVolume" && failure &&
                failure->reason == "FailedAttachVolume")) {
      failure.reset();
    }
  }
  if (!failure) return std::nullopt;
  const bool is_sandbox = failure->reason == "FailedCreatePodSandBox";
  return PodFault{
      {pod,
       fmt::format("{} ({}): {}", is_sandbox ? "its node cannot set it up" : "it cannot get a volume",
                   failure->reason, relayed(failure->message)),
       is_sandbox ? fmt::format("See the network plugin and the container runtime of node {}.",
                                pod.text("spec.nodeName"))
                  : "Create what the volume refers to, or free the volume from the node that holds it. "
                    "Otherwise see the logs of its storage driver."},
      "pod-cannot-start",
      gist(failure->message, pod)};
}

std::optional<PodFault> probe_fault(const Container& container, Events& events) {
  if (!container.is_running()) return std::nullopt;
  const char* probe = util::at(container.status, "started") == false ? "Startup probe" : "Readiness probe";
  const auto event = container.last_event(events, "Unhealthy", probe,
                                          util::text(container.status, "state.running.startedAt"));
  if (!event) return std::nullopt;
  return PodFault{{container.pod,
                   fmt::format("{} runs, but is not ready. {}", container.title(), relayed(event->message)),
                   "See why with " + container.logs_command()},
                  "pod-not-ready",
                  container.name() + ' ' + gist(event->message, container.pod)};
}

// Describes the pod from its status alone, when no specific fault was found.
PodFault unexplained_fault(const kube::Object& pod, const std::vector<Container>& unready) {
  if (const auto running = std::ranges::find_if(unready, &Container::is_running); running != unready.end()) {
    const bool only_runs_once = running->is_init && running->spec("restartPolicy") != "Always";
    return waiting_fault(
        pod, running->title() + (only_runs_once ? " has not finished." : " runs, but is not ready."),
        "If that lasts, see " + running->logs_command());
  }
  auto text = fmt::format("it is {}, and not ready.", pod.text("status.phase"));
  if (const auto message = util::text(pod.condition("Ready"), "message"); !message.empty())
    text += " Its Ready condition says: " + relayed(message);
  return waiting_fault(pod, text, "If that lasts, see " + kube::describe_command(pod));
}

}  // namespace

const std::vector<Event>& Events::about(const kube::Object& object) {
  if (!m_is_read) {
    m_is_read = true;
    m_installation.attempt([&] {
      for (const auto& each : m_cluster.list({"", "Event"}, m_installation.ns)) {
        m_by_uid[each.text("involvedObject.uid")].push_back(
            {each.text("reason"),
             util::replaced(each.text("message"), "(combined from similar events): ", ""), last_time_of(each),
             each.text("involvedObject.fieldPath")});
      }
    });
    // Within one second the order of names is kept, since a name ends in the time when the Event was made.
    for (auto& [uid, events] : m_by_uid) std::ranges::stable_sort(events, {}, &Event::time);
  }
  return m_by_uid[object.uid()];
}

std::string relayed(const std::string& message) {
  auto text = message;
  // The kubelet quotes the command line of a probe that has timed out.
  const auto start = text.find("command \"");
  if (const auto end = text.rfind("\" timed out"); end != std::string::npos && start < end)
    text.replace(start, end + 1 - start, "its command");
  if (util::trimmed(text).empty()) return "no reason is given.";
  text = kube::Response{.body = {{"message", text}}}.message();
  text = util::printable(util::replaced(util::trimmed(text), "\n", " "));
  return text.ends_with('.') ? text : text + '.';
}

PodFault diagnose_pod(const kube::Object& pod, Events& events) {
  if (pod.is_terminating()) {
    return waiting_fault(
        pod, "it is being deleted, and has not gone yet.",
        "If that lasts, look for a finalizer or a lost node in " + kube::describe_command(pod));
  }
  if (pod.text("status.phase") == "Failed" && !pod.text("status.reason").empty()) {
    return {{pod,
             fmt::format("it has failed ({}): {}", pod.text("status.reason"),
                         relayed(pod.text("status.message"))),
             "See " + kube::describe_command(pod)},
            "pod-crashing",
            pod.text("status.reason")};
  }
  if (auto fault = scheduling_fault(pod, events)) return *fault;
  std::vector<Container> unready;
  for (const Container& each : containers_of(pod)) {
    if (util::at(each.status, "ready") != true) unready.push_back(each);
  }
  for (const Container& each : unready) {
    if (auto fault = image_fault(each, events)) return *fault;
    if (auto fault = crash_fault(each, events)) return *fault;
    if (auto fault = start_fault(each)) return *fault;
  }
  if (auto fault = setup_fault(pod, events)) return *fault;
  for (const Container& each : unready) {
    if (auto fault = probe_fault(each, events)) return *fault;
  }
  return unexplained_fault(pod, unready);
}

std::vector<std::string> missing_claims(const kube::Snapshot& cluster, const kube::Object& pod) {
  auto names = kube::mounted_claims(pod);
  std::erase_if(names, [&](const std::string& name) {
    return cluster.find(kube::kinds::claim, pod.ns(), name).has_value();
  });
  return names;
}

}  // namespace status
