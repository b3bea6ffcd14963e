apiVersion: apps/v1
kind: Deployment
metadata:
  name: newsfold-workers
spec:
  replicas: 2
  selector:
    matchLabels: { app: newsfold, part: workers }
  template:
    metadata:
      labels: { app: newsfold, part: workers }
      annotations: { prometheus.io/scrape: "true", prometheus.io/port: "8080" }
    spec:
      # Otherwise the Service named newsfold would set NEWSFOLD_PORT to a tcp:// address.
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 60
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: newsfold
          image: newsfold:0.2.0
          args: [serve, --roles, "analyze,cluster,summarize,link"]
          envFrom:
            - configMapRef: { name: newsfold }
            - secretRef: { name: newsfold, optional: true }
          ports:
            - { name: http, containerPort: 8080 }
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            timeoutSeconds: 6
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 6
            failureThreshold: 6
          resources:
            requests: { cpu: "1", memory: 1Gi }
            limits: { cpu: "2", memory: 3Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: scratch, mountPath: /tmp }
      volumes:
        - { name: scratch, emptyDir: {} }
