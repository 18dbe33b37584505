#include "lib/util/shown_values.hpp"

#include "tests/unit/support/catch.hpp"

TEST_CASE("amounts, and plain values under harmless keys, are shown") {
  for (const auto& [path, value] : std::vector<std::pair<const char*, const char*>>{
           {"anything", "1h30m"},
           {"anything", "10Gi"},
           {"auth.password", "true"},
           {"spec.containers[0].image", "mirror.test:5000/a/b:v1@sha256:0a"},
           {"global.storageClass", "fast"},
           {"MINIO_BUCKET_NAME", "mine"},
           {"etcd.rootPath", "by-dev"},
           {"externalKafka.brokerList", "a:9092,b.test:9092"},
           {"endpoint", "https://[::1]:9000/"},
           {"nodeSelector.disk", "ssd"},
           {"minio.existingSecret", "mine"},
           {"valueFrom.secretKeyRef.key", "root-password"},
           {"tls.keyFile", "/certs/tls.key"}}) {
    CAPTURE(path);
    CHECK(util::shown(path, value) == value);
  }
}

TEST_CASE("other text is hidden, and so is a number whose key suggests a secret") {
  for (const auto& [path, value] :
       std::vector<std::pair<const char*, const char*>>{{"anything", "word"},
                                                        {"anything", "12ab34"},
                                                        {"userName", "me"},
                                                        {"DB_PASSWORD_2", "1234"},
                                                        {"credentials.db", "1234"},
                                                        {"OPENAI_KEY", "1234"},
                                                        {"APIKey", "1234"},
                                                        {"secretPrefix", "word"},
                                                        {"image", "me:word@mirror.test/a"},
                                                        {"host", "me:word"},
                                                        {"url", "https://me:word@a.test"},
                                                        {"url", "https://a.test/word"},
                                                        {"path", "a?token=word"},
                                                        {"secrets.passwords.operator", "word"},
                                                        {"credentials.registry", "me:word"},
                                                        {"slackWebHook", "https://a.test/word"},
                                                        {"provider", "https://a.test/word"},
                                                        {"labels.token", "word"}}) {
    CAPTURE(path, value);
    CHECK(util::shown(path, value) == "[hidden]");
  }
}
