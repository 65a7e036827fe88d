{{/* Each of these takes a dict of `service` and `Values`. */}}

{{/* The secret files of a service, by the variable that names each. */}}
{{- define "toolwarden.files" -}}
{{- $service := .service -}}
{{- if .Values.nats.credentialsFile }}
NATS_CREDS_FILE: { secret: {{ quote $service.secret }}, key: nats.creds, path: nats.creds }
{{- end }}
{{- if and .Values.nats.authority (eq $service.name "control") }}
TOOLWARDEN_BUS_AUTHORITY_FILE: { secret: {{ quote $service.secret }}, key: bus-authority.json, path: bus-authority.json }
{{- end }}
{{- range $store := $service.stores }}
{{- $tls := get $.Values.tls $store }}
{{- with $tls.caSecret | replace "{service}" $service.name }}
{{ upper $store }}_TLS_CA_FILE: { secret: {{ quote . }}, key: ca.crt, path: {{ $store }}-ca.crt }
{{- end }}
{{- with $tls.clientSecret | replace "{service}" $service.name }}
{{ upper $store }}_TLS_CERT_FILE: { secret: {{ quote . }}, key: tls.crt, path: {{ $store }}.crt }
{{ upper $store }}_TLS_KEY_FILE: { secret: {{ quote . }}, key: tls.key, path: {{ $store }}.key }
{{- end }}
{{- end }}
{{- end -}}

{{/* Keys are taken one by one, so a service gets no other's key even from a Secret that has it. */}}
{{- define "toolwarden.environment" -}}
{{- $service := .service -}}
- { name: HOST, value: 0.0.0.0 }
- { name: PORT, value: {{ quote $service.port }} }
{{- range $name, $value := $service.settings }}
{{- if regexMatch "^(NATS|REDIS|DATABASE)_URL$|_(KEY|TOKEN|SECRET|PASSWORD|HEADERS)$" $name }}
{{- fail (printf "%s belongs in the service's Secret, not in settings" $name) }}
{{- else if regexMatch "^(HOST|PORT)$|_(CREDS|AUTHORITY|TLS_CA|TLS_CERT|TLS_KEY)_FILE$" $name }}
{{- fail (printf "%s is set by the chart, not in settings" $name) }}
{{- end }}
- name: {{ quote $name }}
  value: {{ kindIs "string" $value | ternary $value (toJson $value) | quote }}
{{- end }}
{{- range $name, $file := include "toolwarden.files" . | fromYaml }}
- { name: {{ $name }}, value: /run/toolwarden/{{ $file.path }} }
{{- end }}
{{- $required := concat ($service.requiredKeys | default list) $service.secretKeys }}
{{- range $service.stores }}
{{- $required = append $required (printf "%s_URL" (upper .)) }}
{{- end }}
{{- range concat $required ($service.optionalKeys | default list) | uniq }}
- name: {{ . }}
  valueFrom:
    secretKeyRef: { name: {{ quote $service.secret }}, key: {{ . }}, optional: {{ not (has . $required) }} }
{{- end }}
{{- end -}}
