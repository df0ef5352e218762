# Settings for openapi-python-client, which otherwise drops the answers of /v1/render and /metrics.
content_type_overrides:
  image/svg+xml: text/plain
  application/openmetrics-text: text/plain
