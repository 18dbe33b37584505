#include "plugin/commands/completion.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <set>

#include "checks/engine/catalogue.hpp"
#include "lib/helm/release.hpp"
#include "lib/util/files.hpp"
#include "lib/util/text.hpp"
#include "plugin/commands/commands.hpp"
#include "plugin/commands/help.hpp"

// Works out which operand or flag value is under the cursor, and lists the candidates: files, check ids, an
// option's choices, or names from the cluster. An alarm ends the process if the cluster is slow.
namespace plugin {
namespace {

// Helm passes these on to the shell.
constexpr std::string_view offer_files = ":0\n";
constexpr std::string_view offer_no_files = ":4\n";

constexpr std::chrono::seconds longest_request{2};
constexpr unsigned longest_completion_seconds = 3;  // a credential plugin may wait for a login

// What the word under the cursor is.
struct Slot {
  std::string name;                   // a flag without its dashes, or an operand's name in the help
  std::string typed;                  // the part of the word that has been typed
  std::vector<std::string> operands;  // the operands before the word
  bool in_all_namespaces = false;
  util::Variables variables;
};

Slot slot_of(const CLI::App& command, std::vector<std::string> words) {
  Slot slot{.typed = words.back()};
  words.pop_back();
  words.erase(words.begin());
  if (const auto flags = words.empty() ? std::vector<helm::Flag>() : helm::flags_in(words.back());
      !flags.empty() && needs_value(flags.back(), command)) {
    slot.name = flags.back().name;
    words.pop_back();
  } else if (const auto own = helm::flags_in(slot.typed); !own.empty() && own.back().value) {
    // The shell puts "--skip=" back in front of each candidate.
    slot.name = own.back().name;
    slot.typed = own.back().value.value_or("");
  }
  slot.variables = take_helm_arguments(words, command, true).variables;
  for (const auto& word : words) {
    if (!word.starts_with('-')) slot.operands.push_back(word);
    if (word == "-A" || word == "--all-namespaces") slot.in_all_namespaces = true;
  }
  const auto operands = command.get_options([](const CLI::Option* each) { return each->get_positional(); });
  if (slot.name.empty() && !slot.typed.starts_with('-') && slot.operands.size() < operands.size())
    slot.name = operands[slot.operands.size()]->get_name(true);
  return slot;
}

bool names_a_file(const Slot& slot) {
  return util::holds(
      {"CHART", "manifests", "previous", "chart", "previous-chart", "checkout", "previous-checkout", "config",
       "output-dir", "values", "post-renderer", "ca-file", "cert-file", "key-file", "keyring"},
      slot.name);
}

std::vector<std::string> names_in_cluster(const Slot& slot) {
  const auto connection = kube::find_connection(slot.variables);
  kube::Client client(kube::connect(connection, longest_request));
  const helm::Store releases(client, slot.in_all_namespaces ? "" : connection.ns,
                             util::variable(slot.variables, "HELM_DRIVER"));
  std::vector<std::string> names;
  const auto add = [&](const kube::Resource& resource, const std::string& prefix) {
    for (const auto& each :
         client.list(resource, resource.namespaced ? connection.ns : "", {.metadata_only = true}))
      names.push_back(prefix + each.name());
  };
  if (slot.name == "storage-class") {
    add(kube::resources::storage_classes, "");
  } else if (slot.name == "REVISION") {
    for (const auto& each : releases.history(slot.operands.front()))
      names.push_back(std::to_string(each.number));
  } else if (slot.name == "STATEFULSET") {
    add(kube::resources::stateful_sets, "");
    add(kube::resources::claims, "pvc/");
  } else {
    names = kube::names_of(releases.last_revisions());
  }
  return names;
}

std::vector<std::string> candidates_for(const Slot& slot, const CLI::App& command) {
  if (util::holds({"RELEASE", "NAME", "REVISION", "STATEFULSET", "storage-class"}, slot.name))
    return names_in_cluster(slot);
  std::vector<std::string> ids;
  for (const auto& check : checks::all_checks()) {
    if (slot.name == "ID" || check.run != nullptr) ids.emplace_back(check.id);
  }
  if (slot.name == "ID") return ids;
  const CLI::Option* option = command.get_option_no_throw("--" + slot.name);
  if (option == nullptr) return {};
  if (slot.name != "skip") return choices_of(*option);

  for (auto& id : ids) id.insert(0, slot.typed.substr(0, slot.typed.rfind(',') + 1));
  return ids;
}

// Redirects standard input and error to /dev/null. Helm 3 would show our standard error in the middle of the
// user's line, and Helm 4 takes it for candidates. A credential plugin inherits both streams, so it can
// neither print nor prompt.
void detach_from_terminal() {
  const int nothing = open("/dev/null", O_RDWR);
  dup2(nothing, STDIN_FILENO);
  dup2(nothing, STDERR_FILENO);
}

void give_up(int /*signal*/) {
  _exit(write(STDOUT_FILENO, offer_no_files.data(), offer_no_files.size()) < 0 ? 1 : 0);
}

std::string completions_of(const CLI::App& command, std::vector<std::string> words) {
  const auto slot = slot_of(command, std::move(words));
  if (names_a_file(slot)) return std::string(offer_files);
  const auto candidates = candidates_for(slot, command);
  std::string text;
  for (const auto& each : std::set(candidates.begin(), candidates.end())) {
    if (each.starts_with(slot.typed)) text += each + '\n';
  }
  return text.append(offer_no_files);
}

}  // namespace

void print_completions(const CLI::App& command, std::vector<std::string> words) {
  detach_from_terminal();
  std::signal(SIGALRM, give_up);
  alarm(longest_completion_seconds);
  std::string text(offer_no_files);
  try {
    if (words.size() > 1) text = completions_of(command, std::move(words));
  } catch (const util::Error&) {  // NOLINT(bugprone-empty-catch): the command itself will say what is wrong
  }
  alarm(0);
  util::print(text);
}

}  // namespace plugin
