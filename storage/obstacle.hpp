#pragma once

#include "kube/snapshot.hpp"

namespace storage {

// Why a step cannot be taken.
struct Obstacle {
  kube::Object object;
  std::string message;
  std::string remedy;
  kube::Response answer;  // if the API server has refused something
};

}  // namespace storage
