apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [kubernetes.yaml]
# The map's name gets a hash of the file, so a change to it replaces the pods.
configMapGenerator:
  - name: boneyard-proxy
    files: [nginx.conf]
