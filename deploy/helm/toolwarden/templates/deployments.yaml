{{- range $service := include "toolwarden.services" . | fromJson }}
{{- $context := dict "service" . "Values" $.Values }}
{{- $files := include "toolwarden.files" $context | fromYaml }}
---
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "toolwarden.metadata" . | nindent 2 }}
spec:
  {{- if not .autoscaling.enabled }}
  replicas: {{ .replicas }}
  {{- end }}
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels: {{- toYaml .selector | nindent 6 }}
  template:
    metadata:
      labels: {{- merge (dict) .labels .podLabels | toYaml | nindent 8 }}
      annotations: {{- toYaml .podAnnotations | nindent 8 }}
    spec:
      automountServiceAccountToken: false
      # They would be variables that start with TOOLWARDEN_, NATS_ or REDIS_, as the settings do.
      enableServiceLinks: false
      {{- $drain := addf (.settings.TOOLWARDEN_DRAIN_DELAY_SECONDS | default 0) (.settings.TOOLWARDEN_DRAIN_LIMIT_SECONDS | default 8) }}
      # A little longer than the service gives itself.
      terminationGracePeriodSeconds: {{ ceil $drain | add 5 }}
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
        {{- range $field, $id := .runAs }}
        {{ $field }}: {{ toJson $id }}
        {{- end }}
      imagePullSecrets:
        {{- range $.Values.image.pullSecrets }}
        - name: {{ quote . }}
        {{- end }}
      {{- pick . "nodeSelector" "tolerations" "affinity" "priorityClassName" | toYaml | nindent 6 }}
      topologySpreadConstraints:
        {{- range list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
        - topologyKey: {{ . }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels: {{- toYaml $service.selector | nindent 14 }}
        {{- end }}
      containers:
        - name: {{ .name }}
          image: {{ printf "%s:%s" $.Values.image.repository ($.Values.image.tag | default $.Chart.AppVersion) | quote }}
          imagePullPolicy: {{ $.Values.image.pullPolicy }}
          args: [serve, {{ .name }}]
          env: {{- include "toolwarden.environment" $context | nindent 12 }}
          ports:
            - { name: http, containerPort: {{ .port }} }
          # The port opens after the migrations, which may be long, or may wait for another replica's.
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 300
          # A restart mends no store, and a large call can keep a replica busy for seconds.
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
            failureThreshold: 3
          resources: {{- toYaml .resources | nindent 12 }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            {{- if $files }}
            - { name: secrets, mountPath: /run/toolwarden, readOnly: true }
            {{- end }}
            {{- range .volumeMounts }}
            - {{ toJson . }}
            {{- end }}
      volumes:
        {{- if $files }}
        - name: secrets
          projected:
            # 0440, for the pod's fsGroup.
            defaultMode: 288
            sources:
              {{- range $files }}
              - secret:
                  name: {{ quote .secret }}
                  items: [{ key: {{ .key }}, path: {{ .path }} }]
              {{- end }}
        {{- end }}
        {{- range .volumes }}
        - {{ toJson . }}
        {{- end }}
{{- end }}
