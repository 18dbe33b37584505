# Helm with the plugin, for CI jobs, as an Argo CD sidecar, and for render --plugin-image.
FROM docker.io/library/debian:12 AS build
COPY . /src
RUN mkdir /plugin && tar -xzf "$(/src/scripts/package)" -C /plugin

FROM docker.io/library/debian:12-slim
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates git && rm -rf /var/lib/apt/lists/*
COPY --from=docker.io/alpine/helm:3.19.0 /usr/bin/helm /usr/local/bin/helm
COPY --from=build /plugin /opt/helm/plugins/milvus
ENV HELM_PLUGINS=/opt/helm/plugins HOME=/tmp PATH=/opt/helm/plugins/milvus/bin:$PATH
# Argo CD wants its sidecars to run as this user.
USER 999
CMD ["helm", "milvus", "--help"]
