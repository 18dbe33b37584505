apiVersion: v2
name: objects
description: Installs the objects that a test gives it.
version: 0.1.0
