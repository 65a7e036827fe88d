# For `promtool test rules`. Each check lists all the alerts that fire at its time.
rule_files: [../../deploy/helm/toolwarden/files/alerts.yaml]
evaluation_interval: 15s

tests:
  - name: a stream that gains a hundredth each minute
    interval: 15s
    input_series:
      - series: toolwarden_stream_bytes{job="toolwarden"}
        values: 0+10x330
      - series: toolwarden_stream_max_bytes{job="toolwarden"}
        values: 4000x330
    promql_expr_test:
      - eval_time: 44m
        expr: &firing count by (alertname) (ALERTS{alertstate="firing", alertname!="ToolwardenServiceDown"})
        exp_samples: []
      - eval_time: 46m
        expr: *firing
        exp_samples:
          - { labels: '{alertname="ToolwardenStreamFullWithinAnHour"}', value: 1 }
      - eval_time: 82m
        expr: *firing
        exp_samples:
          - { labels: '{alertname="ToolwardenStreamFullWithinAnHour"}', value: 1 }
          - { labels: '{alertname="ToolwardenStreamNearlyFull"}', value: 1 }

  - name: a stream that fills in five minutes, as two replicas report it
    interval: 1m
    input_series:
      - series: toolwarden_stream_bytes{job="toolwarden", instance="a"}
        values: 0+200x5
      - series: toolwarden_stream_bytes{job="toolwarden", instance="b"}
        values: 0+200x5
      - series: toolwarden_stream_max_bytes{job="toolwarden"}
        values: 1000x5
    promql_expr_test:
      - eval_time: 3m
        expr: *firing
        exp_samples:
          - { labels: '{alertname="ToolwardenStreamFullWithinMinutes"}', value: 1 }

  - name: a stream that is being read empty
    interval: 1m
    input_series:
      - series: toolwarden_stream_bytes{job="toolwarden"}
        values: 700-50x10
      - series: toolwarden_stream_max_bytes{job="toolwarden"}
        values: 1000x10
    promql_expr_test:
      - { eval_time: 8m, expr: *firing, exp_samples: [] }

  - name: audit stays behind, and anomaly catches up before it falls behind again
    interval: 1m
    input_series:
      - series: toolwarden_consumer_lag{job="toolwarden"}
        values: 5000x12
      - series: toolwarden_anomaly_lag{job="toolwarden"}
        values: 5000 5000 0 5000x9
    promql_expr_test:
      - eval_time: 6m
        expr: *firing
        exp_samples:
          - { labels: '{alertname="ToolwardenAuditLagging"}', value: 1 }
      - eval_time: 9m
        expr: *firing
        exp_samples:
          - { labels: '{alertname="ToolwardenAuditLagging"}', value: 1 }
          - { labels: '{alertname="ToolwardenAnomalyLagging"}', value: 1 }

  - name: the first break and the first unreadable line, counted by a replica that then ends
    interval: 1m
    input_series:
      - series: toolwarden_audit_breaks_total{job="toolwarden"}
        values: _ _ 1 stale
      - series: toolwarden_audit_unreadable_total{job="toolwarden"}
        values: _ _ 1 stale
    promql_expr_test:
      - { eval_time: 1m, expr: *firing, exp_samples: [] }
      - eval_time: 30m
        expr: *firing
        exp_samples:
          - { labels: '{alertname="ToolwardenChainBroken"}', value: 1 }
          - { labels: '{alertname="ToolwardenEventsUnreadable"}', value: 1 }
      - { eval_time: 63m, expr: *firing, exp_samples: [] }

  - name: a few errors among many decisions, and then no decisions
    interval: 1m
    input_series:
      - series: toolwarden_errors_total{job="toolwarden", service="evaluation", code="unavailable"}
        values: 0+1x20
      - series: toolwarden_decisions_total{job="toolwarden"}
        values: 0+100x12 1200x8
    promql_expr_test:
      - { eval_time: 9m, expr: *firing, exp_samples: [] }
      - eval_time: 12m
        expr: *firing
        exp_samples:
          - { labels: '{alertname="ToolwardenServiceErrors"}', value: 1 }
      - eval_time: 19m
        expr: *firing
        exp_samples:
          - { labels: '{alertname="ToolwardenServiceErrors"}', value: 1 }
          - { labels: '{alertname="ToolwardenDecisionsUnavailable"}', value: 1 }

  - name: errors from a fleet that has never decided
    interval: 1m
    input_series:
      - series: toolwarden_errors_total{job="toolwarden", service="evaluation", code="unavailable"}
        values: 0+1x6
    promql_expr_test:
      - eval_time: 5m
        expr: *firing
        exp_samples:
          - { labels: '{alertname="ToolwardenDecisionsUnavailable"}', value: 1 }

  - name: callers' own mistakes, and long waits for approvals
    interval: 1m
    input_series:
      - series: toolwarden_errors_total{job="toolwarden", service="evaluation", code="invalid_request"}
        values: 0+50x15
      - series: toolwarden_request_duration_bucket{job="toolwarden", subject="approval", le="1"}
        values: 0x15
      - series: toolwarden_request_duration_bucket{job="toolwarden", subject="approval", le="+Inf"}
        values: 0+9x15
    promql_expr_test:
      - { eval_time: 15m, expr: *firing, exp_samples: [] }

  - name: one decision in ten is slow
    interval: 1m
    input_series:
      - series: toolwarden_request_duration_bucket{job="toolwarden", subject="evaluate", le="0.25"}
        values: 0+90x15
      - series: toolwarden_request_duration_bucket{job="toolwarden", subject="evaluate", le="1"}
        values: 0+100x15
      - series: toolwarden_request_duration_bucket{job="toolwarden", subject="evaluate", le="+Inf"}
        values: 0+100x15
    promql_expr_test:
      - { eval_time: 9m, expr: *firing, exp_samples: [] }
      - eval_time: 12m
        expr: *firing
        exp_samples:
          - { labels: '{alertname="ToolwardenDecisionsSlow"}', value: 1 }

  - name: stale decisions, which end
    interval: 1m
    input_series:
      - series: toolwarden_stale_decisions_total{job="toolwarden"}
        values: 1+5x3 16x6
    promql_expr_test:
      - eval_time: 2m
        expr: *firing
        exp_samples:
          - { labels: '{alertname="ToolwardenDecisionsStale"}', value: 1 }
      - { eval_time: 8m, expr: *firing, exp_samples: [] }

  - name: overload that ends, and a key that goes on
    interval: 1m
    input_series:
      - series: toolwarden_shed_total{job="toolwarden", cause="overload"}
        values: 0+5x8 40x10
      - series: toolwarden_shed_total{job="toolwarden", cause="key_rate"}
        values: 0+5x18
    promql_expr_test:
      - eval_time: 7m
        expr: *firing
        exp_samples:
          - { labels: '{alertname="ToolwardenShedding"}', value: 1 }
      - eval_time: 17m
        expr: *firing
        exp_samples:
          - { labels: '{alertname="ToolwardenKeysRateLimited"}', value: 1 }

  - name: most webhooks fail
    interval: 1m
    input_series:
      - series: toolwarden_webhook_attempts_total{job="toolwarden", delivered="false"}
        values: 0+3x20
      - series: toolwarden_webhook_attempts_total{job="toolwarden", delivered="true"}
        values: 0+1x20
    promql_expr_test:
      - { eval_time: 10m, expr: *firing, exp_samples: [] }
      - eval_time: 18m
        expr: *firing
        exp_samples:
          - { labels: '{alertname="ToolwardenWebhooksFailing"}', value: 1 }

  - name: one of two evaluators is silent, so is the only audit, and anomaly is gone
    interval: 1m
    input_series:
      - series: up{job="toolwarden", service="gateway"}
        values: 1x9
      - series: up{job="toolwarden", service="control"}
        values: 1x9
      - series: up{job="toolwarden", service="evaluation"}
        values: 1x9
      - series: up{job="toolwarden", service="approvals"}
        values: 1x9
      - series: up{job="toolwarden", service="evaluation", instance="b"}
        values: 1 0x8
      - series: up{job="toolwarden", service="audit"}
        values: 1 0x8
      - series: up{job="toolwarden", service="anomaly"}
        values: 1 stale
    promql_expr_test:
      - eval_time: 1m
        expr: &down count by (alertname, service) (ALERTS{alertstate="firing"})
        exp_samples: []
      - eval_time: 3m
        expr: *down
        exp_samples:
          - { labels: '{alertname="ToolwardenServiceDown", service="audit"}', value: 1 }
          - { labels: '{alertname="ToolwardenServiceDown", service="anomaly"}', value: 1 }
      - eval_time: 7m
        expr: *down
        exp_samples:
          - { labels: '{alertname="ToolwardenServiceDown", service="audit"}', value: 1 }
          - { labels: '{alertname="ToolwardenServiceDown", service="anomaly"}', value: 1 }
          - { labels: '{alertname="ToolwardenReplicaDown", service="audit"}', value: 1 }
          - { labels: '{alertname="ToolwardenReplicaDown", service="evaluation"}', value: 1 }
