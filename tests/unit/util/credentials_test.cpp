#include "lib/util/credentials.hpp"

#include "lib/util/text.hpp"
#include "lib/util/unified_diff.hpp"
#include "tests/unit/support/catch.hpp"

TEST_CASE("a credential is hidden in the formats of config files and scripts") {
  for (const char* text : {
           "minio:\n  secretAccessKey: zebra fish # ours\n  port: 9000",
           "password: |\n  zebra\n\n  fish: zebra\nport: 9000",
           "password: \"first\n  zebra\"\nport: 9000",
           "credentials:\n  user: zebra\n  more:\n    - zebra\nport: 9000",
           "apiKeys:\n- zebra\n- zebra\nport: 9000",
           "env:\n  - name: DB_PASSWORD\n    value: zebra\nport: 9000",
           "password: 'it''s a zebra'\nport: 9000",
           "password: zebra\r\nport: 9000\r\n",
           R"({"user":"a","token":"ze\"zebra","port":9000})",
           R"("{\"port\":9000,\"password\":\"zebra\"}")",
           "{\n  \"auth\": {\n    \"user\": \"zebra\"\n  },\n  \"port\": 9000\n}",
           "[db]\nadmin_password = zebra\nport = 9000",
           "requirepass zebra\nmasterauth zebra\nport 9000",
           "<password>zebra</password>\n<port>9000</port>",
           "export AWS_SECRET_ACCESS_KEY=zebra\nserve --port 9000",
           "serve --port 9000 --password zebra",
           "serve --port 9000 --api-token='a zebra'",
           "mysql -P 9000 -pzebra",
           "mariadb -P 9000 -pzebra",
           "curl -uadmin:zebra http://db:9000",
           "ETCDCTL_USER=root:zebra etcdctl --endpoints db:9000",
           "MASTERKEY=zebra\nMILVUS_CREDS=zebra\nJWT=zebra\n9000",
           "<name>fs.s3a.secret.key</name>\n<value>zebra</value>\n<property>\n<value>9000</value>",
           R"(<property port="9000" name="password" value="zebra"/>)",
           R"([{"name": "DB_PASSWORD", "value": "zebra", "port": 9000}])",
           "{\n  \"name\": \"DB_PASSWORD\",\n  \"value\": \"zebra\"\n},\n{\n  \"value\": 9000\n}",
           "- {name: DB_PASSWORD, value: zebra}\n- {name: PORT, value: 9000}",
           "- value: 9000\n  name: PORT\n- value: zebra\n  # ours\n  name: DB_PASSWORD",
           "- --password\n- zebra\n- --port\n- 9000",
           R"(connect(9000, os.getenv("DB_PASSWORD", "zebra")))",
           "ENV DB_PASSWORD zebra\nset $api_token zebra;\nEXPOSE 9000",
           "machine db port 9000 login bob password zebra",
           "postgres://admin:it's-zebra@db:9000/main",
           R"(PlainLoginModule required port="9000" user_admin="zebra";)",
           "redis-cli -p 9000 -a zebra",
           "curl -u admin:zebra http://db:9000",
           "curl http://db:9000 -H 'Authorization: Bearer zebra'",
           "postgres://admin:ze/b@zebra@db:9000/main",
           "https://zebra@git:9000/repository",
           "admin:zebra@tcp(db:9000)/main",
           "https://db:9000/hook?a=1&access_token=zebra",
           "-- 9000\nCREATE USER a IDENTIFIED BY 'zebra';\nALTER ROLE a WITH PASSWORD 'zebra';",
           R"(jaas=PlainLoginModule required port="9000" password="zebra";)",
           "-----BEGIN RSA PRIVATE KEY-----\nzebra\n-----END RSA PRIVATE KEY-----\n9000",
           R"({"port": 9000, "pem": "-----BEGIN PRIVATE KEY-----\nzebra\n-----END PRIVATE KEY-----"})",
           "9000 https://hooks.example.com/services/T0/zebra1Xq7Lm2Vt9Rk4Hn8Wd",
       }) {
    const auto shown = util::without_credentials(text);
    INFO(shown);
    CHECK_FALSE(util::contains(shown, "zebra"));
    CHECK_FALSE(util::contains(shown, "fish"));
    CHECK(util::contains(shown, "9000"));
  }
}

TEST_CASE("text that is no credential stays as it is") {
  for (const char* text : {
           "useSSL: false\nauthorizationEnabled: true\ngreeting: hello world\n",
           "auth:\n  enabled: true\n  existingSecret: logins\n",
           "keyFile: /etc/tls/tls.key\npassword: \"\"",
           "serve --password \"$DB_PASSWORD\" --name db",
           "echo the password file has changed",
           "-Dselector=org.apache.logging.log4j.core.async.AsyncLoggerContextSelector",
           "requiredDuringSchedulingIgnoredDuringExecution: []",
           "image: db@sha256:0a1b2c3d4e5f60718293a4b5c6d7e8f90a1b2c3d4e5f60718293a4b5c6d7e8f9",
           "mail admin@example.com",
       })
    CHECK(util::without_credentials(text) == text);
}

TEST_CASE("a hidden value differs from another only if it has changed") {
  const auto pod = [](const std::string& password) {
    const util::Json container = {{"args", {"--password", password, "--name", "db"}},
                                  {"env", {{{"name", "API_TOKEN"}, {"value", 12345678}}}},
                                  {"script", "greet\nlogin --password=" + password}};
    return util::Json{{"kind", "Pod"}, {"spec", container}};
  };
  util::CredentialMask mask;
  const auto first = mask.over(pod("zebra"));
  const auto second = mask.over(pod("zebu"));
  CHECK(first == mask.over(pod("zebra")));
  CHECK(first["spec"]["env"] == second["spec"]["env"]);
  CHECK(first["spec"]["args"] != second["spec"]["args"]);
  CHECK(first["spec"]["script"] != second["spec"]["script"]);
  CHECK(util::CredentialMask::without_numbers(first["spec"].dump()) ==
        R"({"args":["--password","[hidden]","--name","db"],"env":[{"name":"API_TOKEN","value":"[hidden]"}],)"
        R"("script":"greet\nlogin --password=[hidden]"})");
}

TEST_CASE("a credential is hidden in a command that is a list") {
  using util::Json;
  for (const Json& command :
       {Json{"mysqladmin", "ping", "-uroot", "-pzebra", "-P", "9000"},
        Json{"redis-cli", "-p", "9000", "-a", "zebra", "ping"},
        Json{"etcdctl", "--user", "root:zebra", "--endpoints", "db:9000"},
        Json{"curl", "-u", "admin:zebra", "db:9000"}, Json{"serve", "--password=zebra", "--port", "9000"}}) {
    const auto shown = util::CredentialMask().over({{"command", command}}).dump();
    INFO(shown);
    CHECK_FALSE(util::contains(shown, "zebra"));
    CHECK(util::contains(shown, "9000"));
  }
}

TEST_CASE("a unified diff has the changed lines and three around them") {
  CHECK(util::unified_diff({"a", "1\n"}, {"b", "1\n"}).empty());
  CHECK(util::unified_diff({"a", "1\n2\n3\n4\n5\n"}, {"b", "1\n2\n3\n4\nfive\n"}) ==
        "--- a\n+++ b\n@@ -2,4 +2,4 @@\n 2\n 3\n 4\n-5\n+five\n");
}
