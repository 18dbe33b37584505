#!/bin/sh
# Helm, except that `upgrade` is `helm milvus upgrade`. helmfile puts these two flags before the command.
while :; do
  case $1 in
    --kube-context) export HELM_KUBECONTEXT="$2" ;;
    --kubeconfig) export KUBECONFIG="$2" ;;
    upgrade) exec helm milvus "$@" ;;
    *) exec helm "$@" ;;
  esac
  shift 2
done
