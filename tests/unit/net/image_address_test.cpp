#include "lib/net/registry_access.hpp"
#include "tests/unit/support/catch.hpp"

TEST_CASE("an image's address is valid only if no part can alter a URL") {
  const auto invalid = [](const net::ImageAddress& address) { return address.invalid_part().value_or(""); };
  CHECK(invalid({"My-mirror.test:5000", "a/b__c/d--e.f_g", "_V1.0-x", "sha256:" + std::string(64, 'a')})
            .empty());
  CHECK(invalid({"[::1]:5000", "app"}).empty());
  for (const char* each :
       {"", "a.test#", "a.test?", "me@a.test", "a.test:", "a.test:x", "a.test\\b", "-a.test"})
    CHECK(invalid({each, "app"}) == "registry");
  for (const char* each : {"", "App", "a/../b", "a//b", "a/", "a?b", "a%2fb", "a b", "a\n", "a___b"})
    CHECK(invalid({"a.test", each}) == "repository");
  for (const char* each : {"..", "-1", "1/2", "1e+06", "1#", "1\r\n"})
    CHECK(invalid({"a.test", "app", each}) == "tag");
  CHECK(invalid({"a.test", "app", std::string(129, 'a')}) == "tag");
  CHECK(invalid({"a.test", std::string(1'000'000, 'a')}) == "repository");
  CHECK(invalid({"a.test", "app", "", "sha256:00"}) == "digest");
}

TEST_CASE("a digest decides over a tag, and the default tag is latest") {
  CHECK(net::ImageAddress{"a.test", "app", "1", "sha256:00"}.reference() == "sha256:00");
  CHECK(net::ImageAddress{"a.test", "app", "1"}.reference() == "1");
  CHECK(net::ImageAddress{"a.test", "app"}.reference() == "latest");
}
