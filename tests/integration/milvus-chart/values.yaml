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
minio: {bucketName: milvus-bucket, secretKey: minioadmin}
pulsar: {enabled: false, initialize: false}
pulsarv3: {enabled: true, initialize: false}
kafka: {enabled: false}
