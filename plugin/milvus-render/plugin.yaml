apiVersion: v1
type: postrenderer/v1
name: milvus-render
version: 0.2.0
runtime: subprocess
runtimeConfig:
  platformCommand:
    - command: sh
      args: ["${HELM_PLUGIN_DIR}/render.sh"]
