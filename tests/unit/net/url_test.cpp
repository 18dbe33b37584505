#include "lib/net/url.hpp"

#include "tests/unit/support/catch.hpp"

TEST_CASE("a URL loses its password, and gets its scheme's port") {
  CHECK(net::Url::parse("https://me:s3cret@a.test/k8s").value().str() == "https://a.test:443/k8s");
  CHECK(net::Url::parse("http://[::1]:8080").value().host == "[::1]");
  CHECK_FALSE(net::Url::parse("file:///etc/hosts"));
}

TEST_CASE("an escaped name stays one segment of a path") {
  CHECK(net::url_escaped("a/b?c=d #") == "a%2Fb%3Fc%3Dd%20%23");
}

TEST_CASE("a location is read relative to a URL, and keeps its query") {
  const auto url = net::Url::parse("https://a.test/v2/app?x=1").value();
  const auto whole = [&](const char* location) {
    const auto resolved = url.resolved(location).value();
    return resolved.origin() + resolved.target();
  };
  CHECK(whole("/b?sig=a%2Fb&c") == "https://a.test:443/b?sig=a%2Fb&c");
  CHECK(whole("other") == "https://a.test:443/v2/other");
  CHECK(whole("http://b.test:81") == "http://b.test:81/");
  CHECK_FALSE(url.resolved("ftp://b.test/"));
}

TEST_CASE("a name that only looks like loopback is not loopback") {
  for (const char* each : {"http://127.0.0.1:1", "http://127.8.0.1", "http://localhost", "http://[::1]:1"})
    CHECK(net::Url::parse(each).value().is_loopback());
  for (const char* each : {"http://127.0.0.1.a.test", "http://localhost.a.test", "http://127.0.0.1@a.test"})
    CHECK_FALSE(net::Url::parse(each).value().is_loopback());
}
