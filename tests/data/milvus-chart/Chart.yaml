apiVersion: v2
name: milvus
description: Has the values, labels and settings of the Milvus chart that the plugin reads, and little else.
version: 5.0.19
appVersion: 2.6.15
