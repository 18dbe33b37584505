#include "storage/move/kept.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

namespace storage {

bool is_put_back(const kube::Object& wanted) {
  return !wanted.annotation(put_back_annotation).empty();
}

bool is_kept(const kube::Object& claim) {
  return !claim.label(kept_label).empty() && !claim.is_terminating();
}

std::vector<Undo> undo_last_move(const std::vector<kube::Claim>& claims, const kube::Objects& all) {
  std::vector<Undo> history;
  for (const kube::Object& each : all) {
    const auto claim = std::ranges::find(claims, each.annotation(kept_for_annotation), &kube::Claim::name);
    if (is_kept(each) && claim != claims.end()) history.push_back({*claim, kube::Claim(each)});
  }
  const auto is_current = [](const Undo& each) {
    return each.kept.annotation(followed_by_annotation) == each.claim.text("spec.volumeName");
  };
  const auto is_undone = [](const Undo& each) { return each.kept.annotation(kept_by_annotation) != "move"; };
  // Times are in whole seconds.
  std::ranges::sort(history, std::greater(), [&](const Undo& each) {
    return std::tuple(each.kept.text("metadata.creationTimestamp"), is_current(each), is_undone(each));
  });
  std::set<std::string> seen;
  std::vector<Undo> undos;
  for (const Undo& each : history) {
    if (each.kept.annotation(move_id_annotation) != history.front().kept.annotation(move_id_annotation))
      break;
    if (seen.insert(each.claim.name()).second && is_current(each) && !is_undone(each)) undos.push_back(each);
  }
  std::ranges::reverse(undos);
  return undos;
}

std::string command_to_put_back(const std::string& kept, const std::string& ns) {
  return fmt::format("helm milvus move --undo pvc/{} -n {}", kept, ns);
}

std::string command_to_free(const kube::Object& kept) {
  return fmt::format("kubectl delete pvc {} -n {}", kept.name(), kept.ns());
}

}  // namespace storage
