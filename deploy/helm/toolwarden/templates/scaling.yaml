{{- range include "toolwarden.services" . | fromJson }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {{- include "toolwarden.metadata" . | nindent 2 }}
spec:
  maxUnavailable: {{ .maxUnavailable }}
  # While a store is down no pod is ready, and that should not hold up a node's drain.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {{- toYaml .selector | nindent 6 }}
{{- if .autoscaling.enabled }}
{{- if gt (int .replicas) (int .autoscaling.maxReplicas) }}
{{- fail (printf "services.%s: replicas is above autoscaling.maxReplicas" .name) }}
{{- end }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {{- include "toolwarden.metadata" . | nindent 2 }}
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: {{ .fullname }} }
  minReplicas: {{ .replicas }}
  maxReplicas: {{ .autoscaling.maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: {{ .autoscaling.cpuPercent }} }
{{- end }}
{{- end }}
