#include "net/url.hpp"

#include "tests/unit/support/catch.hpp"

TEST_CASE("a URL loses its password, and gets its scheme's port") {
  CHECK(net::Url::parse("https://me:s3cret@a.test/k8s").value().str() == "https://a.test:443/k8s");
  CHECK(net::Url::parse("http://[::1]:8080").value().host == "[::1]");
  CHECK_FALSE(net::Url::parse("file:///etc/hosts"));
}

TEST_CASE("an escaped name stays one segment of a path") {
  CHECK(net::url_escaped("a/b?c=d #") == "a%2Fb%3Fc%3Dd%20%23");
}
