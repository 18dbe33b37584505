#include "plugin/status/volumes.hpp"

#include <algorithm>
#include <cmath>

#include "lib/helm/release.hpp"
#include "lib/operations/grow/growth.hpp"
#include "lib/plan/claims.hpp"
#include "lib/plan/move.hpp"
#include "lib/plan/retained_claims.hpp"
#include "lib/util/text.hpp"

// The PVCs of one volumeClaimTemplate grow together, so they share a finding. A volume cannot shrink again,
// so no growth is advised where it would not help.
namespace status {
namespace {

struct MeasuredClaim {
  kube::Claim claim;
  VolumeUse use;
};

// A volumeClaimTemplate, or a PVC that comes from none.
struct VolumeGroup {
  kube::Object owner;  // the StatefulSet, or that PVC
  std::string volume;  // the name of the template, or of that PVC
  std::vector<kube::Claim> claims;
};

std::vector<VolumeGroup> volume_groups(const milvus::Installation& installation) {
  const auto& claims = installation.claims.value_or_empty();
  std::vector<VolumeGroup> groups;
  std::set<std::string> taken;
  for (const auto& workload : installation.workloads) {
    const kube::StatefulSet set(workload);
    for (const auto& each : set.templates()) {
      groups.push_back({workload, each.name(), plan::claims_of(set, each, claims)});
      std::erase_if(groups.back().claims,
                    [&](const kube::Claim& claim) { return !taken.insert(claim.name()).second; });
    }
  }
  for (const auto& claim : claims) {
    if (!taken.contains(claim.name())) groups.push_back({claim, claim.name(), {kube::Claim(claim)}});
  }
  return groups;
}

// Returns half as much again as this PVC has, in a round number. The group may ask for more already.
kube::Quantity size_to_advise(const VolumeGroup& group, const kube::Claim& full) {
  constexpr double mebibyte = 1024.0 * 1024;
  const double wanted = full.capacity().approximately() * 1.5 / mebibyte;
  const double step = wanted > 1024 ? 1024 : 100;
  auto size = kube::Quantity::parse(fmt::format("{:.0f}Mi", std::ceil(wanted / step) * step))
                  .value_or(full.capacity());
  for (const auto& each : group.claims) size = std::max(size, each.requested_size());
  if (const auto declared = kube::Workload(group.owner).find_template(group.volume))
    size = std::max(size, declared->requested_size());
  return size;
}

util::Message advice_to_grow(const Inspection& inspection, const VolumeGroup& group,
                             const kube::Claim& full) {
  const auto size = size_to_advise(group, full);
  const auto obstacle = kube::Known<std::optional<plan::Problem>>::from([&] {
                          return operations::why_cannot_grow(inspection.cluster, full, size);
                        }).value_or_empty();
  const bool is_claim = kube::is_claim(group.owner);
  auto command = util::Command("helm milvus {} {} --size {}", obstacle ? "move" : "resize",
                               (is_claim ? "pvc/" : "") + group.owner.name(), size.str());
  if (kube::Workload(group.owner).templates().size() > 1)
    command = command.with(util::Command("--claim {}", group.volume));
  auto advice =
      obstacle ? util::message(
                     "It cannot grow, since {}. Free some room, or {}.\nA move copies it to a larger volume, "
                     "and stops each pod meanwhile: {}",
                     obstacle->message, obstacle->remedy.text, command.in(full.ns()))
               : util::message("Free some room, or grow it: {}", command.in(full.ns()));
  if (const auto source = inspection.query.source_of(group.owner, group.volume, true))
    advice += fmt::format("\nWith that, set {} to {}.", *source, size.str());
  return advice;
}

util::Message advice_for_full(const Inspection& inspection, const VolumeGroup& group,
                              const MeasuredClaim& fullest) {
  const auto& [claim, use] = fullest;
  if (plan::is_growing(claim))
    return fmt::format("Free some room, or wait until it has grown to {}.", claim.requested_size().str());
  // A filesystem takes up to a quarter of a small volume for itself.
  const double share = static_cast<double>(use.capacity) / claim.capacity().approximately();
  if (use.capacity > 0 && share < 0.7) {
    return fmt::format(
        "The PVC has {}, and the kubelet has measured a filesystem of {}. If it has just grown, ask again in "
        "two "
        "minutes. Otherwise that filesystem must grow, and a larger PVC would not help.",
        claim.capacity().str(), readable_bytes(use.capacity));
  }
  if (share > 1.25) {
    return fmt::format(
        "The PVC has {}, and lies on a filesystem of {} that others may share, so a larger PVC would not "
        "help. "
        "Free some room on that filesystem, or enlarge it.",
        claim.capacity().str(), readable_bytes(use.capacity));
  }
  return advice_to_grow(inspection, group, claim);
}

std::string fill_in_words(const VolumeUse& use) {
  if (use.inodes && use.inodes->percent() > use.bytes.percent())
    return fmt::format("It has used {}% of its inodes, and has {} left.", use.inodes->percent(),
                       use.inodes->free);
  return fmt::format("It is {}% full, with {} used and {} free.", use.bytes.percent(),
                     readable_bytes(use.bytes.used), readable_bytes(use.bytes.free));
}

void report_full(const Inspection& inspection, const VolumeGroup& group,
                 std::vector<MeasuredClaim> measured) {
  std::erase_if(measured, [](const MeasuredClaim& each) {
    return !severity_of_fill(each.use.percent()) ||
           each.claim.access_modes() == std::vector<std::string>{"ReadOnlyMany"};
  });
  if (measured.empty()) return;
  std::ranges::stable_sort(measured, std::greater(),
                           [](const MeasuredClaim& each) { return each.use.percent(); });
  const MeasuredClaim& fullest = measured.front();
  std::vector<std::string> others;
  for (const auto& each : std::span(measured).subspan(1))
    others.push_back(fmt::format("{} at {}%", each.claim.name(), each.use.percent()));
  inspection.entry.problems.push_back(
      finding_of("volume-full", severity_of_fill(fullest.use.percent()).value_or(checks::Severity::warning),
                 {fullest.claim,
                  fill_in_words(fullest.use) +
                      (others.empty() ? "" : "\nOther PVCs of its template: " + util::listed(others) + "."),
                  advice_for_full(inspection, group, fullest)}));
}

util::Json fill_json(const Fill& fill) {
  return {{"used", fill.used}, {"free", fill.free}, {"percent", fill.percent()}};
}

// A StatefulSet with no replicas is only stopped, and so may be an operator's resource without workloads.
bool is_leftover(const Inspection& inspection, const VolumeGroup& group, const kube::Claim& claim,
                 VolumeMeter& meter) {
  const milvus::Installation& installation = inspection.installation;
  if (plan::is_retained(claim) || !claim.label(plan::move_helper_label).empty() || !claim.is_bound())
    return false;
  if (const auto set = kube::as_stateful_set(group.owner)) {
    const auto ordinal = kube::ordinal_after(group.volume + "-" + set->name() + "-", claim.name());
    if (set->replicas() == 0 || set->runs_ordinal(ordinal.value_or(-1))) return false;
  } else if (!installation.resources.empty()) {
    return false;
  }
  const auto declares_it = [&](const kube::Object& release) {
    if (release.text("status") == "uninstalled") return false;
    const auto stored =
        helm::outline_of(milvus::last_contents_of(inspection.cluster, release), "last", inspection.cluster);
    return std::ranges::count(stored.objects, claim.key(), &kube::Object::key) > 0;
  };
  const auto mounts_it = [&](const kube::Object& each) {
    return std::ranges::count(kube::mounted_claims(each), claim.name()) > 0;
  };
  const auto has_user = [&](const kube::Kind& kind) {
    return std::ranges::any_of(inspection.cluster.list(kind, claim.ns()), mounts_it);
  };
  return meter.pods_of(claim).empty() && std::ranges::none_of(installation.releases, declares_it) &&
         std::ranges::none_of(
             std::array{kube::kinds::deployment, kube::kinds::stateful_set, kube::Kind{"batch", "CronJob"}},
             has_user);
}

util::Json total_json(const std::vector<kube::Claim>& claims) {
  kube::Quantity sum;
  for (const auto& each : claims) sum += each.capacity();
  return {{"volumes", kube::names_of(claims)}, {"bytes", std::llround(std::min(sum.approximately(), 1e18))}};
}

}  // namespace

std::optional<checks::Severity> severity_of_fill(std::int64_t percent) {
  if (percent < 80) return std::nullopt;
  return percent < 95 ? checks::Severity::warning : checks::Severity::blocker;
}

std::string readable_bytes(std::int64_t bytes) {
  return kube::readable_amount("storage",
                               kube::Quantity::parse(std::to_string(bytes)).value_or(kube::Quantity()));
}

void inspect_volumes(const Inspection& inspection, VolumeMeter& meter) {
  std::map<std::string, util::Json*> views;
  for (util::Json& each : inspection.entry.view["volumes"]) views[util::text(each, "name")] = &each;
  // While a workload is missing or scaled down by mistake, its data would look like leftovers.
  const bool is_whole = inspection.entry.problems.empty();
  std::vector<kube::Claim> leftover;
  std::vector<kube::Claim> retained;
  for (const VolumeGroup& group : volume_groups(inspection.installation)) {
    std::vector<MeasuredClaim> measured;
    for (const kube::Claim& claim : group.claims) {
      util::Json& view = *views.at(claim.name());
      view["statefulSet"] = view["template"] = view["bytes"] = view["inodes"] = nullptr;
      if (kube::is_stateful_set(group.owner))
        view.update({{"statefulSet", group.owner.name()}, {"template", group.volume}});
      if (plan::is_retained(claim)) retained.push_back(claim);
      inspection.attempt("leftover PVCs", [&] {
        if (is_whole && is_leftover(inspection, group, claim, meter)) leftover.push_back(claim);
      });
      inspection.attempt("how full the volumes are", [&] {
        const auto use = claim.is_bound() ? meter.measure(claim) : std::nullopt;
        if (!use) return;
        measured.push_back({claim, *use});
        view["bytes"] = fill_json(use->bytes);
        if (use->inodes) view["inodes"] = fill_json(*use->inodes);
      });
    }
    report_full(inspection, group, std::move(measured));
  }
  inspection.entry.view["unusedVolumes"] = {{"leftover", total_json(leftover)},
                                            {"retained", total_json(retained)}};
}

}  // namespace status
