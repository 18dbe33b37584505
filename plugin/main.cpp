#include <exception>

#include "plugin/commands/run.hpp"
#include "util/environment.hpp"
#include "util/error.hpp"
#include "util/signals.hpp"
#include "util/terminal.hpp"

int main(int argc, char** argv) {
  try {
    if (util::environment("HELM_PLUGIN_NAME") == "milvus") util::end_with_parent();
    return plugin::run({argv + 1, argv + argc});
  } catch (const util::Refused& refusal) {
    util::say(std::string("BLOCKED  ") + refusal.what());
    return plugin::exit_blocked;
  } catch (const std::exception& error) {
    util::say(std::string("helm-milvus: ") + error.what());
    return plugin::exit_could_not_run;
  }
}
