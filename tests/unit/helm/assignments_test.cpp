#include "lib/helm/values.hpp"
#include "tests/unit/support/catch.hpp"

TEST_CASE("each kind of --set is read as Helm splits it") {
  const helm::Flags flags{{{"set", R"(a.b\.c=1\,2,list={x,y},stray,env[0].value=3)"},
                           {"set-string", "env[0].name=PIN"},
                           {"set-literal", "d=4,e=5"},
                           {"set-json", R"(f={"g":"6,h=7"},i=8,j=broken)"},
                           {"set-file", "k=file"}}};
  util::Json all;
  for (const auto& each : helm::assignments_in(flags)) all.push_back(each.values);
  CHECK(all == util::Json::parse(R"([{"a": {"b.c": "1,2"}}, {"list": ["x", "y"]}, "stray",
      {"env": {"value": {"PIN": "3"}}}, {"env": {"name": "PIN"}}, {"d": "4,e=5"}, {"f": {"g": "6,h=7"}},
      {"i": "8"}, {"j": "broken"}])"));
}
