# helmfile -f helm3.yaml --helm-binary "$PWD/helm.sh" sync
# Helm 3 cannot run a post-renderer's hooks, so helm.sh has the CLI do the storage steps.
releases:
  - name: my
    chart: ../chart
    values:
      - etcd: {size: 10Gi}
