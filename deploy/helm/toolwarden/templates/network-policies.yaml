{{- if .Values.networkPolicy.enabled }}
{{- $from := .Values.networkPolicy.from }}
{{- /* A rule with no peers would allow everyone, so none is written. */}}
{{- range $service := include "toolwarden.services" . | fromJson }}
{{- $callers := concat $from.prometheus (get (dict "gateway" $from.agents "control" $from.people) .name | default list) }}
{{- if dig .name "host" "" $.Values.ingress }}
{{- if not $from.ingressController }}
{{- fail (printf "ingress.%s has a host, so networkPolicy.from.ingressController must say where the controller runs" .name) }}
{{- end }}
{{- $callers = concat $callers $from.ingressController }}
{{- end }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{- include "toolwarden.metadata" . | nindent 2 }}
spec:
  podSelector:
    matchLabels: {{- toYaml .selector | nindent 6 }}
  # Naming both denies all that is not listed below.
  policyTypes: [Ingress, Egress]
  ingress:
    {{- with $callers }}
    - from: {{- toYaml . | nindent 8 }}
      ports: [{ protocol: TCP, port: {{ $service.port }} }]
    {{- end }}
  egress:
    {{- range $name := concat .stores (list "dns" "collector") }}
    {{- $target := get $.Values.networkPolicy.to $name }}
    {{- if $target.peers }}
    # {{ $name }}
    - to: {{- toYaml $target.peers | nindent 8 }}
      ports:
        {{- range $target.ports }}
        - { protocol: TCP, port: {{ . }} }
        {{- if eq $name "dns" }}
        - { protocol: UDP, port: {{ . }} }
        {{- end }}
        {{- end }}
    {{- end }}
    {{- end }}
    {{- with .publicPorts }}
    # Public addresses: no private network, and no cloud's metadata service.
    - to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
        - ipBlock: { cidr: '2000::/3' }
      ports:
        {{- range . }}
        - { protocol: TCP, port: {{ . }} }
        {{- end }}
    {{- end }}
    {{- range .egress }}
    - {{ toJson . }}
    {{- end }}
{{- end }}
{{- end }}
