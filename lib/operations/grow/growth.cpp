#include "lib/operations/grow/growth.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "lib/operations/grow/remount.hpp"
#include "lib/plan/claims.hpp"
#include "lib/util/relayed_text.hpp"
#include "lib/util/text.hpp"

// Grows PVCs by raising their requests, and then watches their status. When a resize waits for the node, it
// annotates the pod to prompt the kubelet. If the kubelet still does not act, it concludes that the volume
// grows only when the pod restarts.
namespace operations {
namespace {

using kube::Claim;

// Returns the JSON patch that sets a PVC's request, unless someone has changed it since it was read.
util::Json resize_patch(const Claim& claim, const kube::Quantity& size) {
  const char* path = "/spec/resources/requests/storage";
  return util::Json::array(
      {{{"op", "test"}, {"path", path}, {"value", claim.text("spec.resources.requests.storage")}},
       {{"op", "replace"}, {"path", path}, {"value", size.str()}}});
}

// Returns the server's refusal, or nothing once the PVC asks for this size or needs no change.
std::optional<std::string> request_size(const Context& context, Claim claim, const kube::Quantity& size) {
  const bool lowering = claim.requested_size() > size;
  for (int attempt = 0;; ++attempt) {
    const auto response = context.client.patch(kube::resources::claims, claim, resize_patch(claim, size));
    if (response.ok()) return std::nullopt;
    // The answer to an earlier try may have been lost, or another run may have been faster.
    const auto now = context.client.get(kube::resources::claims, claim.ns(), claim.name());
    if (!now || Claim(*now).requested_size() == size || (!lowering && Claim(*now).requested_size() > size))
      return std::nullopt;
    if (attempt == 3 || (!response.conflict() && Claim(*now).requested_size() == claim.requested_size()))
      return response.message();
    claim = Claim(*now);
  }
}

// The longest that the kubelet takes to look at a pod's volumes without being prompted.
constexpr std::chrono::milliseconds kubelet_sync_period = std::chrono::seconds(90);
// The least time that the kubelet is given after a prompt. An error must also last this long to count.
constexpr std::chrono::milliseconds kubelet_response_time = std::chrono::seconds(10);

constexpr const char* do_not_restart =
    "Do not restart its pod, which could not mount the volume again. Have the storage driver fixed, or give "
    "the PVC a new volume with helm milvus move and the --size that it asked for.";

bool awaits_its_node(const kube::Claim& claim) {
  return claim.has_condition("FileSystemResizePending");
}

// This gRPC code is how a CSI driver says that it cannot grow a volume in use.
bool means_offline(const std::string& error) {
  return util::contains(error, "FailedPrecondition") || util::contains(error, "does not support online");
}

std::string node_error(const kube::Claim& claim) {
  return claim.has_condition("NodeResizeError") ? util::text(claim.condition("NodeResizeError"), "message")
                                                : "";
}

kube::Objects pods_using(const kube::Objects& pods, const std::vector<kube::Claim>& claims) {
  const auto names = kube::names_of(claims);
  kube::Objects found;
  std::ranges::copy_if(pods, std::back_inserter(found), [&](const kube::Object& pod) {
    const auto mounted = kube::mounted_claims(pod);
    return !kube::is_finished_pod(pod) && std::ranges::find_first_of(mounted, names) != mounted.end();
  });
  return found;
}

// Before Kubernetes 1.32, a failure on the node shows only as an Event of the pod.
std::optional<std::string> failure_in_events(const Context& context, const kube::Object& pod) {
  try {
    for (const auto& event : context.client.list(kube::resources::events, pod.ns(),
                                                 {.fields = "involvedObject.uid=" + pod.uid()})) {
      if (event.text("reason") == "VolumeResizeFailed" && !means_offline(event.text("message")))
        return fmt::format("A volume of {} cannot grow: {}\n{}", pod.title(),
                           util::relayed_text(event.text("message")), do_not_restart);
    }
  } catch (const kube::ApiError& error) {
    if (!error.response.denied()) throw;
    context.say(fmt::format("WARNING  The Events of {} could not be read for a failed resize.", pod.title()));
  }
  return std::nullopt;
}

class CapacityWatch {
 public:
  CapacityWatch(const Context& context, std::string ns, std::vector<std::string> names)
      : m_context(context), m_ns(std::move(ns)), m_names(std::move(names)) {}

  // The PVCs that have yet to grow. One that only waits for a pod to mount it is left out.
  std::vector<kube::Claim> growing;
  kube::Objects pods;

  // Reads the PVCs again, reports what has changed, and prompts the kubelet for each PVC that waits for its
  // node.
  void refresh() {
    growing.clear();
    pods = m_context.client.list(kube::resources::pods, m_ns);
    for (const auto& object : m_context.client.list(kube::resources::claims, m_ns)) {
      if (std::ranges::count(m_names, object.name()) == 0) continue;
      const kube::Claim claim(object);
      note(claim);
      if (!plan::is_growing(claim) || (awaits_its_node(claim) && pods_using(pods, {claim}).empty())) continue;
      growing.push_back(claim);
      if (awaits_its_node(claim) && !m_prompts.contains(claim.name()))
        m_prompts[claim.name()] = prompt(claim);
    }
  }

  bool has_failed(const kube::Claim& claim) const {
    return has_failed_on_its_node(claim) && unchanged_for(claim) > kubelet_response_time;
  }

  // Whether the resize waits for the kubelet, which has neither started it nor reported an error.
  static bool is_unanswered(const kube::Claim& claim) {
    return awaits_its_node(claim) && node_error(claim).empty() &&
           claim.text("status.allocatedResourceStatuses.storage") != "NodeResizeInProgress";
  }

  bool needs_restart(const kube::Claim& claim) const {
    if (!is_unanswered(claim)) return awaits_its_node(claim) && means_offline(node_error(claim));
    return unchanged_for(claim) >
           (m_prompts.at(claim.name())
                ? std::clamp(m_context.timeout / 3, kubelet_response_time, kubelet_sync_period)
                : kubelet_sync_period);
  }

 private:
  struct State {
    std::string text;
    util::Clock::Time since;
  };

  void note(const kube::Claim& claim) {
    const auto text = plan::is_growing(claim)
                          ? fmt::format("{} of {} ({})", claim.capacity().str(), claim.requested_size().str(),
                                        driver_condition(claim))
                          : "now " + claim.capacity().str();
    if (m_states[claim.name()].text == text) return;
    m_states[claim.name()] = {text, m_context.clock.now()};
    m_context.say(fmt::format("PVC {}: {}", claim.name(), text));
  }

  util::Clock::Time::duration unchanged_for(const kube::Claim& claim) const {
    return m_context.clock.now() - m_states.at(claim.name()).since;
  }

  // Annotates the PVC's pods, since any change to a pod makes the kubelet look at its volumes at once.
  // Returns whether the writes succeeded.
  bool prompt(const kube::Claim& claim) const {
    const util::Json patch = {
        {"metadata",
         {{"annotations", {{"helm-milvus/volume-resized", claim.text("metadata.resourceVersion")}}}}}};
    return std::ranges::all_of(pods_using(pods, {claim}), [&](const kube::Object& pod) {
      return m_context.client.patch(kube::resources::pods, pod, patch).ok();
    });
  }

  const Context& m_context;
  std::string m_ns;
  std::vector<std::string> m_names;
  std::map<std::string, State> m_states;
  std::map<std::string, bool> m_prompts;
};

std::string describe_stall(const kube::Claim& claim) {
  return fmt::format(
      "PVC {} still has {} of {}: {}\n{}", claim.name(), claim.capacity().str(), claim.requested_size().str(),
      driver_condition(claim),
      has_failed_on_its_node(claim)
          ? do_not_restart
          : "The request stands, and the driver keeps trying. Run the same command again to go on.");
}

}  // namespace

std::optional<plan::Problem> why_cannot_grow(const kube::Snapshot& cluster, const Claim& claim,
                                             const kube::Quantity& size) {
  if (!claim.is_bound()) {
    return plan::Problem{claim,
                         fmt::format("PVC {} is {}, not Bound", claim.name(), claim.text("status.phase")),
                         "see why it has no volume: " + util::Message(kube::describe_command(claim))};
  }
  const plan::Problem is_static{claim, fmt::format("PVC {} is statically provisioned", claim.name()),
                                "make a larger volume for it"};
  const auto name = claim.storage_class().value_or("");
  if (name.empty()) return is_static;
  try {
    const auto& classes = cluster.list(kube::kinds::storage_class, "");
    const auto found = std::ranges::find(classes, name, &kube::Object::name);
    if (found == classes.end())
      return plan::Problem{claim, fmt::format("StorageClass \"{}\" does not exist", name),
                           "create that StorageClass, with allowVolumeExpansion: true"};
    if (found->text("provisioner") == "kubernetes.io/no-provisioner") return is_static;
    if (found->at("allowVolumeExpansion") == true) return std::nullopt;
    return plan::Problem{claim, fmt::format("StorageClass \"{}\" does not allow expansion", name),
                         "set allowVolumeExpansion: true on the StorageClass if its driver supports it"};
  } catch (const kube::Unknown&) {
    const auto& answer =
        cluster.attempt({kube::DryRunRequest::Verb::patch, claim, resize_patch(claim, size)});
    if (answer.denied()) throw;
    if (answer.ok()) return std::nullopt;
    return plan::Problem{claim, "the server refuses: " + answer.message(),
                         fmt::format("ask whether StorageClass \"{}\" can allow expansion", name)};
  }
}

std::optional<plan::Problem> why_cannot_grow(const kube::Snapshot& cluster, const std::vector<Claim>& claims,
                                             const kube::Quantity& size) {
  std::set<std::optional<std::string>> good_classes;
  for (const Claim& claim : claims) {
    if (claim.is_bound() && !good_classes.insert(claim.storage_class()).second) continue;
    if (auto why = why_cannot_grow(cluster, claim, size)) return why;
  }
  return std::nullopt;
}

std::vector<std::string> grow_claims(const Context& context, const std::vector<Claim>& claims,
                                     const kube::Quantity& size, bool is_required) {
  std::vector<std::string> accepted;
  for (const Claim& claim : claims) {
    const auto from = claim.requested_size().str();
    if (const auto refusal = request_size(context, claim, size)) {
      const auto message =
          fmt::format("PVC {} cannot go from {} to {}: {}", claim.name(), from, size.str(), *refusal);
      if (is_required)
        throw util::Error("{}\nNo StatefulSet was touched. Run the same command again to go on.", message);
      context.say("WARNING  " + message);
    } else {
      context.say(fmt::format("PVC {}: {} -> {}", claim.name(), from, size.str()));
      accepted.push_back(claim.name());
    }
  }
  return accepted;
}

std::vector<std::string> grow_latecomers(const Context& context, const kube::StatefulSet& wanted,
                                         const Claim& claim_template) {
  const kube::StatefulSet set(context.read_again(wanted).value_or(wanted));
  const auto size = claim_template.requested_size();
  std::vector<Claim> late;
  context.within(std::chrono::seconds(20)).wait_until([&] {
    late = plan::claims_of(set, claim_template, context.list_sorted(kube::resources::claims, set.ns()));
    std::erase_if(late, [&](const Claim& claim) {
      return claim.is_terminating() || std::max(claim.requested_size(), claim.capacity()) >= size;
    });
    return std::ranges::all_of(late, &Claim::is_bound);
  });
  return grow_claims(context, late, size, false);
}

bool has_failed_on_its_node(const kube::Claim& claim) {
  return claim.has_condition("NodeResizeError") && !means_offline(node_error(claim));
}

std::string driver_condition(const kube::Claim& claim) {
  const util::Json& conditions = claim.at("status.conditions");
  if (conditions.empty()) return "the driver has reported nothing yet";
  const util::Json& latest =
      claim.has_condition("NodeResizeError") ? claim.condition("NodeResizeError") : conditions.back();
  const auto message = util::relayed_text(util::text(latest, "message"));
  return util::text(latest, "type") + (message.empty() ? "" : ": " + std::string(util::trimmed(message)));
}

util::Message remedy_for_growth(const kube::Claim& claim) {
  if (has_failed_on_its_node(claim)) return do_not_restart;
  if (awaits_its_node(claim)) return "It finishes when its pod restarts; --restart-pods does that.";
  return util::message("See {}", kube::describe_command(claim));
}

std::optional<std::string> await_capacity(const Context& context, const kube::Object& subject,
                                          std::vector<std::string> claims, bool may_restart) {
  if (claims.empty()) return std::nullopt;
  CapacityWatch watch(context, subject.ns(), std::move(claims));
  const auto needs_restart = [&](const kube::Claim& claim) { return watch.needs_restart(claim); };
  const auto is_wait_over = [&] {
    watch.refresh();
    return std::ranges::all_of(watch.growing, [&](const kube::Claim& claim) {
      return needs_restart(claim) || watch.has_failed(claim);
    });
  };
  // However short the timeout, no pod is restarted before the kubelet has had its chance.
  if (!context.wait_until(is_wait_over) && std::ranges::any_of(watch.growing, CapacityWatch::is_unanswered)) {
    context.within(kubelet_sync_period).wait_until([&] {
      return is_wait_over() || std::ranges::none_of(watch.growing, CapacityWatch::is_unanswered);
    });
  }
  if (watch.growing.empty()) return std::nullopt;
  for (const auto& found : {std::ranges::find_if(watch.growing, has_failed_on_its_node),
                            std::ranges::find_if_not(watch.growing, needs_restart)}) {
    if (found != watch.growing.end()) return describe_stall(*found);
  }

  const auto waiting = pods_using(watch.pods, watch.growing);
  for (const auto& pod : waiting) {
    if (auto failure = failure_in_events(context, pod)) return failure;
  }
  if (!may_restart) {
    context.say(
        fmt::format("WARNING  {}: its volumes finish growing when these pods restart: {}. Give "
                    "--restart-pods to have that done one at a time.",
                    subject.title(), util::listed(kube::names_of(waiting))));
    return std::nullopt;
  }
  restart_to_remount(context, waiting);
  context.wait_until([&] {
    watch.refresh();
    return watch.growing.empty();
  });
  return watch.growing.empty() ? std::nullopt : std::optional(describe_stall(watch.growing.front()));
}

}  // namespace operations
