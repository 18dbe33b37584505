#include "storage/move/kept.hpp"

#include <fmt/format.h>

namespace storage {

bool is_put_back(const kube::Object& wanted) {
  return !wanted.annotation(put_back_annotation).empty();
}

bool is_kept(const kube::Object& claim) {
  return !claim.label(kept_label).empty() && !claim.is_terminating();
}

std::optional<kube::Claim> last_kept_for(const std::string& name, const kube::Objects& claims) {
  std::optional<kube::Claim> last;
  for (const kube::Object& claim : claims) {
    if (is_kept(claim) && claim.annotation(kept_for_annotation) == name &&
        (!last || claim.text("metadata.creationTimestamp") > last->text("metadata.creationTimestamp")))
      last.emplace(claim);
  }
  return last;
}

std::string command_to_free(const kube::Object& kept) {
  return fmt::format("kubectl delete pvc {} -n {}", kept.name(), kept.ns());
}

}  // namespace storage
