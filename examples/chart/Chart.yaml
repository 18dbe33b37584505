apiVersion: v2
name: vectors
description: A small chart shaped like Milvus. Its pods only sleep.
version: 0.1.0
