#include <cstdio>
#include <exception>

#include "kube/error.hpp"
#include "plugin/commands.hpp"

int main(int argc, char** argv) {
  try {
    return plugin::run({argv + 1, argv + argc});
  } catch (const kube::Refused& refusal) {
    std::fprintf(stderr, "BLOCKED  %s\n", refusal.what());
    return plugin::exit_blocked;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "helm-milvus: %s\n", error.what());
    return plugin::exit_could_not_run;
  }
}
