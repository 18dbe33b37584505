#include "checks/data/stores.hpp"

#include <algorithm>
#include <array>

#include "util/text.hpp"

namespace checks {
namespace {

// Images with these words beside a store's name hold a tool for it.
constexpr std::array tool_words = {"exporter", "client", "operator", "backup", "init",
                                   "wait",     "proxy",  "upgrade",  "migrat"};

constexpr std::array client_commands = {
    "psql",       "pg_dump", "pg_dumpall", "pg_restore", "pg_isready", "pg_basebackup", "pg_receivewal",
    "etcdctl",    "etcdutl", "grpc-proxy", "gateway",    "mc",         "mysql",         "mysqldump",
    "mysqladmin", "mongosh", "mongodump",  "mongos",     "redis-cli",  "sleep",         "tail"};
constexpr std::array server_commands = {"entrypoint", "run.sh", "setup.sh", "exec ",   "mysqld ",
                                        "mongod ",    "pg_ctl", " server ", "-server "};

bool runs_only_a_client(std::string command) {
  if (std::ranges::any_of(server_commands, [&](const char* each) { return util::contains(command, each); }) &&
      !util::contains(command, " gateway "))
    return false;
  std::ranges::replace_if(
      command,
      [](char c) {
        return util::contains("\n\t;/()|&\"'", {&c, 1});
      },
      ' ');
  const auto words = util::split(command, ' ');
  return std::ranges::find_first_of(words, client_commands) != words.end();
}

}  // namespace

const std::vector<Store>& known_stores() {
  static const std::vector<Store> stores = {
      {"PostgreSQL", "postgres postgresql postgresql-repmgr postgis pgvector timescaledb",
       "/var/lib/postgresql/data /bitnami/postgresql/data", "d",
       "POSTGRES_PASSWORD|POSTGRESQL_PASSWORD POSTGRES_POSTGRES_PASSWORD|POSTGRESQL_POSTGRES_PASSWORD "
       "POSTGRES_REPLICATION_PASSWORD|POSTGRESQL_REPLICATION_PASSWORD"},
      {"MySQL", "mysql mysql-server percona-server", "/var/lib/mysql /bitnami/mysql/data", "",
       "MYSQL_ROOT_PASSWORD MYSQL_PASSWORD MYSQL_REPLICATION_PASSWORD"},
      {"MariaDB", "mariadb mariadb-galera", "/var/lib/mysql /bitnami/mariadb/data", "",
       "MARIADB_ROOT_PASSWORD|MYSQL_ROOT_PASSWORD MARIADB_PASSWORD|MYSQL_PASSWORD "
       "MARIADB_REPLICATION_PASSWORD"},
      {"MongoDB", "mongo mongodb mongodb-community-server percona-server-mongodb",
       "/data/db /bitnami/mongodb/data/db", "",
       "MONGO_INITDB_ROOT_PASSWORD|MONGODB_ROOT_PASSWORD MONGODB_PASSWORD MONGODB_EXTRA_PASSWORDS"},
      {"etcd", "etcd", "/bitnami/etcd/data", "", "ETCD_ROOT_PASSWORD"},
      {"MinIO", "minio", "/bitnami/minio/data", "server miniovolumes", ""},
      {"Redis", "redis valkey", "/data", "dir", ""},
      {"OpenSearch", "opensearch", "/usr/share/opensearch/data /bitnami/opensearch/data", "",
       "OPENSEARCH_INITIAL_ADMIN_PASSWORD"},
      {"Elasticsearch", "elasticsearch elasticsearch-oss",
       "/usr/share/elasticsearch/data /bitnami/elasticsearch/data", "", ""},
      {"Kafka", "kafka", "/var/lib/kafka/data /bitnami/kafka/data", "logdir",
       "KAFKA_KRAFT_CLUSTER_ID|KAFKA_CLUSTER_ID|CLUSTER_ID"},
      {"RabbitMQ", "rabbitmq", "/var/lib/rabbitmq/mnesia /bitnami/rabbitmq/mnesia", "rabbitmqmnesiabase",
       "RABBITMQ_DEFAULT_PASS|RABBITMQ_PASSWORD"},
      {"Grafana", "grafana", "/var/lib/grafana", "", "GF_SECURITY_ADMIN_PASSWORD"},
  };
  return stores;
}

std::string version_in_name(const kube::Image& image) {
  const auto parts = util::split(image.short_name(), '-');
  return parts.size() >= 2 && parts[0] == "postgresql" && util::parse_integer(parts[1]) ? parts[1] : "";
}

const Store* store_of(const kube::Image& image) {
  const auto name = version_in_name(image).empty() ? image.short_name() : "postgresql";
  if (std::ranges::any_of(tool_words, [&](const char* word) { return util::contains(name, word); }))
    return nullptr;
  for (const Store& store : known_stores()) {
    for (const auto& known : util::split(store.images, ' ')) {
      // A mirror with flat names makes bitnami/etcd into bitnami-etcd or bitnami_etcd.
      if (name == known || name.ends_with("-" + known) || name.ends_with("_" + known)) return &store;
    }
  }
  return nullptr;
}

const Store* store_of(const Container& container) {
  const Store* store = store_of(container.image());
  return store == nullptr || runs_only_a_client(container.command()) ? nullptr : store;
}

std::vector<std::string> default_folders(const Store& store, const Container& container) {
  const auto repository = container.image().repository;
  auto folders = util::split(store.default_folders, ' ');
  const bool has_choice = folders.size() > 1;
  std::erase_if(folders, [&](const std::string& folder) {
    return folder.starts_with("/bitnami") ? repository.starts_with("library/")
                                          : has_choice && util::contains(repository, "bitnami");
  });
  return folders;
}

}  // namespace checks
