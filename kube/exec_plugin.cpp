#include "kube/exec_plugin.hpp"

#include <unistd.h>

#include "kube/error.hpp"
#include "kube/process.hpp"

namespace kube {

Credentials run_exec_plugin(const Json& exec) {
  const auto command = text(exec, "command");
  const auto mode = text(exec, "interactiveMode");
  const bool interactive = mode != "Never" && isatty(STDIN_FILENO) == 1;
  if (mode == "Always" && !interactive) throw Error("the credential plugin {} needs a terminal", command);

  Json request = {{"apiVersion", text(exec, "apiVersion")},
                  {"kind", "ExecCredential"},
                  {"spec", {{"interactive", interactive}}}};
  if (at(exec, "provideClusterInfo") == true) request["spec"]["cluster"] = at(exec, "cluster");
  // Its standard error is for the user: it may say where to log in.
  Process process{{command}, {"KUBERNETES_EXEC_INFO=" + request.dump()}, true, false, interactive};
  for (const Json& argument : at(exec, "args")) process.command.push_back(text(argument));
  for (const Json& each : at(exec, "env"))
    process.extra_environment.push_back(text(each, "name") + "=" + text(each, "value"));

  ProcessResult result;
  try {
    result = run(process);
  } catch (const Error& error) {
    throw Error("the kubeconfig's credential plugin: {}\n{}", error.what(), text(exec, "installHint"));
  }
  if (result.exit_code != 0)
    throw Error("the credential plugin {} failed with exit code {}", command, result.exit_code);
  const Json answer = Json::parse(result.output, nullptr, false);
  Credentials credentials{text(answer, "status.token"), "", text(answer, "status.clientCertificateData"),
                          text(answer, "status.clientKeyData")};
  if (at(answer, "apiVersion") != request["apiVersion"] ||
      (credentials.token.empty() && credentials.key.empty())) {
    throw Error("the credential plugin {} printed no ExecCredential of version {}", command,
                text(exec, "apiVersion"));
  }
  return credentials;
}

}  // namespace kube
