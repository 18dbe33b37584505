#pragma once

#include <string>

#include "lib/helm/values.hpp"
#include "lib/kube/client/response.hpp"

// The one form in which the plugin says that something is wrong, and what to do about it.
namespace plan {

struct Remedy {
  Remedy() = default;
  Remedy(const char* text) : text(text) {}
  Remedy(std::string text) : text(std::move(text)) {}
  Remedy(util::Message text, helm::Values values = {}) : text(std::move(text)), values(std::move(values)) {}

  util::Message text;   // prose and commands
  helm::Values values;  // chart values, if they are known and setting them is all that it takes
};

struct Problem {
  kube::Object object;
  std::string message;
  Remedy remedy;
  kube::Response answer;  // set if the problem is that the API server has refused a request

  // Returns the object's title, with the message and the remedy indented beneath it.
  util::Message paragraph() const {
    return object.title() + "\n" + util::Message(message).indented() + remedy.text.indented();
  }
};

}  // namespace plan
