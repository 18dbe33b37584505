#include "plugin/reports/status_report.hpp"
#include "tests/unit/plugin/status/scene.hpp"

// tests/node/test_status.py asks the real stores. These are the answers that those cannot be made to give.
namespace {

// `container` has the fields of the container besides its name.
test::Scene scene_with_store(const std::string& container, int pods = 3) {
  test::Scene scene;
  scene.workload("StatefulSet", fmt::format(R"({{
      spec: {{replicas: {0}, template: {{metadata: {{labels: {{app: db}}}}, spec: {{containers: [{{name: main, {1}}}]}}}}}},
      status: {{replicas: {0}, readyReplicas: {0}, updatedReplicas: {0}}}}})",
                                            pods, container));
  for (int n = 0; n < pods; ++n)
    scene.pod(fmt::format("db-{}", n),
              "{status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}}");
  return scene;
}

void answer_as_etcd(test::Scene& scene, const std::string& member, int size, const std::string& reason = "") {
  scene.answer(member + "/health", reason.empty() ? 200 : 503,
               util::Json{{"health", reason.empty() ? "true" : "false"}, {"reason", reason}}.dump());
  scene.answer(member + "/metrics", 200,
               fmt::format("etcd_mvcc_db_total_size_in_bytes {}e+07\netcd_server_quota_backend_bytes 1e+09\n"
                           "etcd_debugging_mvcc_current_revision 1.234567e+06\n",
                           size));
}

test::Lines risks_of(const test::Scene& scene) {
  test::Lines lines;
  for (const auto& each : scene.entry().risks) lines.push_back(util::split(each.message, '\n').front());
  return lines;
}

std::string known_faults_of(const std::string& tag) {
  test::Scene scene;
  scene.add(test::object("config"));
  scene.add(test::object(util::Json{{"milvus", {{"/spec/template/spec/containers/0/image", "m:" + tag}}}}));
  const auto risks = scene.entry().risks;
  const auto found = std::ranges::find(risks, "milvus-known-fault", &checks::Finding::check);
  return found == risks.end() ? ""
                              : util::split(found->message, '\n').front() + " " + found->remedy.text.str({});
}

}  // namespace

TEST_CASE("etcd is judged by its fullest member, and by the reason that a later version gives") {
  auto scene = scene_with_store("image: 'etcd:3.5.25'");
  for (const std::string pod : {"db-0", "db-1", "db-2"}) answer_as_etcd(scene, pod + ":2379", 79);
  CHECK(scene.problems().empty());
  CHECK_CONTAINS(plugin::status_text(scene.survey(), "c").str({}),
                 "Programs: etcd is healthy (79% of its 953.67Mi quota)\n");

  answer_as_etcd(scene, "db-1:2379", 80);
  CHECK(scene.entry().problems.at(0).severity == checks::Severity::warning);
  CHECK_CONTAINS(scene.entry().problems.at(0).remedy.text.str({.context = "prod"}),
                 "kubectl exec db-1 -n ns -c main --context prod -- etcdctl compact 1234567 ");
  CHECK(!util::contains(scene.remedy(), "disarm"));

  answer_as_etcd(scene, "db-1:2379", 10, "ALARM NOSPACE");
  CHECK(scene.remedy() ==
        "It has room again, so disarm the alarm:\n  kubectl exec db-1 -n ns -c main -- etcdctl alarm disarm");
  answer_as_etcd(scene, "db-1:2379", 10, "ALARM CORRUPT");
  CHECK(scene.problems() ==
        test::Lines{"store-degraded: etcd has the alarm CORRUPT, since the data of its members differs."});
  answer_as_etcd(scene, "db-1:2379", 10, "RANGE ERROR: hunter2");
  CHECK(scene.problems() == test::Lines{"store-degraded: Member db-1 of etcd fails its health check."});
}

TEST_CASE(
    "etcd is asked where its settings say that it listens, and is not healthy unless every member has said "
    "so") {
  auto scene =
      scene_with_store("image: 'etcd:3.5.25', args: ['--listen-client-urls=https://0.0.0.0:12379']", 1);
  answer_as_etcd(scene, "https:db-0:12379", 99);
  CHECK_CONTAINS(scene.remedy(), "etcdctl --endpoints localhost:12379 defrag");

  scene = scene_with_store(
      "image: 'etcd:3.5.25', env: [{name: ETCD_LISTEN_METRICS_URLS, value: 'http://0.0.0.0:9090'}]", 2);
  answer_as_etcd(scene, "db-0:9090", 1);
  CHECK(scene.entry().view["programs"][0]["health"] == "unknown");
  CHECK(scene.survey().passes());
  answer_as_etcd(scene, "db-1:9090", 1);
  CHECK(scene.entry().view["programs"][0]["health"] == "healthy");
}

TEST_CASE("the 503 of a sidecar is not MinIO's") {
  auto scene = scene_with_store("image: 'quay.io/minio/minio:1'", 1);
  scene.answer("db-0:9000/minio/health/cluster", 503, "upstream connect error");
  CHECK(scene.problems().empty());
  CHECK(scene.entry().gaps.size() == 1);
  scene.answer("db-0:9000/minio/health/cluster", 503, "");
  CHECK(scene.problems() == test::Lines{"store-degraded: Server db-0 of MinIO has no write quorum."});
  CHECK(scene.entry().problems.at(0).severity == checks::Severity::blocker);
}

TEST_CASE("a MinIO that can spare only some servers has failed drives, whatever its parity") {
  auto scene =
      scene_with_store("image: 'quay.io/minio/minio:1', env: [{name: MINIO_CONFIG_ENV_FILE, value: /c}]", 4);
  const auto answer = [&](int server, int status) {
    const auto place = fmt::format("db-{}:9000/minio/health/cluster", server);
    scene.answer(place, 200, "");
    scene.answer(place + "?maintenance=true", status, "");
  };
  for (int n = 0; n < 4; ++n) answer(n, 412);
  CHECK(scene.problems().empty());
  CHECK(scene.entry().view["programs"][0]["health"] == "unknown");
  answer(3, 200);
  CHECK(scene.problems() ==
        test::Lines{
            "store-degraded: MinIO has drives that are offline or healing, and cannot spare server db-0."});
}

TEST_CASE("the standing risks of a store leave it healthy") {
  auto scene = scene_with_store(
      "image: 'minio/minio:RELEASE.2024-12-18T13-15-44Z', args: [server, 'http://db-{0...3}/export'], "
      "env: [{name: MINIO_SECRET_KEY, value: minioadmin}]",
      3);
  CHECK(risks_of(scene) == test::Lines{"The settings of db name 4 MinIO servers, but only 3 of them can run.",
                                       "The data of db is lost whenever a pod is replaced.",
                                       "Image minio/minio:RELEASE.2024-12-18T13-15-44Z is withdrawn.",
                                       "db has no PodDisruptionBudget for a node drain.",
                                       "MinIO has its default password, in db."});
  CHECK(scene.survey().passes());
  CHECK(!util::contains(plugin::status_json(scene.survey(), "c").dump(), "minioadmin"));
}

TEST_CASE("a store that is set up well has no standing risk") {
  const auto etcd = [](int pods) {
    auto scene = scene_with_store(
        "image: 'etcd:3.5.25', args: [--data-dir=/d], volumeMounts: [{name: data, mountPath: /d}]", pods);
    scene.add(test::object("budget"));
    return risks_of(scene);
  };
  CHECK(etcd(3).empty());
  CHECK(etcd(1) == test::Lines{"With 1 etcd member, the quorum survives no failure.",
                               "PodDisruptionBudget b allows no eviction, so a node drain would hang."});
}

TEST_CASE("too few brokers for their replication are a standing risk") {
  const auto kafka = [](int pods) {
    return risks_of(scene_with_store(
        "image: 'kafka:3.9', env: [{name: KAFKA_CFG_DEFAULT_REPLICATION_FACTOR, value: '3'}]", pods));
  };
  CHECK(kafka(2).at(0) == "There are only 2 Kafka brokers, but default.replication.factor is 3.");
  CHECK(!kafka(3).at(0).starts_with("There"));
}

TEST_CASE("each minor version of Milvus has its own first release without a fault") {
  CHECK_CONTAINS(known_faults_of("v2.3.22"),
                 "is affected by CVE-2025-64513, CVE-2026-26190, CVE-2026-69111. Upgrade to 2.6.24 ");
  CHECK_CONTAINS(known_faults_of("v2.4.13"),
                 "Milvus 2.4.13 can lose data, and is affected by CVE-2025-64513,");
  CHECK_CONTAINS(known_faults_of("v2.5.21-gpu"), "is affected by CVE-2026-26190, CVE-2026-69111.");
  CHECK_CONTAINS(known_faults_of("v2.6.4"), "is affected by CVE-2025-64513, CVE-2026-26190, CVE-2026-69111.");
  CHECK_CONTAINS(known_faults_of("v3.0.0"),
                 "Milvus 3.0.0 can lose data, and is affected by CVE-2026-69111. Upgrade to 3.0.2 ");
  for (const char* tag : {"v2.6.24", "v3.0.1", "v3.1.0", "latest"}) CHECK(known_faults_of(tag).empty());
}

TEST_CASE("Milvus's settings show whether it takes any client, or a default password") {
  const auto access_risks = [](const std::string& settings) {
    test::Scene scene;
    scene.add(test::object("{milvus: {/spec/template/spec/containers/0/image: 'm:v2.6.24'}}"));
    scene.add(test::object("config").with({{"data", {{"user.yaml", settings}}}}));
    return risks_of(scene);
  };
  CHECK(access_risks("{}") == test::Lines{"Milvus has no authentication."});
  CHECK(access_risks(
            "{common: {security: {authorizationEnabled: true}}, minio: {secretAccessKey: minioadmin}}") ==
        test::Lines{"Milvus's root has its default password, unless you have changed it.",
                    "Milvus uses MinIO's default password for its object store."});
  CHECK(access_risks("{common: {security: {authorizationEnabled: true, defaultRootPassword: s3cret}}}")
            .empty());
}
