# No secret belongs here. Each service reads a Secret of its own, which you make: see docs/deployment.md.

image:
  # Build deploy/Dockerfile, and push it where your cluster can pull.
  repository: toolwarden
  # By default, the chart's appVersion. It may end in @sha256:...
  tag: ''
  pullPolicy: IfNotPresent
  pullSecrets: []

# Environment variables of every service, such as TOOLWARDEN_STREAM_REPLICAS or OTEL_EXPORTER_OTLP_ENDPOINT.
# What is not a string is passed as JSON.
settings:
  # A pod's grace period follows from this and TOOLWARDEN_DRAIN_DELAY_SECONDS.
  TOOLWARDEN_DRAIN_LIMIT_SECONDS: 20

nats:
  # Whether each service's Secret has `nats.creds`. If not, its NATS_URL carries its user and password.
  credentialsFile: true
  # Whether control's Secret has `bus-authority.json`, with which it issues runners' bus credentials.
  authority: true

# `caSecret` names a Secret with `ca.crt`, and `clientSecret` one with `tls.crt` and `tls.key`. Either turns TLS on.
# In a name, {service} stands for the service, so that each can have its own certificate.
tls:
  nats: { caSecret: '', clientSecret: '' }
  redis: { caSecret: '', clientSecret: '' }
  database: { caSecret: '', clientSecret: '' }

# What holds for a service unless its entry under `services` says otherwise.
defaults:
  # By default, <release>-toolwarden-<service>, or <release>-<service> if the release's name has "toolwarden" in it.
  existingSecret: ''
  # More keys of that Secret to pass as variables, such as those that stdio servers take.
  secretKeys: []
  settings: {}
  # With autoscaling, the least number.
  replicas: 2
  autoscaling: { enabled: false, maxReplicas: 6, cpuPercent: 70 }
  maxUnavailable: 1
  resources:
    requests: { cpu: 250m, memory: 256Mi }
    limits: { cpu: 2, memory: 1Gi }
  # TCP ports that it may reach at public addresses, and further rules of a NetworkPolicy's `egress`.
  publicPorts: []
  egress: []
  podAnnotations: {}
  podLabels: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}
  priorityClassName: ''
  volumes: []
  volumeMounts: []
  # Where the platform assigns the ids, as OpenShift does, set all three to null.
  runAs: { runAsUser: 1000, runAsGroup: 1000, fsGroup: 1000 }

services:
  gateway:
    # Requests keep coming until every proxy has heard that the pod is leaving.
    settings: { TOOLWARDEN_DRAIN_DELAY_SECONDS: 5 }
    autoscaling: { enabled: true }
    resources:
      requests: { cpu: 500m, memory: 512Mi }
      limits: { memory: 2Gi }
    # MCP servers, models and actions.
    publicPorts: [443]
  control:
    settings: { TOOLWARDEN_DRAIN_DELAY_SECONDS: 5 }
    # For sign-in through a public OpenID provider, [443].
    publicPorts: []
    # Checking a large policy may take 1 GiB.
    resources:
      limits: { memory: 2Gi }
  evaluation:
    autoscaling: { enabled: true }
    resources:
      requests: { cpu: 1 }
  approvals:
    # Webhooks.
    publicPorts: [443]
  audit:
    # A backtest runs in a process of its own, with up to 1 GiB of heap.
    resources:
      requests: { cpu: 500m, memory: 512Mi }
      limits: { memory: 3Gi }
  anomaly: {}

# An Ingress is made for each door that has a host.
ingress:
  gateway: { host: '', className: '', tlsSecret: '', annotations: {} }
  control: { host: '', className: '', tlsSecret: '', annotations: {} }

# Everything that is not listed is denied. Peers are written as in a NetworkPolicy, where `podSelector: {}` is
# every pod of this namespace. Here an empty list is nobody.
networkPolicy:
  enabled: true
  from:
    # May reach gateway.
    agents: [{ podSelector: {} }]
    # May reach control. `kubectl port-forward` needs no entry.
    people: []
    # May reach the doors that have an Ingress.
    ingressController: []
    # May reach every service, since /metrics has no port of its own.
    prometheus:
      - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: monitoring } }
  to:
    nats: { peers: [{ podSelector: {} }], ports: [4222] }
    # For Sentinel, add its port, 26379.
    redis: { peers: [{ podSelector: {} }], ports: [6379] }
    database: { peers: [{ podSelector: {} }], ports: [5432] }
    collector: { peers: [], ports: [4317, 4318] }
    dns:
      peers:
        - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: kube-system } }
          podSelector: { matchLabels: { k8s-app: kube-dns } }
      ports: [53]

# The labels are those by which your Prometheus and Grafana select such resources.
monitoring:
  # These two need the Prometheus Operator.
  podMonitor: { enabled: false, labels: {} }
  alerts: { enabled: false, labels: {} }
  dashboard: { enabled: false, labels: { grafana_dashboard: '1' } }
