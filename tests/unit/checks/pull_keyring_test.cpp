#include "checks/pods/pull_secrets.hpp"
#include "lib/kube/snapshot.hpp"
#include "lib/util/encoding.hpp"
#include "lib/util/secrets.hpp"
#include "tests/unit/support/catch.hpp"

namespace {

kube::Object docker_secret(const std::string& file, const std::string& type = "dockerconfigjson") {
  return kube::Object::named("v1", "Secret", "ns", "s")
      .with({{"type", "kubernetes.io/" + type}, {"data", {{"." + type, util::to_base64(file)}}}});
}

// Of these keys of a Docker configuration, those that serve the image, in the order in which they are tried.
test::Lines keys_serving(const char* image, const test::Lines& keys) {
  util::Json file;
  for (const auto& key : keys) file["auths"][key] = {{"username", key}, {"password", "p"}};
  checks::PullKeyring keyring;
  keyring.add(docker_secret(file.dump()));
  test::Lines serving;
  for (const auto& each : keyring.credentials_for(kube::Image::parse(image)))
    serving.push_back(each.username);
  return serving;
}

std::vector<net::Credential> credentials_in_secret(const kube::Object& secret) {
  checks::PullKeyring keyring;
  keyring.add(secret);
  return keyring.credentials_for(kube::Image::parse("a.test/app"));
}

}  // namespace

TEST_CASE("a pull secret's key matches by host, port and the start of the path") {
  for (const char* key : {"r.a.test", "https://r.a.test", "http://r.a.test/", "r.a.test/v1/",
                          "r.a.test/v2/team", "r.a.test/te", "*.a.test", "r*.*.test"})
    CHECK(keys_serving("r.a.test/team/app:1", {key}) == test::Lines{key});
  for (const char* key : {"a.test", "*.test", "*", "r.a.test:443", "r.a.test.b.test", "r.a.test/other",
                          "r.a.test/team/app:1", "r.a.test/*", "index.docker.io", ""})
    CHECK(keys_serving("r.a.test/team/app:1", {key}).empty());
  CHECK(keys_serving("a.test:5000/app", {"a.test", "a.test:5000", "a.test:*"}) == test::Lines{"a.test:5000"});
  CHECK(keys_serving("[::1]:5000/app", {"[::1]", "[::1]:5000"}) == test::Lines{"[::1]:5000"});
}

TEST_CASE("the most specific key of a pull secret is tried first") {
  CHECK(keys_serving("a.test/team/app", {"*.test", "a.test", "a.test/team"}) ==
        test::Lines{"a.test/team", "a.test", "*.test"});
}

TEST_CASE("Docker Hub's usual key serves its images unless another key does") {
  const char* usual = "https://index.docker.io/v1/";
  CHECK(keys_serving("postgres", {usual, "registry-1.docker.io"}) == test::Lines{usual});
  CHECK(keys_serving("postgres", {usual, "docker.io/library"}) == test::Lines{"docker.io/library"});
  CHECK(keys_serving("localhost/postgres", {usual}).empty());
}

TEST_CASE("a pull secret is read in each of its forms, and its password is hidden from then on") {
  const std::vector<net::Credential> login = {{"me", "key:ring-1"}};
  const std::string entries = R"({"a.test": {"username": "other", "auth": "bWU6a2V5OnJpbmctMQ"}})";
  CHECK(credentials_in_secret(docker_secret(R"({"Auths": )" + entries + "}")) == login);
  CHECK(credentials_in_secret(docker_secret(entries, "dockercfg")) == login);
  CHECK(credentials_in_secret(
            docker_secret("{}", "dockercfg").with({{"stringData", {{".dockercfg", entries}}}})) == login);
  CHECK(credentials_in_secret(docker_secret(entries, "dockercfg").with({{"type", "Opaque"}})).empty());
  CHECK(util::without_secrets("key:ring-1") == "[hidden]");
}

TEST_CASE("a malformed pull secret is named, and not quoted") {
  for (const char* file : {"{", R"({"auths": []})", R"({"auths": {"a.test": {"auth": "bm8tY29sb24="}}})"})
    CHECK(test::error_of<kube::Unknown>([&] { credentials_in_secret(docker_secret(file)); }) ==
          "Secret ns/s does not hold a valid Docker configuration");
}
