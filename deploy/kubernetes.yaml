# Apply this folder with `kubectl apply -k deploy`, which adds nginx.conf as the ConfigMap boneyard-proxy.
# It needs Kubernetes 1.30 or later, for preStop.sleep and the sidecar.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: boneyard
spec:
  selector:
    matchLabels: {app: boneyard}
  strategy:
    rollingUpdate: {maxUnavailable: 0}
  template:
    metadata:
      labels: {app: boneyard}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      # Otherwise the Service below would set BONEYARD_PORT to a URL, and the server would refuse to start.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 30
      # nginx.conf knows the server by this name.
      hostAliases:
        - {ip: 127.0.0.1, hostnames: [replica]}
      volumes:
        - {name: proxy-config, configMap: {name: boneyard-proxy}}
        - {name: proxy-scratch, emptyDir: {}}
      initContainers:
        # A sidecar: it stops only after the server has finished its requests.
        - name: proxy
          restartPolicy: Always
          image: nginx:1.28-alpine
          command: [nginx, -e, stderr, -c, /etc/boneyard/nginx.conf, -g, "daemon off;"]
          ports:
            - {name: proxy, containerPort: 8081}
          volumeMounts:
            - {name: proxy-config, mountPath: /etc/boneyard}
            - {name: proxy-scratch, mountPath: /tmp}
          resources:
            requests: {cpu: 100m, memory: 32Mi}
            limits: {memory: 704Mi}
          securityContext:
            runAsNonRoot: true
            runAsUser: 101
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
            seccompProfile: {type: RuntimeDefault}
      containers:
        - name: boneyard
          # Build the Dockerfile, push it to your registry, and name it here.
          image: boneyard:0.2.0
          ports:
            - {name: http, containerPort: 8080}
          env:
            # Two threads of heavy work could use up the CPU limit, which would stall light requests too.
            - {name: BONEYARD_WORKERS, value: "1"}
            - {name: BONEYARD_HEAVY_THREADS, value: "1"}
            # These keep the memory under its limit. docs/internals/performance.md has the sum.
            - {name: BONEYARD_MAX_CONNECTIONS, value: "256"}
            - {name: BONEYARD_BODY_MEMORY, value: "24"}
          resources:
            requests: {cpu: 500m, memory: 64Mi}
            limits: {cpu: "2", memory: 256Mi}
          readinessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 3
            # Longer than an idle connection lasts, in case clients that go round the proxy have taken them all.
            failureThreshold: 10
          lifecycle:
            # Lets the Service stop sending requests before the server stops taking them.
            preStop:
              sleep: {seconds: 5}
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
            seccompProfile: {type: RuntimeDefault}
---
apiVersion: v1
kind: Service
metadata:
  name: boneyard
spec:
  selector: {app: boneyard}
  ports:
    - {name: http, port: 80, targetPort: proxy}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: boneyard
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: boneyard}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
