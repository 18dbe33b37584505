# Passwords that programs or their charts have by default, and that everyone therefore knows.
# listeners.yaml says how a program is identified.
#   id         the program, as messages show it
#   variables  the environment variables that may have its password. NAME_FILE counts too.
#   passwords  the defaults
version: 1
default-passwords:
  - id: MinIO
    store: MinIO
    variables: [MINIO_ROOT_PASSWORD, MINIO_SECRET_KEY]
    passwords: [minioadmin]
    source: https://github.com/minio/minio/blob/master/internal/auth/credentials.go
  - {id: RabbitMQ, store: RabbitMQ, variables: [RABBITMQ_DEFAULT_PASS, RABBITMQ_PASSWORD], passwords: [guest], source: "https://www.rabbitmq.com/docs/access-control#default-state"}
  - {id: Grafana, store: Grafana, variables: [GF_SECURITY_ADMIN_PASSWORD], passwords: [admin], source: "https://github.com/grafana/grafana/blob/main/conf/defaults.ini"}
