#include "lib/util/relayed_text.hpp"

#include "lib/util/secrets.hpp"
#include "tests/unit/support/catch.hpp"

TEST_CASE("a remembered value is hidden whole, in pieces and escaped") {
  util::remember_values({{"wordy", "swordfish"},
                         {"script", "echo giving up\nrun --pass abracadabra --with=hocuspocus z9z9z9"},
                         {"settings", "bucketName: plainbucket\nphrase: two <odd> things\n"}});
  CHECK(util::relayed_text("swordfish, abracadabra, hocuspocus, Z9Z9Z9: giving up on plainbucket") ==
        "[hidden], [hidden], [hidden], [hidden]: giving up on plainbucket");
  CHECK(util::relayed_text(R"(got "a\nswordfish", "two \u003codd\u003e things")") ==
        R"(got "a\n[hidden]", "[hidden]")");
}

TEST_CASE("a remembered value does not garble names, fields or common words") {
  util::remember_values(
      {{"name", "my-zebra-db"},
       {"giraffeCount", 1},
       {"texts", {"zebra", "giraffeCount", "standard", "cluster", "my-zebra-db-0", "okap"}}});
  const std::string message = R"(pods "my-zebra-db-0": spec.giraffeCount: no standard okapi in the cluster)";
  CHECK(util::relayed_text(message) == message);
  CHECK(util::relayed_text("a zebra") == "a [hidden]");
}

TEST_CASE("a quoted structure is left out, whether its values are known or not") {
  for (const auto& [message, expected] : std::vector<std::pair<const char*, const char*>>{
           {"lists: [[map[name:A value:u1]] [B=u2]] && next", "lists: ... && next"},
           {"map: map[value:u]1 u2] has no key", "map: ... has no key"},
           {"map: map[value:[u1] has no key", "map: ... has no key"},
           {R"(value: core.Pod{Args:[]string{"} u1"}}: is immutable)", "value: ...: is immutable"},
           {R"(error="value: {\"a\":\"\\\"} u1\"}: is immutable")", R"(error="value: ...: is immutable")"},
           {R"(key: map[interface {}]interface {}{"u1":1} here)", "key: map[interface {}]interface ... here"},
           {R"(Invalid value: ["u1","u2"]: too long)", "Invalid value: ...: too long"},
           {"cannot unmarshal !!str `u1u1u1u...` into T", "cannot unmarshal a string into T"}}) {
    CHECK(util::relayed_text(message) == expected);
  }
  for (const char* plain : {"wrong type; expected map[string]interface {}; got string",
                            R"(conflict: .spec.containers[name="main"].image, k:{"name":"main"})",
                            "spec.containers{main}: [a: Required value, b: Required value]"}) {
    CHECK(util::relayed_text(plain) == plain);
  }
}

TEST_CASE("a secret is hidden where a template or a parser has spelt it in another way") {
  util::remember_values(
      util::Json{{"a", {{"password", "p@Qzx1'/w{{Kvv9zz}}"}}}, {"b", {{"password", 83749261}}}});
  for (const char* message :
       {"bad p%40Qzx1%27%2Fw%7B%7BKvv9zz%7D%7D", "'p@Qzx1\\'/w{{Kvv9zz}}' does not match",
        "function \"Kvv9zz\" not defined", "got 8.3749261e+07"}) {
    const auto relayed = util::relayed_text(message);
    CAPTURE(relayed);
    for (const char* part : {"Qzx1", "Kvv9zz", "3749261"}) CHECK(relayed.find(part) == std::string::npos);
  }
}
