{{- define "toolwarden.fullname" -}}
{{- $name := ternary .Release.Name (printf "%s-toolwarden" .Release.Name) (contains "toolwarden" .Release.Name) -}}
{{- /* Leaves room for "-evaluation" in a name of 63 characters. */ -}}
{{- $name | trunc 52 | trimSuffix "-" -}}
{{- end -}}

{{- define "toolwarden.selector" -}}
app.kubernetes.io/name: toolwarden
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{- define "toolwarden.labels" -}}
{{ include "toolwarden.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
helm.sh/chart: {{ .Chart.Name }}-{{ .Chart.Version }}
{{- end -}}

{{/* What no value changes: each service's port, its stores, and the keys of its Secret besides the stores' URLs. */}}
{{- define "toolwarden.needs" -}}
gateway:
  port: 7411
  isDoor: true
  stores: [nats, database]
  requiredKeys: [TOOLWARDEN_GATEWAY_KEY]
control:
  port: 7412
  isDoor: true
  stores: [nats, database]
  optionalKeys: [TOOLWARDEN_OPERATOR_TOKEN, TOOLWARDEN_OIDC_CLIENT_SECRET]
evaluation:
  port: 7413
  stores: [nats, database, redis]
  optionalKeys: [REDIS_SENTINEL_PASSWORD]
audit:
  port: 7414
  stores: [nats, database]
  requiredKeys: [TOOLWARDEN_AUDIT_KEY]
approvals:
  port: 7415
  stores: [nats, database, redis]
  requiredKeys: [TOOLWARDEN_APPROVALS_KEY]
  optionalKeys: [REDIS_SENTINEL_PASSWORD]
anomaly:
  port: 7416
  stores: [nats, database]
{{- end -}}

{{/* The six services by name, as JSON: the defaults, then a service's own values, then its needs and names. */}}
{{- define "toolwarden.services" -}}
{{- $services := dict -}}
{{- range $name, $needs := include "toolwarden.needs" . | fromYaml -}}
  {{- $base := set (deepCopy $.Values.defaults) "settings" (mergeOverwrite (deepCopy $.Values.settings) $.Values.defaults.settings) -}}
  {{- $service := mergeOverwrite $base (deepCopy (get $.Values.services $name | default dict)) $needs -}}
  {{- $fullname := printf "%s-%s" (include "toolwarden.fullname" $) $name -}}
  {{- $component := dict "app.kubernetes.io/component" $name -}}
  {{- $_ := set $services $name (mergeOverwrite $service (dict
    "name" $name
    "fullname" $fullname
    "secret" ($service.existingSecret | default $fullname)
    "selector" (merge (include "toolwarden.selector" $ | fromYaml) $component)
    "labels" (merge (include "toolwarden.labels" $ | fromYaml) $component))) -}}
{{- end -}}
{{- toJson $services -}}
{{- end -}}

{{/* Takes a service. */}}
{{- define "toolwarden.metadata" -}}
name: {{ .fullname }}
labels: {{- toYaml .labels | nindent 2 }}
{{- end -}}
