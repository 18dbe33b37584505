#pragma once

#include <map>
#include <set>

#include "renderers/hook_objects.hpp"
#include "renderers/options.hpp"

// What rendering tells the hook that runs helm-milvus. It is kept in Helm's history and in Git, so it has a
// version.
namespace renderers {

// In the pod's home folder. The kubelet takes it for the pod's termination message.
inline constexpr const char* termination_file = "termination-log";

// The one argument of `helm-milvus hook`. It holds only names, and is enough to settle a journal.
struct HookArguments {
  // With `explain`, the pod only repeats why the Job has failed.
  enum class Task : std::uint8_t { install, upgrade, rollback, explain };

  Task task = Task::upgrade;
  Target target = Target::helm4;
  std::string name;    // of the Secret with its input, and of its Job for an upgrade
  std::string digest;  // that the Secret must have, or ""
  bool has_own_account = false;

  // The names of the wanted StatefulSets, for each namespace in which it has rights. "" is the release's, if
  // rendering was not told which that is.
  std::map<std::string, std::set<std::string>> stateful_sets;
  std::string home;  // the namespace of its pod

  // Helm removes the hook's Role when its timeout ends, even while the hook runs.
  bool loses_permissions_at_timeout() const { return target == Target::helm4 && has_own_account; }

  // The name of its Role for one of those namespaces. Two of them may turn out to be the same.
  std::string role_in(const std::string& ns) const;

  std::string text() const;
  static HookArguments parse(const std::string& text);
};

// What the hook judges. It is in a Secret, since the manifests may hold secrets anywhere.
struct HookInput {
  kube::Objects objects;
  std::string release;           // as the user has named it, or ""
  std::string labelled_release;  // as the labels do
  std::vector<std::string> skip;
  bool strict = false;
  bool keep_larger_volumes = false;
  plan::LogsClaims logs;

  // Changes with everything but the values of Secrets, so that it may stand in a Job.
  std::string digest() const;

  // The `data` of the Secret. Throws an Error if it would not fit.
  util::Json packed() const;
  static HookInput unpack(const kube::Object& secret);
};

}  // namespace renderers
