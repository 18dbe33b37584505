apiVersion: v2
name: soak
version: 0.1.0
