{{- $name := include "toolwarden.fullname" . }}
{{- $labels := include "toolwarden.labels" . | fromYaml }}
{{- /* A job for each release, so that two of them under one Prometheus are watched apart. */}}
{{- $job := printf "%s/%s" .Release.Namespace $name }}
{{- if .Values.monitoring.podMonitor.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: {{ $name }}
  labels: {{- merge (dict) $labels .Values.monitoring.podMonitor.labels | toYaml | nindent 4 }}
spec:
  selector:
    matchLabels: {{- include "toolwarden.selector" . | nindent 6 }}
  podMetricsEndpoints:
    - port: http
      path: /metrics
      interval: 15s
      relabelings:
        - { action: replace, targetLabel: job, replacement: {{ quote $job }} }
        - action: replace
          targetLabel: service
          sourceLabels: [__meta_kubernetes_pod_label_app_kubernetes_io_component]
{{- end }}
{{- if .Values.monitoring.alerts.enabled }}
{{- $rules := .Files.Get "files/alerts.yaml" | replace `job="toolwarden"` (printf "job=%q" $job) | fromYaml }}
{{- range $rules.groups }}
{{- range .rules }}
{{- /* The operator's Alertmanager routes by this label. */}}
{{- if .alert }}{{ $_ := set .labels "namespace" $.Release.Namespace }}{{ end }}
{{- end }}
{{- end }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ $name }}
  labels: {{- merge (dict) $labels .Values.monitoring.alerts.labels | toYaml | nindent 4 }}
spec: {{- toYaml $rules | nindent 2 }}
{{- end }}
{{- if .Values.monitoring.dashboard.enabled }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ $name }}-dashboard
  labels: {{- merge (dict) $labels .Values.monitoring.dashboard.labels | toYaml | nindent 4 }}
data:
  toolwarden.json: {{ .Files.Get "files/dashboard.json" | quote }}
{{- end }}
