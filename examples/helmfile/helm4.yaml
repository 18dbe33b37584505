# helmfile -f helm4.yaml sync
releases:
  - name: my
    chart: ../chart
    postRenderer: milvus-render
    values:
      - etcd: {size: 10Gi}
