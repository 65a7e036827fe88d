# Expects every replica under job="toolwarden", with its service's name in the label `service`.
# The chart puts its release's job in that place. docs/monitoring.md says what to do about each alert.
groups:
  - name: toolwarden-record
    interval: 15s
    rules:
      # Every replica that reports the stream reports the same one.
      - record: job:toolwarden_stream_bytes:max
        expr: max by (job) (toolwarden_stream_bytes{job="toolwarden"})
      # The window is short, since a busy fleet fills a gibibyte in minutes. A stream that does not grow has no value.
      - record: job:toolwarden_stream_seconds_until_full:deriv2m
        expr: |
          (max by (job) (toolwarden_stream_max_bytes{job="toolwarden"}) - job:toolwarden_stream_bytes:max{job="toolwarden"})
          / (deriv(job:toolwarden_stream_bytes:max{job="toolwarden"}[2m]) > 0)
      - alert: ToolwardenStreamFullWithinAnHour
        expr: job:toolwarden_stream_seconds_until_full:deriv2m{job="toolwarden"} < 3600
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: The stream will be full in {{ $value | humanizeDuration }}, and decisions will then be refused.
      - alert: ToolwardenStreamFullWithinMinutes
        expr: job:toolwarden_stream_seconds_until_full:deriv2m{job="toolwarden"} < 600
        for: 30s
        labels: { severity: critical }
        annotations:
          summary: The stream will be full in {{ $value | humanizeDuration }}, and decisions will then be refused.
      - alert: ToolwardenStreamNearlyFull
        expr: |
          job:toolwarden_stream_bytes:max{job="toolwarden"}
          / max by (job) (toolwarden_stream_max_bytes{job="toolwarden"}) > 0.8
        labels: { severity: critical }
        annotations:
          summary: The stream is {{ $value | humanizePercentage }} full.
      - alert: ToolwardenAuditLagging
        expr: max by (job) (toolwarden_consumer_lag{job="toolwarden"}) > 1000
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: audit is {{ $value | humanize }} messages behind.
      - alert: ToolwardenAnomalyLagging
        expr: max by (job) (toolwarden_anomaly_lag{job="toolwarden"}) > 1000
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: anomaly is {{ $value | humanize }} messages behind.
      # A counter first appears at 1, which increase() would miss. These two hold until an hour after the replica ends.
      - alert: ToolwardenChainBroken
        expr: max by (job) (max_over_time(toolwarden_audit_breaks_total{job="toolwarden"}[1h])) > 0
        labels: { severity: critical }
        annotations:
          summary: The record was altered outside audit.
      - alert: ToolwardenEventsUnreadable
        expr: max by (job) (max_over_time(toolwarden_audit_unreadable_total{job="toolwarden"}[1h])) > 0
        labels: { severity: warning }
        annotations:
          summary: The stream held lines that were not events.

  - name: toolwarden-decisions
    rules:
      # With `unless`, it also fires for replicas that have never made a decision.
      - alert: ToolwardenDecisionsUnavailable
        expr: |
          sum by (job) (rate(toolwarden_errors_total{job="toolwarden", service="evaluation", code="unavailable"}[2m])) > 0
          unless
          sum by (job) (rate(toolwarden_errors_total{job="toolwarden", service="evaluation", code="unavailable"}[2m]))
          < 0.05 * sum by (job) (rate(toolwarden_decisions_total{job="toolwarden"}[2m]))
        for: 3m
        labels: { severity: critical }
        annotations:
          summary: More than one call in twenty gets no decision.
      - alert: ToolwardenDecisionsSlow
        expr: |
          histogram_quantile(0.99,
            sum by (job, le) (rate(toolwarden_request_duration_bucket{job="toolwarden", subject="evaluate"}[5m]))
          ) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: One decision in a hundred takes {{ $value | humanizeDuration }} or more.
      - alert: ToolwardenDecisionsStale
        expr: sum by (job) (rate(toolwarden_stale_decisions_total{job="toolwarden"}[2m])) > 0
        labels: { severity: critical }
        annotations:
          summary: Calls are judged by a last known policy, so edits, revocations and halts do not bind them.
      - alert: ToolwardenShedding
        expr: sum by (job, cause) (rate(toolwarden_shed_total{job="toolwarden", cause!="key_rate"}[2m])) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Calls are refused for {{ $labels.cause }}.
      - alert: ToolwardenKeysRateLimited
        expr: sum by (job) (rate(toolwarden_shed_total{job="toolwarden", cause="key_rate"}[2m])) > 0
        for: 15m
        labels: { severity: info }
        annotations:
          summary: A key keeps passing its rate limit.

  - name: toolwarden-services
    rules:
      # A replica that is gone is no target any more, so it has no `up` to be 0.
      - alert: ToolwardenServiceDown
        expr: |
          max by (job, service) (up{job="toolwarden"}) == 0
          or absent(up{job="toolwarden", service="gateway"})
          or absent(up{job="toolwarden", service="control"})
          or absent(up{job="toolwarden", service="evaluation"})
          or absent(up{job="toolwarden", service="approvals"})
          or absent(up{job="toolwarden", service="audit"})
          or absent(up{job="toolwarden", service="anomaly"})
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: No replica of {{ $labels.service }} answers.
      - alert: ToolwardenReplicaDown
        expr: up{job="toolwarden"} == 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.service }} at {{ $labels.instance }} does not answer.'
      - alert: ToolwardenServiceErrors
        expr: sum by (job, service) (rate(toolwarden_errors_total{job="toolwarden", code="unavailable"}[2m])) > 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.service }} keeps answering unavailable.'
      - alert: ToolwardenWebhooksFailing
        expr: |
          sum by (job) (rate(toolwarden_webhook_attempts_total{job="toolwarden", delivered="false"}[15m]))
          / sum by (job) (rate(toolwarden_webhook_attempts_total{job="toolwarden"}[15m])) > 0.5
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: Most attempts to deliver a webhook fail, so reviewers may not hear of held calls.
