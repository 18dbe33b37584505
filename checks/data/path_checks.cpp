// Checks that a container which keeps its PVC still finds its data on it.
#include <algorithm>

#include "checks/data/data_folders.hpp"
#include "checks/data/stores.hpp"
#include "checks/data/successions.hpp"
#include "checks/tables.hpp"
#include "milvus/instance.hpp"
#include "util/secrets.hpp"
#include "util/text.hpp"

namespace checks {
namespace {

struct Detour {
  std::string message;
  Severity severity = Severity::blocker;
};

std::string place_in_words(const std::optional<Location>& location) {
  if (!location) return "no PVC";
  return fmt::format("{} of PVC {}", location->folder == "/" ? "the root" : "the folder " + location->folder,
                     location->claim);
}

bool names_claim(const kube::Object& workload, const std::string& claim) {
  return std::ranges::count(kube::claims_named_by(workload), claim) > 0;
}

// A standalone Milvus has its folders in nested settings, and only some of them hold what cannot be made
// again.
std::vector<DataFolder> milvus_folders(const Change& change, const Container& container,
                                       const kube::Objects& release) {
  auto objects = release;
  std::erase_if(objects, kube::is_deployment);
  objects.push_back(container.workload());
  std::vector<DataFolder> folders;
  for (const auto& milvus : milvus::from_deployments(objects, change.cluster(), change.settings().offline)) {
    if (milvus.is_cluster() || milvus.why_no_settings) continue;  // milvus-data-location reports the latter
    const auto add = [&](const char* key, const char* otherwise) {
      folders.push_back({key, milvus.setting(key, otherwise)});
    };
    if (milvus::queue_of(milvus) == "rocksmq") add("rocksmq.path", "/var/lib/milvus/rdb_data");
    if (milvus.setting("common.storageType") == "local") add("localStorage.path", "/var/lib/milvus/data");
    if (milvus.setting("etcd.use.embed") == "true") add("etcd.data.dir", "default.etcd");
  }
  return folders;
}

// One old container, and the one that takes over from it.
class Handover {
 public:
  Handover(const Change& change, const Succession& succession, const Container& old, const Container& next)
      : m_change(change),
        m_succession(succession),
        m_old(old),
        m_next(next),
        m_old_folders(folders_of(old, change.previous().objects)),
        m_next_folders(folders_of(next, change.next().objects)) {}

  std::optional<Detour> detour_of(const Mount& mount, const Location& place) const {
    const bool keeps_claim = names_claim(m_next.workload(), place.claim);
    // A PVC that leaves the release's pods altogether is for data-detached.
    if (!keeps_claim && std::ranges::none_of(m_change.next().objects, [&](const kube::Object& each) {
          return names_claim(each, place.claim);
        }))
      return std::nullopt;
    bool is_settled = false;
    for (const DataFolder& folder : m_old_folders) {
      const auto location = m_old.locate(folder.path);
      if (!location || location->claim != place.claim || !is_within(folder.path, mount.path)) continue;
      const auto leads_there = [&](const DataFolder& each) { return m_next.locate(each.path) == location; };
      if (std::ranges::any_of(m_next_folders, leads_there)) {
        is_settled = true;
      } else if (const DataFolder* heir = heir_of(folder)) {
        return Detour{
            fmt::format("Container {} has its data in {}, which is {}. It would use {}{}, which is {}.",
                        m_old.name(), folder.path, place_in_words(location), heir->path,
                        heir->option.empty() ? "" : " (" + heir->option + ")",
                        place_in_words(m_next.locate(heir->path)))};
      }
    }
    return is_settled || !keeps_claim ? std::nullopt : detour_by_mounts(mount, place);
  }

 private:
  std::vector<DataFolder> folders_of(const Container& container, const kube::Objects& release) const {
    return util::contains(container.command(), "milvus run ") ? milvus_folders(m_change, container, release)
                                                              : data_folders_of(container);
  }

  // The folder that stands for this old one: under the same option, or because one of the two is a store's
  // default.
  const DataFolder* heir_of(const DataFolder& old) const {
    const auto is_new = [&](const DataFolder& each) {
      return std::ranges::none_of(m_old_folders, [&](const DataFolder& other) {
        return &other != &old && other.option == each.option && other.path == each.path;
      });
    };
    for (const DataFolder& each : m_next_folders) {
      if (each.option == old.option && is_new(each)) return &each;
    }
    const auto other = std::ranges::find_if(m_next_folders, is_new);
    return store_of(m_next) != nullptr && other != m_next_folders.end() ? &*other : nullptr;
  }

  // For an application whose data folder is not known.
  std::optional<Detour> detour_by_mounts(const Mount& mount, const Location& place) const {
    const auto now_there = m_next.locate(mount.path);
    if (now_there == place) return std::nullopt;
    const auto severity =
        is_expendable(mount.path.substr(mount.path.rfind('/') + 1)) ? Severity::warning : Severity::blocker;
    const auto mounts = m_next.mounts();
    const auto moved = std::ranges::find_if(mounts, [&](const Mount& each) {
      return each.location && each.location->claim == place.claim &&
             is_within(place.folder, each.location->folder);
    });
    if (now_there && (moved == mounts.end() || moved->path == mount.path || !is_told_of(moved->path))) {
      return Detour{fmt::format("In container {}, {} is {}. It would be {}.", m_old.name(), mount.path,
                                place_in_words(place), place_in_words(now_there)),
                    severity};
    }
    if (moved == mounts.end()) {
      const bool is_main = m_old.name() == m_succession.before.front().name();
      if (!is_main && is_mounted_by_any(place.claim)) return std::nullopt;  // a sidecar no longer needs it
      return Detour{fmt::format("Container {} would no longer mount {}, which it has at {}.", m_old.name(),
                                place_in_words(place), mount.path),
                    severity};
    }
    if (is_told_of(moved->path)) return std::nullopt;
    // Another image may look elsewhere by itself.
    return Detour{fmt::format("Container {} would have {} at {} instead of {}, and nothing tells it so.",
                              m_old.name(), place_in_words(place), moved->path, mount.path),
                  m_old.image_name() == m_next.image_name() ? severity : Severity::warning};
  }

  bool is_told_of(const std::string& path) const {
    const auto text = m_next.instructions();
    return std::ranges::any_of(std::string_view("/ \n\"',;"),
                               [&](char end) { return util::contains(text, path + end); });
  }

  bool is_mounted_by_any(const std::string& claim) const {
    return std::ranges::any_of(m_succession.after, [&](const Container& each) {
      return std::ranges::any_of(each.mounts(), [&](const Mount& mount) {
        return mount.location && mount.location->claim == claim;
      });
    });
  }

  const Change& m_change;
  const Succession& m_succession;
  const Container& m_old;
  const Container& m_next;
  std::vector<DataFolder> m_old_folders;
  std::vector<DataFolder> m_next_folders;
};

// At most one for each PVC.
std::map<std::string, Detour> detours_in(const Change& change, const Succession& succession) {
  std::map<std::string, Detour> detours;
  for (const Container& old : succession.before) {
    const Container* next = succession.heir_of(old);
    if (next == nullptr || !writes_data(change, old)) continue;
    const Handover handover(change, succession, old, *next);
    for (const Mount& mount : old.mounts()) {
      if (!mount.location || mount.is_read_only || !has_data(change, old.workload(), mount.location->claim))
        continue;
      const auto detour = handover.detour_of(mount, *mount.location);
      if (!detour) continue;
      auto& kept = detours.emplace(mount.location->claim, *detour).first->second;
      if (detour->severity > kept.severity) kept = *detour;
    }
  }
  return detours;
}

void data_path(const Change& change, Findings& findings) {
  for_each_succession(change, findings, [&](const Succession& succession) {
    if (detours_in(change, succession).empty()) return;
    std::map<std::string, Detour> detours;
    for (const auto& earlier : from_what_has_run(change, succession))
      detours.merge(detours_in(change, earlier));
    for (const auto& [claim, detour] : detours) {
      findings
          .add(succession.manifest,
               util::without_secrets(detour.message) +
                   " The data stays there, but the application would start without it.",
               "Keep the mount, its subPath and the data folder as they are. If the data has been moved, "
               "give --skip data-path.")
          .severity = detour.severity;
    }
  });
}

}  // namespace

std::vector<Check> path_checks() {
  return {{"data-path", Severity::blocker, Cause::data_loss,
           "A workload keeps a Bound PVC, but no longer mounts it, or its subPath or the application's data "
           "folder leads elsewhere.",
           data_path, Check::manifests, Check::data}};
}

}  // namespace checks
