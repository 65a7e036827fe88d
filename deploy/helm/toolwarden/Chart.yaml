apiVersion: v2
name: toolwarden
description: A firewall for what AI agents do. NATS, Redis and PostgreSQL are yours to provide.
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: '>=1.27.0-0'
