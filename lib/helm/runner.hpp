#pragma once

#include <functional>

#include "lib/helm/flags.hpp"
#include "lib/util/process.hpp"

// Runs the Helm program with the user's flags and environment.
namespace helm {

// How Helm is started. Unit tests replace `run`.
struct Program {
  util::Variables variables;  // its environment. HELM_BIN names the program.
  std::function<util::ProcessResult(const util::Process&)> run = util::run;
};

// Runs Helm in one namespace, with the flags of one command line.
class Runner {
 public:
  // Values that come from standard input or a pipe are read now, so that Helm can run more than once.
  Runner(Program program, std::string ns, Flags given);

  // Returns the user's flags, with a temporary file in place of each pipe.
  const Flags& flags() const { return m_flags; }
  bool reads_a_pipe() const { return !m_spooled.empty(); }

  // Returns a runner with other flags. Derive them from flags(), so that its temporary files are still used.
  Runner with_flags(Flags flags) const;

  // Returns a runner with one more values file, which has this text.
  Runner with_values(const std::string& content) const;

  // Returns a runner whose Helm starts from these releases, in memory. Its templates still see the cluster.
  Runner with_records(const util::Json& releases) const;

  Options options() const;

  // Both run `helm <command> <with> --namespace <ns> -- <operands>`. The first captures what Helm prints. The
  // second leaves standard input and output to Helm, relays its standard error without the values that may
  // not be shown, and returns its exit code.
  util::ProcessResult capture(const std::string& command, const Flags& with,
                              const std::vector<std::string>& operands) const;
  int pass_through(const std::string& command, const Flags& with, const std::vector<std::string>& operands,
                   util::Meanwhile meanwhile = {}) const;

  std::optional<Version> version() const;
  bool is_helm3() const;

 private:
  std::string spool(const std::string& content);
  // Returns a path that can be read more than once. `key` is the key of --set-file, and unset for --values.
  std::string rereadable(const std::string& path, const std::optional<std::string>& key);
  util::Process process(const std::string& command, const Flags& with,
                        const std::vector<std::string>& operands) const;

  Program m_program;
  std::string m_namespace;
  Flags m_flags;
  std::vector<std::shared_ptr<std::FILE>> m_spooled;
};

}  // namespace helm
