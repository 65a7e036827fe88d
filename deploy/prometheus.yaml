# The Prometheus of docker-compose.yml, where a service's name resolves to all of its replicas.
global: { scrape_interval: 15s, evaluation_interval: 15s }

rule_files: [helm/toolwarden/files/alerts.yaml]

scrape_configs:
  - job_name: toolwarden
    dns_sd_configs:
      - { type: A, names: [gateway], port: 7411 }
      - { type: A, names: [control], port: 7412 }
      - { type: A, names: [evaluation], port: 7413 }
      - { type: A, names: [audit], port: 7414 }
      - { type: A, names: [approvals], port: 7415 }
      - { type: A, names: [anomaly], port: 7416 }
    relabel_configs:
      - { source_labels: [__meta_dns_name], target_label: service }
