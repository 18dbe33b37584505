like: https://github.com/apache/pulsar-helm-chart/issues/241
what: A finished Job's arguments change.
expected: blocked
before:
- apiVersion: batch/v1
  kind: Job
  metadata: {name: init}
  spec:
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: init
          image: busybox:1.36
          args: [members=3]
after:
- apiVersion: batch/v1
  kind: Job
  metadata: {name: init}
  spec:
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: init
          image: busybox:1.36
          args: [members=5]
