# Flux cannot run a program, so render in CI and commit the two folders:
#   helm template my chart -n vectors | helm milvus render --target flux --release-namespace vectors --output-dir rendered
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: vectors-prepare
  namespace: flux-system
spec:
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./rendered/prepare
  targetNamespace: vectors
  interval: 10m
  timeout: 15m
  prune: true
  wait: true
  force: true # makes the Job anew when the wanted storage changes
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: vectors
  namespace: flux-system
spec:
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./rendered/release
  targetNamespace: vectors
  interval: 10m
  prune: true
  # Never set force here: it would delete a StatefulSet together with its pods.
  dependsOn:
    - name: vectors-prepare
