{{- range $service := include "toolwarden.services" . | fromJson }}
{{- if .isDoor }}
---
apiVersion: v1
kind: Service
metadata: {{- include "toolwarden.metadata" . | nindent 2 }}
spec:
  selector: {{- toYaml .selector | nindent 4 }}
  ports:
    - { name: http, port: {{ .port }}, targetPort: http }
{{- $ingress := get $.Values.ingress .name }}
{{- if $ingress.host }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "toolwarden.metadata" . | nindent 2 }}
  annotations: {{- toYaml $ingress.annotations | nindent 4 }}
spec:
  {{- with $ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- with $ingress.tlsSecret }}
  tls:
    - { hosts: [{{ quote $ingress.host }}], secretName: {{ quote . }} }
  {{- end }}
  rules:
    - host: {{ quote $ingress.host }}
      http:
        paths:
          {{- /* These leave out gateway's /metrics. The console needs the root. */}}
          {{- range eq .name "gateway" | ternary (list "/api" "/v1") (list "/") }}
          - path: {{ . }}
            pathType: Prefix
            backend:
              service: { name: {{ $service.fullname }}, port: { name: http } }
          {{- end }}
{{- end }}
{{- end }}
{{- end }}
