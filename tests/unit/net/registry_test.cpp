#include "lib/net/registry.hpp"

#include "lib/util/secrets.hpp"
#include "lib/yaml/reader.hpp"
#include "tests/unit/net/fake_registry.hpp"
#include "tests/unit/support/catch.hpp"

namespace {

// In its answers and requests, MANIFEST is the URL of a.test/app:1, and DIGEST is a valid digest. The login
// me:first-password is FIRST, and me:second-password is SECOND.
class RegistryCase {
 public:
  explicit RegistryCase(std::string answers) : m_fake(yaml::parse(expanded(std::move(answers)))) {}

  net::ImageAnswer ask(const std::vector<net::Credential>& credentials = {},
                       const std::set<net::Platform>& wanted = {}) {
    return m_registries.look_up({"a.test", "app", "1"}, credentials, wanted);
  }

  net::Registries& registries() { return m_registries; }

  test::Lines requests() const {
    auto lines = m_fake.requests();
    for (auto& line : lines) {
      for (const auto& [name, text] : names()) line = util::replaced(line, text, name);
    }
    return lines;
  }

 private:
  static std::map<std::string, std::string> names() {
    return {{"MANIFEST", "https://a.test/v2/app/manifests/1"},
            {"DIGEST", "sha256:" + std::string(64, 'a')},
            {"FIRST", "Basic bWU6Zmlyc3QtcGFzc3dvcmQ="},
            {"SECOND", "Basic bWU6c2Vjb25kLXBhc3N3b3Jk"}};
  }

  static std::string expanded(std::string answers) {
    for (const auto& [name, text] : names()) answers = util::replaced(answers, name, text);
    return answers;
  }

  test::FakeRegistry m_fake;
  net::Registries m_registries{m_fake};
};

using AnswerKind = net::ImageAnswer::Kind;
const net::Credential first_login{"me", "first-password"};
const net::Credential second_login{"me", "second-password"};
const std::set<net::Platform> only_amd64 = {{"linux", "amd64"}};

}  // namespace

TEST_CASE("Docker Hub has a host of its own, and gives anonymous tokens") {
  RegistryCase hub(R"(
https://registry-1.docker.io/v2/library/app/manifests/latest:
  {status: 401, headers: {www-authenticate: 'Bearer realm="https://auth.test/token?a=b",service="h&b"'}}
https://auth.test/token?a=b&service=h%26b&scope=repository%3Alibrary%2Fapp%3Apull: {body: {access_token: granted-1}}
https://registry-1.docker.io/v2/library/app/manifests/latest Bearer granted-1: {body: {schemaVersion: 2}}
)");
  CHECK(hub.registries().look_up({"docker.io", "library/app"}, {}, {}).kind == AnswerKind::found);
  CHECK(hub.requests().size() == 3);
  CHECK(util::without_secrets("granted-1") == "[hidden]");
}

TEST_CASE("credentials are sent only when asked for, in turn, and once") {
  RegistryCase registry(R"(
MANIFEST: {status: 401, headers: {www-authenticate: Basic realm="r"}}
MANIFEST FIRST: {status: 404}
MANIFEST SECOND: {body: {schemaVersion: 2}}
)");
  CHECK(registry.ask({first_login, second_login, {"me", "third-password"}}).kind == AnswerKind::found);
  CHECK(registry.ask({first_login}).kind == AnswerKind::missing);
  CHECK(registry.ask().kind == AnswerKind::denied);
  CHECK(registry.requests() == test::Lines{"GET MANIFEST", "GET MANIFEST FIRST", "GET MANIFEST SECOND"});
}

TEST_CASE("a redirect keeps the credential only within the registry") {
  RegistryCase registry(R"(
MANIFEST: {status: 401, headers: {www-authenticate: Basic}}
MANIFEST FIRST: {status: 307, headers: {location: /moved}}
https://a.test/moved: {status: 302, headers: {location: "https://a.test:8/b?sig=1"}}
https://a.test:8/b?sig=1: {status: 302, headers: {location: "https://a.test/back"}}
https://a.test/back: {body: {schemaVersion: 2}}
)");
  CHECK(registry.ask({first_login}).kind == AnswerKind::found);
  CHECK(registry.requests() == test::Lines{"GET MANIFEST", "GET MANIFEST FIRST",
                                           "GET https://a.test/moved FIRST", "GET https://a.test:8/b?sig=1",
                                           "GET https://a.test/back"});
}

TEST_CASE("a token service's redirect to another host loses the credential") {
  RegistryCase registry(R"(
MANIFEST: {status: 401, headers: {www-authenticate: 'Bearer realm="https://t.test/",scope=s'}}
https://t.test/?scope=s: {status: 302, headers: {location: "https://b.test/t"}}
https://b.test/t: {status: 403}
)");
  CHECK(registry.ask({first_login}).kind == AnswerKind::denied);
  CHECK(registry.requests() ==
        test::Lines{"GET MANIFEST", "GET https://t.test/?scope=s FIRST", "GET https://b.test/t"});
}

TEST_CASE("a registry that misleads or fails gives no verdict, and gets no credential") {
  const std::vector<std::pair<const char*, const char*>> cases = {
      {R"(MANIFEST: {status: 401, headers: {www-authenticate: 'Bearer realm="http://t.test/"'}})",
       "its token service is at http://t.test:80, which is not HTTPS"},
      {R"(MANIFEST: {status: 401, headers: {www-authenticate: 'Bearer realm="http://127.0.0.1/"'}})",
       "its token service is at http://127.0.0.1:80, which is not HTTPS"},
      {"MANIFEST: {status: 401, headers: {www-authenticate: Bearer}}",
       "its token service is not an http or https URL"},
      {"MANIFEST: {status: 302, headers: {location: 'http://a.test/'}}",
       "the target of its redirect is at http://a.test:80, which is not HTTPS"},
      {"MANIFEST: {status: 302, headers: {location: 'https://b.test/'}}\n"
       "https://b.test/: {status: 401, headers: {www-authenticate: 'Bearer realm=\"https://b.test/t\"'}}",
       "it redirects to https://b.test:443, which asks for credentials and gets none"},
      {"MANIFEST: {status: 302, headers: {location: 'MANIFEST'}}", "it redirects more than 5 times"},
      {"MANIFEST: {body: <html>}", "its answer is not a manifest"},
      {"MANIFEST: {status: 500}", "it answered HTTP 500"},
      {"MANIFEST: {fails: handshake}", "handshake"},
  };
  for (const auto& [answers, trouble] : cases) {
    RegistryCase registry(answers);
    const auto answer = registry.ask({first_login});
    CHECK(answer.kind == AnswerKind::failed);
    CHECK(answer.trouble == trouble);
    for (const auto& line : registry.requests())
      CHECK((line == "GET MANIFEST" || line == "GET https://b.test/"));
  }
}

TEST_CASE("a token service's 404 does not mean that the image is missing") {
  RegistryCase registry(
      R"(MANIFEST: {status: 401, headers: {www-authenticate: 'Bearer realm="https://t.test"'}})");
  CHECK(registry.ask().trouble == "its token service answered HTTP 404");
}

TEST_CASE("a registry that is down or busy is tried once") {
  for (const char* answers :
       {"MANIFEST: {fails: timeout}", "MANIFEST: {status: 429}", "MANIFEST: {status: 503}"}) {
    RegistryCase registry(answers);
    CHECK(registry.ask({first_login, second_login}).kind == AnswerKind::failed);
    CHECK(registry.registries().look_up({"a.test", "other"}, {}, {}).kind == AnswerKind::failed);
    CHECK(registry.requests() == test::Lines{"GET MANIFEST"});
  }
}

TEST_CASE("on loopback, plain HTTP follows a failed handshake and no other failure") {
  RegistryCase local(R"(
https://127.0.0.1:1/v2/app/manifests/latest: {fails: handshake}
https://127.0.0.1:2/v2/app/manifests/latest: {fails: certificate}
http://127.0.0.1:1/v2/app/manifests/latest: {status: 401, headers: {www-authenticate: 'Bearer realm="http://t.test"'}}
)");
  CHECK(local.registries().look_up({"127.0.0.1:1", "app"}, {first_login}, {}).trouble ==
        "its token service is at http://t.test:80, which is not HTTPS");
  CHECK(local.registries().look_up({"127.0.0.1:2", "app"}, {}, {}).trouble == "certificate");
  CHECK(local.requests().size() == 3);
}

TEST_CASE("neither an invalid name nor a registry's invalid digest reaches a URL") {
  RegistryCase registry("MANIFEST: {body: {schemaVersion: 2, config: {digest: ../../other}}}");
  CHECK(registry.registries().look_up({"a.test", "../app"}, {}, {}).trouble ==
        "the image's repository is not valid");
  const auto answer = registry.ask({}, only_amd64);
  CHECK((answer.kind == AnswerKind::found && answer.trouble == "its manifest lacks a valid digest"));
  CHECK(registry.requests() == test::Lines{"GET MANIFEST"});
}

TEST_CASE("an index's entry without a platform is read, and one that holds itself ends") {
  const std::string index = "MANIFEST: &index {body: {schemaVersion: 2, manifests: [{digest: 'DIGEST'}]}}\n";
  RegistryCase nested(index + R"(
https://a.test/v2/app/manifests/DIGEST: {body: {config: {digest: 'DIGEST'}}}
https://a.test/v2/app/blobs/DIGEST: {body: {architecture: x86_64}}
)");
  CHECK(nested.ask({}, only_amd64).platforms == only_amd64);
  RegistryCase endless(index + "https://a.test/v2/app/manifests/DIGEST: *index");
  CHECK(endless.ask({}, only_amd64).trouble == "its index has too many entries");
}

TEST_CASE("a machine takes images of its system, in its architecture or the 32-bit one") {
  const auto machine = net::Platform::of("", "aarch64");
  CHECK((machine.takes({"linux", "arm64"}) && machine.takes({"linux", "arm"})));
  CHECK_FALSE((machine.takes({"windows", "arm64"}) || machine.takes({"linux", "amd64"})));
  CHECK_FALSE(net::Platform{"linux", "arm"}.takes(machine));
}
