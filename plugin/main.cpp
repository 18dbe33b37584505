#include <exception>

#include "kube/error.hpp"
#include "plugin/run.hpp"
#include "plugin/terminal.hpp"

int main(int argc, char** argv) {
  try {
    return plugin::run({argv + 1, argv + argc});
  } catch (const kube::Refused& refusal) {
    plugin::say(std::string("BLOCKED  ") + refusal.what());
    return plugin::exit_blocked;
  } catch (const std::exception& error) {
    plugin::say(std::string("helm-milvus: ") + error.what());
    return plugin::exit_could_not_run;
  }
}
