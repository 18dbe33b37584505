#include "lib/net/http.hpp"
#include "tests/unit/support/catch.hpp"

TEST_CASE("NO_PROXY is read as Go reads it") {
  const auto [host, entry, exempt] =
      GENERATE(table<std::string, std::string, bool>({{"a.b.test", "b.test", true},
                                                      {"ab.test", "b.test", false},
                                                      {"b.test", ".b.test", false},
                                                      {"a.b.test", "*.b.test", true},
                                                      {"b.test", "x, B.test:443", true},
                                                      {"b.test", "b.test:80", false},
                                                      {"10.1.2.3", "10.0.0.0/8", true},
                                                      {"11.1.2.3", "10.0.0.0/8", false},
                                                      {"[fd00::1]", "fd00::/8", true},
                                                      {"b.test", "*", true},
                                                      {"127.0.0.9", "", true},
                                                      {"b.test", "", false}}));
  CAPTURE(host, entry);
  CHECK(net::proxy_from({{"https_proxy", "p"}, {"NO_PROXY", entry}, {"ALL_PROXY", "q"}}, true, host, "443") ==
        (exempt ? "" : "p"));
}
