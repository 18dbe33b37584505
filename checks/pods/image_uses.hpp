#pragma once

#include "checks/change.hpp"
#include "kube/image.hpp"

namespace checks {

// A container's use of an image.
struct ImageUse {
  enum class Pull : std::uint8_t { always, if_not_present, never };

  std::string container;
  std::string name;  // as it is written
  kube::Image image;
  Pull pull = Pull::if_not_present;
};

// The images that the object's new pods need, less those that the live object has. A hook is made anew each
// time, so all of its images count. Empty for an object that makes no pods. May throw Unknown.
std::vector<ImageUse> new_image_uses(const Change& change, const kube::Object& object);

}  // namespace checks
