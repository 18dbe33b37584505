#include <exception>

#include "lib/util/error.hpp"
#include "lib/util/process.hpp"
#include "lib/util/signals.hpp"
#include "lib/util/terminal.hpp"
#include "plugin/commands/commands.hpp"

// The entry point of helm-milvus. When Helm has started the process as a plugin, it ends together with Helm.
int main(int argc, char** argv) {
  plugin::HelmArguments helm;
  const auto fail = [&](const util::Message& message) {
    util::say("helm-milvus: " + message, helm.cluster());
    return plugin::exit_could_not_run;
  };
  try {
    if (util::environment("HELM_PLUGIN_NAME") == "milvus") util::end_with_parent();
    return plugin::run({argv + 1, argv + argc}, helm);
  } catch (const util::Refused& refusal) {
    util::say("BLOCKED  " + refusal.message(), helm.cluster());
    return plugin::exit_blocked;
  } catch (const util::Error& error) {
    return fail(error.message());
  } catch (const std::exception& error) {
    return fail(error.what());
  }
}
