# The OpenTelemetry collector of docker-compose.yml. Add an exporter here to send traces elsewhere too.
receivers:
  otlp:
    protocols:
      grpc: { endpoint: '0.0.0.0:4317' }
      http: { endpoint: '0.0.0.0:4318' }

processors:
  memory_limiter: { check_interval: 1s, limit_mib: 400 }
  batch: {}

exporters:
  otlp_http: { endpoint: 'http://jaeger:4318' }

service:
  pipelines:
    traces:
      receivers: [otlp]
      processors: [memory_limiter, batch]
      exporters: [otlp_http]
