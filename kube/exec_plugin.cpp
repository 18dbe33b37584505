#include "kube/exec_plugin.hpp"

#include <unistd.h>

#include "util/error.hpp"
#include "util/process.hpp"

namespace kube {

Credentials run_exec_plugin(const util::Json& exec, const util::Variables& variables) {
  const auto command = util::text(exec, "command");
  const auto mode = util::text(exec, "interactiveMode");
  const bool interactive = mode != "Never" && isatty(STDIN_FILENO) == 1;
  if (mode == "Always" && !interactive)
    throw util::Error("the credential plugin {} needs a terminal", command);

  util::Json request = {{"apiVersion", util::text(exec, "apiVersion")},
                        {"kind", "ExecCredential"},
                        {"spec", {{"interactive", interactive}}}};
  if (util::at(exec, "provideClusterInfo") == true) request["spec"]["cluster"] = util::at(exec, "cluster");
  // Its standard error is for the user: it may say where to log in.
  util::Process process{{command}, variables, true, false, interactive};
  process.extra_environment["KUBERNETES_EXEC_INFO"] = request.dump();
  for (const util::Json& argument : util::at(exec, "args")) process.command.push_back(util::text(argument));
  for (const util::Json& each : util::at(exec, "env"))
    process.extra_environment[util::text(each, "name")] = util::text(each, "value");

  util::ProcessResult result;
  try {
    result = util::run(process);
  } catch (const util::Error& error) {
    throw util::Error("the kubeconfig's credential plugin: {}\n{}", error.what(),
                      util::text(exec, "installHint"));
  }
  if (result.exit_code != 0)
    throw util::Error("the credential plugin {} failed with exit code {}", command, result.exit_code);
  const util::Json answer = util::Json::parse(result.output, nullptr, false);
  Credentials credentials{util::text(answer, "status.token"), "",
                          util::text(answer, "status.clientCertificateData"),
                          util::text(answer, "status.clientKeyData")};
  if (util::at(answer, "apiVersion") != request["apiVersion"] ||
      (credentials.token.empty() && credentials.key.empty())) {
    throw util::Error("the credential plugin {} printed no ExecCredential of version {}", command,
                      util::text(exec, "apiVersion"));
  }
  return credentials;
}

}  // namespace kube
