#include <exception>

#include "kube/error.hpp"
#include "kube/files.hpp"
#include "kube/signals.hpp"
#include "plugin/run.hpp"
#include "plugin/terminal.hpp"

int main(int argc, char** argv) {
  try {
    if (kube::environment("HELM_PLUGIN_NAME") == "milvus") kube::end_with_parent();
    return plugin::run({argv + 1, argv + argc});
  } catch (const kube::Refused& refusal) {
    plugin::say(std::string("BLOCKED  ") + refusal.what());
    return plugin::exit_blocked;
  } catch (const std::exception& error) {
    plugin::say(std::string("helm-milvus: ") + error.what());
    return plugin::exit_could_not_run;
  }
}
