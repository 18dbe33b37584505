# The defaults of the newest version. milvus_charts.py has those of the others.
image: {all: {repository: milvusdb/milvus, tag: ""}}
nodeSelector: {}
cluster: {enabled: true}
standalone: {messageQueue: woodpecker}
mixCoordinator: {enabled: true}
rootCoordinator: {enabled: false}
indexCoordinator: {enabled: false}
queryCoordinator: {enabled: false}
dataCoordinator: {enabled: false}
indexNode: {enabled: false}
streaming: {enabled: true}
etcd: {enabled: true, persistence: {enabled: true, size: 1Gi}}
minio:
  enabled: false # unlike the real chart's, since few tests need it
  mode: distributed
  bucketName: milvus-bucket
  secretKey: minioadmin
  buckets: []
  image: {repository: minio/minio, tag: RELEASE.2024-12-18T13-15-44Z}
  mcImage: {repository: minio/mc, tag: RELEASE.2021-02-14T04-28-06Z}
pulsar: {enabled: false, initialize: false}
pulsarv3: {enabled: true, initialize: false}
kafka: {enabled: false}
