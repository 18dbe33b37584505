// What `helm milvus checks ID` says. The texts are in explanations/, in a file for each topic.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace checks {

struct Explanation {
  std::string fault;
  std::string way_out;
  std::string example;                // what someone changed, leading up to the commands
  std::vector<std::string> commands;  // that mend it
};

// By the id of their check.
const std::map<std::string, Explanation>& explanations();

}  // namespace checks
