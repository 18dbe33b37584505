// libcurl, loaded on first use. Its dozens of libraries take longer to load than a whole render takes to run.
#pragma once

#include <curl/curl.h>

namespace kube {

class Curl {
  // Throws an Error if the library or the function is missing.
  static void* address_of(const char* name);

 public:
// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name
#define HELM_MILVUS_CURL(name) \
  decltype(&curl_##name) name = reinterpret_cast<decltype(&curl_##name)>(address_of("curl_" #name))
  // NOLINTEND(bugprone-macro-parentheses)
  HELM_MILVUS_CURL(easy_cleanup);
  HELM_MILVUS_CURL(easy_escape);
  HELM_MILVUS_CURL(easy_getinfo);
  HELM_MILVUS_CURL(easy_init);
  HELM_MILVUS_CURL(easy_perform);
  HELM_MILVUS_CURL(easy_setopt);
  HELM_MILVUS_CURL(easy_strerror);
  HELM_MILVUS_CURL(free);
  HELM_MILVUS_CURL(slist_append);
  HELM_MILVUS_CURL(slist_free_all);
  HELM_MILVUS_CURL(url);
  HELM_MILVUS_CURL(url_cleanup);
  HELM_MILVUS_CURL(url_get);
  HELM_MILVUS_CURL(url_set);
#undef HELM_MILVUS_CURL
};

const Curl& libcurl();

}  // namespace kube
