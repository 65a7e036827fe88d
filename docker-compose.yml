# First:  npx toolwarden secrets deploy/secrets
# Then:   docker compose --env-file deploy/secrets/compose.env up --build
name: toolwarden

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  logging: { driver: local }

x-environment: &environment
  NATS_URL: nats://nats:4222
  NATS_CREDS_FILE: /run/secrets/nats.creds
  DATABASE_URL: postgres://toolwarden:${POSTGRES_PASSWORD:?see the top of docker-compose.yml}@postgres:5432/toolwarden
  TOOLWARDEN_STREAM_MAX_BYTES: ${TOOLWARDEN_STREAM_MAX_BYTES:-}
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: http://collector:4318/v1/traces
  OTEL_TRACES_SAMPLER: parentbased_traceidratio
  OTEL_TRACES_SAMPLER_ARG: ${OTEL_TRACES_SAMPLER_ARG:-1}

x-redis: &redis
  REDIS_URL: redis://:${REDIS_PASSWORD:?see the top of docker-compose.yml}@redis:6379

x-stores: &stores
  nats: { condition: service_healthy }
  postgres: { condition: service_healthy }

x-service: &service
  <<: *confined
  # Built once, under gateway.
  image: toolwarden:local
  pull_policy: never
  stop_grace_period: 30s
  networks: [default, postgres]
  depends_on: *stores
  healthcheck:
    test:
      - CMD
      - node
      - -e
      - fetch('http://127.0.0.1:' + process.env.PORT + '/readyz').then(({ ok }) => process.exit(Number(!ok)))
    interval: 10s
    timeout: 5s
    start_period: 60s

x-service-with-redis: &service-with-redis
  <<: *service
  networks: [default, postgres, redis]
  depends_on:
    <<: *stores
    redis: { condition: service_healthy }

services:
  gateway:
    <<: *service
    build: { context: ., dockerfile: deploy/Dockerfile }
    pull_policy: build
    command: [serve, gateway]
    environment:
      <<: *environment
      PORT: 7411
      TOOLWARDEN_GATEWAY_KEY: ${TOOLWARDEN_GATEWAY_KEY:?see the top of docker-compose.yml}
    secrets: [{ source: gateway_creds, target: nats.creds }]
    ports: ['127.0.0.1:7411:7411']

  control:
    <<: *service
    command: [serve, control]
    environment:
      <<: *environment
      PORT: 7412
      TOOLWARDEN_BUS_AUTHORITY_FILE: /run/secrets/bus_authority
      TOOLWARDEN_PUBLIC_GATEWAY_URL: http://127.0.0.1:7411
      TOOLWARDEN_PUBLIC_NATS_URL: nats://127.0.0.1:4222
      TOOLWARDEN_OPERATOR_TOKEN: ${TOOLWARDEN_OPERATOR_TOKEN:?see the top of docker-compose.yml}
    secrets: [{ source: control_creds, target: nats.creds }, bus_authority]
    ports: ['127.0.0.1:7412:7412']

  evaluation:
    <<: *service-with-redis
    command: [serve, evaluation]
    environment:
      <<: [*environment, *redis]
      PORT: 7413
    secrets: [{ source: evaluation_creds, target: nats.creds }]
    deploy: { replicas: 2 }

  audit:
    <<: *service
    command: [serve, audit]
    environment:
      <<: *environment
      PORT: 7414
      TOOLWARDEN_AUDIT_KEY: ${TOOLWARDEN_AUDIT_KEY:?see the top of docker-compose.yml}
      TOOLWARDEN_AUDIT_PUBLIC_KEYS: ${TOOLWARDEN_AUDIT_PUBLIC_KEYS:-}
      TOOLWARDEN_MIN_RETENTION_DAYS: ${TOOLWARDEN_MIN_RETENTION_DAYS:-}
    secrets: [{ source: audit_creds, target: nats.creds }]

  approvals:
    <<: *service-with-redis
    command: [serve, approvals]
    environment:
      <<: [*environment, *redis]
      PORT: 7415
      TOOLWARDEN_APPROVALS_KEY: ${TOOLWARDEN_APPROVALS_KEY:?see the top of docker-compose.yml}
    secrets: [{ source: approvals_creds, target: nats.creds }]

  anomaly:
    <<: *service
    command: [serve, anomaly]
    environment:
      <<: *environment
      PORT: 7416
    secrets: [{ source: anomaly_creds, target: nats.creds }]

  # Its image has no other user that could own the volume, so it stays root, without any capability.
  nats:
    <<: *confined
    image: nats:2.15-alpine
    command: [nats-server, -c, /run/secrets/nats_conf]
    working_dir: /data
    secrets: [nats_conf]
    volumes: ['nats:/data']
    ports: ['127.0.0.1:4222:4222']
    # The monitoring port stays shut, since it would show every subscription to whoever asks.
    healthcheck: { test: [CMD, nc, -z, 127.0.0.1, '4222'], interval: 5s, start_period: 60s }

  redis:
    <<: *confined
    image: redis:8-alpine
    user: redis
    command: [redis-server, /run/secrets/redis_conf]
    secrets: [redis_conf]
    volumes: ['redis:/data']
    networks: [redis]
    # A refusal shows that it answers, and takes no password.
    healthcheck: { test: 'redis-cli ping 2>&1 | grep -q NOAUTH', interval: 5s, start_period: 60s }

  postgres:
    <<: *confined
    image: postgres:17-alpine
    user: postgres
    environment:
      POSTGRES_USER: toolwarden
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?see the top of docker-compose.yml}
    volumes: ['postgres:/var/lib/postgresql/data']
    tmpfs: ['/tmp:mode=1777', '/var/run/postgresql:mode=1777']
    shm_size: 256m
    stop_grace_period: 60s
    networks: [postgres]
    # Over TCP, which the server that only sets up the database does not listen on.
    healthcheck: { test: [CMD, pg_isready, -h, 127.0.0.1, -U, toolwarden], interval: 5s, start_period: 60s }

  # Its image has no program to check its health with. No service waits for it.
  collector:
    <<: *confined
    image: otel/opentelemetry-collector:0.162.0
    volumes: ['./deploy/collector.yaml:/etc/otelcol/config.yaml:ro']
    networks: [default, traces]
    # For runners' spans.
    ports: ['127.0.0.1:4317:4317', '127.0.0.1:4318:4318']

  # With no configuration, it keeps the latest traces in memory.
  jaeger:
    <<: *confined
    image: jaegertracing/jaeger:2.19.0
    networks: [traces]
    ports: ['127.0.0.1:16686:16686']
    healthcheck: { test: [CMD, wget, -qO, /dev/null, 'http://127.0.0.1:13133/status'], interval: 10s }

  prometheus:
    <<: *confined
    profiles: [monitoring]
    image: prom/prometheus:v3.5.0
    volumes:
      - ./deploy/prometheus.yaml:/etc/prometheus/prometheus.yml:ro
      - ./deploy/helm/toolwarden/files:/etc/prometheus/helm/toolwarden/files:ro
      - prometheus:/prometheus
    ports: ['127.0.0.1:9090:9090']
    healthcheck: { test: [CMD, wget, -qO, /dev/null, 'http://127.0.0.1:9090/-/ready'], interval: 10s }

networks:
  postgres: { internal: true }
  redis: { internal: true }
  traces:

# Compose mounts these with the owner and mode that they have here. So that the containers' users can read them,
# anyone may, and it is their directory that is private.
secrets:
  gateway_creds: { file: deploy/secrets/gateway.creds }
  control_creds: { file: deploy/secrets/control.creds }
  evaluation_creds: { file: deploy/secrets/evaluation.creds }
  audit_creds: { file: deploy/secrets/audit.creds }
  approvals_creds: { file: deploy/secrets/approvals.creds }
  anomaly_creds: { file: deploy/secrets/anomaly.creds }
  bus_authority: { file: deploy/secrets/bus-authority.json }
  nats_conf: { file: deploy/secrets/nats.conf }
  redis_conf: { file: deploy/secrets/redis.conf }

volumes:
  nats:
  postgres:
  prometheus:
  redis:
