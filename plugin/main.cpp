#include <exception>

#include "lib/util/process.hpp"
#include "lib/util/signals.hpp"
#include "lib/util/terminal.hpp"
#include "plugin/commands/commands.hpp"

// The entry point of helm-milvus. When Helm has started the process as a plugin, it ends together with Helm.
int main(int argc, char** argv) {
  try {
    if (util::environment("HELM_PLUGIN_NAME") == "milvus") util::end_with_parent();
    return plugin::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    util::say(std::string("helm-milvus: ") + error.what());
    return plugin::exit_could_not_run;
  }
}
