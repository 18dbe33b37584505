#include "kube/curl.hpp"

#include <dlfcn.h>

#include "kube/error.hpp"

namespace kube {

void* Curl::address_of(const char* name) {
  static void* const library = dlopen("libcurl.so.4", RTLD_LAZY);
  void* address = library == nullptr ? nullptr : dlsym(library, name);
  if (address == nullptr) throw Error("cannot load libcurl: {}", dlerror());
  return address;
}

const Curl& libcurl() {
  static const Curl functions;
  return functions;
}

}  // namespace kube
